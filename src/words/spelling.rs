//! How text becomes a word, and a word becomes letters.

use std::borrow::Cow;

use super::{Normalize, Script};
use crate::support::error::Result;

#[derive(Clone, Default)]
pub struct Spelling {
    pub normalize: Normalize,
    pub script: Script,
}

impl Spelling {
    #[inline]
    pub fn normalized<'a>(&self, text: &'a str) -> Result<Cow<'a, str>> {
        self.normalize.apply(text)
    }

    pub fn counts_code_points(&self) -> bool {
        matches!(self.script, Script::CodePoints)
    }
}

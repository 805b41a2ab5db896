//! The short words that a long text has had lately. Reasoning says the same ones again and again.

use super::line::Token;
use crate::support::error::Result;
use crate::support::memory;

const PLACES: usize = 1024;
/// A shorter text would not repay the table.
const LONG_TEXT: usize = 1000;

/// Each place has the bytes of a word, and its token.
pub struct Recent(Vec<Option<(u64, Token)>>);

impl Recent {
    pub fn for_text(text: &str) -> Result<Self> {
        Ok(Self(memory::filled(None, if text.len() < LONG_TEXT { 0 } else { PLACES })?))
    }

    #[inline]
    pub fn token(&mut self, word: &str, make: impl FnOnce() -> Result<Token>) -> Result<Token> {
        if self.0.is_empty() || word.len() > 7 {
            return make();
        }
        let key = word.bytes().fold(1, |key, byte| key << 8 | u64::from(byte));
        let hash = key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - PLACES.ilog2());
        match &mut self.0[hash as usize] {
            Some((kept, token)) if *kept == key => Ok(*token),
            place => Ok(place.insert((key, make()?)).1),
        }
    }
}

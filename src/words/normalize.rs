//! The one place where text is normalised. Its Unicode tables do not vary with Python's version.

use std::borrow::Cow;

use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

use super::MarkedLetters;
use crate::support::error::Result;
use crate::support::memory;

#[derive(Clone, Default)]
pub enum Normalize {
    /// Words are compared exactly.
    #[default]
    Off,
    /// Words are stripped, lower-cased and composed.
    Standard,
    /// They also lose the marks on their Latin and Greek letters, other than these.
    Unaccented(MarkedLetters),
    /// As `Standard`, but I is the capital of ı.
    Turkish,
    /// As in a graph that the first release stored: İ becomes an i and a combining dot, and
    /// direction marks stay.
    FirstRelease,
}

impl Normalize {
    #[inline]
    pub fn apply<'a>(&self, text: &'a str) -> Result<Cow<'a, str>> {
        if matches!(self, Self::Off) || text.bytes().all(|byte| byte.is_ascii_lowercase()) {
            return Ok(Cow::Borrowed(text));
        }
        self.apply_in_full(text).map(Cow::Owned)
    }

    fn apply_in_full(&self, text: &str) -> Result<String> {
        if text.is_ascii() && !matches!(self, Self::Turkish) {
            let mut lower = memory::copy(text.trim_matches(is_space))?;
            lower.make_ascii_lowercase();
            return Ok(lower);
        }
        // The standard library and the Unicode crates abort when they cannot allocate.
        memory::check_room(16 * text.len())?;
        let mut visible = composed(text.replace(is_direction_mark, ""));
        match self {
            Self::FirstRelease => return Ok(composed(text.trim_matches(is_space).to_lowercase())),
            Self::Turkish => visible = visible.replace('I', "ı"),
            Self::Unaccented(marked) => visible = marked.unaccented(&visible),
            Self::Off | Self::Standard => {}
        }
        // Unicode lower-cases İ to two code points, an i and a dot, which would count as two
        // letters.
        let lower = visible.trim_matches(is_space).replace('İ', "i").to_lowercase();
        Ok(composed(lower))
    }
}

/// As Python's `str.isspace`, which adds four separators to Unicode's white space.
pub fn is_space(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\x1c'..='\x1f')
}

/// These steer the display of text, and come along unseen when it is copied.
fn is_direction_mark(letter: char) -> bool {
    matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn composed(text: String) -> String {
    if text.is_ascii() || is_nfc_quick(text.chars()) == IsNormalized::Yes {
        return text;
    }
    text.nfc().collect()
}

//! The one place where text is normalised. Its Unicode tables do not vary with Python's version.

use std::borrow::Cow;

use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};
use wide::i8x16;

use super::MarkedLetters;
use crate::support::error::Result;
use crate::support::memory;

#[derive(Clone, Default)]
pub enum Normalize {
    /// Words are compared exactly.
    #[default]
    Off,
    /// They are the lines of a file, and lose only their endings.
    Lines,
    /// Words are stripped, lower-cased and composed.
    Standard,
    /// They also lose the marks on their Latin and Greek letters, other than these.
    Unaccented(MarkedLetters),
    /// As `Standard`, but I is the capital of ı.
    Turkish,
}

impl Normalize {
    /// The result is borrowed only if it is `text` itself.
    #[inline]
    pub fn apply<'a>(&self, text: &'a str) -> Result<Cow<'a, str>> {
        if matches!(self, Self::Off) || text.bytes().all(|byte| byte.is_ascii_lowercase()) {
            return Ok(Cow::Borrowed(text));
        }
        self.apply_to_unusual(text)
    }

    /// As `apply`, for many words in turn. The result is `text` itself, or else is in `buffer`.
    #[inline(always)]
    pub fn apply_in<'a>(&self, text: &'a str, buffer: &'a mut String) -> Result<&'a str> {
        // This settles nearly every word of most lists.
        let (is_ascii_word, has_a_capital) = ascii_classes(text.as_bytes());
        if is_ascii_word && !has_a_capital {
            return Ok(text);
        }
        if is_ascii_word && matches!(self, Self::Standard) {
            buffer.clear();
            memory::append(buffer, text)?;
            buffer.make_ascii_lowercase();
            return Ok(buffer);
        }
        match self.apply(text)? {
            Cow::Borrowed(_) => return Ok(text),
            Cow::Owned(word) => *buffer = word,
        }
        Ok(buffer)
    }

    pub fn changes_case(&self) -> bool {
        !matches!(self, Self::Off | Self::Lines)
    }

    fn apply_to_unusual<'a>(&self, text: &'a str) -> Result<Cow<'a, str>> {
        let keeps_accents = !matches!(self, Self::Unaccented(_));
        match self {
            Self::Lines => memory::copy(without_line_ending(text)).map(Cow::Owned),
            _ if (keeps_accents || text.is_ascii()) && text.chars().all(is_plainly_normal) => {
                Ok(Cow::Borrowed(text))
            }
            _ => self.apply_in_full(text).map(Cow::Owned),
        }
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
            Self::Turkish => visible = visible.replace('I', "ı"),
            Self::Unaccented(marked) => visible = marked.unaccented(&visible),
            Self::Off | Self::Lines | Self::Standard => {}
        }
        // Unicode lower-cases İ to two code points, an i and a dot, which would count as two
        // letters.
        let lower = visible.trim_matches(is_space).replace('İ', "i").to_lowercase();
        Ok(composed(lower))
    }
}

/// Whether every byte is a visible ASCII character, and whether any is a capital.
#[inline(always)]
fn ascii_classes(word: &[u8]) -> (bool, bool) {
    // A loop over a word ends at a branch that is hard to predict. Four pieces of four bytes, which
    // may overlap, cover any usual word with no such branch.
    let mut covered = [b'a'; 16];
    match word.len() {
        length @ 4..=16 => {
            for (piece, place) in covered.as_chunks_mut::<4>().0.iter_mut().enumerate() {
                place.copy_from_slice(&word[(4 * piece).min(length - 4)..][..4]);
            }
        }
        length @ ..4 => covered[..length].copy_from_slice(word),
        _ => {
            return (
                word.iter().all(u8::is_ascii_graphic),
                word.iter().any(u8::is_ascii_uppercase),
            );
        }
    }
    let bytes = i8x16::new(covered.map(u8::cast_signed));
    let between = |low: u8, high: u8| {
        bytes.simd_gt(i8x16::splat(low as i8 - 1)) & bytes.simd_lt(i8x16::splat(high as i8 + 1))
    };
    (between(b'!', b'~').all(), between(b'A', b'Z').any())
}

pub fn without_line_ending(line: &str) -> &str {
    line.trim_end_matches(['\n', '\r'])
}

/// The usual small letters and signs, which need no look at Unicode's tables.
#[inline]
fn is_plainly_normal(letter: char) -> bool {
    matches!(letter, '!'..='@' | '['..='~' | 'ß'..='ÿ' | 'а'..='џ' | '一'..='\u{9fff}' | '가'..='힣')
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shortcut_for_usual_letters_changes_nothing() {
        for letter in ('\0'..=char::MAX).filter(|&letter| is_plainly_normal(letter)) {
            let text = format!("{letter}a{letter}가{letter}");
            assert_eq!(Normalize::Standard.apply_in_full(&text).unwrap(), text);
        }
    }
}

//! One quick pass over a text's bytes, for the two facts that let it be read fast.

use multiversion::multiversion;

use crate::support::error::Result;
use crate::support::watch::Watch;

const CHUNK: usize = 1 << 13;

#[derive(Clone, Copy)]
pub struct Survey {
    /// There are only letters, apostrophes, hyphens, full stops and line ends, and a letter comes
    /// first. No rule of layout applies to such a text, so each of its lines is an entry.
    pub is_plain: bool,
    /// No line has space around it, and normalising cannot change how many code points it has.
    pub keeps_lengths: bool,
}

pub fn survey(text: &str, watch: &Watch) -> Result<Survey> {
    let starts_with_a_letter = text.chars().next().is_some_and(|first| {
        first.is_alphabetic() && !unicode_normalization::char::is_combining_mark(first)
    });
    let mut survey = Survey { is_plain: starts_with_a_letter, keeps_lengths: true };
    let bytes = text.as_bytes();
    // Each byte is judged with the next one. The text is taken to stand between two line ends.
    let first_pair = [b'\n', *bytes.first().unwrap_or(&b'\n')];
    let last_pair = [*bytes.last().unwrap_or(&b'\n'), b'\n'];
    let overlapping =
        (0..bytes.len()).step_by(CHUNK).map(|at| &bytes[at..bytes.len().min(at + CHUNK + 1)]);
    for chunk in overlapping.chain([&first_pair[..], &last_pair[..]]) {
        watch.spend(CHUNK / 16)?;
        let found = survey_of_chunk(chunk);
        survey.is_plain &= found.is_plain;
        survey.keeps_lengths &= found.keeps_lengths;
    }
    Ok(survey)
}

/// The last byte is only the next of the one before it.
#[multiversion(targets("x86_64+avx2"))]
fn survey_of_chunk(chunk: &[u8]) -> Survey {
    let has_plain_ascii = !any_pair(chunk, is_unusual_ascii);
    let has_no_space = has_plain_ascii && !chunk.ends_with(b" ");
    let mut survey = Survey {
        is_plain: has_plain_ascii,
        keeps_lengths: has_no_space || !any_pair(chunk, may_be_stripped),
    };
    if !chunk.is_ascii() {
        survey.is_plain &= !any_pair(chunk, may_start_a_space_or_sign);
        survey.keeps_lengths &= !any_pair(chunk, may_start_an_unsteady_letter);
    }
    survey
}

/// A loop that cannot stop early is vectorised, as long as `test` has no branch either.
#[inline(always)]
fn any_pair(bytes: &[u8], test: impl Fn(u8, u8) -> bool) -> bool {
    let pairs = bytes.iter().zip(&bytes[1..]);
    pairs.fold(0, |any, (&byte, &next)| any | u8::from(test(byte, next))) != 0
}

#[inline(always)]
fn is_unusual_ascii(byte: u8, next: u8) -> bool {
    let is_letter = (byte | 0x20).is_ascii_lowercase() | !byte.is_ascii();
    let is_in_words = (byte == b'\'') | (byte == b'.') | ((byte == b'-') & (next != b'-'));
    !(is_letter | is_in_words | ends_a_line(byte, next))
}

#[inline(always)]
fn ends_a_line(byte: u8, next: u8) -> bool {
    (byte == b'\n') | ((byte == b'\r') & (next == b'\n'))
}

/// A control character, or a space at either end of a line.
#[inline(always)]
fn may_be_stripped(byte: u8, next: u8) -> bool {
    let is_control = (byte < b' ') & !ends_a_line(byte, next);
    is_control | ((byte == b' ') & (next < b' ')) | ((byte == b'\n') & (next == b' '))
}

/// The blocks that hold Unicode's spaces, line ends, bullets and invisible marks.
#[inline(always)]
fn may_start_a_space_or_sign(byte: u8, next: u8) -> bool {
    let is_ogham_or_cjk = ((byte == 0xe1) & (next == 0x9a)) | ((byte == 0xe3) & (next == 0x80));
    (byte == 0xc2) | (byte == 0xe2) | (byte == 0xef) | is_ogham_or_cjk
}

/// A steady letter stays one code point when it is normalised, and joins no letter before it. Those
/// of the Latin, Greek and Cyrillic blocks are, and so are Chinese characters and Hangul syllables.
#[inline(always)]
fn may_start_an_unsteady_letter(byte: u8, next: u8) -> bool {
    let is_european = matches!(byte, 0xc3..=0xcb) | matches!(byte, 0xce..=0xd1);
    let is_chinese = matches!(byte, 0xe4..=0xe9);
    let is_hangul = ((byte == 0xea) & (next >= 0xb0)) | matches!(byte, 0xeb..=0xed);
    (byte >= 0xc0) & !(is_european | is_chinese | is_hangul)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::normalize::is_space;
    use crate::words::{MarkedLetters, Normalize};

    fn surveyed(text: &str) -> Survey {
        survey(text, &Watch::never()).unwrap()
    }

    #[test]
    fn no_character_changes_a_length_that_is_said_to_be_kept() {
        let unaccented = Normalize::Unaccented(MarkedLetters::default());
        let ways = [Normalize::Standard, Normalize::Turkish, unaccented];
        for letter in ('\0'..='\u{1ffff}').filter(|letter| !matches!(letter, '\n' | '\r')) {
            // After a Latin letter and a Hangul syllable, which other characters can join.
            let text = format!("{letter}a{letter}가{letter}");
            for way in ways.iter().filter(|_| surveyed(&text).keeps_lengths) {
                assert_eq!(way.apply(&text).unwrap().chars().count(), 5, "{letter:?}");
            }
        }
    }

    #[test]
    fn a_plain_text_has_no_space_but_line_ends() {
        for space in ('\0'..=char::MAX).filter(|&letter| is_space(letter) && letter != '\n') {
            assert!(!surveyed(&format!("a{space}b")).is_plain, "{space:?}");
        }
    }

    #[test]
    fn a_pair_is_seen_wherever_the_chunks_meet() {
        for before in CHUNK - 3..CHUNK + 3 {
            let start = "a".repeat(before);
            assert!(surveyed(&format!("{start}\r\nb")).is_plain);
            assert!(!surveyed(&format!("{start}--b")).is_plain);
            assert!(!surveyed(&format!("{start} \nb")).keeps_lengths);
            assert!(!surveyed(&format!("{start} ")).keeps_lengths);
            assert!(!surveyed(&format!("{start}\n b")).keeps_lengths);
            assert!(!surveyed(&format!(" {start}")).keeps_lengths);
        }
    }
}

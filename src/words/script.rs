//! How a word's spelling falls into letters.

use std::cmp::Reverse;
use std::ops::{Range, RangeInclusive};

use rustc_hash::FxHashMap;
use unicode_normalization::char::decompose_canonical;
use unicode_segmentation::UnicodeSegmentation;

use crate::support::error::Result;

const HANGUL_SYLLABLES: RangeInclusive<char> = '\u{ac00}'..='\u{d7a3}';

#[derive(Clone, Default)]
pub enum Script {
    #[default]
    CodePoints,
    Graphemes,
    Jamo,
    Spaced,
    /// The listed letters by their first code point, longest first.
    Listed(FxHashMap<char, Vec<String>>),
}

impl Script {
    pub fn listed(mut letters: Vec<String>) -> Self {
        letters.sort_by_key(|letter| Reverse(letter.len()));
        let mut by_first = FxHashMap::<char, Vec<String>>::default();
        for letter in letters {
            if let Some(first) = letter.chars().next() {
                by_first.entry(first).or_default().push(letter);
            }
        }
        Self::Listed(by_first)
    }

    /// Hands `take` each letter, and the bytes of `word` that spell it. Jamo share their
    /// syllable's.
    #[inline]
    pub fn split(
        &self,
        word: &str,
        mut take: impl FnMut(&str, Range<usize>) -> Result<()>,
    ) -> Result<()> {
        let mut start = 0;
        while let Some(first) = word[start..].chars().next() {
            let rest = &word[start..];
            let length = self.letter_length(rest, first).unwrap_or(first.len_utf8());
            let span = start..start + length;
            start = span.end;
            match self {
                Self::Spaced if first.is_whitespace() => {}
                Self::Jamo if HANGUL_SYLLABLES.contains(&first) => {
                    for jamo in jamo_of(first) {
                        take(jamo.encode_utf8(&mut [0; 4]), span.clone())?;
                    }
                }
                _ => take(&rest[..length], span)?,
            }
        }
        Ok(())
    }

    /// The bytes of the letter that `rest` starts with, if it may be more than its `first`.
    #[inline]
    fn letter_length(&self, rest: &str, first: char) -> Option<usize> {
        match self {
            Self::CodePoints | Self::Jamo => None,
            Self::Spaced if first.is_whitespace() => None,
            Self::Spaced => Some(rest.find(char::is_whitespace).unwrap_or(rest.len())),
            Self::Graphemes if starts_with_two_plain_characters(rest) => None,
            Self::Graphemes => rest.graphemes(true).next().map(str::len),
            Self::Listed(by_first) => {
                let mut candidates = by_first.get(&first)?.iter();
                candidates.find(|letter| rest.starts_with(*letter)).map(String::len)
            }
        }
    }
}

/// In ASCII, only a carriage return joins what follows it.
fn starts_with_two_plain_characters(text: &str) -> bool {
    text.bytes().take(2).all(|byte| byte.is_ascii() && byte != b'\r')
}

fn jamo_of(syllable: char) -> impl Iterator<Item = char> {
    let (mut jamo, mut count) = (['\0'; 3], 0);
    decompose_canonical(syllable, |part| {
        jamo[count] = part;
        count += 1;
    });
    jamo.into_iter().take(count)
}

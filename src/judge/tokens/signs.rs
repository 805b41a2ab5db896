//! What a dictionary spells with, besides letters.

use rustc_hash::FxHashSet;

use super::marks::{is_letter, is_written_close};
use crate::dictionary::Dictionary;
use crate::words::Script;

#[derive(Clone, Default)]
pub struct Signs {
    characters: FxHashSet<char>,
    /// The bytes of the longest word, and of the longest that has a sign or mixes scripts.
    pub longest: usize,
    pub longest_marked: usize,
    pub has_digits: bool,
    pub has_letters: bool,
    /// Whether spaces separate the letters of a word, and not words.
    pub is_spaced: bool,
}

impl Signs {
    pub fn of(dictionary: &Dictionary) -> Self {
        let is_spaced = matches!(dictionary.spelling.script, Script::Spaced);
        let mut signs = Self { is_spaced, ..Self::default() };
        // With no early exit, this is done many bytes at a time.
        let is_alphabetic = dictionary
            .lexicon
            .text()
            .bytes()
            .fold(true, |all, byte| all & byte.is_ascii_alphabetic());
        if dictionary.spelling.counts_code_points() && is_alphabetic {
            let lengths =
                dictionary.lexicon.nodes().map(|word| dictionary.lexicon.bytes_of(word).len());
            return Self { longest: lengths.max().unwrap_or(0), has_letters: true, ..signs };
        }
        dictionary.lexicon.nodes().for_each(|word| signs.add(dictionary.spelled(word)));
        signs
    }

    pub fn add(&mut self, word: &str) {
        for character in word.chars() {
            self.has_digits |= character.is_numeric();
            if is_letter(character) {
                self.has_letters = true;
            } else {
                self.characters.insert(character);
            }
        }
        self.longest = self.longest.max(word.len());
        if self.is_marked(word) {
            self.longest_marked = self.longest_marked.max(word.len());
        }
    }

    /// Whether the reader would cut `word` up, if it did not know it.
    pub fn is_marked(&self, word: &str) -> bool {
        let is_a_sign = |it: char| !(is_letter(it) || (self.is_spaced && it == ' '));
        word.contains(is_a_sign)
            || (word.contains(is_written_close) && !word.chars().all(is_written_close))
    }

    #[inline]
    pub fn has(&self, character: char) -> bool {
        !self.characters.is_empty() && self.characters.contains(&character)
    }
}

//! Strings in one allocation.

use crate::support::error::{Result, check_limit};
use crate::support::memory;
use crate::words::letters::Letter;

/// Keeps every word, hub and search stamp within a `u32`.
const MAX_WORDS: u64 = 1 << 29;

pub struct WordList {
    text: String,
    bounds: Vec<u32>,
}

impl Default for WordList {
    fn default() -> Self {
        Self::new()
    }
}

impl WordList {
    pub fn new() -> Self {
        Self { text: String::new(), bounds: vec![0] }
    }

    pub fn with_room(words: usize, bytes: usize) -> Result<Self> {
        let mut list = Self { text: String::new(), bounds: memory::reserved(words + 1)? };
        list.text.try_reserve_exact(bytes)?;
        list.bounds.push(0);
        Ok(list)
    }

    /// With room for the words of `other`.
    pub fn with_room_for(other: &Self) -> Result<Self> {
        Self::with_room(other.len(), other.bytes())
    }

    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    pub fn bytes(&self) -> usize {
        self.text.len()
    }

    #[inline]
    pub fn get(&self, index: usize) -> &str {
        &self.text[self.bounds[index] as usize..self.bounds[index + 1] as usize]
    }

    #[inline]
    pub fn push(&mut self, word: &str) -> Result<()> {
        self.text.try_reserve(word.len())?;
        self.text.push_str(word);
        self.end_word()
    }

    /// There are at most `most` letters.
    pub fn push_letters(
        &mut self,
        letters: impl Iterator<Item = Letter>,
        most: usize,
    ) -> Result<()> {
        self.text.try_reserve(size_of::<Letter>() * most)?;
        self.text.extend(letters);
        self.end_word()
    }

    #[inline]
    fn end_word(&mut self) -> Result<()> {
        check_limit("words", self.bounds.len() as u64, MAX_WORDS)?;
        check_limit("bytes of words", self.text.len() as u64, u32::MAX.into())?;
        memory::push(&mut self.bounds, self.text.len() as u32)
    }

    #[inline]
    pub fn bytes_of(&self, index: usize) -> &[u8] {
        &self.text.as_bytes()[self.bounds[index] as usize..self.bounds[index + 1] as usize]
    }

    /// The words, end to end.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_ascii(&self) -> bool {
        self.text.is_ascii()
    }

    /// Eight bytes of a word from `offset` on, padded with zeros, as a number that sorts as they
    /// do.
    #[inline]
    pub fn eight_bytes(&self, index: usize, offset: usize) -> u64 {
        let end = self.bounds[index + 1] as usize;
        let start = end.min(self.bounds[index] as usize + offset);
        // Reading on into the next word, and then masking it out, beats a copy of unknown size.
        let onward = &self.text.as_bytes()[start..];
        let padded = || std::array::from_fn(|at| onward.get(at).copied().unwrap_or(0));
        let beyond_word = u64::MAX.unbounded_shr(8 * (end - start).min(8) as u32);
        u64::from_be_bytes(onward.first_chunk().copied().unwrap_or_else(padded)) & !beyond_word
    }
}

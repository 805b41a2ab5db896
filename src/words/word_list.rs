//! Strings in one allocation.

use crate::support::error::{Result, check_limit};
use crate::support::memory;
use crate::support::watch::Watch;
use crate::words::Node;
use crate::words::letters::Letter;

/// Keeps every word, hub and search stamp within a `u32`.
const MAX_WORDS: u64 = 1 << 29;

/// A word to be sorted. UTF-8 sorts bytewise in code point order, and its first eight bytes settle
/// most comparisons.
struct Keyed {
    prefix: u64,
    index: usize,
}

pub struct WordList {
    text: String,
    bounds: Vec<u32>,
}

impl WordList {
    pub fn new() -> Self {
        Self { text: String::new(), bounds: vec![0] }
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

    /// The words in code point order without repeats, and the node that each word became.
    pub fn sorted(self, watch: &Watch) -> Result<(Self, Vec<Node>)> {
        let keyed = (0..self.len()).map(|index| Keyed { prefix: self.prefix(index), index });
        let by_prefix = |a: &Keyed, b: &Keyed| a.prefix.cmp(&b.prefix);
        let compare = |a: &Keyed, b: &Keyed| {
            by_prefix(a, b).then_with(|| self.bytes_of(a.index).cmp(self.bytes_of(b.index)))
        };
        let mut nodes = memory::collect((0..self.len()).map(Node::new))?;
        if keyed.clone().is_sorted_by(|a, b| compare(a, b).is_lt()) {
            return Ok((self, nodes));
        }
        let mut order = memory::collect(keyed)?;
        // Sorting by the number alone needs no branches, so it goes first.
        watch.sort_by(&mut order, by_prefix)?;
        for ties in order.chunk_by_mut(|a, b| a.prefix == b.prefix).filter(|ties| ties.len() > 1) {
            watch.sort_by(ties, compare)?;
        }
        let mut words = Self::new();
        words.text.try_reserve_exact(self.bytes())?;
        words.bounds.try_reserve_exact(self.len())?;
        for same in order.chunk_by(|a, b| compare(a, b).is_eq()) {
            watch.spend(same.len())?;
            same.iter().for_each(|word| nodes[word.index] = Node::new(words.len()));
            words.push(self.get(same[0].index))?;
        }
        Ok((words, nodes))
    }

    /// A word's first eight bytes, padded with zeros, as a number that sorts as they do.
    #[inline]
    fn prefix(&self, index: usize) -> u64 {
        let rest = &self.text.as_bytes()[self.bounds[index] as usize..];
        let padded = || std::array::from_fn(|at| rest.get(at).copied().unwrap_or(0));
        let beyond_word = u64::MAX.unbounded_shr(8 * self.bytes_of(index).len().min(8) as u32);
        u64::from_be_bytes(rest.first_chunk().copied().unwrap_or_else(padded)) & !beyond_word
    }
}

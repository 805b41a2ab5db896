//! Strings in one allocation.

use crate::support::error::{Result, check_limit};
use crate::support::memory;
use crate::support::watch::Watch;
use crate::words::Node;

/// Keeps every word, hub and search stamp within a `u32`.
const MAX_WORDS: u64 = 1 << 29;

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
        check_limit("words", self.bounds.len() as u64, MAX_WORDS)?;
        check_limit("bytes of words", (self.bytes() + word.len()) as u64, u32::MAX.into())?;
        self.text.try_reserve(word.len())?;
        self.text.push_str(word);
        memory::push(&mut self.bounds, self.text.len() as u32)
    }

    #[inline]
    pub fn bytes_of(&self, index: usize) -> &[u8] {
        &self.text.as_bytes()[self.bounds[index] as usize..self.bounds[index + 1] as usize]
    }

    pub fn is_ascii(&self) -> bool {
        self.text.is_ascii()
    }

    /// The words in code point order without repeats, and the node that each word became.
    pub fn sorted(self, watch: &Watch) -> Result<(Self, Vec<Node>)> {
        // UTF-8 sorts bytewise in code point order, and eight bytes settle most comparisons.
        let keyed = (0..self.len()).map(|index| (self.prefix(index), index));
        let compare = |a: &(u64, usize), b: &(u64, usize)| {
            a.0.cmp(&b.0).then_with(|| self.bytes_of(a.1).cmp(self.bytes_of(b.1)))
        };
        let mut nodes = memory::collect((0..self.len()).map(Node::new))?;
        if keyed.clone().is_sorted_by(|a, b| compare(a, b).is_lt()) {
            return Ok((self, nodes));
        }
        let mut order = memory::collect(keyed)?;
        // Sorting by the number alone needs no branches, so it goes first.
        watch.sort_by(&mut order, |a, b| a.0.cmp(&b.0))?;
        for ties in order.chunk_by_mut(|a, b| a.0 == b.0).filter(|ties| ties.len() > 1) {
            watch.sort_by(ties, compare)?;
        }
        let mut words = Self::new();
        words.text.try_reserve_exact(self.bytes())?;
        words.bounds.try_reserve_exact(self.len())?;
        for same in order.chunk_by(|a, b| compare(a, b).is_eq()) {
            watch.spend(same.len())?;
            same.iter().for_each(|&(_, index)| nodes[index] = Node::new(words.len()));
            words.push(self.get(same[0].1))?;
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

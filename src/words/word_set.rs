//! Some of a dictionary's words, a bit for each.

use super::Node;
use crate::support::error::Result;
use crate::support::memory;

/// It has room for any word, and takes memory only up to its last.
#[derive(Clone, Default)]
pub struct WordSet(Vec<u64>);

impl WordSet {
    pub fn of(words: impl IntoIterator<Item = Node>) -> Result<Self> {
        let mut set = Self::default();
        words.into_iter().try_for_each(|word| set.insert(word))?;
        Ok(set)
    }

    /// The first `count` words.
    pub fn all(count: usize) -> Result<Self> {
        let mut parts = memory::filled(u64::MAX, count / 64 + 1)?;
        parts[count / 64] = (1 << (count % 64)) - 1;
        Ok(Self(parts))
    }

    #[inline]
    pub fn insert(&mut self, word: Node) -> Result<()> {
        while self.0.len() <= word.index() / 64 {
            memory::push(&mut self.0, 0)?;
        }
        self.0[word.index() / 64] |= 1 << (word.index() % 64);
        Ok(())
    }

    #[inline]
    pub fn contains(&self, word: Node) -> bool {
        self.0.get(word.index() / 64).is_some_and(|part| part & (1 << (word.index() % 64)) != 0)
    }

    pub fn without(mut self, unwanted: &Self) -> Self {
        self.0.iter_mut().zip(&unwanted.0).for_each(|(part, unwanted)| *part &= !unwanted);
        self
    }

    /// In ascending order.
    pub fn iter(&self) -> impl Iterator<Item = Node> {
        (0..64 * self.0.len()).map(Node::new).filter(|&word| self.contains(word))
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&part| part == 0)
    }
}

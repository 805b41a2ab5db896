//! The words of a graph: sorted, without repeats, and found by hash.

use std::hash::Hasher;

use hashbrown::HashTable;
use rustc_hash::FxHasher;

use super::{Node, WordList, letters};
use crate::support::error::{Error, Result};
use crate::support::watch::Watch;

pub struct Lexicon {
    words: WordList,
    table: HashTable<Node>,
    is_ascii: bool,
}

impl Lexicon {
    /// Also returns the node that each word of `list` became.
    pub fn new(list: WordList, watch: &Watch) -> Result<(Self, Vec<Node>)> {
        let (words, nodes) = super::sort::sorted(list, watch)?;
        let hash_of = |node: &Node| hash(words.bytes_of(node.index()));
        let mut table = HashTable::new();
        table.try_reserve(words.len(), hash_of).map_err(|_| Error::OutOfMemory)?;
        for node in (0..words.len()).map(Node::new) {
            watch.spend(1)?;
            table.insert_unique(hash_of(&node), node, hash_of);
        }
        Ok((Self { is_ascii: words.is_ascii(), words, table }, nodes))
    }

    pub fn len(&self) -> usize {
        self.words.len()
    }

    pub fn bytes(&self) -> usize {
        self.words.bytes()
    }

    /// The words, end to end.
    pub fn text(&self) -> &str {
        self.words.text()
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node> + use<> {
        (0..self.len()).map(Node::new)
    }

    #[inline]
    pub fn word(&self, node: Node) -> &str {
        self.words.get(node.index())
    }

    #[inline]
    pub fn letter_count(&self, node: Node) -> usize {
        if self.is_ascii { self.bytes_of(node).len() } else { letters::count(self.word(node)) }
    }

    #[inline]
    pub fn bytes_of(&self, node: Node) -> &[u8] {
        self.words.bytes_of(node.index())
    }

    /// Whether the word has `length` letters; any word does when it is `None`.
    pub fn has_length(&self, node: Node, length: Option<usize>) -> bool {
        length.is_none_or(|length| self.letter_count(node) == length)
    }

    #[inline]
    pub fn find(&self, word: &str) -> Option<Node> {
        self.table
            .find(hash(word.as_bytes()), |&node| self.bytes_of(node) == word.as_bytes())
            .copied()
    }
}

#[inline]
pub fn hash(word: &[u8]) -> u64 {
    let mut hasher = FxHasher::default();
    hasher.write(word);
    hasher.finish()
}

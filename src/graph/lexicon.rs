//! The words of a graph: sorted, without repeats, and found by hash.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::Node;
use crate::error::{Error, Result, check_limit};
use crate::memory;
use crate::watch::Watch;

/// Keeps every word, hub and search stamp within a `u32`.
const MAX_WORDS: u64 = 1 << 29;

/// Strings in one allocation.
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
}

pub struct Lexicon {
    words: WordList,
    table: HashTable<Node>,
}

impl Lexicon {
    /// Also returns the node that each word of `list` became.
    pub fn new(list: &WordList, watch: &Watch) -> Result<(Self, Vec<Node>)> {
        // UTF-8 sorts bytewise in code point order, and eight bytes settle most comparisons.
        let mut order = memory::collect((0..list.len()).map(|i| (prefix(list.get(i)), i)))?;
        watch.sort_by(&mut order, |a, b| {
            a.0.cmp(&b.0).then_with(|| list.get(a.1).cmp(list.get(b.1)))
        })?;

        let mut words = WordList::new();
        words.text.try_reserve_exact(list.bytes())?;
        words.bounds.try_reserve_exact(list.len())?;
        let mut nodes = memory::filled(Node(0), list.len())?;
        for same in order.chunk_by(|a, b| a.0 == b.0 && list.get(a.1) == list.get(b.1)) {
            watch.spend(same.len())?;
            same.iter().for_each(|&(_, i)| nodes[i] = Node::new(words.len()));
            words.push(list.get(same[0].1))?;
        }

        let hash_of = |node: &Node| hash(words.get(node.index()));
        let mut table = HashTable::new();
        table.try_reserve(words.len(), hash_of).map_err(|_| Error::OutOfMemory)?;
        for node in (0..words.len()).map(Node::new) {
            watch.spend(1)?;
            table.insert_unique(hash_of(&node), node, hash_of);
        }
        Ok((Self { words, table }, nodes))
    }

    pub fn len(&self) -> usize {
        self.words.len()
    }

    pub fn bytes(&self) -> usize {
        self.words.bytes()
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
        let word = self.word(node);
        if word.is_ascii() { word.len() } else { word.chars().count() }
    }

    /// Whether the word has `length` letters; any word does when it is `None`.
    pub fn has_length(&self, node: Node, length: Option<usize>) -> bool {
        length.is_none_or(|length| self.letter_count(node) == length)
    }

    #[inline]
    pub fn find(&self, word: &str) -> Option<Node> {
        self.table.find(hash(word), |&node| self.word(node) == word).copied()
    }
}

fn hash(word: &str) -> u64 {
    FxBuildHasher.hash_one(word)
}

fn prefix(word: &str) -> u64 {
    let bytes = word.bytes().zip((0..8).rev());
    bytes.fold(0, |prefix, (byte, place)| prefix | u64::from(byte) << (8 * place))
}

//! The words of a graph: in alphabetical order, without repeats, and found by hash.

use std::hash::Hasher;

use hashbrown::HashTable;
use rustc_hash::FxHasher;

use super::{Node, WordList, letters};
use crate::support::error::{Error, Result};
use crate::support::memory;
use crate::support::watch::Watch;

pub struct Lexicon {
    words: WordList,
    table: HashTable<Node>,
    is_ascii: bool,
    /// The words in the order of their codes. Empty if that is the alphabetical order too.
    by_codes: Vec<Node>,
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
        Ok((Self { is_ascii: words.is_ascii(), words, table, by_codes: Vec::new() }, nodes))
    }

    /// Renumbers coded words into the order of their `spellings`, where `spellings[i]` is that of
    /// `nodes[i]`. Returns the spelling of each word, which is the first if it has several.
    pub fn order_by(
        &mut self,
        spellings: WordList,
        nodes: &mut [Node],
        watch: &Watch,
    ) -> Result<WordList> {
        const UNNUMBERED: Node = Node(u32::MAX);
        let (distinct, ranks) = super::sort::sorted(spellings, watch)?;
        let mut by_rank = memory::filled(UNNUMBERED, distinct.len())?;
        ranks.iter().zip(&*nodes).for_each(|(&rank, &node)| by_rank[rank] = node);

        let mut new_numbers = memory::filled(UNNUMBERED, self.len())?;
        let mut words = WordList::with_room_for(&self.words)?;
        let mut spellings = WordList::with_room_for(&distinct)?;
        for (rank, old) in by_rank.into_iter().enumerate() {
            watch.spend(1)?;
            if new_numbers[old] == UNNUMBERED {
                new_numbers[old] = Node::new(words.len());
                words.push(self.word(old))?;
                spellings.push(distinct.get(rank))?;
            }
        }
        self.table.iter_mut().chain(nodes).for_each(|node| *node = new_numbers[*node]);
        (self.words, self.by_codes) = (words, new_numbers);
        Ok(spellings)
    }

    /// The word at `index`, when they are sorted by their letters as the algorithms see them.
    #[inline]
    pub fn sorted_by_letters(&self, index: usize) -> Node {
        self.by_codes.get(index).copied().unwrap_or(Node::new(index))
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

    #[inline(always)]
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
            .find(hash(word.as_bytes()), |&node| are_equal(self.bytes_of(node), word.as_bytes()))
            .copied()
    }
}

/// Most words are so short that calling `memcmp` costs more than comparing their two ends.
#[inline]
fn are_equal(a: &[u8], b: &[u8]) -> bool {
    match a.len() {
        length if length != b.len() => false,
        4..=8 => (a.first_chunk::<4>(), a.last_chunk::<4>()) == (b.first_chunk(), b.last_chunk()),
        ..4 => a.iter().zip(b).all(|(a, b)| a == b),
        _ => a == b,
    }
}

#[inline]
pub fn hash(word: &[u8]) -> u64 {
    let mut hasher = FxHasher::default();
    hasher.write(word);
    hasher.finish()
}

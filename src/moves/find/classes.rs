//! The words of each length, in the forms that finding moves needs.

use rustc_hash::FxHashMap;

use super::packed_edges;
use crate::moves::Moves;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::splitmix::splitmix;
use crate::support::watch::Watch;
use crate::words::{Lexicon, Node};

use crate::words::letters::{self, Letter};

/// The words of one length.
#[derive(Default)]
pub struct Class {
    pub length: usize,
    pub nodes: Vec<Node>,
    /// For `packed_edges`, if the words fit.
    pub keys: Option<Vec<u64>>,
    /// For `cliques`, if it has work to do here: the words end to end, and their hashes.
    pub letters: Vec<Letter>,
    pub hashes: Vec<u64>,
}

impl Class {
    pub fn word(&self, row: usize) -> &[Letter] {
        &self.letters[row * self.length..][..self.length]
    }
}

/// Shortest first.
pub fn classes(lexicon: &Lexicon, moves: Moves, watch: &Watch) -> Result<Vec<Class>> {
    let mut by_length = FxHashMap::<usize, Vec<Node>>::default();
    // A table is quicker than the map, for the lengths that nearly all words have.
    let mut short: [Vec<Node>; 32] = Default::default();
    for node in lexicon.nodes() {
        let length = lexicon.letter_count(node);
        let nodes = short.get_mut(length).unwrap_or_else(|| by_length.entry(length).or_default());
        memory::push(nodes, node)?;
    }
    by_length.extend(short.into_iter().enumerate().filter(|(_, nodes)| !nodes.is_empty()));
    let mut classes = Vec::new();
    for (length, nodes) in by_length {
        watch.spend(nodes.len())?;
        let keys = packed_edges::keys(lexicon, &nodes, length)?;
        let mut class = Class { length, nodes, keys, ..Class::default() };
        if class.keys.is_none() || moves.add_remove || moves.anagram {
            let weights = weights(length)?;
            class.letters = memory::reserved(class.nodes.len() * length)?;
            class.hashes = memory::reserved(class.nodes.len())?;
            for (row, &node) in class.nodes.iter().enumerate() {
                watch.spend(length)?;
                letters::append(&mut class.letters, lexicon.word(node), length);
                class.hashes.push(hash(class.word(row), &weights));
            }
        }
        classes.push(class);
    }
    classes.sort_unstable_by_key(|class| class.length);
    Ok(classes)
}

/// What a letter at one place is multiplied by in a hash. The weights are independent, not powers
/// of a base: those collide on Thue-Morse words.
pub fn weight(at: usize) -> u64 {
    splitmix(0, at as u64)
}

pub fn weights(length: usize) -> Result<Vec<u64>> {
    memory::collect((0..length).map(weight))
}

pub fn term(letter: Letter, weight: u64) -> u64 {
    u64::from(letter).wrapping_mul(weight)
}

pub fn hash(word: &[Letter], weights: &[u64]) -> u64 {
    let terms = word.iter().zip(weights).map(|(&letter, &weight)| term(letter, weight));
    terms.fold(0, u64::wrapping_add)
}

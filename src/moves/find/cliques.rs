//! Finds cliques among words of any length and alphabet, in time linear in the letters.
//!
//! The words that match `c_ld` are a clique, and so is a set of anagrams. A word's hash is a
//! weighted sum of its letters, so one subtraction blanks a letter. Equal hashes only propose a
//! clique: the letters decide.

use std::cmp::Ordering;

use super::classes::{Class, term, weight};
use crate::moves::rule::anagram_hash;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::rows::Rows;
use crate::support::watch::Watch;
use crate::words::Node;
use crate::words::letters::Letter;

/// Half of a hash above a row of the class, so that sorting keys brings equal hashes together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Key(u64);

impl Key {
    fn new(hash: u64, row: u32) -> Self {
        Self((hash & !u64::from(u32::MAX)) | u64::from(row))
    }

    fn hash(self) -> u64 {
        self.0 >> 32
    }

    fn row(self) -> usize {
        self.0 as u32 as usize
    }
}

/// A bit for each of 64 hashes.
#[derive(Clone, Copy, Default)]
struct Sightings {
    once: u64,
    again: u64,
}

#[derive(Default)]
pub struct Finder {
    pub cliques: Rows<Node>,
    keys: Vec<Key>,
    sieve: Vec<Sightings>,
}

impl Finder {
    /// Adds the cliques of words that differ only in letter `at`.
    pub fn changes(&mut self, class: &Class, at: usize, watch: &Watch) -> Result<()> {
        let weight = weight(at);
        let words = class.letters.chunks_exact(class.length).zip(&class.hashes);
        let hashes = words.map(|(word, hash)| hash.wrapping_sub(term(word[at], weight)));
        let around = |row| (&class.word(row)[..at], &class.word(row)[at + 1..]);
        self.group(class, hashes, |a, b| around(a).cmp(&around(b)), watch)
    }

    /// Adds the cliques of words with the same letters.
    pub fn anagrams(&mut self, class: &Class, watch: &Watch) -> Result<()> {
        let mut sorted = memory::collect(class.letters.iter().copied())?;
        for word in sorted.chunks_exact_mut(class.length.max(1)) {
            watch.sort_by(word, Letter::cmp)?;
        }
        let letters = |row: usize| &sorted[row * class.length..][..class.length];
        let hashes = (0..class.nodes.len()).map(|row| anagram_hash(letters(row).iter().copied()));
        self.group(class, hashes, |a, b| letters(a).cmp(letters(b)), watch)
    }

    /// Adds a clique for each set of rows that are equal by `order`. Those have equal hashes.
    fn group(
        &mut self,
        class: &Class,
        hashes: impl Iterator<Item = u64>,
        order: impl Fn(usize, usize) -> Ordering,
        watch: &Watch,
    ) -> Result<()> {
        watch.spend(class.nodes.len())?;
        self.keys.clear();
        self.keys.try_reserve(class.nodes.len())?;
        self.keys.extend(hashes.zip(0..).map(|(hash, row)| Key::new(hash, row)));
        self.drop_lone_keys()?;
        watch.sort_by(&mut self.keys, Key::cmp)?;

        let order = |a: &Key, b: &Key| order(a.row(), b.row());
        let runs = self.keys.chunk_by_mut(|a, b| a.hash() == b.hash());
        for run in runs.filter(|run| run.len() > 1) {
            let mut is_one_clique = true;
            for key in &run[1..] {
                watch.spend(class.length)?;
                is_one_clique &= order(&run[0], key).is_eq();
            }
            if !is_one_clique {
                watch.sort_by(run, order)?;
            }
            let cliques = run.chunk_by(|a, b| is_one_clique || order(a, b).is_eq());
            for clique in cliques.filter(|clique| clique.len() > 1) {
                self.cliques.push(clique.iter().map(|key| class.nodes[key.row()]))?;
            }
        }
        Ok(())
    }

    /// Most words are alone with their hash. Sieving them out is far cheaper than sorting them.
    fn drop_lone_keys(&mut self) -> Result<()> {
        let slots = self.keys.len().div_ceil(4);
        memory::refill(&mut self.sieve, Sightings::default(), slots)?;
        // Multiplying scales a 32-bit hash down to a slot, without a division.
        let slot = |key: Key| ((key.hash() * slots as u64) >> 32) as usize;
        let bit = |key: Key| 1u64 << (key.hash() % 64);
        for &key in &self.keys {
            let seen = &mut self.sieve[slot(key)];
            seen.again |= seen.once & bit(key);
            seen.once |= bit(key);
        }
        // Whether a key stays is a coin toss, so this counts rather than branches.
        let mut kept = 0;
        for index in 0..self.keys.len() {
            let key = self.keys[index];
            self.keys[kept] = key;
            kept += usize::from(self.sieve[slot(key)].again & bit(key) != 0);
        }
        self.keys.truncate(kept);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colliding_hashes_make_no_false_clique() {
        let class = Class { nodes: (0..5).map(Node).collect(), ..Class::default() };
        let mut finder = Finder::default();
        let by_thirds = |a: usize, b: usize| (a % 3).cmp(&(b % 3));
        finder.group(&class, [7; 5].into_iter(), by_thirds, &Watch::never()).unwrap();
        let cliques =
            finder.cliques.iter().map(|clique| clique.iter().map(|node| 1 << node.0).sum());
        assert_eq!(cliques.collect::<Vec<u32>>(), [0b01001, 0b10010]);
    }
}

//! Finds cliques among words of any length and alphabet, in time linear in the letters.
//!
//! The words that match `c_ld` are a clique, and so is a set of anagrams. A word's hash is a
//! weighted sum of its letters, so one subtraction blanks a letter. Equal hashes only propose a
//! clique: the letters decide.

use std::cmp::Ordering;

use super::classes::{Class, term, weight};
use crate::support::error::Result;
use crate::support::memory;
use crate::support::rows::Rows;
use crate::support::splitmix::splitmix;
use crate::support::watch::Watch;
use crate::words::Node;
use crate::words::rules::sorted;

#[derive(Default)]
pub struct Finder {
    pub cliques: Rows<Node>,
    /// The top half of a hash, then a row of the class.
    keys: Vec<u64>,
    /// Bits for the hashes seen once, and for those seen again.
    sieve: Vec<[u64; 2]>,
}

impl Finder {
    pub fn changes(&mut self, class: &Class, at: usize, watch: &Watch) -> Result<()> {
        let weight = weight(at);
        let words = class.letters.chunks_exact(class.length).zip(&class.hashes);
        let hashes = words.map(|(word, hash)| hash.wrapping_sub(term(word[at], weight)));
        let around = |row| (&class.word(row)[..at], &class.word(row)[at + 1..]);
        self.group(class, hashes, |a, b| around(a).cmp(&around(b)), watch)
    }

    pub fn anagrams(&mut self, class: &Class, watch: &Watch) -> Result<()> {
        let letters = |row| class.word(row).iter().copied();
        let hash =
            |row| letters(row).map(|letter| splitmix(0, letter.into())).fold(0, u64::wrapping_add);
        let order = |a, b| sorted(letters(a)).cmp(&sorted(letters(b)));
        self.group(class, (0..class.nodes.len()).map(hash), order, watch)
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
        self.keys.extend(hashes.zip(0..).map(|(hash, row)| hash >> 32 << 32 | row));
        self.drop_lone_keys()?;
        watch.sort_by(&mut self.keys, u64::cmp)?;

        let row = |key: &u64| *key as u32 as usize;
        let order = |a: &u64, b: &u64| order(row(a), row(b));
        for run in self.keys.chunk_by_mut(|a, b| a >> 32 == b >> 32).filter(|run| run.len() > 1) {
            let mut is_clique = true;
            for key in &run[1..] {
                watch.spend(class.length)?;
                is_clique &= order(&run[0], key).is_eq();
            }
            if !is_clique {
                watch.sort_by(run, order)?;
            }
            for clique in
                run.chunk_by(|a, b| is_clique || order(a, b).is_eq()).filter(|run| run.len() > 1)
            {
                self.cliques.push(clique.iter().map(|key| class.nodes[row(key)]))?;
            }
        }
        Ok(())
    }

    /// Most words are alone with their hash. Sieving them out is far cheaper than sorting them.
    fn drop_lone_keys(&mut self) -> Result<()> {
        let slots = self.keys.len().div_ceil(4);
        memory::refill(&mut self.sieve, [0; 2], slots)?;
        let place =
            |key: u64| ((((key >> 32) * slots as u64) >> 32) as usize, 1u64 << (key >> 32 & 63));
        for &key in &self.keys {
            let (slot, bit) = place(key);
            let [once, again] = self.sieve[slot];
            self.sieve[slot] = [once | bit, again | once & bit];
        }
        let mut kept = 0;
        for index in 0..self.keys.len() {
            let (slot, bit) = place(self.keys[index]);
            self.keys[kept] = self.keys[index];
            kept += usize::from(self.sieve[slot][1] & bit != 0);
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

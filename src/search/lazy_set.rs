//! The search's dictionary: an `FxHashSet` of packed words, filled as the search needs them.

#![allow(clippy::mutable_key_type, reason = "the mark is no part of the key")]

use std::cell::Cell;
use std::hash::{Hash, Hasher};

use rustc_hash::FxHashSet;

use super::filter::Filter;
use super::lanes::LETTER_BITS;
use super::shelves::Shelves;
use crate::support::error::Result;
use crate::support::watch::Watch;

/// Marks, in bits that no letter uses, for the side that has reached a word.
pub const UNREACHED: u64 = 0;
pub const FROM_BEGIN: u64 = 0x80;
pub const FROM_END: u64 = 0x8000;

pub struct LazySet<'a, const N: usize> {
    set: FxHashSet<Entry<N>>,
    /// Knows the words of the set.
    pub filter: Filter,
    shelves: Shelves<'a, N>,
    taken: Vec<[u64; N]>,
}

impl<'a, const N: usize> LazySet<'a, N> {
    #[inline(always)]
    pub fn new(words: &'a [[u64; N]], watch: &Watch) -> Result<Self> {
        let shelves = Shelves::new(words, watch)?;
        let mut set = FxHashSet::default();
        // A search of few words admits most of them, and one of many a small share.
        set.try_reserve(words.len().min(8192).max(words.len() / 3))?;
        Ok(Self {
            set,
            filter: Filter::with_room_for(words.len() / 2)?,
            shelves,
            taken: Vec::with_capacity(256),
        })
    }

    /// Makes sure that the set has every neighbour of `words`, and each of them that is listed.
    #[inline(always)]
    pub fn admit_around(
        &mut self,
        words: impl Iterator<Item = [u64; N]>,
        watch: &Watch,
    ) -> Result<()> {
        self.taken.clear();
        for word in words {
            self.shelves.open(&word, &mut self.taken)?;
        }
        self.admit_taken(watch)
    }

    /// With this as its only caller, the set's `insert` is inlined.
    #[inline(never)]
    fn admit_taken(&mut self, watch: &Watch) -> Result<()> {
        self.set.try_reserve(self.taken.len())?;
        for chunk in self.taken.chunks(4096) {
            watch.spend(4 * chunk.len())?;
            for word in chunk {
                self.set.insert(Entry::new(*word));
                self.filter.insert(word);
            }
        }
        Ok(())
    }

    /// Adds a mark to `word`, and returns those that it had; `None` if it is not in the set.
    #[inline(always)]
    pub fn mark(&self, word: [u64; N], mark: u64) -> Option<u64> {
        self.set.get(&Entry::new(word)).map(|entry| entry.mark(mark))
    }
}

/// A word and its mark, which equality and the hash ignore. One probe thus tells whether a word
/// exists, whether it is new, and whether the two sides have met.
struct Entry<const N: usize>(Cell<[u64; N]>);

impl<const N: usize> Entry<N> {
    #[inline(always)]
    fn new(word: [u64; N]) -> Self {
        Self(Cell::new(word))
    }

    #[inline(always)]
    fn word(&self) -> [u64; N] {
        self.0.get().map(|lane| lane & LETTER_BITS)
    }

    /// Adds a mark and returns those that were there.
    #[inline(always)]
    fn mark(&self, mark: u64) -> u64 {
        let mut lanes = self.0.get();
        let before = lanes[0] & !LETTER_BITS;
        lanes[0] |= mark;
        self.0.set(lanes);
        before
    }
}

impl<const N: usize> PartialEq for Entry<N> {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        self.word() == other.word()
    }
}

impl<const N: usize> Eq for Entry<N> {}

impl<const N: usize> Hash for Entry<N> {
    #[inline(always)]
    fn hash<H: Hasher>(&self, state: &mut H) {
        // FxHash picks a bucket from bits that a lane's last letters never reach. Mix first.
        for lane in self.word() {
            let product = u128::from(lane) * 0x9e37_79b9_7f4a_7c15;
            state.write_u64(product as u64 ^ (product >> 64) as u64);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::hash::BuildHasher;

    use super::super::lanes::add;
    use super::*;

    #[test]
    fn words_that_differ_at_any_two_places_spread_over_the_buckets() {
        let mut worst = usize::MAX;
        for (first, second) in
            (0..16).flat_map(|second| (0..second).map(move |first| (first, second)))
        {
            let bucket = |pair: u64| {
                let word =
                    add(&add(&[0x6161_6161_6161_6161; 2], first, pair / 26), second, pair % 26);
                rustc_hash::FxBuildHasher.hash_one(Entry::new(word)) % 1024
            };
            worst = worst.min((0..676).map(bucket).collect::<FxHashSet<_>>().len());
        }
        // A random hash fills 495 buckets; with no mixing, the last two places of a lane fill 1.
        assert!(worst >= 400, "{worst}");
    }
}

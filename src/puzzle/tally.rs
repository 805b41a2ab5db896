//! Counts the pairs that qualify, and keeps those that come first in the shuffle.

use super::shuffle::Shuffle;
use crate::support::error::Result;
use crate::support::memory;

/// The qualifying pairs that one thread has seen.
pub struct Tally<'a> {
    shuffle: &'a Shuffle,
    pub count: u64,
    /// Their places in the shuffle; at least the `wanted` lowest.
    pub places: Vec<u64>,
    pub wanted: usize,
    /// No place from here on can be among the lowest.
    cutoff: u64,
}

impl<'a> Tally<'a> {
    pub fn new(shuffle: &'a Shuffle, wanted: usize) -> Self {
        Self { shuffle, count: 0, places: Vec::new(), wanted, cutoff: u64::MAX }
    }

    pub fn add(&mut self, pair: u64) -> Result<()> {
        self.count += 1;
        if self.wanted == 0 {
            return Ok(());
        }
        let place = self.shuffle.place_of(pair);
        if place < self.cutoff {
            memory::push(&mut self.places, place)?;
        }
        if self.places.len() / 2 > self.wanted {
            let (_, first_unwanted, _) = self.places.select_nth_unstable(self.wanted);
            self.cutoff = *first_unwanted;
            self.places.truncate(self.wanted);
        }
        Ok(())
    }
}

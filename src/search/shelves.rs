//! Where words wait until the search comes near them, so that most never enter the set.
//!
//! A move changes one letter, so a word's neighbour shares with it either all the letters at even
//! places or all those at odd places. Each word is put on two shelves, one chosen by each half.
//! Shelving is several times cheaper than filling the set, and a search opens few of the shelves.

use std::mem::replace;

use super::lanes::hash_ignoring;
use crate::support::error::{Result, check_limit};
use crate::support::memory;
use crate::support::watch::Watch;

/// The bytes of a lane that each half ignores. Alternate places part real words far more evenly
/// than their starts and ends do, since so many end alike.
const IGNORED: [u64; 2] = [0xff00_ff00_ff00_ff00, 0x00ff_00ff_00ff_00ff];
const BATCH: usize = 128;
const NO_WORD: u32 = u32::MAX;

pub struct Shelves<'a, const N: usize> {
    words: &'a [[u64; N]],
    /// For each half: the index of the top word of each shelf, and of the one beneath each word.
    tops: [Vec<u32>; 2],
    beneath: Vec<[u32; 2]>,
    is_taken: Vec<bool>,
    shift: u32,
}

impl<'a, const N: usize> Shelves<'a, N> {
    #[inline(always)]
    pub fn new(words: &'a [[u64; N]], watch: &Watch) -> Result<Self> {
        check_limit("words", words.len() as u64, NO_WORD.into())?;
        let count = (words.len() * 2 / 3).max(2).next_power_of_two();
        let shift = 64 - count.ilog2();
        let mut tops = [memory::filled(NO_WORD, count)?, memory::filled(NO_WORD, count)?];
        let mut beneath = watch.filled([NO_WORD; 2], words.len())?;
        let [even, odd] = tops.each_mut().map(|tops| &mut tops[..count]);
        // Hashing a batch in a loop of its own is vectorised.
        let mut shelves = [[0u32; 2]; BATCH];
        let mut index = 0;
        for (batch, beneath) in words.chunks(BATCH).zip(beneath.chunks_mut(BATCH)) {
            for (word, found) in batch.iter().zip(&mut shelves) {
                *found = shelves_of(word, shift).map(|shelf| shelf as u32);
            }
            for (&[first, second], beneath) in shelves.iter().zip(beneath) {
                *beneath = [
                    replace(&mut even[first as usize], index),
                    replace(&mut odd[second as usize], index),
                ];
                index += 1;
            }
        }
        Ok(Self { words, tops, beneath, is_taken: memory::filled(false, words.len())?, shift })
    }

    /// Empties both shelves of `word` into `taken`. Then every neighbour of it has been taken, now
    /// or earlier. No word is taken twice.
    #[inline(always)]
    pub fn open(&mut self, word: &[u64; N], taken: &mut Vec<[u64; N]>) -> Result<()> {
        for (half, shelf) in shelves_of(word, self.shift).into_iter().enumerate() {
            let mut index = replace(&mut self.tops[half][shelf], NO_WORD);
            while index != NO_WORD {
                memory::push(taken, self.words[index as usize])?;
                // Whether it is new is a coin toss, so it is written and then perhaps dropped.
                let was_taken = replace(&mut self.is_taken[index as usize], true);
                taken.truncate(taken.len() - usize::from(was_taken));
                index = self.beneath[index as usize][half];
            }
        }
        Ok(())
    }
}

#[inline(always)]
fn shelves_of<const N: usize>(word: &[u64; N], shift: u32) -> [usize; 2] {
    IGNORED.map(|ignored| (hash_ignoring(word, ignored) >> shift) as usize)
}

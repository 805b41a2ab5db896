//! Picks the words that a short ladder could use, so that the search need not even shelve the rest.
//!
//! A move changes one letter. So a word on a ladder of `steps` moves differs from `begin` in some
//! places and from `end` in some, and those add up to `steps` at most. Most words of a dictionary
//! share hardly a letter with either.

use multiversion::multiversion;

use super::lanes::differences;
use crate::support::error::Result;
use crate::support::memory;

/// Longer words are joined by ladders that stray far, and the shelves keep most of them out anyway.
pub const LONGEST_WORD: usize = 5;

/// A word differs from the two ends in at most `2 * length` places altogether. A bound three lower
/// discards most words, yet keeps most shortest ladders.
pub fn steps_worth_trying(length: usize) -> u32 {
    (2 * length).saturating_sub(3).max(length) as u32
}

/// `None` if more than half of the words are kept, which would save too little.
#[multiversion(targets("x86_64+avx2+popcnt"))]
pub fn within(steps: u32, begin: u64, end: u64, words: &[u64]) -> Result<Option<Vec<u64>>> {
    let mut kept = memory::reserved(words.len() / 2 + 64)?;
    for chunk in words.chunks(64) {
        // A loop that only fills a mask is vectorised.
        let mut near = 0u64;
        for (index, &word) in chunk.iter().enumerate() {
            // The two sets of differences take different bits, so that one count serves both.
            let from_both = differences(word, begin) | differences(word, end) >> 1;
            near |= u64::from(u64::from(from_both.count_ones()) <= u64::from(steps)) << index;
        }
        while near != 0 {
            kept.push(chunk[near.trailing_zeros() as usize]);
            near &= near - 1;
        }
        if kept.len() > words.len() / 2 {
            return Ok(None);
        }
    }
    Ok(Some(kept))
}

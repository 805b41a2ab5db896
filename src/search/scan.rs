//! Two-ended BFS that finds neighbours by comparing words in pairs: no set-up, but quadratic.
//!
//! A word of any length is first compared by its sketch, the bytewise sum of its lanes. Words one
//! letter apart have sketches one byte apart, and that test vectorises on any processor.

use std::ops::Range;

use super::lanes::{LETTER_BITS, differences, one_letter_apart};
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;

const BLOCK: usize = 16;

/// Words that a side reaches are swapped to its end of the row. The unreached stay between.
struct Row<'a> {
    words: Vec<&'a [u64]>,
    sketches: Vec<u64>,
}

impl Row<'_> {
    /// The first neighbour of word `from` within `range`.
    #[inline]
    fn neighbour(&self, from: usize, mut range: Range<usize>) -> Option<usize> {
        loop {
            let index =
                range.start + first_close(self.sketches[from], &self.sketches[range.clone()])?;
            if one_letter_apart(self.words[from], self.words[index]) {
                return Some(index);
            }
            range.start = index + 1;
        }
    }

    fn swap(&mut self, a: usize, b: usize) {
        self.words.swap(a, b);
        self.sketches.swap(a, b);
    }
}

/// The steps from `begin` to `end`, which differ. `lanes` holds the dictionary, `end` included.
pub fn steps(begin: &[u64], end: &[u64], lanes: &[u64], watch: &Watch) -> Result<Option<u32>> {
    let room = lanes.len() / begin.len() + 2;
    let mut row = Row { words: memory::reserved(room)?, sketches: memory::reserved(room)? };
    let is_between = |word: &&[u64]| !word.iter().eq(begin) && !word.iter().eq(end);
    let others = lanes.chunks_exact(begin.len()).filter(is_between);
    for word in [begin].into_iter().chain(others).chain([end]) {
        row.words.push(word);
        row.sketches.push(word.iter().fold(0, |sum, lane| (sum + lane) & LETTER_BITS));
    }
    let count = row.words.len();
    let (mut low, mut high) = (0..1, count - 1..count);
    for steps in 1.. {
        let from_low = low.len() <= high.len();
        let (frontier, goal) = if from_low { (&low, &high) } else { (&high, &low) };
        if frontier.is_empty() {
            break;
        }
        let mut unreached = low.end..high.start;
        for from in frontier.clone() {
            watch.spend(count + begin.len())?;
            if row.neighbour(from, goal.clone()).is_some() {
                return Ok(Some(steps));
            }
            let mut next = unreached.start;
            while let Some(index) = row.neighbour(from, next..unreached.end) {
                if from_low {
                    row.swap(index, unreached.start);
                    unreached.start += 1;
                    next = index + 1;
                } else {
                    unreached.end -= 1;
                    row.swap(index, unreached.end);
                    next = index; // The word that was swapped here has not been compared yet.
                }
            }
        }
        if from_low {
            low = low.end..unreached.start;
        } else {
            high = unreached.end..high.start;
        }
    }
    Ok(None)
}

/// The first of `sketches` that is at most one byte from `sketch`.
#[inline]
fn first_close(sketch: u64, sketches: &[u64]) -> Option<usize> {
    // The answer is in the top bit, and found by arithmetic: SSE2 cannot compare 64-bit numbers.
    let closeness = |&other: &u64| {
        let differing = differences(sketch, other) >> 7;
        let beyond_the_first = differing & differing.wrapping_sub(1);
        beyond_the_first.wrapping_sub(1)
    };
    let says_close = |closeness: u64| closeness >> 63 == 1;
    let (blocks, _) = sketches.as_chunks::<BLOCK>();
    let is_far = |block: &&[u64; BLOCK]| {
        !says_close(block.iter().map(closeness).fold(0, |any, each| any | each))
    };
    let skipped = BLOCK * blocks.iter().take_while(is_far).count();
    Some(skipped + sketches[skipped..].iter().position(|other| says_close(closeness(other)))?)
}

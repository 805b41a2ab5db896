//! Two-ended BFS that finds neighbours by comparing words in pairs: no set-up, but quadratic.
//!
//! A word of any length is first compared by its sketch, the bytewise sum of its lanes. Words one
//! letter apart have sketches one byte apart, and that test vectorises on any processor.

use super::packed::{LETTER_BITS, differences};
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;

const BLOCK: usize = 16;

/// The steps from `begin` to `end`, which differ. `lanes` holds the dictionary, `end` included.
pub fn steps(begin: &[u64], end: &[u64], lanes: &[u64], watch: &Watch) -> Result<Option<u32>> {
    let count = lanes.len() / begin.len() + 2;
    let (mut words, mut sketches) = (memory::reserved(count)?, memory::reserved(count)?);
    let others = lanes
        .chunks_exact(begin.len())
        .filter(|word| !word.iter().eq(begin) && !word.iter().eq(end));
    for word in [begin].into_iter().chain(others).chain([end]) {
        words.push(word);
        sketches.push(word.iter().fold(0, |sum, lane| (sum + lane) & LETTER_BITS));
    }
    // Words that a side reaches are swapped to its end of the list. The unreached stay between.
    let (mut low, mut high) = (0..1, words.len() - 1..words.len());
    for steps in 1.. {
        let from_low = low.len() <= high.len();
        let (frontier, goal) =
            if from_low { (low.clone(), high.clone()) } else { (high.clone(), low.clone()) };
        if frontier.is_empty() {
            break;
        }
        let mut unreached = low.end..high.start;
        for from in frontier {
            watch.spend(words.len() + begin.len())?;
            let (word, sketch) = (words[from], sketches[from]);
            let find = |words: &[&[u64]], sketches: &[u64], mut range: std::ops::Range<usize>| loop {
                let index = range.start + first_close(sketch, &sketches[range.clone()])?;
                if one_letter_apart(word, words[index]) {
                    return Some(index);
                }
                range.start = index + 1;
            };
            if find(&words, &sketches, goal.clone()).is_some() {
                return Ok(Some(steps));
            }
            let mut next = unreached.start;
            while let Some(index) = find(&words, &sketches, next..unreached.end) {
                let place = if from_low { unreached.next() } else { unreached.next_back() };
                let place = place.unwrap_or(index);
                words.swap(index, place);
                sketches.swap(index, place);
                next = index + usize::from(from_low);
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
    // Sets the top bit if so, by arithmetic alone: SSE2 cannot compare 64-bit numbers.
    let close = |&other: &u64| {
        let differences = differences(sketch, other) >> 7;
        (differences & differences.wrapping_sub(1)).wrapping_sub(1)
    };
    let (blocks, _) = sketches.as_chunks::<BLOCK>();
    let is_far = |block: &&[u64; BLOCK]| {
        block.iter().map(close).fold(0, |any, close| any | close) >> 63 == 0
    };
    let skipped = BLOCK * blocks.iter().take_while(is_far).count();
    Some(skipped + sketches[skipped..].iter().position(|other| close(other) >> 63 == 1)?)
}

#[inline]
fn one_letter_apart(a: &[u64], b: &[u64]) -> bool {
    let mut differing = a.iter().zip(b).filter(|(a, b)| a != b);
    differing.next().is_some_and(|(&a, &b)| differences(a, b).is_power_of_two())
        && differing.next().is_none()
}

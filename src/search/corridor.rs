//! Picks the words that a short ladder could use, so that most words never enter the set.
//!
//! A move changes one letter. So a word on a ladder of `steps` moves differs from `begin` in some
//! places and from `end` in some, and those add up to `steps` at most. Most words of a dictionary
//! share hardly a letter with either.

use multiversion::multiversion;

use super::packed::differences;
use crate::support::error::Result;
use crate::support::memory;

/// `None` if more than half of the words are kept, which would save too little.
#[multiversion(targets("x86_64+avx2+popcnt"))]
pub fn within<const N: usize>(
    steps: u32,
    begin: [u64; N],
    end: [u64; N],
    words: &[[u64; N]],
) -> Result<Option<Vec<[u64; N]>>> {
    let mut kept = memory::reserved(words.len() / 2 + 64)?;
    for chunk in words.chunks(64) {
        // A loop that only fills a mask is vectorised.
        let mut near = 0u64;
        for (index, word) in chunk.iter().enumerate() {
            let both = |lane: usize| {
                differences(word[lane], begin[lane]) | differences(word[lane], end[lane]) >> 1
            };
            let detour: u64 = (0..N).map(|lane| u64::from(both(lane).count_ones())).sum();
            near |= u64::from(detour <= u64::from(steps)) << index;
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

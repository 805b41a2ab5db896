//! Narrows the words that a search reached to those that a shortest ladder could use.

use super::lanes::one_letter_apart;
use super::set_bfs::{Meeting, Side};
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;

/// Behind a level with more words on ladders than this, all words are kept, to stay linear.
const MOST_COMPARED: usize = 64;

/// Every word of every shortest ladder, and perhaps some more. `meeting` has all its touches.
pub fn usable_words<const N: usize>(meeting: &Meeting<N>, watch: &Watch) -> Result<Vec<[u64; N]>> {
    let Meeting { near, far, touched } = meeting;
    let mut words = memory::collect(touched.iter().copied())?;
    trace_back(near, near.depth() + 1, touched, &mut words, watch)?;
    trace_back(far, far.depth(), touched, &mut words, watch)?;
    Ok(words)
}

/// Adds the words of `side` that lead to `start`, which lies at `depth`.
fn trace_back<const N: usize>(
    side: &Side<N>,
    depth: usize,
    start: &[[u64; N]],
    words: &mut Vec<[u64; N]>,
    watch: &Watch,
) -> Result<()> {
    let mut ahead = memory::collect(start.iter().copied())?;
    for level in (0..depth).rev().map(|depth| side.level(depth)) {
        watch.spend(level.len() * ahead.len().min(MOST_COMPARED))?;
        let leads_on = |word: &[u64; N]| {
            ahead.len() > MOST_COMPARED || ahead.iter().any(|next| one_letter_apart(word, next))
        };
        ahead = memory::collect(level.iter().map(|reached| reached.word).filter(leads_on))?;
        words.try_reserve(ahead.len())?;
        words.extend_from_slice(&ahead);
    }
    Ok(())
}

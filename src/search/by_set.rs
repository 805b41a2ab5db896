//! Runs the set's BFS with keys of the right width, first on the corridor and then on all words.

use super::packed::Packed;
use super::question::Wanted;
use super::set_bfs::{self, Goal, Meeting};
use super::{corridor, trace};
use crate::support::error::Result;
use crate::support::watch::Watch;

/// The steps between the two ends of `words`, which differ.
pub fn steps(words: &Packed, watch: &Watch) -> Result<Option<u32>> {
    Ok(search(words, Wanted::First, watch)?.map(|found| found.steps))
}

/// Every word of every shortest ladder, and perhaps some more. `None` if there is no ladder.
pub fn usable_words(words: &Packed, watch: &Watch) -> Result<Option<Packed>> {
    let found = search(words, Wanted::All, watch)?;
    found.map(|found| words.with_only(found.usable)).transpose()
}

struct Found {
    steps: u32,
    /// Packed words. It is empty unless all the ladders were wanted.
    usable: Vec<u64>,
}

fn search(words: &Packed, wanted: Wanted, watch: &Watch) -> Result<Option<Found>> {
    match words.width() {
        1 => search_keys::<1>(words, wanted, watch),
        2 => search_keys::<2>(words, wanted, watch),
        3 => search_keys::<3>(words, wanted, watch),
        _ => search_keys::<4>(words, wanted, watch),
    }
}

#[inline(never)]
fn search_keys<const N: usize>(
    words: &Packed,
    wanted: Wanted,
    watch: &Watch,
) -> Result<Option<Found>> {
    let keys = words.lanes.as_chunks::<N>().0;
    let [begin, end] = words.ends().map(|index| keys[index]);
    let goal = Goal { begin, end, length: words.length, wanted };
    let Some(meeting) = meet(&goal, keys, watch)? else { return Ok(None) };
    let usable = match wanted {
        Wanted::First => Vec::new(),
        Wanted::All => trace::usable_words(&meeting, watch)?.into_flattened(),
    };
    Ok(Some(Found { steps: meeting.steps(), usable }))
}

/// Tries the corridor first, and then all the words.
fn meet<const N: usize>(
    goal: &Goal<N>,
    words: &[[u64; N]],
    watch: &Watch,
) -> Result<Option<Meeting<N>>> {
    let steps = corridor::steps_worth_trying(goal.length);
    // The corridor holds every ladder of `steps`. If there is none, a ladder of one step more is a
    // shortest too, though others like it may lie outside.
    let trusted = match goal.wanted {
        Wanted::First => steps + 1,
        Wanted::All => steps,
    };
    if goal.length <= corridor::LONGEST_WORD
        && let Some(near) =
            corridor::within(steps, goal.begin[0], goal.end[0], words.as_flattened())?
        && let Some(meeting) = set_bfs::meet(goal, near.as_chunks().0, trusted, watch)?
    {
        return Ok(Some(meeting));
    }
    set_bfs::meet(goal, words, u32::MAX, watch)
}

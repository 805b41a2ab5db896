//! How many moves two spellings call for, whatever the dictionary.

use super::Moves;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;
use crate::words::letters;

/// The `steps` of a ladder beyond those that the spellings of its ends alone call for.
pub fn detour(moves: Moves, begin: &str, end: &str, steps: u32, watch: &Watch) -> Result<u32> {
    Ok(steps - fewest_edits(moves, begin, end, steps, watch)?)
}

/// The places at which two words differ, or under `add_remove` their edit distance; at most `cap`.
fn fewest_edits(moves: Moves, a: &str, b: &str, cap: u32, watch: &Watch) -> Result<u32> {
    watch.spend(a.len())?;
    if !moves.add_remove {
        let differing = letters::of(a).zip(letters::of(b)).filter(|(x, y)| x != y);
        return Ok(differing.take(cap as usize).count() as u32);
    }
    let b = memory::collect(letters::of(b))?;
    let band = cap as usize;
    // `edits[column]` turns the letters of `a` so far into that many of `b`. Only a band around the
    // diagonal can be below `cap`, so only that is worked out.
    let mut edits = memory::collect((0..=b.len()).map(|column| column.min(band)))?;
    for (row, letter) in (1..).zip(letters::of(a)) {
        let first = usize::saturating_sub(row, band).max(1);
        if first > b.len() + 1 {
            return Ok(cap);
        }
        let columns = first..=b.len().min(row + band);
        watch.spend(band.min(b.len()))?;
        let mut diagonal = std::mem::replace(&mut edits[first - 1], row.min(band));
        for column in columns {
            let changed = diagonal + usize::from(letter != b[column - 1]);
            let added_or_removed = 1 + edits[column].min(edits[column - 1]);
            diagonal =
                std::mem::replace(&mut edits[column], changed.min(added_or_removed).min(band));
        }
    }
    Ok(edits[b.len()] as u32)
}

//! The main job.

use super::packed::Packed;
use super::plan::{Plan, plan};
use super::question::Ends;
use super::{by_graph, by_set, mask_bfs};
use crate::support::error::Result;
use crate::support::watch::Watch;

/// The number of words in a shortest ladder, or 0 if there is none. Both ends have as many letters
/// as `words` do.
#[inline(always)]
pub fn ladder_length(ends: Ends, words: &mut Packed, watch: &Watch) -> Result<u32> {
    let steps = match plan(ends, words, watch)? {
        Plan::EndIsUnlisted => None,
        Plan::EndIsBegin => Some(0),
        Plan::Masks => mask_bfs::steps(words, watch)?,
        Plan::Set => by_set::steps(words, watch)?,
        Plan::Graph => by_graph::steps(ends, words, watch)?,
    };
    Ok(steps.map_or(0, |steps| steps + 1))
}

/// As `ladder_length`, on the words that `fill` packs. The empty word is not among them.
pub fn ladder_length_among(
    ends: Ends,
    watch: &Watch,
    fill: impl FnOnce(&mut Packed) -> Result<()>,
) -> Result<u32> {
    let Some(length) = ends.length() else { return Ok(0) };
    let mut words = Packed::new(length, 0);
    fill(&mut words)?;
    ladder_length(ends, &mut words, watch)
}

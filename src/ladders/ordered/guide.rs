//! Lower bounds on the steps that a ladder still needs.
//!
//! A leg is the part of a ladder that leads up to one stop, and has that stop's index. It passes
//! through no other stop.

use std::ops::RangeInclusive;

use super::region::Region;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;
use crate::traverse::bfs::Bfs;
use crate::words::Node;

pub const OUT_OF_REACH: u32 = u32::MAX;
/// Only so many legs have their distances held at once, so that memory stays linear.
const LEGS_HELD: usize = 16;

#[derive(Default)]
struct Distances {
    leg: Option<usize>,
    steps: Vec<u32>,
}

pub struct Guide {
    /// The words that no ladder may use, and the stops.
    pub left_out: Vec<Node>,
    /// The fewest steps from each stop to the end.
    pub least_after: Vec<u32>,
    held: [Distances; LEGS_HELD],
}

impl Guide {
    /// `None` if some leg is impossible without the `unwanted` words.
    pub fn new(
        region: &Region,
        unwanted: impl Iterator<Item = Node>,
        watch: &Watch,
    ) -> Result<Option<Self>> {
        let unusable = region.dead_ends.iter().chain(&region.stops).copied();
        let left_out = memory::collect(unusable.chain(unwanted))?;
        let mut least_after = memory::filled(0, region.stops.len())?;
        for leg in (1..region.stops.len()).rev() {
            watch.spend(left_out.len())?;
            let steps = Bfs::with(&region.links, |bfs| {
                bfs.leave_out(left_out.iter().copied());
                bfs.meet(
                    &region.links,
                    &[region.stops[leg - 1]],
                    region.stops[leg],
                    u32::MAX,
                    watch,
                )
            })?;
            let Some(steps) = steps else { return Ok(None) };
            least_after[leg - 1] = steps.saturating_add(least_after[leg]);
        }
        Ok(Some(Self { left_out, least_after, held: Default::default() }))
    }

    /// Those of the `wanted` steps that are neither too few for the legs nor too many for the
    /// words.
    pub fn possible(&self, wanted: &RangeInclusive<u32>, region: &Region) -> RangeInclusive<u32> {
        self.least_after[0].max(*wanted.start())..=region.most_steps().min(*wanted.end())
    }

    /// Makes `distances` ready for `leg`, and returns the work that this took.
    pub fn prepare(&mut self, region: &Region, leg: usize, watch: &Watch) -> Result<u64> {
        let held = &mut self.held[leg % LEGS_HELD];
        if held.leg == Some(leg) {
            return Ok(0);
        }
        held.leg = None;
        memory::refill(&mut held.steps, OUT_OF_REACH, region.links.word_count)?;
        Bfs::with(&region.links, |bfs| {
            bfs.leave_out(self.left_out.iter().copied());
            bfs.flood(&region.links, &[region.stops[leg]], u32::MAX, watch)?;
            bfs.flooded().iter().for_each(|&word| held.steps[word] = bfs.depth_of(word));
            Ok(())
        })?;
        held.leg = Some(leg);
        Ok(region.links.size())
    }

    /// The steps from each word to the stop of `leg`.
    pub fn distances(&self, leg: usize) -> &[u32] {
        &self.held[leg % LEGS_HELD].steps
    }
}

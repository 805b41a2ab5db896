//! Proves that a ladder without shortcuts cannot pass through some stop.
//!
//! A stop may lie in a pocket whose ways in and out touch each other. The main search comes at it
//! from afar, and learns that again for each of countless approaches. This one starts at the stop,
//! and grows the ladder a few rungs each way. In a pocket, it soon runs out of ways to do so.

use super::region::Region;
use super::{Order, WORK_LIMIT};
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;
use crate::traverse::bfs::Bfs;
use crate::words::Node;

/// Rungs added around a stop, on both sides together. A ladder that gets so far is out of a pocket.
const RUNGS_GROWN: usize = 16;

/// The words at which the finished parts of a leg end. They start as its two stops.
#[derive(Clone, Copy)]
struct Gap {
    below: Node,
    above: Node,
}

struct Growth<'a> {
    region: &'a Region,
    gaps: Vec<Gap>,
    used: Vec<Node>,
    searches_left: u64,
    watch: &'a Watch<'a>,
}

/// True proves that there is no ladder. False proves nothing.
pub fn has_an_impassable_stop(region: &Region, order: &Order, watch: &Watch) -> Result<bool> {
    if order.allows_shortcuts || order.via.is_empty() {
        return Ok(false);
    }
    let (links, stops) = (&region.links, &region.stops);
    let gaps = stops.windows(2).map(|leg| Gap { below: leg[0], above: leg[1] });
    let mut growth = Growth {
        region,
        gaps: memory::collect(gaps)?,
        used: memory::collect(stops.iter().copied())?,
        searches_left: WORK_LIMIT / links.size().max(1),
        watch,
    };
    for (stop, &word) in stops.iter().enumerate() {
        watch.spend(links.degree(word) as usize)?;
        let is_a_shortcut =
            |other: Node| region.stop_at[other].is_some_and(|at| at as usize > stop + 1);
        if links.neighbours(word).any(is_a_shortcut) || !growth.can_grow(stop, RUNGS_GROWN)? {
            return Ok(true);
        }
    }
    Ok(false)
}

impl Growth<'_> {
    /// Adds rungs to the legs before and after `stop`, by turns. True if it runs out of work.
    fn can_grow(&mut self, stop: usize, rungs: usize) -> Result<bool> {
        let nearby = stop.saturating_sub(2)..(stop + 2).min(self.gaps.len());
        for leg in nearby {
            if self.searches_left == 0 {
                return Ok(true);
            }
            if !self.can_close(leg)? {
                return Ok(false);
            }
        }
        let before = stop.checked_sub(1).filter(|&leg| self.is_open(leg));
        let after = Some(stop).filter(|&leg| leg < self.gaps.len() && self.is_open(leg));
        let next = if rungs.is_multiple_of(2) { before.or(after) } else { after.or(before) };
        let Some(leg) = next.filter(|_| rungs > 0) else { return Ok(true) };

        let (gap, grows_upwards) = (self.gaps[leg], leg == stop);
        let tip = if grows_upwards { gap.below } else { gap.above };
        let choices = self.off_the_ladder(gap, |bfs| {
            memory::collect(
                self.region.links.neighbours(tip).filter(|&word| !bfs.is_left_out(word)),
            )
        })?;
        for word in choices {
            self.gaps[leg] =
                if grows_upwards { Gap { below: word, ..gap } } else { Gap { above: word, ..gap } };
            memory::push(&mut self.used, word)?;
            let has_grown = self.can_grow(stop, rungs - 1)?;
            self.used.pop();
            self.gaps[leg] = gap;
            if has_grown {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn is_open(&self, leg: usize) -> bool {
        let Gap { below, above } = self.gaps[leg];
        !self.region.links.neighbours(below).any(|word| word == above)
    }

    fn can_close(&mut self, leg: usize) -> Result<bool> {
        self.searches_left -= 1;
        let gap = self.gaps[leg];
        let steps = self.off_the_ladder(gap, |bfs| {
            bfs.meet(&self.region.links, &[gap.below], gap.above, u32::MAX, self.watch)
        })?;
        Ok(steps.is_some())
    }

    /// Runs `search` without the words that could not fill `gap`: those that are used, and those
    /// beside any rung but its two ends.
    fn off_the_ladder<T>(&self, gap: Gap, search: impl FnOnce(&mut Bfs) -> Result<T>) -> Result<T> {
        let links = &self.region.links;
        Bfs::with(links, |bfs| {
            bfs.leave_out(self.region.dead_ends.iter().chain(&self.used).copied());
            for &rung in self.used.iter().filter(|&&rung| rung != gap.below && rung != gap.above) {
                self.watch.spend(links.degree(rung) as usize)?;
                bfs.leave_out(links.neighbours(rung));
            }
            search(bfs)
        })
    }
}

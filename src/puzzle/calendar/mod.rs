//! A puzzle for each day. `dealer.rs` has the rule, and `tests/reference.py` says it plainly.

mod dealer;
mod record;
mod related;
mod stream;

use std::ops::RangeInclusive;

use self::dealer::Dealer;
use super::filters::{Ends, Filters, Puzzle};
use super::pool::Pool;
use crate::graph::Graph;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;
use crate::words::{Node, WordSet};

pub struct Schedule<'a> {
    pub days: usize,
    /// The steps of each day, repeating.
    pub cycle: &'a [RangeInclusive<u32>],
    /// A word that is an end is not one again for this many days.
    pub spacing: usize,
    /// The words that no day may show.
    pub skip: &'a WordSet,
    /// In the order of their days.
    pub kept: &'a [KeptDay],
    /// Pairs that belong together. A day takes one if it can.
    pub related: &'a [(Node, Node)],
}

/// A day whose ends the caller has settled.
pub struct KeptDay {
    pub number: usize,
    /// `None` if the dictionary lacks it.
    pub begin: Option<Node>,
    pub end: Node,
}

impl Schedule<'_> {
    fn is_clean(&self, day: &Day) -> bool {
        day.puzzle.solution.iter().all(|&word| !self.skip.contains(word))
    }

    fn is_kept(&self, number: usize) -> bool {
        self.kept.binary_search_by_key(&number, |day| day.number).is_ok()
    }

    fn suits(&self, day: &Day, number: usize) -> bool {
        self.steps_on(number).contains(&day.puzzle.par)
    }

    fn steps_on(&self, day: usize) -> &RangeInclusive<u32> {
        &self.cycle[day % self.cycle.len()]
    }
}

struct Day {
    ends: Ends,
    puzzle: Puzzle,
    is_related: bool,
}

/// The puzzles of the days that are not kept, for as long as the pairs last.
pub fn calendar(
    graph: &Graph,
    filters: &Filters,
    schedule: &Schedule,
    watch: &Watch,
) -> Result<Vec<Puzzle>> {
    let pool = Pool::new(graph, filters, watch)?;
    let mut dealer = Dealer::new(graph, filters, schedule, &pool, watch);
    let related = related::related_days(graph, filters, schedule, watch)?;
    if schedule.skip.is_empty() && schedule.kept.is_empty() {
        let plan = dealer.plan(related, schedule.days)?;
        return memory::collect(plan.into_iter().map(|day| day.puzzle));
    }
    // A stand-in has to keep its distance from the days after it, too.
    let plan = dealer.plan(related, schedule.days.saturating_add(schedule.spacing))?;
    dealer.edit(plan)
}

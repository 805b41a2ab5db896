//! Ladders to order: of a given length, through some words and avoiding others.
//!
//! The problem is NP-hard. `region` cuts the graph down to the words that could be used, `pockets`
//! rules out a stop that cannot be passed, `guide` bounds the steps still needed, and `search`
//! tries what is left, depth first. `choose` runs it for one pleasant ladder, and `listing` for
//! them all.

mod blocks;
mod choose;
mod guide;
mod listing;
mod pockets;
mod reach;
mod region;
mod search;
mod taste;

use std::ops::RangeInclusive;

pub use choose::choose;
pub use listing::{Listing, Pause};

use crate::graph::Graph;
use crate::support::error::Result;
use crate::support::memory;
use crate::traverse::Start;
use crate::words::{Node, WordSet};

/// Links that a search may look at without a result: some seconds' worth.
pub const WORK_LIMIT: u64 = 600_000_000;

/// The ends and the words of `via` all differ, and none is avoided.
#[derive(Clone)]
pub struct Order<'a> {
    pub start: &'a Start,
    pub end: Node,
    pub steps: RangeInclusive<u32>,
    pub via: &'a [Node],
    pub avoid: &'a [Node],
    /// The words that may be inner words. `None` allows all.
    pub common: Option<&'a WordSet>,
    pub allows_shortcuts: bool,
}

impl Order<'_> {
    /// The words in reach of `end` that may not be used, unless the order names them.
    pub fn left_out(&self, graph: &Graph) -> Result<Vec<Node>> {
        let uncommon = self
            .common
            .map(|common| graph.unusable_around(self.end, |word| common.contains(word)))
            .transpose()?;
        memory::collect(uncommon.into_iter().flatten().chain(self.avoid.iter().copied()))
    }
}

//! What each way of reading a sequence costs, in words reached by a plain search. The figures were
//! measured on English. They choose a way, and change no result.

use super::by_end;
use super::filters::Filters;
use super::pairs::Pairs;
use super::territory::Territory;
use crate::graph::Graph;

/// A sweep does the work of this many plain searches for the price of one.
const SWEEP_SPEED: u64 = 10;
/// To try a pair once its end has been swept from, and for a census to place one in the shuffle.
const SWEPT_TRY: u64 = 12;
const PLACING: u64 = 3;

pub struct Costs {
    /// To try one pair by itself.
    search: u64,
    /// To sweep from every end, if trying by end suits the graph.
    sweeps: Option<u64>,
    /// To meet every pair in a census.
    census: u64,
}

impl Costs {
    pub fn new(graph: &Graph, filters: &Filters, pairs: &Pairs, territory: &Territory) -> Self {
        let sizes = pairs.groups.iter().map(|group| graph.components.around(group[0]).len());
        let sweeps = territory.visits / SWEEP_SPEED;
        Self {
            // Two searches that meet in the middle visit a small share of their component.
            search: 32 + sizes.max().unwrap_or(0) as u64 / 4,
            sweeps: by_end::suits(territory).then_some(sweeps),
            census: if filters.max_solutions.is_some() { territory.visits } else { sweeps },
        }
    }

    pub fn favour_trying_by_end(&self, tries: u64) -> bool {
        self.trying(tries) < tries.saturating_mul(self.search)
    }

    pub fn trying(&self, tries: u64) -> u64 {
        let by_end =
            self.sweeps.map(|sweeps| tries.saturating_mul(SWEPT_TRY).saturating_add(sweeps));
        tries.saturating_mul(self.search).min(by_end.unwrap_or(u64::MAX))
    }

    /// Of a census in which `qualifying` pairs are met, and of then trying the `wanted` ones.
    pub fn census(&self, qualifying: u64, wanted: u64) -> u64 {
        (self.census + qualifying.saturating_mul(PLACING)).saturating_add(self.trying(wanted))
    }
}

//! The pairs that might be puzzles, in the order that a seed shuffles them into.
//!
//! The order does not depend on the steps, the detour or the number of solutions that are wanted.

use super::fairness::fair_partners;
use super::filters::{Ends, Filters};
use super::pairs::Pairs;
use super::shuffle::Shuffle;
use crate::graph::Graph;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::splitmix::splitmix;
use crate::support::watch::Watch;
use crate::traverse::Start;
use crate::words::Node;

pub enum Candidates {
    /// Any two endpoints that common words connect.
    Free(Pairs),
    /// With an end fixed: the pairs that common words join in their least steps, and those steps.
    Fixed(Vec<(Ends, u32)>),
}

pub struct Pool {
    pub candidates: Candidates,
    pub shuffle: Shuffle,
    pub len: u64,
    seed: u64,
}

impl Pool {
    pub fn new(graph: &Graph, filters: &Filters, watch: &Watch) -> Result<Self> {
        let candidates = match (filters.begin, filters.end) {
            (None, None) => Candidates::Free(Pairs::new(graph, filters, watch)?),
            (Some(fixed), None) => {
                let ends = |end| Ends { begin: None, end };
                Candidates::Fixed(with_each_partner(graph, filters, fixed.start, ends, watch)?)
            }
            (None, Some(end)) => {
                let ends = |begin| Ends { begin: Some(begin), end };
                Candidates::Fixed(with_each_partner(
                    graph,
                    filters,
                    &Start::Word(end),
                    ends,
                    watch,
                )?)
            }
            (Some(_), Some(end)) => {
                let ends = Ends { begin: None, end };
                let puzzle = Filters { steps: 1..=u32::MAX, detour: None, ..filters.clone() }
                    .puzzle(graph, ends, watch)?;
                let lead = filters.begin.map_or(0, |fixed| fixed.start.lead());
                let steps = puzzle.map(|puzzle| puzzle.solution.len() as u32 - 1 + lead);
                Candidates::Fixed(steps.map(|steps| (ends, steps)).into_iter().collect())
            }
        };
        let len = match &candidates {
            Candidates::Free(pairs) => pairs.count(),
            Candidates::Fixed(listed) => listed.len() as u64,
        };
        Ok(Self { candidates, shuffle: Shuffle::new(len, filters.seed), len, seed: filters.seed })
    }

    /// The pair at one place of the shuffle, and its steps if they are known.
    pub fn at(&self, place: u64) -> (Ends, Option<u32>) {
        let item = self.shuffle.item_at(place);
        match &self.candidates {
            Candidates::Free(pairs) => {
                let (a, b) = pairs.words(item);
                let is_reversed = splitmix(!self.seed, place) >> 63 == 1;
                let (begin, end) = if is_reversed { (b, a) } else { (a, b) };
                (Ends { begin: Some(begin), end }, None)
            }
            Candidates::Fixed(listed) => {
                let (ends, steps) = listed[item as usize];
                (ends, Some(steps))
            }
        }
    }
}

/// The fair pairs of `fixed` and an endpoint, alphabetically, with their steps.
fn with_each_partner(
    graph: &Graph,
    filters: &Filters,
    fixed: &Start,
    ends: impl Fn(Node) -> Ends,
    watch: &Watch,
) -> Result<Vec<(Ends, u32)>> {
    let mut partners = fair_partners(&graph.links, fixed, filters.common, watch)?;
    partners.retain(|&(word, _)| filters.is_endpoint(graph, word));
    watch.sort_by(&mut partners, Ord::cmp)?;
    memory::collect(partners.into_iter().map(|(word, steps)| (ends(word), steps)))
}

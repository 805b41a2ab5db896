//! The puzzles of pairs that belong together.

use super::{Day, Schedule};
use crate::graph::Graph;
use crate::puzzle::filters::{Ends, Filters};
use crate::puzzle::shuffle::Shuffle;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;
use crate::words::Node;

/// The related pairs that are fair and pass every filter but the steps, in the seed's order.
pub(super) fn related_days(
    graph: &Graph,
    filters: &Filters,
    schedule: &Schedule,
    watch: &Watch,
) -> Result<Vec<Day>> {
    let of_any_steps = Filters { steps: 1..=u32::MAX, ..filters.clone() };
    let mut found = Vec::new();
    for (first, last) in shuffled(schedule.related, filters.seed) {
        // A pair is turned round only to meet a fixed end.
        let ends =
            as_ends(graph, filters, first, last).or_else(|| as_ends(graph, filters, last, first));
        if let Some(ends) = ends
            && let Some(puzzle) = of_any_steps.puzzle(graph, ends, watch)?
        {
            memory::push(&mut found, Day { ends, puzzle, is_related: true })?;
        }
    }
    Ok(found)
}

fn shuffled(pairs: &[(Node, Node)], seed: u64) -> impl Iterator<Item = (Node, Node)> {
    let count = pairs.len() as u64;
    let shuffle = Shuffle::new(count, seed);
    (0..count).map(move |place| pairs[shuffle.item_at(place) as usize])
}

fn as_ends(graph: &Graph, filters: &Filters, begin: Node, end: Node) -> Option<Ends> {
    let may_begin = match filters.begin {
        Some(fixed) => fixed.start.word() == Some(begin),
        None => filters.is_endpoint(graph, begin),
    };
    let may_end = match filters.end {
        Some(fixed) => fixed == end,
        None => filters.is_endpoint(graph, end),
    };
    let begin = filters.begin.is_none().then_some(begin);
    (may_begin && may_end).then_some(Ends { begin, end })
}

//! The related pairs that a calendar can use.

use super::Schedule;
use crate::graph::Graph;
use crate::puzzle::filters::{Ends, Filters, Puzzle};
use crate::puzzle::shuffle::Shuffle;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;
use crate::words::Node;

/// Those that are fair and pass every filter but the steps, in the order that the seed gives them.
pub fn related_puzzles(
    graph: &Graph,
    filters: &Filters,
    schedule: &Schedule,
    watch: &Watch,
) -> Result<Vec<(Ends, Puzzle)>> {
    let of_any_steps = Filters { steps: 1..=u32::MAX, ..filters.clone() };
    let count = schedule.related.len() as u64;
    let shuffle = Shuffle::new(count, filters.seed);
    let mut found = Vec::new();
    for place in 0..count {
        let (first, last) = schedule.related[shuffle.item_at(place) as usize];
        // A pair is turned round only to meet a fixed end.
        let ends =
            as_ends(graph, filters, first, last).or_else(|| as_ends(graph, filters, last, first));
        if let Some(ends) = ends
            && let Some(puzzle) = of_any_steps.puzzle(graph, ends, watch)?
            && schedule.is_clean(&puzzle)
        {
            memory::push(&mut found, (ends, puzzle))?;
        }
    }
    Ok(found)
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

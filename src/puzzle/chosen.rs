//! The puzzle of a pair that a person chose, which need not be fair.

use super::fairness::fair_solution;
use super::{FixedBegin, Puzzle, way_to_show};
use crate::graph::Graph;
use crate::ladders::{Ladders, Limits};
use crate::moves::detour;
use crate::support::error::Result;
use crate::support::watch::Watch;
use crate::words::{Node, WordSet};

/// `None` if there is no ladder. If none may be shown, it is also `None` unless it `is_required`.
pub fn chosen(
    graph: &Graph,
    begin: FixedBegin,
    end: Node,
    common: &WordSet,
    is_required: bool,
    watch: &Watch,
) -> Result<Option<Puzzle>> {
    let FixedBegin { start, letters } = begin;
    let Some(shortest) = Ladders::between(graph, start, end, &Limits::NONE, watch)? else {
        return Ok(None);
    };
    let fair = fair_solution(graph, start, &shortest, common, watch)?;
    let is_fair = fair.is_some();
    let mut solution = if is_fair { fair } else { way_to_show(graph, start, end, common, watch)? };
    if solution.is_none() && is_required {
        solution = shortest.most_familiar(&graph.dictionary.rarity, |_| true, watch)?;
    }
    let (par, total) = (shortest.steps, shortest.total(watch)?);
    let detour = detour(graph.moves, letters, graph.lexicon().word(end), par, watch)?;
    Ok(solution.map(|solution| Puzzle { solution, total, par, is_fair, detour }))
}

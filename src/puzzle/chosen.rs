//! The puzzle of a pair that a person chose, which need not be fair.

use num_bigint::BigUint;

use super::fairness::fair_solution;
use super::way_to_show;
use crate::graph::{Graph, Start};
use crate::ladders::{Ladders, Limits};
use crate::support::error::Result;
use crate::support::watch::Watch;
use crate::words::{Node, WordSet};

pub struct Chosen {
    /// Without its first word if that is an outsider. It may be longer than par.
    pub solution: Vec<Node>,
    pub par: u32,
    pub total: BigUint,
    pub is_fair: bool,
}

/// `None` if there is no ladder, or none that may be shown.
pub fn chosen(
    graph: &Graph,
    start: &Start,
    end: Node,
    common: &WordSet,
    watch: &Watch,
) -> Result<Option<Chosen>> {
    let Some(shortest) = Ladders::between(graph, start, end, &Limits::NONE, watch)? else {
        return Ok(None);
    };
    let fair = fair_solution(graph, start, &shortest, common, watch)?;
    let is_fair = fair.is_some();
    let solution =
        if is_fair { fair } else { way_to_show(graph, start, end, Some(common), watch)? };
    let total = shortest.total(watch)?;
    Ok(solution.map(|solution| Chosen { solution, par: shortest.steps, total, is_fair }))
}

//! The one statement of what makes a puzzle fair, and three faster ways to find many fair pairs.
//!
//! `partners` starts from one word, `ways` also counts the ladders, and `twins` starts from
//! hundreds of words at once. Each is tested against `fair_solution`.

mod partners;
#[cfg(test)]
mod tests;
pub mod twins;
mod ways;

pub use partners::fair_partners;
pub use ways::Counter;

use crate::graph::Graph;
use crate::ladders::Ladders;
use crate::support::error::Result;
use crate::support::watch::Watch;
use crate::traverse::Start;
use crate::words::{Node, WordSet};

/// Two ends are fair if one of their shortest `ladders` in the whole graph has only `common` words
/// between them. This is the most familiar such ladder.
pub fn fair_solution(
    graph: &Graph,
    start: &Start,
    ladders: &Ladders,
    common: &WordSet,
    watch: &Watch,
) -> Result<Option<Vec<Node>>> {
    let is_usable = |word| common.contains(word) || start.word() == Some(word);
    ladders.most_familiar(&graph.dictionary.rarity, is_usable, watch)
}

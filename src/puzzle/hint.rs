//! The ladder that hints lead along.

use crate::graph::Graph;
use crate::ladders::{Ladders, Limits};
use crate::support::error::Result;
use crate::support::watch::Watch;
use crate::traverse::Start;
use crate::words::{Node, WordSet};

/// The shortest through `common` if there is one, or else through any words that may be shown.
pub fn way_to_show(
    graph: &Graph,
    start: &Start,
    end: Node,
    common: &WordSet,
    watch: &Watch,
) -> Result<Option<Vec<Node>>> {
    let dictionary = &graph.dictionary;
    let avoiding = |left_out: Vec<Node>| {
        let limits = Limits { left_out: &left_out, ..Limits::NONE };
        match Ladders::between(graph, start, end, &limits, watch)? {
            Some(ladders) => ladders.most_familiar(&dictionary.rarity, |_| true, watch),
            None => Ok(None),
        }
    };
    if let Some(way) = avoiding(graph.unusable_around(end, |word| common.contains(word))?)? {
        return Ok(Some(way));
    }
    avoiding(graph.unshown_around(end, watch)?)
}

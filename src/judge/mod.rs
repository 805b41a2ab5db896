//! Judging a ladder.

mod fault;

pub use fault::{Fault, FaultAt, Rung, first_fault};

use crate::graph::{Graph, Start};
use crate::support::error::Result;
use crate::support::watch::Watch;

/// The steps in a shortest ladder between two rungs.
pub fn par(graph: &Graph, begin: &Rung, end: &Rung, watch: &Watch) -> Result<Option<u32>> {
    let &Rung::Listed(end, _) = end else { return Ok(None) };
    match begin {
        &Rung::Listed(word, _) => graph.distance(&Start::Word(word), end, watch),
        Rung::Unlisted(letters) => graph.distance(&graph.start(letters, watch)?, end, watch),
        Rung::Unreadable => Ok(None),
    }
}

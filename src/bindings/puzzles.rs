//! Puzzle generation.

use pyo3::prelude::*;
use pyo3::types::PyList;

use super::graph::Graph;
use super::support::output;
use super::support::run::{ALWAYS_LONG, run};
use crate::puzzle::{self, Request};
use crate::support::memory;
use crate::words::Node;

/// Reads the attributes of Python's `Filters`. The masks have a byte for each word.
#[derive(FromPyObject)]
pub struct Filters {
    common: Vec<u8>,
    endpoints: Vec<u8>,
    length: Option<usize>,
    fewest_steps: u32,
    most_steps: u32,
    max_solutions: Option<u64>,
}

/// The solution and the total of each puzzle.
#[pyfunction]
pub fn puzzles<'py>(
    py: Python<'py>,
    graph: &Graph,
    filters: Filters,
    seed: u64,
    start: u64,
    stop: u64,
) -> PyResult<Bound<'py, PyList>> {
    let lexicon = &graph.core.lexicon;
    let puzzles = run(py, ALWAYS_LONG, |watch| {
        let common = memory::collect(filters.common.iter().map(|&byte| byte != 0))?;
        let is_endpoint = |&word: &Node| {
            common[word] && filters.endpoints[word] != 0 && lexicon.has_length(word, filters.length)
        };
        let request = Request {
            endpoints: &memory::collect(lexicon.nodes().filter(is_endpoint))?,
            common: &common,
            steps: filters.fewest_steps..=filters.most_steps,
            max_solutions: filters.max_solutions,
            seed,
        };
        puzzle::generate(&graph.core, &request, start..stop, watch)
    })?;
    let convert = |puzzle: puzzle::Puzzle| {
        let solution = graph.ladder(py, None, puzzle.solution)?;
        // A big integer takes far longer to convert.
        match u64::try_from(&puzzle.total) {
            Ok(total) => output::object(py, (solution, total)),
            Err(_) => output::object(py, (solution, puzzle.total)),
        }
    };
    output::list(py, puzzles.into_iter().map(convert))
}

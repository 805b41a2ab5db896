//! Puzzle generation.

use pyo3::prelude::*;
use pyo3::types::PyList;

use super::graph::Graph;
use super::results;
use super::run::{ALWAYS_LONG, run};
use crate::puzzle::{self, Request};
use crate::support::memory;
use crate::words::Node;

/// Reads the attributes of `_puzzles.Request`. The masks have a byte for each word.
#[derive(FromPyObject)]
pub struct Asked {
    common: Vec<u8>,
    endpoints: Vec<u8>,
    length: Option<usize>,
    steps: (u32, u32),
    max_solutions: Option<u64>,
    seed: u64,
    start: u64,
    stop: u64,
}

/// Calls `make(solution, total)` for each puzzle.
#[pyfunction]
pub fn puzzles<'py>(
    graph: &Graph,
    asked: Asked,
    make: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyList>> {
    let (py, lexicon) = (make.py(), &graph.core.lexicon);
    let puzzles = run(py, ALWAYS_LONG, |watch| {
        let common = memory::collect(asked.common.iter().map(|&byte| byte != 0))?;
        let is_endpoint = |&word: &Node| {
            common[word] && asked.endpoints[word] != 0 && lexicon.has_length(word, asked.length)
        };
        let request = Request {
            endpoints: &memory::collect(lexicon.nodes().filter(is_endpoint))?,
            common: &common,
            steps: asked.steps.0..=asked.steps.1,
            max_solutions: asked.max_solutions,
            seed: asked.seed,
        };
        puzzle::generate(&graph.core, &request, asked.start..asked.stop, watch)
    })?;
    let convert = |puzzle: puzzle::Puzzle| {
        let solution = graph.ladder(py, None, puzzle.solution)?;
        match u64::try_from(&puzzle.total) {
            Ok(total) => make.call1((solution, total)),
            Err(_) => make.call1((solution, puzzle.total)),
        }
    };
    results::list(py, puzzles.into_iter().map(convert))
}

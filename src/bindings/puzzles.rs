//! Puzzles and calendars.

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyBytes, PyList};

use super::graph::Graph;
use super::support::output;
use super::support::run::{ALWAYS_LONG, poll, run};
use crate::puzzle::{self, Filters, FixedBegin, Puzzle, Schedule};
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;

/// Reads the attributes of Python's `Filters`, which has checked them.
#[derive(FromPyObject)]
pub struct PyFilters<'py> {
    common: PyBackedBytes,
    endpoints: PyBackedBytes,
    length: Option<usize>,
    steps: (u32, u32),
    detour: Option<(u32, u32)>,
    max_solutions: Option<u64>,
    begin: Option<Bound<'py, PyAny>>,
    end: Option<Bound<'py, PyAny>>,
}

impl<'py> PyFilters<'py> {
    /// The solution and the total of each puzzle that `make` gives.
    fn puzzles(
        &self,
        py: Python<'py>,
        graph: &Graph,
        seed: u64,
        make: impl FnOnce(&Filters, &Watch) -> Result<Vec<Puzzle>> + Send,
    ) -> PyResult<Bound<'py, PyList>> {
        let begin = self.begin.as_ref().map(|word| graph.find(word, "begin")).transpose()?;
        let letters =
            begin.as_ref().map(|word| graph.letters_of(word)).transpose()?.unwrap_or_default();
        let begin = begin.map(|word| graph.begin_at(word)).transpose()?;
        let end = self.end.as_ref().map(|word| graph.find(word, "end")).transpose()?;
        let filters = Filters {
            common: &self.common,
            endpoints: &self.endpoints,
            length: self.length,
            steps: inclusive(self.steps),
            detour: self.detour.map(inclusive),
            max_solutions: self.max_solutions,
            seed,
            begin: begin
                .as_ref()
                .map(|begin| FixedBegin { start: &begin.start, letters: &letters }),
            end: end.and_then(|word| word.node()),
        };
        let puzzles = run(py, ALWAYS_LONG, |watch| make(&filters, watch))?;
        let outsider = begin.and_then(|begin| begin.outsider);
        let convert = |puzzle: Puzzle| {
            let solution = graph.ladder(py, outsider.as_ref(), puzzle.solution)?;
            // A big integer takes far longer to convert.
            match u64::try_from(&puzzle.total) {
                Ok(total) => output::object(py, (solution, total)),
                Err(_) => output::object(py, (solution, puzzle.total)),
            }
        };
        output::list(py, puzzles.into_iter().map(convert))
    }
}

fn inclusive((low, high): (u32, u32)) -> std::ops::RangeInclusive<u32> {
    low..=high
}

#[pyfunction]
pub fn puzzles<'py>(
    py: Python<'py>,
    graph: &Graph,
    filters: PyFilters<'py>,
    seed: u64,
    start: u64,
    stop: u64,
) -> PyResult<Bound<'py, PyList>> {
    filters.puzzles(py, graph, seed, |filters, watch| {
        puzzle::generate(&graph.core, filters, start..stop, watch)
    })
}

/// Reads the attributes of Python's `Schedule`.
#[derive(FromPyObject)]
pub struct PySchedule<'py> {
    days: usize,
    cycle: Bound<'py, PyList>,
    spacing: usize,
    skip: PyBackedBytes,
}

/// Fewer days than were asked for, if the puzzles run out.
#[pyfunction]
pub fn calendar<'py>(
    py: Python<'py>,
    graph: &Graph,
    filters: PyFilters<'py>,
    schedule: PySchedule<'py>,
    seed: u64,
) -> PyResult<Bound<'py, PyList>> {
    let mut cycle = Vec::new();
    for steps in &schedule.cycle {
        memory::push(&mut cycle, inclusive(steps.extract()?))?;
    }
    let schedule = Schedule {
        days: schedule.days,
        cycle: &cycle,
        spacing: schedule.spacing,
        skip: &schedule.skip,
    };
    filters.puzzles(py, graph, seed, |filters, watch| {
        puzzle::calendar(&graph.core, filters, &schedule, watch)
    })
}

#[pyfunction]
pub fn split_of(word: &str) -> u8 {
    puzzle::split_of(word)
}

/// A byte for each word: 1 if it is in that split.
#[pyfunction]
pub fn split_mask<'py>(py: Python<'py>, graph: &Graph, split: u8) -> PyResult<Bound<'py, PyBytes>> {
    PyBytes::new_with(py, graph.strings.len(), |mask| {
        for (index, (byte, word)) in mask.iter_mut().zip(&graph.strings).enumerate() {
            poll(py, index)?;
            *byte = u8::from(puzzle::split_of(word.to_str(py)?) == split);
        }
        Ok(())
    })
}

//! Puzzles and calendars.

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};

use super::graph::{Begin, Graph};
use super::sets;
use super::support::output;
use super::support::run::{ALWAYS_LONG, run};
use crate::puzzle::{self, Filters, FixedBegin, KeptDay, Puzzle, Schedule};
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;
use crate::words::Alphabet;

/// Reads the attributes of Python's `Filters`, which has checked them.
#[derive(FromPyObject)]
pub struct PyFilters<'py> {
    common: Option<Bound<'py, PyAny>>,
    endpoints: Option<Bound<'py, PyAny>>,
    split: Option<u8>,
    workers: usize,
    length: Option<usize>,
    steps: (u32, u32),
    detour: Option<(u32, u32)>,
    max_solutions: Option<u64>,
    begin: Option<Bound<'py, PyAny>>,
    end: Option<Bound<'py, PyAny>>,
}

impl<'py> PyFilters<'py> {
    /// The puzzles that `make` gives, as [`columns`].
    fn puzzles(
        &self,
        py: Python<'py>,
        graph: &Graph,
        seed: u64,
        make: impl FnOnce(&Filters, &Watch) -> Result<Vec<Puzzle>> + Send,
    ) -> PyResult<Bound<'py, PyAny>> {
        let common = sets::common_to_show(py, graph, self.common.as_ref())?;
        let endpoints = sets::optional_choice(graph, self.endpoints.as_ref(), "endpoints")?;
        let endpoints = run(py, 0, |watch| graph.core.dictionary.endpoints(endpoints, watch))?;
        let begin = self.begin.as_ref().map(|word| graph.find(word, "begin")).transpose()?;
        let letters = begin
            .as_ref()
            .map(|word| graph.letters_of(word, &mut Alphabet::new()))
            .transpose()?
            .unwrap_or_default();
        let begin = begin.map(|word| graph.begin_at(word)).transpose()?;
        let end = self.end.as_ref().map(|word| graph.find(word, "end")).transpose()?;
        let filters = Filters {
            common: &common,
            endpoints: &endpoints,
            split: self.split,
            length: self.length,
            steps: inclusive(self.steps),
            detour: self.detour.map(inclusive),
            max_solutions: self.max_solutions,
            seed,
            workers: self.workers,
            begin: begin
                .as_ref()
                .map(|begin| FixedBegin { start: &begin.start, letters: &letters }),
            end: end.and_then(|word| word.node()),
        };
        let puzzles = run(py, ALWAYS_LONG, |watch| make(&filters, watch))?;
        let outsider = begin.and_then(|begin| begin.outsider);
        columns(py, graph, outsider.as_ref(), &puzzles)
    }
}

/// A list for each argument of Python's `Puzzle`.
fn columns<'py>(
    py: Python<'py>,
    graph: &Graph,
    outsider: Option<&Py<PyString>>,
    puzzles: &[Puzzle],
) -> PyResult<Bound<'py, PyAny>> {
    let solution = |puzzle: &Puzzle| graph.ladder(py, outsider, puzzle.solution.iter().copied());
    // A big integer takes far longer to convert.
    let total = |puzzle: &Puzzle| match u64::try_from(&puzzle.total) {
        Ok(total) => total.into_bound_py_any(py),
        Err(_) => (&puzzle.total).into_bound_py_any(py),
    };
    let columns = (
        output::list(py, puzzles.iter().map(solution))?,
        output::list(py, puzzles.iter().map(total))?,
        output::list(py, puzzles.iter().map(|puzzle| Ok(puzzle.par)))?,
        output::list(py, puzzles.iter().map(|puzzle| Ok(puzzle.is_fair)))?,
        output::list(py, puzzles.iter().map(|puzzle| Ok(puzzle.detour)))?,
    );
    output::object(py, columns)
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
) -> PyResult<Bound<'py, PyAny>> {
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
    skip: Bound<'py, PyAny>,
    kept_ends: Bound<'py, PyList>,
    related: Bound<'py, PyList>,
}

/// The days that are not kept, or fewer if the puzzles run out.
#[pyfunction]
pub fn calendar<'py>(
    py: Python<'py>,
    graph: &Graph,
    filters: PyFilters<'py>,
    schedule: PySchedule<'py>,
    seed: u64,
) -> PyResult<Bound<'py, PyAny>> {
    let mut cycle = Vec::new();
    for steps in &schedule.cycle {
        memory::push(&mut cycle, inclusive(steps.extract()?))?;
    }
    let node = |word: Bound<'py, PyAny>| graph.find(&word, "word").map(|found| found.node());
    let (mut kept, mut related) = (Vec::new(), Vec::new());
    for day in &schedule.kept_ends {
        let (number, begin, end) = day.extract()?;
        if let Some(end) = node(end)? {
            memory::push(&mut kept, KeptDay { number, begin: node(begin)?, end })?;
        }
    }
    for pair in &schedule.related {
        let (first, last) = pair.extract()?;
        if let (Some(first), Some(last)) = (node(first)?, node(last)?) {
            memory::push(&mut related, (first, last))?;
        }
    }
    let schedule = Schedule {
        days: schedule.days,
        cycle: &cycle,
        spacing: schedule.spacing,
        skip: &graph.listed_among(&schedule.skip, "skip")?,
        kept: &kept,
        related: &related,
    };
    filters.puzzles(py, graph, seed, |filters, watch| {
        puzzle::calendar(&graph.core, filters, &schedule, watch)
    })
}

#[pyfunction]
pub fn split_of(word: &str) -> u8 {
    puzzle::split_of(word)
}

/// The [`columns`] of one puzzle, or of none if there is no ladder to show.
#[pyfunction]
pub fn chosen_puzzle<'py>(
    graph: &Graph,
    begin: &Bound<'py, PyAny>,
    end: &Bound<'py, PyAny>,
    common: Option<&Bound<'py, PyAny>>,
    is_required: bool,
) -> PyResult<Bound<'py, PyAny>> {
    let common = sets::common_to_show(begin.py(), graph, common)?;
    let (py, begin) = (begin.py(), graph.find(begin, "begin")?);
    let letters = graph.letters_of(&begin, &mut Alphabet::new())?;
    let Begin { start, outsider } = graph.begin_at(begin)?;
    let begin = FixedBegin { start: &start, letters: &letters };
    let Some(end) = graph.find(end, "end")?.node() else { return columns(py, graph, None, &[]) };
    let found = run(py, graph.search_size(end), |watch| {
        puzzle::chosen(&graph.core, begin, end, &common, is_required, watch)
    })?;
    columns(py, graph, outsider.as_ref(), found.as_slice())
}

/// The ladder that hints lead along. It prefers `common`, or else the graph's own common words.
#[pyfunction]
pub fn way_to_show<'py>(
    graph: &Graph,
    word: &Bound<'py, PyAny>,
    end: &Bound<'py, PyAny>,
    common: Option<&Bound<'py, PyAny>>,
) -> PyResult<Option<Bound<'py, PyList>>> {
    let common = sets::common_to_show(word.py(), graph, common)?;
    let (py, Begin { start, outsider }) = (word.py(), graph.begin(word, "word")?);
    let Some(end) = graph.find(end, "end")?.node() else { return Ok(None) };
    let way = run(py, graph.search_size(end), |watch| {
        puzzle::way_to_show(&graph.core, &start, end, &common, watch)
    })?;
    way.map(|words| graph.ladder(py, outsider.as_ref(), words)).transpose()
}

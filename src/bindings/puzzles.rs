//! Puzzles and calendars.

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString, PyType};

use super::graph::{Begin, Graph};
use super::sets;
use super::support::finalisers::while_allocating;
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
    /// The puzzles that `make` gives, each as a `kind`.
    fn puzzles(
        &self,
        kind: &Bound<'py, PyType>,
        graph: &Graph,
        seed: u64,
        make: impl FnOnce(&Filters, &Watch) -> Result<Vec<Puzzle>> + Send,
    ) -> PyResult<Bound<'py, PyList>> {
        let py = kind.py();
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
        output::list(
            py,
            puzzles.into_iter().map(|puzzle| object(kind, graph, outsider.as_ref(), puzzle)),
        )
    }
}

/// A `kind`, which is Python's `Puzzle`, with its slots filled.
fn object<'py>(
    kind: &Bound<'py, PyType>,
    graph: &Graph,
    outsider: Option<&Py<PyString>>,
    puzzle: Puzzle,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, Puzzle { solution, total, par, is_fair, detour }) = (kind.py(), puzzle);
    let solution = graph.ladder(py, outsider, solution)?;
    let object = while_allocating(py, || kind.call_method1(intern!(py, "__new__"), (kind,)))?;
    object.setattr(intern!(py, "begin"), solution.get_item(0)?)?;
    object.setattr(intern!(py, "end"), solution.get_item(solution.len() - 1)?)?;
    object.setattr(intern!(py, "steps"), par)?;
    object.setattr(intern!(py, "solution"), solution)?;
    object.setattr(intern!(py, "fair"), is_fair)?;
    object.setattr(intern!(py, "detour"), detour)?;
    // A big integer takes far longer to convert.
    match u64::try_from(&total) {
        Ok(total) => object.setattr(intern!(py, "total"), total)?,
        Err(_) => object.setattr(intern!(py, "total"), total)?,
    }
    Ok(object)
}

fn inclusive((low, high): (u32, u32)) -> std::ops::RangeInclusive<u32> {
    low..=high
}

#[pyfunction]
pub fn puzzles<'py>(
    kind: &Bound<'py, PyType>,
    graph: &Graph,
    filters: PyFilters<'py>,
    seed: u64,
    start: u64,
    stop: u64,
) -> PyResult<Bound<'py, PyList>> {
    filters.puzzles(kind, graph, seed, |filters, watch| {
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
    kind: &Bound<'py, PyType>,
    graph: &Graph,
    filters: PyFilters<'py>,
    schedule: PySchedule<'py>,
    seed: u64,
) -> PyResult<Bound<'py, PyList>> {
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
    filters.puzzles(kind, graph, seed, |filters, watch| {
        puzzle::calendar(&graph.core, filters, &schedule, watch)
    })
}

#[pyfunction]
pub fn split_of(word: &str) -> u8 {
    puzzle::split_of(word)
}

/// `None` if there is no ladder to show.
#[pyfunction]
pub fn chosen_puzzle<'py>(
    kind: &Bound<'py, PyType>,
    graph: &Graph,
    begin: &Bound<'py, PyAny>,
    end: &Bound<'py, PyAny>,
    common: Option<&Bound<'py, PyAny>>,
    is_required: bool,
) -> PyResult<Option<Bound<'py, PyAny>>> {
    let common = sets::common_to_show(begin.py(), graph, common)?;
    let (py, begin) = (begin.py(), graph.find(begin, "begin")?);
    let letters = graph.letters_of(&begin, &mut Alphabet::new())?;
    let Begin { start, outsider } = graph.begin_at(begin)?;
    let begin = FixedBegin { start: &start, letters: &letters };
    let Some(end) = graph.find(end, "end")?.node() else { return Ok(None) };
    let found = run(py, graph.search_size(end), |watch| {
        puzzle::chosen(&graph.core, begin, end, &common, is_required, watch)
    })?;
    found.map(|puzzle| object(kind, graph, outsider.as_ref(), puzzle)).transpose()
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

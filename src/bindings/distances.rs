//! Neighbours and distances.

use std::collections::hash_map::Entry;

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyDict, PyList, PyString};
use rustc_hash::FxHashMap;

use super::graph::{Graph, Lookup};
use super::support::finalisers::while_allocating;
use super::support::input::{self, Item};
use super::support::output;
use super::support::run::{poll, run};
use crate::metrics::{self, Pair};
use crate::support::error::Error;
use crate::support::memory;
use crate::traverse::Start;

#[pyfunction]
pub fn neighbors<'py>(graph: &Graph, word: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyList>> {
    graph.word_list(word.py(), graph.core.neighbours(&graph.begin(word, "word")?.start)?)
}

#[pyfunction]
pub fn distance(
    graph: &Graph,
    begin: &Bound<'_, PyAny>,
    end: &Bound<'_, PyAny>,
) -> PyResult<Option<u32>> {
    let start = graph.begin(begin, "begin")?.start;
    let Some(node) = graph.find(end, "end")?.node() else { return Ok(None) };
    run(end.py(), graph.distance_size(node), |watch| graph.core.distance(&start, node, watch))
}

/// Each of `pairs` is a plain `tuple` or `list`.
#[pyfunction]
pub fn distances<'py>(
    graph: &Graph,
    pairs: &Bound<'py, PyList>,
    workers: usize,
) -> PyResult<Bound<'py, PyList>> {
    let py = pairs.py();
    let (mut questions, mut size) = (memory::reserved(pairs.len())?, 0);
    let mut outsiders = Outsiders::default();
    for (index, pair) in pairs.iter().enumerate() {
        poll(py, index)?;
        let place = Item("pairs", index);
        let [begin, end] = input::pair(&pair, place)?;
        let start = match graph.find(&begin, Item(place, 0))? {
            Lookup::Listed(word) => Start::Word(word),
            Lookup::Unlisted(word) => outsiders.start_of(graph, word)?,
        };
        let end = graph.find(&end, Item(place, 1))?.node();
        size += 1 + end.map_or(0, |end| graph.distance_size(end));
        memory::push(&mut questions, Pair { start, end })?;
    }
    let distances =
        run(py, size, |watch| metrics::distances(&graph.core, &questions, workers, watch))?;
    output::list(py, distances.into_iter().map(Ok))
}

/// The unlisted words of one call, each looked into once.
#[derive(Default)]
struct Outsiders(FxHashMap<PyBackedStr, Start>);

impl Outsiders {
    fn start_of(&mut self, graph: &Graph, word: Bound<'_, PyString>) -> PyResult<Start> {
        self.0.try_reserve(1).map_err(Error::from)?;
        let start = match self.0.entry(word.clone().try_into()?) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(graph.begin_at(Lookup::Unlisted(word))?.start),
        };
        Ok(Start::Outsider(memory::collect(start.nodes().iter().copied())?))
    }
}

#[pyfunction]
pub fn distances_from<'py>(
    graph: &Graph,
    word: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyDict>> {
    let (py, start) = (word.py(), graph.begin(word, "word")?.start);
    let distances =
        run(py, graph.core.lexicon().len(), |watch| graph.core.distances_from(&start, watch))?;
    let dict = while_allocating(py, || Ok(PyDict::new(py)))?;
    for (index, (steps, word)) in distances.into_iter().enumerate() {
        poll(py, index)?;
        dict.set_item(graph.string(py, word)?, steps)?;
    }
    Ok(dict)
}

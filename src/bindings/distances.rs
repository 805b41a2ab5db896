//! Neighbours and distances.

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};

use super::graph::Graph;
use super::support::finalisers::while_allocating;
use super::support::input::{self, Item};
use super::support::output;
use super::support::run::{poll, run};
use crate::metrics::{self, Pair};
use crate::support::memory;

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
    run(end.py(), graph.search_size(node), |watch| graph.core.distance(&start, node, watch))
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
    for (index, pair) in pairs.iter().enumerate() {
        poll(py, index)?;
        let place = Item("pairs", index);
        let [begin, end] = input::pair(&pair, place)?;
        let start = graph.begin(&begin, Item(place, 0))?.start;
        let end = graph.find(&end, Item(place, 1))?.node();
        size += 1 + end.map_or(0, |end| graph.search_size(end));
        memory::push(&mut questions, Pair { start, end })?;
    }
    let distances =
        run(py, size, |watch| metrics::distances(&graph.core, &questions, workers, watch))?;
    output::list(py, distances.into_iter().map(Ok))
}

#[pyfunction]
pub fn distances_from<'py>(
    graph: &Graph,
    word: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyDict>> {
    let (py, start) = (word.py(), graph.begin(word, "word")?.start);
    let distances = run(py, graph.strings.len(), |watch| graph.core.distances_from(&start, watch))?;
    let dict = while_allocating(py, || Ok(PyDict::new(py)))?;
    for (index, (steps, word)) in distances.into_iter().enumerate() {
        poll(py, index)?;
        dict.set_item(&graph.strings[word], steps)?;
    }
    Ok(dict)
}

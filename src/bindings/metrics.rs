//! Figures about the whole network.

use pyo3::prelude::*;
use pyo3::types::PyList;

use super::graph::Graph;
use super::support::output;
use super::support::run::{ALWAYS_LONG, Job, run, run_job};
use crate::metrics;

#[pyfunction]
pub fn components<'py>(py: Python<'py>, graph: &Graph) -> PyResult<Bound<'py, PyList>> {
    let components =
        run(py, graph.core.lexicon().len(), |watch| graph.core.components.alphabetical(watch))?;
    output::list(py, components.iter().map(|words| graph.word_list(py, words.iter().copied())))
}

/// Two words, or none.
#[pyfunction]
pub fn hardest_pair<'py>(
    py: Python<'py>,
    graph: &Graph,
    length: Option<usize>,
    workers: usize,
) -> PyResult<Bound<'py, PyList>> {
    let pair =
        run(py, ALWAYS_LONG, |watch| metrics::hardest_pair(&graph.core, length, workers, watch))?;
    graph.word_list(py, pair.into_iter().flat_map(|(begin, end)| [begin, end]))
}

#[pyfunction]
pub fn histogram<'py>(
    py: Python<'py>,
    graph: &Graph,
    length: Option<usize>,
    workers: usize,
    job: &Job,
) -> PyResult<Bound<'py, PyList>> {
    let counts = run_job(py, ALWAYS_LONG, job, |watch| {
        metrics::histogram(&graph.core, length, workers, watch)
    })?;
    output::list(py, counts.into_iter().map(Ok))
}

/// Where each word's neighbours begin, and the neighbours, as 32-bit numbers.
#[pyfunction]
pub fn adjacency<'py>(py: Python<'py>, graph: &Graph) -> PyResult<Bound<'py, PyAny>> {
    let rows = run(py, ALWAYS_LONG, |watch| graph.core.adjacency(watch))?;
    let starts = output::numbers(py, rows.bounds.iter().copied())?;
    let neighbours = output::numbers(py, rows.items.iter().map(|node| node.0))?;
    output::object(py, (starts, neighbours))
}

/// The columns of `WordGraph.word_stats`, in its order.
#[pyfunction]
pub fn word_stats<'py>(
    py: Python<'py>,
    graph: &Graph,
    workers: usize,
    job: &Job,
) -> PyResult<Bound<'py, PyList>> {
    let stats =
        run_job(py, ALWAYS_LONG, job, |watch| metrics::word_stats(&graph.core, workers, watch))?;
    let lexicon = graph.core.lexicon();
    let columns = [
        graph.word_list(py, lexicon.nodes()),
        output::list(py, lexicon.nodes().map(|word| Ok(lexicon.letter_count(word)))),
        output::list(py, stats.iter().map(|word| Ok(word.degree))),
        output::list(py, stats.iter().map(|word| Ok(word.clustering))),
        output::list(py, stats.iter().map(|word| Ok(word.component))),
        output::list(py, stats.iter().map(|word| Ok(word.component_size))),
        output::list(py, stats.iter().map(|word| Ok(word.eccentricity))),
        output::list(py, stats.iter().map(|word| Ok(word.closeness()))),
    ];
    output::list(py, columns)
}

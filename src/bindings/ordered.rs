//! Ladders to order.

use std::sync::Mutex;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};

use super::graph::{Begin, Graph};
use super::sets;
use super::support::finalisers;
use super::support::input::for_each;
use super::support::run::{ALWAYS_LONG, run};
use crate::ladders::ordered::{self, Next, Order, WORK_LIMIT};
use crate::support::error::Error;
use crate::support::memory;
use crate::words::Node;

/// The next ladder usually comes within this much work, which is too little to release the GIL for.
const BRIEF_WORK: u64 = 100_000;

/// Reads the attributes of Python's `Order`, which has checked them.
#[derive(FromPyObject)]
pub struct PyOrder<'py> {
    begin: Bound<'py, PyAny>,
    end: Bound<'py, PyAny>,
    fewest_steps: u32,
    most_steps: u32,
    via: Bound<'py, PyAny>,
    avoid: Bound<'py, PyAny>,
    common: Option<Bound<'py, PyAny>>,
    shortcuts: bool,
}

impl PyOrder<'_> {
    /// Calls `then` with the order and its outsider, unless `end` is not in the graph.
    fn with_order<T>(
        &self,
        graph: &Graph,
        then: impl FnOnce(&Order, Option<Py<PyString>>) -> PyResult<Option<T>>,
    ) -> PyResult<Option<T>> {
        let Begin { start, outsider } = graph.begin(&self.begin, "begin")?;
        let common =
            self.common.as_ref().map(|common| sets::chosen(graph, common, "common")).transpose()?;
        let Some(end) = graph.find(&self.end, "end")?.node() else { return Ok(None) };
        let order = Order {
            start: &start,
            end,
            steps: self.fewest_steps..=self.most_steps,
            via: &listed(graph, &self.via, "via")?,
            avoid: &listed(graph, &self.avoid, "avoid")?,
            common: common.as_deref(),
            allows_shortcuts: self.shortcuts,
        };
        then(&order, outsider)
    }
}

/// Those of `words` that are in the graph.
fn listed(graph: &Graph, words: &Bound<'_, PyAny>, name: &str) -> PyResult<Vec<Node>> {
    let mut nodes = Vec::new();
    for_each(words, name, |word, place| match graph.find(word, place)?.node() {
        Some(node) => Ok(memory::push(&mut nodes, node)?),
        None => Ok(()),
    })?;
    Ok(nodes)
}

#[pyfunction]
pub fn find_ladder<'py>(
    py: Python<'py>,
    graph: &Graph,
    order: PyOrder<'py>,
    seed: Option<u64>,
) -> PyResult<Option<Bound<'py, PyList>>> {
    order.with_order(graph, |order, outsider| {
        let found = run(py, ALWAYS_LONG, |watch| ordered::choose(&graph.core, order, seed, watch))?;
        found.map(|words| graph.ladder(py, outsider.as_ref(), words)).transpose()
    })
}

/// `None` if there is plainly no ladder.
#[pyfunction]
pub fn find_ladders(graph: &Bound<'_, Graph>, order: PyOrder<'_>) -> PyResult<Option<Listing>> {
    let stored = graph.get();
    order.with_order(stored, |order, outsider| {
        let found = run(graph.py(), ALWAYS_LONG, |watch| {
            ordered::Listing::new(&stored.core, order, watch)
        })?;
        Ok(found.map(|core| Listing {
            graph: graph.clone().unbind(),
            outsider,
            core: Mutex::new(core),
        }))
    })
}

#[pyclass(frozen, module = "wordladder._native")]
pub struct Listing {
    graph: Py<Graph>,
    outsider: Option<Py<PyString>>,
    core: Mutex<ordered::Listing>,
}

#[pymethods]
impl Listing {
    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyList>>> {
        finalisers::check_signals(py)?; // `list()` calls this with no Python code between.
        let next = {
            // As with a generator, waiting could deadlock a signal handler that asked too.
            let Ok(mut core) = self.core.try_lock() else {
                return Err(PyValueError::new_err("this iterator of ladders is already running"));
            };
            let core = &mut *core;
            match run(py, 0, |watch| core.next(BRIEF_WORK, watch))? {
                Next::Undecided => run(py, ALWAYS_LONG, |watch| core.next(WORK_LIMIT, watch))?,
                decided => decided,
            }
        };
        match next {
            Next::Ladder(words) => {
                self.graph.get().ladder(py, self.outsider.as_ref(), words).map(Some)
            }
            Next::NoMore => Ok(None),
            Next::Undecided => Err(Error::SearchLimit.into()),
        }
    }
}

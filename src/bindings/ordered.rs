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
use crate::ladders::ordered::{self, Order, Pause, WORK_LIMIT};
use crate::support::error::Error;
use crate::support::memory;
use crate::words::Node;

/// The next ladder usually comes within this much work, which is too little to release the GIL for.
const BRIEF_WORK: u64 = 100_000;
/// Ladders are made in batches, which double up to this many words.
const LARGEST_BATCH: usize = 1024;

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
        let common = sets::optional_choice(graph, self.common.as_ref(), "common")?;
        let common = common.map(|choice| graph.core.dictionary.words_of(choice));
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
            state: Mutex::new(State { core, batch: 1, ready: Vec::new() }),
        }))
    })
}

#[pyclass(frozen, module = "wordladder._native")]
pub struct Listing {
    graph: Py<Graph>,
    outsider: Option<Py<PyString>>,
    state: Mutex<State>,
}

struct State {
    core: ordered::Listing,
    /// The words to ask for next.
    batch: usize,
    /// The ladders to hand out, last first.
    ready: Vec<Py<PyList>>,
}

#[pymethods]
impl Listing {
    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__(&self, py: Python<'_>) -> PyResult<Option<Py<PyList>>> {
        // As with a generator, waiting could deadlock a signal handler that asked too.
        let Ok(mut state) = self.state.try_lock() else {
            return Err(PyValueError::new_err("this iterator of ladders is already running"));
        };
        if state.ready.is_empty() {
            self.refill(py, &mut state)?;
        }
        Ok(state.ready.pop())
    }
}

impl Listing {
    /// It finds nothing only if there is no more. After an error, it can be asked again.
    fn refill(&self, py: Python<'_>, State { core, batch, ready }: &mut State) -> PyResult<()> {
        finalisers::check_signals(py)?; // `list()` asks with no Python code between.
        let pause = run(py, 0, |watch| core.find(*batch, BRIEF_WORK, watch))?;
        if pause == Pause::Undecided && core.found.items.is_empty() {
            let pause = run(py, ALWAYS_LONG, |watch| core.find(1, WORK_LIMIT, watch))?;
            if pause == Pause::Undecided {
                return Err(Error::SearchLimit.into());
            }
        }
        *ready = finalisers::while_allocating(py, || {
            let mut ladders = memory::reserved(core.found.len())?;
            for words in (0..core.found.len()).rev().map(|index| core.found.row(index)) {
                let words = words.iter().copied();
                ladders.push(self.graph.get().ladder(py, self.outsider.as_ref(), words)?.unbind());
            }
            Ok(ladders)
        })?;
        *batch = LARGEST_BATCH.min(2 * core.found.items.len() + 1);
        core.found.clear();
        Ok(())
    }
}

//! The ladders behind `Ladders`.

use std::sync::{Mutex, OnceLock, PoisonError};

use num_bigint::BigUint;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};

use super::graph::{Begin, Graph};
use super::support::run::run;
use super::support::{finalisers, output};
use crate::ladders::{self, Counts, Limits};
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;

/// There is at least one.
#[pyclass(frozen, module = "wordladder._native")]
pub struct Ladders {
    graph: Py<Graph>,
    core: ladders::Ladders,
    outsider: Option<Py<PyString>>,
    counts: OnceLock<Counts>,
}

#[pyfunction]
pub fn shortest_ladders(
    graph: &Bound<'_, Graph>,
    begin: &Bound<'_, PyAny>,
    end: &Bound<'_, PyAny>,
) -> PyResult<Option<Ladders>> {
    let stored = graph.get();
    let Begin { start, outsider } = stored.begin(begin, "begin")?;
    let Some(end) = stored.find(end, "end")?.node() else { return Ok(None) };
    let found = run(graph.py(), stored.search_size(end), |watch| {
        ladders::Ladders::between(&stored.core, &start, end, &Limits::NONE, watch)
    })?;
    let graph = graph.clone().unbind();
    Ok(found.map(|core| Ladders { graph, core, outsider, counts: OnceLock::new() }))
}

#[pymethods]
impl Ladders {
    fn steps(&self) -> u32 {
        self.core.steps
    }

    fn total(&self, py: Python<'_>) -> PyResult<BigUint> {
        run(py, self.core.size(), |watch| self.core.total(watch))
    }

    fn most_familiar<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let graph = self.graph.get();
        let words = run(py, self.core.size(), |watch| {
            self.core.most_familiar(&graph.core.dictionary.rarity, |_| true, watch)
        })?;
        graph.ladder(py, self.outsider.as_ref(), words.into_iter().flatten())
    }

    /// The words that can stand at each step, an outsider left out.
    fn layers<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        output::list(
            py,
            self.core
                .layers()?
                .iter()
                .map(|words| self.graph.get().word_list(py, words.iter().copied())),
        )
    }

    /// The place of `ladder`, which is one of them.
    fn index(&self, ladder: &Bound<'_, PyList>) -> PyResult<Option<BigUint>> {
        let mut words = memory::reserved(ladder.len())?;
        for word in ladder.iter().skip(usize::from(self.outsider.is_some())) {
            let Some(node) = self.graph.get().find(&word, "a word")?.node() else {
                return Ok(None);
            };
            memory::push(&mut words, node)?;
        }
        run(ladder.py(), self.core.size(), |watch| self.core.index_of(&words, self.counts(watch)?))
    }

    /// Iterates from ladder number `index`.
    fn walk(this: &Bound<'_, Self>, index: BigUint) -> PyResult<Walk> {
        let ladders = this.get();
        let walk = run(this.py(), ladders.core.size(), |watch| {
            if index == BigUint::ZERO {
                return ladders::Walk::first(&ladders.core);
            }
            ladders::Walk::at(&ladders.core, ladders.counts(watch)?, index)
        })?;
        Ok(Walk { ladders: this.clone().unbind(), walk: Mutex::new(Some(walk)) })
    }
}

impl Ladders {
    fn counts(&self, watch: &Watch) -> Result<&Counts> {
        if let Some(counts) = self.counts.get() {
            return Ok(counts);
        }
        // Counted outside the lock, which a signal handler or a forked child might want.
        let fresh = self.core.counts(watch)?;
        Ok(self.counts.get_or_init(|| fresh))
    }
}

#[pyclass(frozen, module = "wordladder._native")]
pub struct Walk {
    ladders: Py<Ladders>,
    walk: Mutex<Option<ladders::Walk>>,
}

#[pymethods]
impl Walk {
    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyList>>> {
        finalisers::check_signals(py)?; // `list()` calls this with no Python code between.
        let Ladders { graph, core, outsider, .. } = self.ladders.get();
        // No Python code runs under the lock, so threads can share a walk.
        let words = {
            let mut slot = self.walk.lock().unwrap_or_else(PoisonError::into_inner);
            let Some(mut walk) = slot.take() else { return Ok(None) };
            let words = memory::collect(walk.words(core))?;
            *slot = walk.advance(core)?.then_some(walk);
            words
        };
        graph.get().ladder(py, outsider.as_ref(), words).map(Some)
    }
}

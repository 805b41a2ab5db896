//! The Python string of each word of a graph, so that results share them.

use std::sync::OnceLock;

use pyo3::prelude::*;
use pyo3::types::PyString;

use super::support::output;
use crate::dictionary::Dictionary;
use crate::support::error::Result;
use crate::support::memory;
use crate::words::Node;

pub enum Strings {
    /// Each word as the caller gave it.
    Given(Vec<Py<PyString>>),
    /// For words that Python never held. Most of them are never asked for.
    MadeOnDemand(Vec<OnceLock<Py<PyString>>>),
}

impl Strings {
    pub fn on_demand(count: usize) -> Result<Self> {
        memory::collect((0..count).map(|_| OnceLock::new())).map(Self::MadeOnDemand)
    }

    #[inline]
    pub fn get<'a, 'py>(
        &'a self,
        py: Python<'py>,
        word: Node,
        dictionary: &Dictionary,
    ) -> PyResult<&'a Bound<'py, PyString>> {
        let slot = match self {
            Self::Given(strings) => return Ok(strings[word].bind(py)),
            Self::MadeOnDemand(slots) => &slots[word],
        };
        if let Some(string) = slot.get() {
            return Ok(string.bind(py));
        }
        // Made outside the lock, which a forked child might want.
        let string = output::string(py, dictionary.spelled(word))?.unbind();
        Ok(slot.get_or_init(|| string).bind(py))
    }

    /// Those of `words`, if the caller gave them.
    pub fn given(
        &self,
        py: Python<'_>,
        words: impl Iterator<Item = Node>,
    ) -> Result<Option<Vec<Py<PyString>>>> {
        let Self::Given(strings) = self else { return Ok(None) };
        memory::collect(words.map(|word| strings[word].clone_ref(py))).map(Some)
    }
}

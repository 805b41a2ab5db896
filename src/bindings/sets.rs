//! Arguments that choose some of a graph's words: the name of a set, or the words themselves.

use std::borrow::Cow;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString};

use super::graph::Graph;
use super::support::finalisers::while_allocating;
use super::support::output;
use crate::dictionary::SetName;
use crate::words::WordSet;

/// Words that have been looked up once, for many questions to the same graph.
#[pyclass(frozen, module = "wordladder._native")]
pub struct Selection(WordSet);

#[pymethods]
impl Selection {
    #[new]
    fn new(graph: &Graph, words: &Bound<'_, PyAny>) -> PyResult<Self> {
        graph.listed_among(words, "words").map(Self)
    }
}

pub fn set_named(name: &str) -> PyResult<SetName> {
    let found = SetName::ALL.into_iter().find(|set| set.as_str() == name);
    found.ok_or_else(|| PyValueError::new_err(format!("no set of words is named {name}")))
}

/// Exactly the words of `choice`. `argument` is what the caller calls it.
pub fn chosen<'a>(
    graph: &'a Graph,
    choice: &Bound<'_, PyAny>,
    argument: &str,
) -> PyResult<Cow<'a, WordSet>> {
    if let Ok(selection) = choice.cast::<Selection>() {
        return Ok(Cow::Owned(selection.get().0.clone()));
    }
    let Ok(name) = choice.cast::<PyString>() else {
        return graph.listed_among(choice, argument).map(Cow::Owned);
    };
    let set = graph.core.dictionary.sets.get(set_named(name.to_str()?)?);
    Ok(set.map(Cow::Borrowed).unwrap_or_default())
}

/// The words that a solution or a hint may use: by default, the dictionary's common words.
pub fn common_to_show<'a>(
    graph: &'a Graph,
    common: Option<&Bound<'_, PyAny>>,
) -> PyResult<Cow<'a, WordSet>> {
    let dictionary = &graph.core.dictionary;
    let Some(common) = common else { return Ok(dictionary.common()?) };
    Ok(match chosen(graph, common, "common")? {
        Cow::Owned(callers_own) => Cow::Owned(dictionary.shown_among(callers_own)),
        named => named,
    })
}

/// For each set that the graph has, the indexes of its words.
#[pyfunction]
pub fn named_sets<'py>(py: Python<'py>, graph: &Graph) -> PyResult<Bound<'py, PyDict>> {
    let sets = while_allocating(py, || Ok(PyDict::new(py)))?;
    for name in SetName::ALL {
        if let Some(set) = graph.core.dictionary.sets.get(name) {
            sets.set_item(name.as_str(), output::list(py, set.iter().map(|word| Ok(word.0)))?)?;
        }
    }
    Ok(sets)
}

#[pyfunction]
pub fn word_set<'py>(graph: &Graph, name: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyList>> {
    graph.word_list(name.py(), chosen(graph, name, "name")?.iter())
}

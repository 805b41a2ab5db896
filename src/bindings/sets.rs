//! Arguments that choose some of a graph's words: the name of a set, a number of the commonest, or
//! the words themselves.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyInt, PyList, PyString};

use super::graph::Graph;
use super::support::finalisers::while_allocating;
use super::support::output;
use super::support::run::run;
use crate::dictionary::{Choice, SetName};
use crate::words::WordSet;

/// Words that have been looked up once, for many questions to the same graph.
#[pyclass(frozen, module = "wordladder._native")]
pub struct Selection(WordSet);

#[pymethods]
impl Selection {
    #[new]
    fn new(graph: &Graph, words: &Bound<'_, PyAny>) -> PyResult<Self> {
        let chosen = choice(graph, words, "common")?;
        Ok(Self(graph.core.dictionary.words_of(chosen).into_owned()))
    }
}

pub fn set_named(name: &str) -> PyResult<SetName> {
    let found = SetName::ALL.into_iter().find(|set| set.as_str() == name);
    found.ok_or_else(|| PyValueError::new_err(format!("no set of words is named {name}")))
}

/// `argument` is what the caller calls it.
pub fn choice(graph: &Graph, given: &Bound<'_, PyAny>, argument: &str) -> PyResult<Choice> {
    if let Ok(selection) = given.cast::<Selection>() {
        return Ok(Choice::Words(selection.get().0.clone()));
    }
    if given.is_instance_of::<PyInt>() {
        let (dictionary, count) = (&graph.core.dictionary, given.extract()?);
        let size = dictionary.lexicon.len();
        return run(given.py(), size, |watch| dictionary.commonest(count, watch))
            .map(Choice::Words);
    }
    match given.cast::<PyString>() {
        Ok(name) => set_named(name.to_str()?).map(Choice::Named),
        Err(_) => graph.listed_among(given, argument).map(Choice::Words),
    }
}

pub fn optional_choice(
    graph: &Graph,
    given: Option<&Bound<'_, PyAny>>,
    argument: &str,
) -> PyResult<Option<Choice>> {
    given.map(|given| choice(graph, given, argument)).transpose()
}

/// As [`Dictionary::common_to_show`](crate::dictionary::Dictionary::common_to_show).
pub fn common_to_show(
    py: Python<'_>,
    graph: &Graph,
    given: Option<&Bound<'_, PyAny>>,
) -> PyResult<WordSet> {
    let choice = optional_choice(graph, given, "common")?;
    run(py, 0, |watch| graph.core.dictionary.common_to_show(choice, watch))
}

/// The words that a puzzle may show, among `common` or else among the graph's common words.
#[pyfunction]
pub fn words_to_show<'py>(
    py: Python<'py>,
    graph: &Graph,
    common: Option<&Bound<'py, PyAny>>,
) -> PyResult<Bound<'py, PyList>> {
    graph.word_list(py, common_to_show(py, graph, common)?.iter())
}

/// The words of a set that puzzles go by, or `None` if the graph has no such set.
#[pyfunction]
pub fn puzzle_set<'py>(
    py: Python<'py>,
    graph: &Graph,
    name: &str,
) -> PyResult<Option<Bound<'py, PyList>>> {
    let sets = run(py, 0, |watch| graph.core.dictionary.puzzle_sets(watch))?;
    sets.get(set_named(name)?).map(|set| graph.word_list(py, set.iter())).transpose()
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
    let words = graph.core.dictionary.words_of(choice(graph, name, "name")?);
    graph.word_list(name.py(), words.iter())
}

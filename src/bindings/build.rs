//! The ways to make a graph: from a caller's words, a file or English, or from another graph.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString, PyType};

use super::files::{Counts, FileWords};
use super::graph::{Graph, Lookup};
use super::sets::set_named;
use super::spelling::{Spelling, respelled};
use super::strings::Strings;
use super::support::input::{self, text};
use super::support::output;
use super::support::run::run;
use crate::dictionary::english::{self, Selection};
use crate::dictionary::{Dictionary, Entries, Origin};
use crate::moves::Moves;
use crate::support::memory;
use crate::words::{self, Node, WordList};

/// Reads the attributes of Python's `Options`.
#[derive(FromPyObject)]
pub struct Options {
    moves: Vec<String>,
    spelling: Py<Spelling>,
    ladder_type: Py<PyType>,
}

/// Reads the attributes of Python's `Contents`.
#[derive(FromPyObject)]
pub struct Contents<'py> {
    words: Bound<'py, PyAny>,
    rarity: Bound<'py, PyList>,
    sets: Bound<'py, PyDict>,
    is_built_in: bool,
    is_clean: bool,
}

/// Words that `are_normal` are stored as they are.
#[pyfunction]
pub fn build(contents: Contents<'_>, options: Options, are_normal: bool) -> PyResult<Graph> {
    let Contents { words, rarity, sets, is_built_in, is_clean } = contents;
    let exact = words::Spelling::default();
    let spelling = if are_normal { &exact } else { &options.spelling.get().0 };
    let origin = if is_built_in { Origin::English { is_clean } } else { Origin::Other };
    let mut entries = Entries { rarity: input::numbers(&rarity)?, origin, ..Entries::default() };
    let mut given = Vec::new();
    input::for_each(&words, "words", |word, place| {
        let text = text(word, place)?;
        let spelled = respelled(word, text, spelling)?;
        entries.words.push(if spelled.is(word) { text } else { spelled.to_str()? })?;
        Ok(memory::push(&mut given, spelled.unbind())?)
    })?;
    for (name, members) in sets {
        let set = entries.sets.get_mut(set_named(name.extract()?)?);
        for member in input::numbers(members.cast()?)?.into_iter().map(Node) {
            if member.index() >= given.len() {
                return Err(PyValueError::new_err(format!("the set {name} has an unknown word")));
            }
            set.insert(member)?;
        }
    }
    assemble(words.py(), entries, Some(given), &options)
}

#[pyfunction]
pub fn build_english(
    py: Python<'_>,
    top_level: u32,
    is_clean: bool,
    length: Option<usize>,
    options: Options,
) -> PyResult<Graph> {
    let wanted = Selection { top_level, is_clean, length };
    let entries = run(py, 0, |watch| english::entries(&wanted, watch))?;
    assemble(py, entries, None, &options)
}

/// Also returns the names that were left out. With a `length`, only words of that many code points.
#[pyfunction]
pub fn build_from_file<'py>(
    py: Python<'py>,
    words: &FileWords,
    counts: Option<&Counts>,
    length: Option<usize>,
    options: Options,
) -> PyResult<Bound<'py, PyAny>> {
    let (entries, names) = words.entries(py, length, counts)?;
    output::object(py, (assemble(py, entries, None, &options)?, output::string(py, &names)?))
}

#[pyfunction]
pub fn without(graph: &Graph, words: &Bound<'_, PyAny>, options: Options) -> PyResult<Graph> {
    let (py, unwanted) = (words.py(), graph.listed_among(words, "words")?);
    let kept =
        memory::collect(graph.core.lexicon().nodes().filter(|&word| !unwanted.contains(word)))?;
    let entries = run(py, kept.len(), |watch| graph.core.dictionary.entries_of(&kept, watch))?;
    assemble(py, entries, graph.strings.given(py, kept.into_iter())?, &options)
}

#[pyfunction]
pub fn with_words(graph: &Graph, words: &Bound<'_, PyAny>, options: Options) -> PyResult<Graph> {
    let py = words.py();
    let mut given = graph.strings.given(py, graph.core.lexicon().nodes())?;
    let mut new_words = WordList::new();
    input::for_each(words, "words", |word, place| {
        if let Lookup::Unlisted(spelled) = graph.find(word, place)? {
            new_words.push(spelled.to_str()?)?;
            if let Some(given) = &mut given {
                memory::push(given, spelled.unbind())?;
            }
        }
        Ok(())
    })?;
    let size = graph.core.lexicon().len() + new_words.len();
    let entries = run(py, size, |watch| graph.core.dictionary.entries_with(&new_words, watch))?;
    assemble(py, entries, given, &options)
}

/// `given` has a string for each entry, if Python has them already.
fn assemble(
    py: Python<'_>,
    entries: Entries,
    given: Option<Vec<Py<PyString>>>,
    options: &Options,
) -> PyResult<Graph> {
    let moves = Moves::chosen(|option| options.moves.iter().any(|name| name == option));
    let spelling = options.spelling.get().0.clone();
    let (core, nodes) = run(py, entries.words.bytes(), |watch| {
        let (dictionary, nodes) = Dictionary::new(entries, spelling, watch)?;
        Ok((crate::graph::Graph::new(dictionary, moves, watch)?, nodes))
    })?;
    let strings = match given {
        Some(given) => Strings::Given(in_node_order(py, given, &nodes, &core.dictionary)?),
        None => Strings::on_demand(core.lexicon().len())?,
    };
    Ok(Graph::new(core, strings, options.ladder_type.bind(py)))
}

/// One string for each word, where `given[i]` became `nodes[i]`.
fn in_node_order(
    py: Python<'_>,
    mut given: Vec<Py<PyString>>,
    nodes: &[Node],
    dictionary: &Dictionary,
) -> PyResult<Vec<Py<PyString>>> {
    let count = dictionary.lexicon.len();
    if given.len() != count || !nodes.is_sorted() {
        let mut by_node: Vec<Option<Py<PyString>>> = memory::collect((0..count).map(|_| None))?;
        for (&node, word) in nodes.iter().zip(given.drain(..)) {
            // The same letters may have been given in several spellings.
            match &by_node[node] {
                Some(kept) if kept.to_str(py)? == dictionary.spelled(node) => {}
                _ => by_node[node] = Some(word),
            }
        }
        given.extend(by_node.into_iter().flatten());
    }
    given.shrink_to_fit();
    Ok(given)
}

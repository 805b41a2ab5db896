//! The graph behind `WordGraph`, and passing between its nodes and Python's strings.

use std::borrow::Cow;
use std::fmt::Display;

use once_cell::race::OnceBox;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString, PyType};

use super::strings::Strings;
use super::support::input::{self, string, text};
use super::support::run::{ALWAYS_LONG, run};
use super::support::{finalisers, output};
use crate::dictionary::{Origin, SetName};
use crate::graph;
use crate::judge::Signs;
use crate::support::memory;
use crate::traverse::Start;
use crate::words::{Alphabet, Node, WordSet};

#[pyclass(frozen, module = "wordladder._native")]
pub struct Graph {
    pub core: graph::Graph,
    pub strings: Strings,
    /// The subclass of `list` that ladders are returned as.
    ladder_type: Py<PyType>,
    facts: OnceBox<Facts>,
    signs: OnceBox<Signs>,
}

/// Python's own objects about a graph, which are only kept here.
struct Facts {
    options: Py<PyAny>,
    /// Each ladder carries it, so that a worksheet knows whether to give clues.
    language: Py<PyAny>,
    names_left_out: Py<PyAny>,
}

/// A word that was asked about.
pub enum Lookup<'py> {
    Listed(Node),
    /// As the graph would spell it.
    Unlisted(Bound<'py, PyString>),
}

impl Lookup<'_> {
    pub fn node(&self) -> Option<Node> {
        match self {
            Self::Listed(node) => Some(*node),
            Self::Unlisted(_) => None,
        }
    }
}

/// The first word of a question, which need not be in the graph.
pub struct Begin {
    pub start: Start,
    pub outsider: Option<Py<PyString>>,
}

#[pymethods]
impl Graph {
    /// Whether the words came from the built-in English.
    #[getter]
    fn is_built_in(&self) -> bool {
        matches!(self.core.dictionary.origin, Origin::English { .. })
    }

    /// Whether it has the set of the words that a child knows, as the built-in English does.
    #[getter]
    fn has_childrens_words(&self) -> bool {
        self.core.dictionary.sets.get(SetName::Children).is_some()
    }

    #[getter]
    fn is_clean(&self) -> bool {
        matches!(self.core.dictionary.origin, Origin::English { is_clean: true })
    }

    fn has_commonness(&self) -> bool {
        self.core.dictionary.has_commonness()
    }

    fn language_sample<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        self.word_list(py, self.core.dictionary.language_sample()?)
    }

    fn near_spelling<'py>(
        &self,
        py: Python<'py>,
        word: &str,
    ) -> PyResult<Option<Bound<'py, PyString>>> {
        let dictionary = &self.core.dictionary;
        let found =
            run(py, self.core.lexicon().len(), |watch| dictionary.near_spelling(word, watch))?;
        found.map(|word| self.string(py, word).cloned()).transpose()
    }

    /// Called once, straight after the graph is built.
    fn keep(&self, options: Py<PyAny>, language: Py<PyAny>, names_left_out: Py<PyAny>) {
        self.facts.get_or_init(|| Box::new(Facts { options, language, names_left_out }));
    }

    #[getter]
    fn options(&self) -> Option<&Py<PyAny>> {
        self.facts.get().map(|facts| &facts.options)
    }

    #[getter]
    fn language(&self) -> Option<&Py<PyAny>> {
        self.facts.get().map(|facts| &facts.language)
    }

    #[getter]
    fn names_left_out(&self) -> Option<&Py<PyAny>> {
        self.facts.get().map(|facts| &facts.names_left_out)
    }

    fn __len__(&self) -> usize {
        self.core.lexicon().len()
    }

    fn __contains__(&self, word: &Bound<'_, PyAny>) -> PyResult<bool> {
        let is_text = word.cast::<PyString>().is_ok_and(|word| word.to_str().is_ok());
        Ok(is_text && self.find(word, "word")?.node().is_some())
    }

    fn edge_count(&self) -> u64 {
        self.core.links.edge_count()
    }

    fn component_count(&self) -> usize {
        self.core.components.members.len()
    }

    /// The words from index `start` to before `stop`.
    fn words<'py>(
        &self,
        py: Python<'py>,
        start: usize,
        stop: usize,
    ) -> PyResult<Bound<'py, PyList>> {
        self.word_list(py, (start..stop.min(self.core.lexicon().len())).map(Node::new))
    }

    fn rarity<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        output::list(py, self.core.dictionary.rarity.iter().map(Ok))
    }

    /// 0 if it is not known.
    fn rarity_of(&self, word: &Bound<'_, PyAny>) -> PyResult<u32> {
        let node = self.find(word, "word")?.node();
        Ok(node
            .and_then(|node| self.core.dictionary.rarity.get(node.index()))
            .copied()
            .unwrap_or(0))
    }

    /// `word` as the graph spells it, or would.
    fn spell<'py>(&self, word: &Bound<'py, PyAny>, name: &str) -> PyResult<Bound<'py, PyString>> {
        self.string_of(word.py(), &self.find(word, name)?)
    }

    /// As `spell`, for each of `words`.
    fn spell_all<'py>(
        &self,
        words: &Bound<'py, PyAny>,
        name: &str,
    ) -> PyResult<Bound<'py, PyList>> {
        let mut spelled = Vec::new();
        input::for_each(words, name, |word, place| {
            Ok(memory::push(&mut spelled, self.string_of(words.py(), &self.find(word, place)?)?)?)
        })?;
        output::list(words.py(), spelled.into_iter().map(Ok))
    }

    fn has_the_moves_of(&self, other: &Self) -> bool {
        self.core.moves == other.core.moves
            && self.counts_code_points()
            && other.counts_code_points()
    }

    fn is_move(&self, before: &str, after: &str) -> PyResult<bool> {
        let (dictionary, strangers) = (&self.core.dictionary, &mut Alphabet::new());
        let (before, after) =
            (dictionary.coded(before, strangers)?, dictionary.coded(after, strangers)?);
        Ok(self.core.moves.allow(&before, &after)?)
    }
}

impl Graph {
    pub fn new(core: graph::Graph, strings: Strings, ladder_type: &Bound<'_, PyType>) -> Self {
        let ladder_type = ladder_type.clone().unbind();
        Self { core, strings, ladder_type, facts: OnceBox::new(), signs: OnceBox::new() }
    }

    fn counts_code_points(&self) -> bool {
        self.core.dictionary.spelling.counts_code_points()
    }

    #[inline]
    pub fn find<'py>(
        &self,
        word: &Bound<'py, PyAny>,
        place: impl Display + Copy,
    ) -> PyResult<Lookup<'py>> {
        let word = string(word, place)?;
        let text = text(word, place)?;
        // Most words that are asked about need no normalising.
        if self.counts_code_points()
            && let Some(node) = self.core.lexicon().find(text)
        {
            return Ok(Lookup::Listed(node));
        }
        self.find_text(word.py(), text)
    }

    #[inline]
    pub fn find_text<'py>(&self, py: Python<'py>, text: &str) -> PyResult<Lookup<'py>> {
        let normal = self.core.dictionary.spelling.normalized(text)?;
        match self.core.dictionary.find(&normal)? {
            Some(node) => Ok(Lookup::Listed(node)),
            None => Ok(Lookup::Unlisted(output::string(py, &normal)?)),
        }
    }

    /// Those of `words` that are in the graph. `argument` is what the caller calls them.
    pub fn listed_among(&self, words: &Bound<'_, PyAny>, argument: &str) -> PyResult<WordSet> {
        let mut set = WordSet::default();
        input::for_each(words, argument, |word, place| match self.find(word, place)? {
            Lookup::Listed(node) => Ok(set.insert(node)?),
            Lookup::Unlisted(_) => Ok(()),
        })?;
        Ok(set)
    }

    /// Computed on first use without a lock, since a lock could be left held by a fork.
    pub fn signs(&self) -> &Signs {
        self.signs.get_or_init(|| Box::new(Signs::of(&self.core.dictionary)))
    }

    #[inline]
    pub fn begin(&self, word: &Bound<'_, PyAny>, place: impl Display + Copy) -> PyResult<Begin> {
        self.begin_at(self.find(word, place)?)
    }

    #[inline]
    pub fn begin_at(&self, word: Lookup<'_>) -> PyResult<Begin> {
        Ok(match word {
            Lookup::Listed(node) => Begin { start: Start::Word(node), outsider: None },
            Lookup::Unlisted(word) => {
                let (py, text) =
                    (word.py(), self.core.dictionary.coded(word.to_str()?, &mut Alphabet::new())?);
                finalisers::check_signals(py)?;
                let start = run(py, 0, |watch| self.core.start(&text, watch))?;
                Begin { start, outsider: Some(word.unbind()) }
            }
        })
    }

    /// The word as the algorithms see it. See [`Alphabet::encode`] for `strangers`.
    pub fn letters_of(
        &self,
        word: &Lookup<'_>,
        strangers: &mut Alphabet,
    ) -> PyResult<Cow<'_, str>> {
        Ok(match word {
            Lookup::Listed(node) => Cow::Borrowed(self.core.lexicon().word(*node)),
            Lookup::Unlisted(spelled) => {
                let letters = self.core.dictionary.coded(spelled.to_str()?, strangers)?;
                memory::check_room(letters.len())?;
                Cow::Owned(letters.into_owned())
            }
        })
    }

    /// About how many words a two-ended search visits.
    pub fn search_size(&self, end: Node) -> usize {
        self.core.components.around(end).len() / 4
    }

    /// As `search_size`, for a question that may be the one to build an index.
    #[inline]
    pub fn distance_size(&self, end: Node) -> usize {
        match self.core.account(end) {
            Some(account) if account.table().is_some() => 16,
            Some(account) if account.is_due() => ALWAYS_LONG,
            _ => self.search_size(end),
        }
    }

    #[inline]
    pub fn string<'py>(&self, py: Python<'py>, word: Node) -> PyResult<&Bound<'py, PyString>> {
        self.strings.get(py, word, &self.core.dictionary)
    }

    pub fn string_of<'py>(
        &self,
        py: Python<'py>,
        word: &Lookup<'py>,
    ) -> PyResult<Bound<'py, PyString>> {
        match word {
            Lookup::Listed(node) => self.string(py, *node).cloned(),
            Lookup::Unlisted(spelled) => Ok(spelled.clone()),
        }
    }

    pub fn word_list<'py>(
        &self,
        py: Python<'py>,
        words: impl IntoIterator<Item = Node>,
    ) -> PyResult<Bound<'py, PyList>> {
        output::list(py, words.into_iter().map(|word| self.string(py, word)))
    }

    pub fn ladder<'py>(
        &self,
        py: Python<'py>,
        outsider: Option<&Py<PyString>>,
        words: impl IntoIterator<Item = Node>,
    ) -> PyResult<Bound<'py, PyList>> {
        let outsider = outsider.into_iter().map(|word| Ok(word.bind(py)));
        let words = outsider.chain(words.into_iter().map(|word| self.string(py, word)));
        let ladder = output::list_of_kind(self.ladder_type.bind(py), words)?;
        if let Some(language) = self.language() {
            ladder.setattr(intern!(py, "_language"), language)?;
        }
        Ok(ladder)
    }
}

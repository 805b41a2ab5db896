//! The graph behind `WordGraph`: building it, and passing between its nodes and Python's strings.

use std::borrow::Cow;
use std::fmt::Display;
use std::sync::OnceLock;

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList, PyString, PyType};

use super::spelling::{Spelling, respelled};
use super::support::input::{self, string, text};
use super::support::run::run;
use super::support::{finalisers, output};
use crate::graph::{self, Start};
use crate::judge::is_separator;
use crate::moves::Moves;
use crate::support::memory;
use crate::words::{Alphabet, Node, Normalize, WordList};

#[pyclass(frozen, module = "wordladder._native")]
pub struct Graph {
    pub core: graph::Graph,
    /// Each word as the caller gave it, so that results allocate no strings.
    pub strings: Vec<Py<PyString>>,
    spelling: Py<Spelling>,
    /// `None` where a letter is a code point, and so its own code.
    alphabet: Option<Alphabet>,
    /// The subclass of `list` that ladders are returned as.
    ladder_type: Py<PyType>,
    has_words_with_separators: OnceLock<bool>,
}

/// Reads the attributes of Python's `Options`.
#[derive(FromPyObject)]
pub struct Options {
    moves: Vec<String>,
    spelling: Py<Spelling>,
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
    /// `rarity` is empty, or has a number for each word. Words that
    /// `are_normal` are stored as they are.
    #[new]
    fn new(
        words: &Bound<'_, PyAny>,
        rarity: &Bound<'_, PyList>,
        options: Options,
        are_normal: bool,
        ladder_type: Py<PyType>,
    ) -> PyResult<Self> {
        let Options { moves, spelling } = options;
        let normalize = if are_normal { Normalize::Off } else { spelling.get().normalize };
        let (mut list, mut given) = (WordList::new(), Vec::new());
        input::for_each(words, "words", |word, place| {
            let text = text(word, place)?;
            let spelled = respelled(word, text, normalize)?;
            list.push(if spelled.is(word) { text } else { spelled.to_str()? })?;
            Ok(memory::push(&mut given, spelled.unbind())?)
        })?;
        let rarity = input::numbers(rarity)?;
        let moves = Moves::chosen(|option| moves.iter().any(|name| name == option));
        let (script, needs_codes) = (&spelling.get().script, !spelling.get().counts_code_points());
        let (alphabet, (core, nodes)) = run(words.py(), list.bytes(), |watch| {
            if !needs_codes {
                return Ok((None, graph::Graph::new(list, None, &rarity, moves, watch)?));
            }
            let (alphabet, coded) = Alphabet::of(&list, script, watch)?;
            Ok((Some(alphabet), graph::Graph::new(coded, Some(list), &rarity, moves, watch)?))
        })?;
        let strings = in_node_order(words.py(), given, &nodes, core.lexicon.len())?;
        Ok(Self {
            core,
            strings,
            spelling,
            alphabet,
            ladder_type,
            has_words_with_separators: OnceLock::new(),
        })
    }

    fn __len__(&self) -> usize {
        self.strings.len()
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
        self.word_list(py, (start..stop.min(self.strings.len())).map(Node::new))
    }

    fn rarity<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        output::list(py, self.core.rarity.iter().map(Ok))
    }

    /// 0 if it is not known.
    fn rarity_of(&self, word: &Bound<'_, PyAny>) -> PyResult<u32> {
        let node = self.find(word, "word")?.node();
        Ok(node.and_then(|node| self.core.rarity.get(node.index())).copied().unwrap_or(0))
    }

    /// A byte for each word of the graph: 1 if it is among `words`.
    fn mask<'py>(&self, words: &Bound<'py, PyAny>, name: &str) -> PyResult<Bound<'py, PyBytes>> {
        PyBytes::new_with(words.py(), self.strings.len(), |mask| {
            input::for_each(words, name, |word, place| {
                if let Lookup::Listed(node) = self.find(word, place)? {
                    mask[node] = 1;
                }
                Ok(())
            })
        })
    }

    /// `word` as the graph spells it, or would.
    fn spell<'py>(&self, word: &Bound<'py, PyAny>, name: &str) -> PyResult<Bound<'py, PyString>> {
        Ok(self.string_of(word.py(), &self.find(word, name)?))
    }

    fn has_the_moves_of(&self, other: &Self) -> bool {
        self.core.moves == other.core.moves && self.alphabet.is_none() && other.alphabet.is_none()
    }

    fn is_move(&self, before: &str, after: &str) -> PyResult<bool> {
        let strangers = &mut Alphabet::new();
        let (before, after) = (self.coded(before, strangers)?, self.coded(after, strangers)?);
        Ok(self.core.moves.allow(&before, &after)?)
    }
}

impl Graph {
    #[inline]
    pub fn find<'py>(
        &self,
        word: &Bound<'py, PyAny>,
        place: impl Display + Copy,
    ) -> PyResult<Lookup<'py>> {
        let word = string(word, place)?;
        let text = text(word, place)?;
        if self.alphabet.is_none()
            && let Some(node) = self.core.lexicon.find(text)
        {
            return Ok(Lookup::Listed(node));
        }
        self.find_text(word.py(), text)
    }

    #[inline]
    pub fn find_text<'py>(&self, py: Python<'py>, text: &str) -> PyResult<Lookup<'py>> {
        let normal = self.spelling.get().normalize.apply(text)?;
        let found = match self.alphabet {
            None => self.core.lexicon.find(&normal),
            Some(_) => self.core.lexicon.find(&self.coded(&normal, &mut Alphabet::new())?),
        };
        match found {
            Some(node) => Ok(Lookup::Listed(node)),
            None => Ok(Lookup::Unlisted(output::string(py, &normal)?)),
        }
    }

    /// A normalised word as the algorithms see it. See [`Alphabet::encode`] for `strangers`.
    pub fn coded<'a>(&self, word: &'a str, strangers: &mut Alphabet) -> PyResult<Cow<'a, str>> {
        Ok(match &self.alphabet {
            None => Cow::Borrowed(word),
            Some(alphabet) => alphabet.encode(word, &self.spelling.get().script, strangers)?.into(),
        })
    }

    /// Whether some word may hold what parts the words of an answer.
    pub fn has_words_with_separators(&self) -> bool {
        *self.has_words_with_separators.get_or_init(|| {
            self.alphabet.is_some() || self.core.lexicon.text().contains(is_separator)
        })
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
                let (py, text) = (word.py(), self.coded(word.to_str()?, &mut Alphabet::new())?);
                finalisers::check_signals(py)?;
                let start = run(py, 0, |watch| self.core.start(&text, watch))?;
                Begin { start, outsider: Some(word.unbind()) }
            }
        })
    }

    /// The word as the algorithms see it.
    pub fn letters_of(&self, word: &Lookup<'_>) -> PyResult<String> {
        let letters = match word {
            Lookup::Listed(node) => self.core.lexicon.word(*node).into(),
            Lookup::Unlisted(spelled) => self.coded(spelled.to_str()?, &mut Alphabet::new())?,
        };
        memory::check_room(letters.len())?;
        Ok(letters.into_owned())
    }

    /// About how many words a two-ended search visits.
    pub fn search_size(&self, end: Node) -> usize {
        self.core.components.around(end).len() / 4
    }

    pub fn string_of<'py>(&self, py: Python<'py>, word: &Lookup<'py>) -> Bound<'py, PyString> {
        match word {
            Lookup::Listed(node) => self.strings[*node].bind(py).clone(),
            Lookup::Unlisted(spelled) => spelled.clone(),
        }
    }

    pub fn word_list<'py>(
        &self,
        py: Python<'py>,
        words: impl IntoIterator<Item = Node>,
    ) -> PyResult<Bound<'py, PyList>> {
        output::list(py, words.into_iter().map(|word| Ok(&self.strings[word])))
    }

    pub fn ladder<'py>(
        &self,
        py: Python<'py>,
        outsider: Option<&Py<PyString>>,
        words: impl IntoIterator<Item = Node>,
    ) -> PyResult<Bound<'py, PyList>> {
        let words = outsider.into_iter().chain(words.into_iter().map(|word| &self.strings[word]));
        output::list_of_kind(self.ladder_type.bind(py), words.map(Ok))
    }
}

/// One string for each of `count` nodes, where `given[i]` became `nodes[i]`. Of two spellings of
/// the same letters, it is the alphabetically first.
fn in_node_order(
    py: Python<'_>,
    mut given: Vec<Py<PyString>>,
    nodes: &[Node],
    count: usize,
) -> PyResult<Vec<Py<PyString>>> {
    if given.len() != count || !nodes.is_sorted() {
        let mut by_node: Vec<Option<Py<PyString>>> = memory::collect((0..count).map(|_| None))?;
        for (&node, word) in nodes.iter().zip(given.drain(..)) {
            match &by_node[node] {
                Some(kept) if kept.to_str(py)? <= word.to_str(py)? => {}
                _ => by_node[node] = Some(word),
            }
        }
        given.extend(by_node.into_iter().flatten());
    }
    given.shrink_to_fit();
    Ok(given)
}

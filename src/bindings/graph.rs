//! The graph behind `WordGraph`.

use std::fmt::Display;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyList, PyString, PyType};

use super::ladders::Ladders;
use super::results;
use super::run::{ALWAYS_LONG, check_signals, run, run_with_progress};
use super::words::{self, Item, string, text};
use crate::graph::{self, Start};
use crate::support::{memory, parallel};
use crate::words::{Node, Rules, WordList};

#[pyclass(frozen, module = "wordladder._native")]
pub struct Graph {
    pub core: graph::Graph,
    /// Each word as the caller gave it, so that results allocate no strings.
    strings: Vec<Py<PyString>>,
    /// Applied to words that are asked about.
    normalize: Option<Py<PyAny>>,
    /// The subclass of `list` that ladders are returned as.
    ladder_type: Py<PyType>,
}

/// The first word of a question, which need not be in the graph.
pub struct Begin {
    pub start: Start,
    pub outsider: Option<Py<PyString>>,
}

#[pymethods]
impl Graph {
    /// `rarity`, if given, has a number for each word. With `normalize`, they are normalised too
    /// unless `are_normal`.
    #[new]
    fn new(
        words: &Bound<'_, PyAny>,
        rarity: Option<&[u8]>,
        rules: (bool, bool),
        normalize: Option<Py<PyAny>>,
        are_normal: bool,
        ladder_type: Py<PyType>,
    ) -> PyResult<Self> {
        let py = words.py();
        let (mut list, mut given) = (WordList::new(), Vec::new());
        words::for_each(words, "words", |word, place| {
            let text = text(word, place)?;
            let word = match respelled(word, text, normalize.as_ref().filter(|_| !are_normal))? {
                None => list.push(text).map(|()| word.clone())?,
                Some(word) => list.push(word.to_str()?).map(|()| word)?,
            };
            Ok(memory::push(&mut given, word.unbind())?)
        })?;
        let rarity = memory::collect(
            rarity.unwrap_or_default().as_chunks().0.iter().map(|&bytes| u32::from_ne_bytes(bytes)),
        )?;
        let rules = Rules { add_remove: rules.0, anagram: rules.1 };
        let (core, nodes) =
            run(py, list.bytes(), |watch| graph::Graph::new(list, &rarity, rules, watch))?;
        if given.len() != core.lexicon.len() || !nodes.is_sorted() {
            let mut sorted = memory::collect(core.lexicon.nodes().map(|_| None))?;
            nodes
                .into_iter()
                .zip(given.drain(..))
                .for_each(|(node, word)| sorted[node] = Some(word));
            given.extend(sorted.into_iter().flatten());
        }
        given.shrink_to_fit();
        Ok(Self { core, strings: given, normalize, ladder_type })
    }

    fn __len__(&self) -> usize {
        self.strings.len()
    }

    fn __contains__(&self, word: &Bound<'_, PyAny>) -> PyResult<bool> {
        let could_be = word.cast::<PyString>().is_ok_and(|word| word.to_str().is_ok());
        Ok(could_be && self.find(word, "word")?.is_ok())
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
        results::list(py, self.core.rarity.iter().map(Ok))
    }

    /// A byte for each word of the graph: 1 if it is among `words`.
    fn mask<'py>(&self, words: &Bound<'py, PyAny>, name: &str) -> PyResult<Bound<'py, PyBytes>> {
        let mut mask = memory::filled(0, self.strings.len())?;
        words::for_each(words, name, |word, place| {
            if let Ok(node) = self.find(word, place)? {
                mask[node] = 1;
            }
            Ok(())
        })?;
        PyBytes::new_with(words.py(), mask.len(), |bytes| {
            bytes.copy_from_slice(&mask);
            Ok(())
        })
    }

    /// `word` as the graph would spell it.
    fn spelling(&self, word: &Bound<'_, PyAny>, name: &str) -> PyResult<Py<PyString>> {
        Ok(self.spell(string(word, name)?, name)?.unbind())
    }

    fn is_move(&self, before: &str, after: &str) -> PyResult<bool> {
        Ok(self.core.rules.allow(before, after)?)
    }

    fn neighbors<'py>(&self, word: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyList>> {
        self.word_list(word.py(), self.core.neighbours(&self.begin(word, "word")?.start)?)
    }

    fn distance(&self, begin: &Bound<'_, PyAny>, end: &Bound<'_, PyAny>) -> PyResult<Option<u32>> {
        let start = self.begin(begin, "begin")?.start;
        let Ok(node) = self.find(end, "end")? else { return Ok(None) };
        run(end.py(), self.search_size(node), |watch| self.core.distance(&start, node, watch))
    }

    fn distances<'py>(
        &self,
        pairs: &Bound<'py, PyAny>,
        workers: usize,
    ) -> PyResult<Bound<'py, PyList>> {
        let py = pairs.py();
        let (mut questions, mut size) = (Vec::new(), 0);
        for (index, pair) in
            words::iterate(pairs, "pairs", "an iterable of pairs of words")?.enumerate()
        {
            check_signals(py, index)?;
            let place = Item("pairs", index);
            let mut items = words::iterate(&pair?, place, "a pair of words")?;
            let mut next = || items.next().transpose();
            let (Some(begin), Some(end), None) = (next()?, next()?, next()?) else {
                return Err(PyValueError::new_err(format!("{place} must have exactly two words")));
            };
            let question =
                (self.begin(&begin, Item(place, 0))?.start, self.find(&end, Item(place, 1))?.ok());
            size += 1 + question.1.map_or(0, |end| self.search_size(end));
            memory::push(&mut questions, question)?;
        }
        let distances = run(py, size, |watch| {
            parallel::map(&questions, 256, workers, watch, |(start, end), watch| {
                end.map_or(Ok(None), |end| self.core.distance(start, end, watch))
            })
        })?;
        results::list(py, distances.into_iter().map(Ok))
    }

    fn distances_from<'py>(&self, word: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyDict>> {
        let (py, start) = (word.py(), self.begin(word, "word")?.start);
        let distances =
            run(py, self.strings.len(), |watch| self.core.distances_from(&start, watch))?;
        let dict = PyDict::new(py);
        for (index, (steps, word)) in distances.into_iter().enumerate() {
            check_signals(py, index)?;
            dict.set_item(&self.strings[word], steps)?;
        }
        Ok(dict)
    }

    /// `name` is what the caller calls `begin`.
    fn ladders(
        this: &Bound<'_, Self>,
        begin: &Bound<'_, PyAny>,
        end: &Bound<'_, PyAny>,
        name: &str,
    ) -> PyResult<Option<Ladders>> {
        let graph = this.get();
        let Begin { start, outsider } = graph.begin(begin, name)?;
        let Ok(end) = graph.find(end, "end")? else { return Ok(None) };
        let ladders = run(this.py(), graph.search_size(end), |watch| {
            crate::ladders::Ladders::between(
                &graph.core,
                &start,
                end,
                &crate::ladders::Limits::NONE,
                watch,
            )
        })?;
        Ok(ladders.map(|core| Ladders::new(this.clone().unbind(), core, outsider)))
    }

    fn components<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let components =
            run(py, self.strings.len(), |watch| self.core.components.alphabetical(watch))?;
        results::list(py, components.iter().map(|words| self.word_list(py, words.iter().copied())))
    }

    fn hardest_pair(
        &self,
        py: Python<'_>,
        length: Option<usize>,
    ) -> PyResult<Option<[&Py<PyString>; 2]>> {
        let pair =
            run(py, ALWAYS_LONG, |watch| crate::metrics::hardest_pair(&self.core, length, watch))?;
        Ok(pair.map(|(begin, end)| [&self.strings[begin], &self.strings[end]]))
    }

    fn histogram(
        &self,
        py: Python<'_>,
        length: Option<usize>,
        workers: usize,
        progress: Option<Py<PyAny>>,
    ) -> PyResult<Vec<u64>> {
        run_with_progress(py, ALWAYS_LONG, progress.as_ref(), |watch| {
            crate::metrics::histogram(&self.core, length, workers, watch)
        })
    }

    /// Where each word's neighbours begin, and the neighbours, as 32-bit numbers.
    fn adjacency<'py>(&self, py: Python<'py>) -> PyResult<[Bound<'py, PyBytes>; 2]> {
        let rows = run(py, ALWAYS_LONG, |watch| self.core.adjacency(watch))?;
        let neighbours = rows.items.iter().map(|node| node.0);
        Ok([results::numbers(py, rows.bounds.iter().copied())?, results::numbers(py, neighbours)?])
    }
}

impl Graph {
    fn spell<'py>(
        &self,
        word: &Bound<'py, PyString>,
        place: impl Display,
    ) -> PyResult<Bound<'py, PyString>> {
        Ok(respelled(word, text(word, place)?, self.normalize.as_ref())?
            .unwrap_or_else(|| word.clone()))
    }

    /// The node of `word`, or else the word as the graph would spell it.
    #[inline]
    fn find<'py>(
        &self,
        word: &Bound<'py, PyAny>,
        place: impl Display + Copy,
    ) -> PyResult<Result<Node, Bound<'py, PyString>>> {
        let word = string(word, place)?;
        if let Some(node) = self.core.lexicon.find(text(word, place)?) {
            return Ok(Ok(node));
        }
        let word = self.spell(word, place)?;
        Ok(self.core.lexicon.find(word.to_str()?).ok_or(word))
    }

    #[inline]
    fn begin(&self, word: &Bound<'_, PyAny>, place: impl Display + Copy) -> PyResult<Begin> {
        Ok(match self.find(word, place)? {
            Ok(node) => Begin { start: Start::Word(node), outsider: None },
            Err(word) => {
                let (py, text) = (word.py(), word.to_str()?);
                py.check_signals()?;
                let start = run(py, 0, |watch| self.core.start(text, watch))?;
                Begin { start, outsider: Some(word.unbind()) }
            }
        })
    }

    /// About how many words a two-ended search visits.
    fn search_size(&self, end: Node) -> usize {
        self.core.components.around(end).len() / 4
    }

    pub fn word_list<'py>(
        &self,
        py: Python<'py>,
        words: impl IntoIterator<Item = Node>,
    ) -> PyResult<Bound<'py, PyList>> {
        results::list(py, words.into_iter().map(|word| Ok(&self.strings[word])))
    }

    pub fn ladder<'py>(
        &self,
        py: Python<'py>,
        outsider: Option<&Py<PyString>>,
        words: impl IntoIterator<Item = Node>,
    ) -> PyResult<Bound<'py, PyList>> {
        let words = outsider.into_iter().chain(words.into_iter().map(|word| &self.strings[word]));
        results::append_all(self.ladder_type.bind(py).call0()?.cast_into()?, words.map(Ok))
    }
}

/// The string to use in place of `word`, if that may need normalising, or is of a subclass, which
/// could behave otherwise or be part of a cycle.
#[inline(always)]
fn respelled<'py>(
    word: &Bound<'py, PyString>,
    text: &str,
    normalize: Option<&Py<PyAny>>,
) -> PyResult<Option<Bound<'py, PyString>>> {
    let normalize = normalize.filter(|_| !text.bytes().all(|byte| byte.is_ascii_lowercase()));
    if normalize.is_none() && word.is_exact_instance_of::<PyString>() {
        return Ok(None);
    }
    let plain = PyString::from_bytes(word.py(), text.as_bytes())?;
    Ok(Some(match normalize {
        Some(normalize) => normalize.bind(word.py()).call1((plain,))?.cast_into()?,
        None => plain,
    }))
}

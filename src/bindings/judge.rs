//! Judging answers.

use std::fmt::Display;

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyList, PyString};
use rustc_hash::FxHashMap;

use super::graph::Graph;
use super::support::finalisers::while_allocating;
use super::support::input::{self, Item, string, text};
use super::support::output;
use super::support::run::{poll, run};
use crate::judge::{self, Extract, Fault, Judgement, Reading, Vocabulary, Word};
use crate::support::error::{Error, Result};
use crate::support::watch::Watch;
use crate::support::{memory, parallel};

/// About how much of `size` goes into one task.
const TASK_SIZE: usize = 50_000;
/// Reading one byte takes about as long as a search takes to visit this many words.
const SIZE_OF_A_BYTE: usize = 2;

/// A reply whose reasoning a chat library has already removed, so `thinking` does not apply.
#[pyclass(frozen, module = "wordladder._native")]
pub struct AfterReasoning(Py<PyString>);

#[pymethods]
impl AfterReasoning {
    #[new]
    fn new(text: Py<PyString>) -> Self {
        Self(text)
    }
}

/// What is needed of an answer while the GIL is released.
struct Question {
    answer: Answer,
    begin: Option<PyBackedStr>,
    end: Option<PyBackedStr>,
}

enum Answer {
    Text {
        text: PyBackedStr,
        is_thinking: bool,
    },
    /// A string that is not text is kept, to be shown.
    Words(Vec<std::result::Result<PyBackedStr, Py<PyString>>>),
}

struct Judged<'g> {
    vocabulary: Vocabulary<'g>,
    words: Vec<Word>,
    judgement: Judgement,
}

/// The words as they were judged, par, progress, and the kind and the position of the first fault.
///
/// `answer` is text, a list of words, or an [`AfterReasoning`].
#[pyfunction]
pub fn check<'py>(
    graph: &Graph,
    answer: &Bound<'py, PyAny>,
    begin: Option<&Bound<'py, PyAny>>,
    end: Option<&Bound<'py, PyAny>>,
    extract: Extract,
    thinking: bool,
) -> PyResult<Bound<'py, PyAny>> {
    let py = answer.py();
    let begin = begin.map(|word| backed(word, "begin")).transpose()?;
    let end = end.map(|word| backed(word, "end")).transpose()?;
    let question = Question { answer: Answer::new(answer, "answer", thinking)?, begin, end };
    let vocabulary = question.vocabulary(graph)?;
    let search = vocabulary.end.and_then(|end| vocabulary.node(end));
    let size = question.answer.size() + search.map_or(0, |end| graph.distance_size(end));
    let judged = run(py, size, |watch| question.judge(graph, vocabulary, extract, watch))?;
    question.report(py, graph, &judged)
}

/// As `check`, for each answer and its pair, which is a plain `tuple` or `list`.
#[pyfunction]
pub fn check_all<'py>(
    graph: &Graph,
    answers: &Bound<'py, PyList>,
    pairs: &Bound<'py, PyList>,
    extract: Extract,
    thinking: bool,
    workers: usize,
) -> PyResult<Bound<'py, PyList>> {
    const SEARCH_SIZE: usize = 200;
    let py = answers.py();
    let (mut questions, mut size) = (memory::reserved(answers.len())?, 1);
    for (index, (answer, pair)) in answers.iter().zip(pairs).enumerate() {
        poll(py, index)?;
        let place = Item("pairs", index);
        let [begin, end] = input::pair(&pair, place)?;
        let (begin, end) = (backed(&begin, Item(place, 0))?, backed(&end, Item(place, 1))?);
        let answer = Answer::new(&answer, Item("answers", index), thinking)?;
        size += SEARCH_SIZE + answer.size();
        memory::push(&mut questions, Question { answer, begin: Some(begin), end: Some(end) })?;
    }
    let chunk = (TASK_SIZE * questions.len() / size).max(1);
    let judged = run(py, size, |watch| {
        parallel::map(&questions, chunk, workers, watch, |question, watch| {
            question.judge(graph, question.vocabulary(graph)?, extract, watch)
        })
    })?;
    let reports = questions.iter().zip(judged);
    output::list(py, reports.map(|(question, judged)| question.report(py, graph, &judged)))
}

impl FromPyObject<'_, '_> for Extract {
    type Error = PyErr;

    /// Python has checked that it is `None`, a `bool` or "tagged".
    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Ok(if value.is_none() {
            Self::LastLadderOrList
        } else if value.is_instance_of::<PyString>() {
            Self::Tagged
        } else if value.extract()? {
            Self::LastLadder
        } else {
            Self::Nothing
        })
    }
}

fn backed(word: &Bound<'_, PyAny>, place: impl Display + Copy) -> PyResult<PyBackedStr> {
    let word = string(word, place)?;
    text(word, place)?;
    word.clone().try_into()
}

impl Answer {
    fn new(
        answer: &Bound<'_, PyAny>,
        name: impl Display + Copy,
        is_thinking: bool,
    ) -> PyResult<Self> {
        if let Ok(text) = answer.cast::<PyString>() {
            let text = text.clone().try_into().or_else(|_| {
                // Each lone surrogate becomes a question mark.
                let arguments = (text, "utf-8", "replace");
                let bytes = answer.py().get_type::<PyString>().call_method1("encode", arguments)?;
                PyString::from_bytes(answer.py(), bytes.extract()?)?.try_into()
            })?;
            return Ok(Self::Text { text, is_thinking });
        }
        if let Ok(reply) = answer.cast::<AfterReasoning>() {
            let is_thinking = false;
            return Self::new(reply.get().0.bind(answer.py()), name, is_thinking);
        }
        let mut words = Vec::new();
        for (index, item) in answer.cast::<PyList>()?.iter().enumerate() {
            poll(answer.py(), index)?;
            let word = string(&item, Item(name, index))?;
            memory::push(&mut words, word.clone().try_into().map_err(|_| word.clone().unbind()))?;
        }
        Ok(Self::Words(words))
    }

    fn size(&self) -> usize {
        match self {
            Self::Text { text, .. } => SIZE_OF_A_BYTE * text.len(),
            Self::Words(words) => words.len(),
        }
    }
}

impl Question {
    fn vocabulary<'g>(&self, graph: &'g Graph) -> Result<Vocabulary<'g>> {
        Vocabulary::new(&graph.core, self.begin.as_deref(), self.end.as_deref())
    }

    fn judge<'g>(
        &self,
        graph: &Graph,
        mut vocabulary: Vocabulary<'g>,
        extract: Extract,
        watch: &Watch,
    ) -> Result<Judged<'g>> {
        let words = match self.answer {
            Answer::Text { ref text, is_thinking } => {
                Reading { extract, is_thinking, signs: graph.signs() }.words(
                    text,
                    &mut vocabulary,
                    watch,
                )?
            }
            Answer::Words(ref given) => {
                let mut words = memory::reserved(given.len())?;
                for word in given {
                    watch.spend(4)?;
                    words.push(match word {
                        Ok(text) => vocabulary.word(text)?,
                        Err(_) => vocabulary.unreadable()?,
                    });
                }
                words
            }
        };
        let judgement = judge::judge(&mut vocabulary, &words, watch)?;
        Ok(Judged { vocabulary, words, judgement })
    }

    fn report<'py>(
        &self,
        py: Python<'py>,
        graph: &Graph,
        judged: &Judged,
    ) -> PyResult<Bound<'py, PyAny>> {
        let Judged { vocabulary, words, judgement } = judged;
        // A word that comes a million times is still one string.
        let mut unlisted = FxHashMap::<Word, Bound<'py, PyString>>::default();
        let spelled = words.iter().enumerate().map(|(index, &word)| {
            if let Some(node) = vocabulary.node(word) {
                return graph.string(py, node).cloned();
            }
            if let Answer::Words(given) = &self.answer
                && let Err(unreadable) = &given[index]
            {
                return Ok(unreadable.bind(py).clone());
            }
            if !unlisted.contains_key(&word) {
                unlisted.try_reserve(1).map_err(Error::from)?;
                unlisted.insert(word, output::string(py, vocabulary.spelled(word))?);
            }
            Ok(unlisted[&word].clone())
        });
        let &Judgement { fault, par, progress } = judgement;
        let (kind, position) = fault.map(|found| (name_of(found.fault), found.position)).unzip();
        // Holding the collector off once is cheaper than doing so for the list and for the tuple.
        while_allocating(py, || {
            output::object(py, (output::list(py, spelled)?, par, progress, kind, position))
        })
    }
}

fn name_of(fault: Fault) -> &'static str {
    match fault {
        Fault::Empty => "empty",
        Fault::WrongBegin => "wrong_begin",
        Fault::NotAWord => "not_a_word",
        Fault::NotAMove => "not_a_move",
        Fault::WrongEnd => "wrong_end",
    }
}

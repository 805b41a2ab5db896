//! Judging answers.

use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};

use super::graph::{Graph, Lookup};
use super::support::input::{self, Item, string};
use super::support::output;
use super::support::run::{poll, run};
use crate::judge::{self, Answer, Fault, Judgement, Word};
use crate::support::{memory, parallel};
use crate::words::Alphabet;

/// Answers in a task, and about how many words a search for par visits.
const CHUNK: usize = 256;
const SEARCH_SIZE: usize = 200;

/// A word of an answer, which may even fail to be text.
enum Offered<'py> {
    Text(Lookup<'py>),
    Unreadable(Bound<'py, PyString>),
}

struct Reading<'py> {
    words: Vec<Offered<'py>>,
    begin: Option<Offered<'py>>,
    end: Option<Offered<'py>>,
}

/// Whether `answer` is text that Rust can read by itself.
#[pyfunction]
pub fn is_plain(graph: &Graph, answer: &Bound<'_, PyAny>, begin: &Bound<'_, PyAny>) -> bool {
    let may_hold_a_separator = |word: &Bound<'_, PyString>| {
        !word.to_str().is_ok_and(|text| !text.contains(judge::is_separator))
    };
    let is_ambiguous =
        graph.has_words_with_separators() || begin.cast().is_ok_and(may_hold_a_separator);
    let text = answer.cast_exact::<PyString>().ok().and_then(|text| text.to_str().ok());
    !is_ambiguous && text.is_some_and(judge::is_plain)
}

/// The indexes of the answers that Python has to read: those that are not plain, or with `extract`
/// all of them. It checks every pair, each of which is a plain `tuple` or `list`.
#[pyfunction]
pub fn answers_to_read<'py>(
    graph: &Graph,
    answers: &Bound<'py, PyList>,
    pairs: &Bound<'py, PyList>,
    extract: bool,
) -> PyResult<Bound<'py, PyList>> {
    let mut indexes = Vec::new();
    for (index, (answer, pair)) in answers.iter().zip(pairs).enumerate() {
        poll(answers.py(), index)?;
        let place = Item("pairs", index);
        let [begin, end] = input::pair(&pair, place)?;
        for (word, place) in [(&begin, Item(place, 0)), (&end, Item(place, 1))] {
            input::text(string(word, place)?, place)?;
        }
        if extract || !is_plain(graph, &answer, &begin) {
            memory::push(&mut indexes, index)?;
        }
    }
    output::list(answers.py(), indexes.into_iter().map(Ok))
}

/// The words as they were judged, par, progress, and the kind and the position of the first fault.
///
/// `answer` is a list of words, or plain text.
#[pyfunction]
pub fn check<'py>(
    graph: &Graph,
    answer: &Bound<'py, PyAny>,
    begin: Option<&Bound<'py, PyAny>>,
    end: Option<&Bound<'py, PyAny>>,
) -> PyResult<Bound<'py, PyAny>> {
    let py = answer.py();
    let begin = begin.map(|word| graph.find(word, "begin")).transpose()?;
    let end = end.map(|word| graph.find(word, "end")).transpose()?;
    let reading = Reading::new(graph, answer, "answer", begin, end)?;
    let answer = reading.answer(graph)?;
    let search = if let Word::Listed(end, _) = answer.end { graph.distance_size(end) } else { 0 };
    let size = answer.ladder.len() + search;
    let judgement = run(py, size, |watch| answer.judge(&graph.core, watch))?;
    reading.report(py, graph, &judgement)
}

/// As `check`, for each answer and its pair.
#[pyfunction]
pub fn check_all<'py>(
    graph: &Graph,
    answers: &Bound<'py, PyList>,
    pairs: &Bound<'py, PyList>,
    workers: usize,
) -> PyResult<Bound<'py, PyList>> {
    let py = answers.py();
    let mut readings = memory::reserved(answers.len())?;
    for (index, (answer, pair)) in answers.iter().zip(pairs).enumerate() {
        poll(py, index)?;
        let place = Item("pairs", index);
        let [begin, end] = input::pair(&pair, place)?;
        let (begin, end) = (graph.find(&begin, Item(place, 0))?, graph.find(&end, Item(place, 1))?);
        let reading = Reading::new(graph, &answer, Item("answers", index), Some(begin), Some(end))?;
        memory::push(&mut readings, reading)?;
    }
    let mut read = memory::reserved(readings.len())?;
    for reading in &readings {
        read.push(reading.answer(graph)?);
    }
    let judgements = run(py, SEARCH_SIZE * read.len(), |watch| {
        parallel::map(&read, CHUNK, workers, watch, |answer, watch| {
            answer.judge(&graph.core, watch)
        })
    })?;
    let judged = readings.iter().zip(&judgements);
    output::list(py, judged.map(|(reading, judgement)| reading.report(py, graph, judgement)))
}

impl<'py> Reading<'py> {
    fn new(
        graph: &Graph,
        answer: &Bound<'py, PyAny>,
        name: impl std::fmt::Display + Copy,
        begin: Option<Lookup<'py>>,
        end: Option<Lookup<'py>>,
    ) -> PyResult<Self> {
        let (py, mut words) = (answer.py(), memory::reserved(8)?);
        if let Ok(text) = answer.cast::<PyString>() {
            for (index, word) in judge::plain_words(text.to_str()?).enumerate() {
                poll(py, index)?;
                memory::push(&mut words, Offered::Text(graph.find_text(py, word)?))?;
            }
        } else {
            for (index, item) in answer.cast::<PyList>()?.iter().enumerate() {
                poll(py, index)?;
                let word = string(&item, Item(name, index))?;
                let offered = match word.to_str() {
                    Ok(_) => Offered::Text(graph.find(word, Item(name, index))?),
                    Err(_) => Offered::Unreadable(word.clone()),
                };
                memory::push(&mut words, offered)?;
            }
        }
        Ok(Self { words, begin: begin.map(Offered::Text), end: end.map(Offered::Text) })
    }

    /// An end that was not given is the answer's own.
    fn answer<'a>(&'a self, graph: &'a Graph) -> PyResult<Answer<'a>> {
        let mut strangers = None;
        let mut for_the_judge = |word: Option<&'a Offered>| -> PyResult<Word<'a>> {
            Ok(match word {
                Some(&Offered::Text(Lookup::Listed(node))) => {
                    Word::Listed(node, graph.core.lexicon().word(node))
                }
                Some(Offered::Text(Lookup::Unlisted(word))) => {
                    let strangers = strangers.get_or_insert_with(Alphabet::new);
                    Word::Unlisted(graph.core.dictionary.coded(word.to_str()?, strangers)?)
                }
                Some(Offered::Unreadable(_)) | None => Word::Unreadable,
            })
        };
        let begin = for_the_judge(self.begin.as_ref().or(self.words.first()))?;
        let end = for_the_judge(self.end.as_ref().or(self.words.last()))?;
        let mut ladder = memory::reserved(self.words.len())?;
        for word in &self.words {
            ladder.push(for_the_judge(Some(word))?);
        }
        Ok(Answer { ladder, begin, end })
    }

    fn report(
        &self,
        py: Python<'py>,
        graph: &Graph,
        judgement: &Judgement,
    ) -> PyResult<Bound<'py, PyAny>> {
        let spelled = self.words.iter().map(|word| match word {
            Offered::Text(word) => Ok(graph.string_of(py, word)),
            Offered::Unreadable(word) => Ok(word.clone()),
        });
        let &Judgement { fault, par, progress } = judgement;
        let (kind, position) = fault.map(|found| (name_of(found.fault), found.position)).unzip();
        output::object(py, (output::list(py, spelled)?, par, progress, kind, position))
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

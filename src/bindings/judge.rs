//! Judging answers.

use std::borrow::Cow;

use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};

use super::graph::{Graph, Lookup};
use super::support::input::{Item, string};
use super::support::output;
use super::support::run::{poll, run};
use crate::judge::{self, Fault, FaultAt, Rung};
use crate::support::memory;

/// A word of an answer, which may even fail to be text.
enum Offered<'py> {
    Text(Lookup<'py>),
    Unreadable(Bound<'py, PyString>),
}

/// The words as they were judged, par, and the kind and the position of the first fault.
#[pyfunction]
pub fn check<'py>(
    graph: &Graph,
    answer: &Bound<'py, PyList>,
    begin: Option<&Bound<'py, PyAny>>,
    end: Option<&Bound<'py, PyAny>>,
) -> PyResult<Bound<'py, PyAny>> {
    let py = answer.py();
    let begin = begin.map(|word| graph.find(word, "begin").map(Offered::Text)).transpose()?;
    let end = end.map(|word| graph.find(word, "end").map(Offered::Text)).transpose()?;
    let words = read_answer(graph, answer)?;
    let (begin, end) = (begin.as_ref().or(words.first()), end.as_ref().or(words.last()));

    let mut ladder = memory::reserved(words.len())?;
    for word in &words {
        ladder.push(rung(graph, Some(word))?);
    }
    let (first, last) = (rung(graph, begin)?, rung(graph, end)?);
    let core = &graph.core;
    let (fault, par) = run(py, ladder.len(), |watch| {
        let fault = judge::first_fault(core.rules, &ladder, &first, &last, watch)?;
        Ok((fault, judge::par(core, &first, &last, watch)?))
    })?;

    let spelled = words.iter().map(|word| match word {
        Offered::Text(word) => Ok(graph.string_of(py, word)),
        Offered::Unreadable(word) => Ok(word.clone()),
    });
    let kind = fault.map(|FaultAt { fault, .. }| name_of(fault));
    let position = fault.map(|FaultAt { position, .. }| position);
    output::object(py, (output::list(py, spelled)?, par, kind, position))
}

fn read_answer<'py>(graph: &Graph, answer: &Bound<'py, PyList>) -> PyResult<Vec<Offered<'py>>> {
    let mut words = memory::reserved(answer.len())?;
    for (index, item) in answer.iter().enumerate() {
        poll(answer.py(), index)?;
        let place = Item("answer", index);
        let word = string(&item, place)?;
        let offered = match word.to_str() {
            Ok(_) => Offered::Text(graph.find(word, place)?),
            Err(_) => Offered::Unreadable(word.clone()),
        };
        memory::push(&mut words, offered)?;
    }
    Ok(words)
}

fn rung<'a>(graph: &'a Graph, word: Option<&'a Offered>) -> PyResult<Rung<'a>> {
    Ok(match word {
        Some(&Offered::Text(Lookup::Listed(node))) => {
            Rung::Listed(node, graph.core.lexicon.word(node))
        }
        Some(Offered::Text(Lookup::Unlisted(word))) => {
            Rung::Unlisted(Cow::Borrowed(word.to_str()?))
        }
        Some(Offered::Unreadable(_)) | None => Rung::Unreadable,
    })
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

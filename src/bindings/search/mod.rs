//! One question on one list.

#[cfg(not(any(Py_GIL_DISABLED, PyPy, GraalPy)))]
mod in_place;
mod read;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyList;

use super::support::input::{for_each, string, text};
use super::support::output;
use super::support::run::run;
use crate::search::{Method, Question};
use crate::words::letters;

/// `method` and `in_place` let the tests and the benchmark choose the search and the reader.
#[pyfunction]
#[pyo3(signature = (begin, end, words, method=None, in_place=true))]
pub fn ladder_length(
    begin: &Bound<'_, PyAny>,
    end: &Bound<'_, PyAny>,
    words: &Bound<'_, PyAny>,
    method: Option<&str>,
    in_place: bool,
) -> PyResult<u32> {
    let Some(question) = question(begin, end, words, method, in_place)? else {
        let has_a_ladder = !without_moves(begin, end, words)?.is_empty();
        return Ok(if has_a_ladder { 1 } else { 0 });
    };
    let steps = run(words.py(), question.words.size(), |watch| question.steps(watch))?;
    Ok(steps.map_or(0, |steps| steps + 1))
}

/// Some of `words`, or `begin`, among which the shortest ladders are the same as among all.
#[pyfunction]
#[pyo3(signature = (begin, end, words, method=None, in_place=true))]
pub fn usable_words<'py>(
    begin: &Bound<'py, PyAny>,
    end: &Bound<'py, PyAny>,
    words: &Bound<'py, PyAny>,
    method: Option<&str>,
    in_place: bool,
) -> PyResult<Bound<'py, PyList>> {
    let Some(question) = question(begin, end, words, method, in_place)? else {
        return without_moves(begin, end, words);
    };
    let py = words.py();
    let usable = run(py, question.words.size(), |watch| question.usable_words(watch))?;
    output::list(py, (0..usable.len()).map(|index| output::string(py, usable.get(index))))
}

/// `None` if the two words are empty or differ in length, so that no move is possible.
fn question<'a>(
    begin: &'a Bound<'_, PyAny>,
    end: &'a Bound<'_, PyAny>,
    words: &Bound<'_, PyAny>,
    method: Option<&str>,
    in_place: bool,
) -> PyResult<Option<Question<'a>>> {
    let method = match method {
        None => None,
        Some("scan") => Some(Method::Scan),
        Some("set") => Some(Method::Set),
        Some("graph") => Some(Method::Graph),
        Some(other) => return Err(PyValueError::new_err(format!("no method is named {other}"))),
    };
    let begin = text(string(begin, "begin")?, "begin")?;
    let end = text(string(end, "end")?, "end")?;
    let length = letters::count(begin);
    if length == 0 || length != letters::count(end) {
        return Ok(None);
    }
    Ok(Some(Question { begin, end, words: read::pack(words, length, in_place)?, method }))
}

/// The empty word, if that is both ends and is listed. Every item is still checked.
fn without_moves<'py>(
    begin: &Bound<'py, PyAny>,
    end: &Bound<'py, PyAny>,
    words: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyList>> {
    let is_empty = |word| PyResult::Ok(string(word, "a word")?.code_point_len()? == 0);
    let are_ends_empty = is_empty(begin)? && is_empty(end)?;
    let mut is_listed = false;
    for_each(words, "words", |word, _| {
        is_listed |= word.code_point_len()? == 0;
        Ok(())
    })?;
    output::list(words.py(), (are_ends_empty && is_listed).then_some(Ok("")))
}

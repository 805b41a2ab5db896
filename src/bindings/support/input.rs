//! Reads words from Python, with errors that name the argument and the position.

use std::fmt::{self, Display};

use pyo3::exceptions::{PyTypeError, PyUnicodeEncodeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyIterator, PyList, PyString};

use super::run::check_signals;

/// Prints as `words[3]`.
#[derive(Clone, Copy)]
pub struct Item<A>(pub A, pub usize);

impl<A: Display> Display for Item<A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}[{}]", self.0, self.1)
    }
}

#[cold]
pub fn wrong_type(value: &Bound<'_, PyAny>, place: impl Display, wanted: &str) -> PyErr {
    let found = value.get_type().name().map_or_else(|_| "unknown".into(), |name| name.to_string());
    PyTypeError::new_err(format!("{place} is {found}, not {wanted}"))
}

#[inline]
pub fn string<'a, 'py>(
    value: &'a Bound<'py, PyAny>,
    place: impl Display,
) -> PyResult<&'a Bound<'py, PyString>> {
    value.cast().map_err(|_| {
        wrong_type(value, place, if is_bytes(value) { "str: decode it first" } else { "str" })
    })
}

#[inline(always)]
pub fn text<'a>(word: &'a Bound<'_, PyString>, place: impl Display) -> PyResult<&'a str> {
    word.to_str().map_err(|error| not_text(word.py(), error, place))
}

#[cold]
fn not_text(py: Python<'_>, error: PyErr, place: impl Display) -> PyErr {
    if !error.is_instance_of::<PyUnicodeEncodeError>(py) {
        return error;
    }
    PyValueError::new_err(format!(
        "{place} has a lone surrogate: was it decoded with the wrong encoding?"
    ))
}

fn is_bytes(value: &Bound<'_, PyAny>) -> bool {
    value.is_instance_of::<PyBytes>() || value.is_instance_of::<PyByteArray>()
}

/// Refuses text, whose items are letters, as it refuses what is not iterable.
pub fn iterate<'py>(
    items: &Bound<'py, PyAny>,
    place: impl Display,
    wanted: &str,
) -> PyResult<Bound<'py, PyIterator>> {
    if items.is_instance_of::<PyString>() || is_bytes(items) {
        return Err(wrong_type(items, place, wanted));
    }
    items.try_iter().map_err(|error| match items.hasattr("__iter__") {
        Ok(false) => wrong_type(items, place, wanted),
        _ => error,
    })
}

pub fn for_each<'py>(
    words: &Bound<'py, PyAny>,
    name: &str,
    mut take: impl FnMut(&Bound<'py, PyString>, Item<&str>) -> PyResult<()>,
) -> PyResult<()> {
    let mut each = |index, item: Bound<'py, PyAny>| {
        check_signals(words.py(), index)?;
        take(string(&item, Item(name, index))?, Item(name, index))
    };
    if let Ok(list) = words.cast_exact::<PyList>() {
        for (index, item) in list.iter().enumerate() {
            each(index, item)?;
        }
        return Ok(());
    }
    // The items of a DataFrame are the names of its columns.
    if words.get_type().hasattr(pyo3::intern!(words.py(), "columns"))? {
        return Err(wrong_type(words, name, "an iterable of words: pass one of its columns"));
    }
    let items = iterate(words, name, "an iterable of words, such as a list")?;
    items.enumerate().try_for_each(|(index, item)| each(index, item?))
}

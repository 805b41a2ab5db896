//! Reads words from Python, with errors that name the argument and the position.

use std::fmt::{self, Display};

use pyo3::exceptions::{PyTypeError, PyUnicodeEncodeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyFloat, PyList, PyString, PyTuple};

use super::finalisers::while_allocating;
use super::run::poll;
use crate::support::memory;

/// Prints as `words[3]`.
#[derive(Clone, Copy)]
pub struct Item<A>(pub A, pub usize);

impl<A: Display> Display for Item<A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(container, index) = self;
        write!(f, "{container}[{index}]")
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
    value.cast().map_err(|_| not_a_string(value, place))
}

#[cold]
fn not_a_string(value: &Bound<'_, PyAny>, place: impl Display) -> PyErr {
    let is_nan = value.cast::<PyFloat>().is_ok_and(|number| number.value().is_nan());
    let is_missing = is_nan || value.get_type().name().is_ok_and(|name| name == "NAType");
    let wanted = if is_bytes(value) {
        "str: decode it first"
    } else if is_missing {
        "str: pandas reads words such as \"null\" as missing, unless you pass keep_default_na=False"
    } else {
        "str"
    };
    wrong_type(value, place, wanted)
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
    not_text_error(place)
}

pub fn not_text_error(place: impl Display) -> PyErr {
    PyValueError::new_err(format!(
        "{place} has a lone surrogate: was it decoded with the wrong encoding?"
    ))
}

fn is_bytes(value: &Bound<'_, PyAny>) -> bool {
    value.is_instance_of::<PyBytes>() || value.is_instance_of::<PyByteArray>()
}

/// Reads a `list`, `tuple`, `set`, `frozenset` or `dict`. Python lists any other iterable first, and
/// passes no subclass that iterates in a way of its own.
pub fn for_each<'py>(
    words: &Bound<'py, PyAny>,
    name: &str,
    mut take: impl FnMut(&Bound<'py, PyString>, Item<&str>) -> PyResult<()>,
) -> PyResult<()> {
    let mut each = |index, item: Bound<'py, PyAny>| {
        poll(words.py(), index)?;
        take(string(&item, Item(name, index))?, Item(name, index))
    };
    if let Ok(list) = words.cast::<PyList>() {
        return list.iter().enumerate().try_for_each(|(index, item)| each(index, item));
    }
    let items = while_allocating(words.py(), || words.try_iter())?;
    items.enumerate().try_for_each(|(index, item)| each(index, item?))
}

/// `list` holds plain `int`s.
pub fn numbers(list: &Bound<'_, PyList>) -> PyResult<Vec<u32>> {
    let mut numbers = memory::reserved(list.len())?;
    for number in list {
        memory::push(&mut numbers, number.extract()?)?;
    }
    Ok(numbers)
}

/// `pair` is a plain `tuple` or `list`.
#[inline]
pub fn pair<'py>(
    pair: &Bound<'py, PyAny>,
    place: impl Display,
) -> PyResult<[Bound<'py, PyAny>; 2]> {
    if pair.len()? != 2 {
        return Err(PyValueError::new_err(format!("{place} must have exactly two words")));
    }
    match pair.cast::<PyTuple>() {
        Ok(tuple) => Ok([tuple.get_item(0)?, tuple.get_item(1)?]),
        Err(_) => Ok([pair.get_item(0)?, pair.get_item(1)?]),
    }
}

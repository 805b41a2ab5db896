//! One question on one list.

mod in_place;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};

use super::support::input::{Item, for_each, string, text};
use super::support::output;
use super::support::run::{poll, run};
use crate::search::{self, Method, Packed};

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
    let method = match method {
        None => None,
        Some("scan") => Some(Method::Scan),
        Some("set") => Some(Method::Set),
        Some("graph") => Some(Method::Graph),
        Some(other) => return Err(PyValueError::new_err(format!("no method is named {other}"))),
    };
    let (first, last) =
        (text(string(begin, "begin")?, "begin")?, text(string(end, "end")?, "end")?);
    let length = first.chars().count();
    if length == 0 || length != last.chars().count() {
        // No move is possible, but the items are still checked.
        let usable = words_of_length(begin, end, words)?;
        return Ok((!usable.is_empty()).into());
    }
    let packed = pack(words, length, in_place)?;
    let steps = run(words.py(), packed.bytes() / 8, |watch| {
        search::steps(first, last, packed, method, watch)
    })?;
    Ok(steps.map_or(0, |steps| steps + 1))
}

/// The words that a ladder from `begin` to `end` could use.
#[pyfunction]
pub fn words_of_length<'py>(
    begin: &Bound<'py, PyAny>,
    end: &Bound<'py, PyAny>,
    words: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyList>> {
    let lengths =
        [string(begin, "begin")?.code_point_len()?, string(end, "end")?.code_point_len()?];
    let found = output::list::<bool>(words.py(), [])?;
    for_each(words, "words", |word, place| {
        if lengths == [word.code_point_len()?; 2] {
            text(word, place)?;
            found.append(word)?;
        }
        Ok(())
    })?;
    Ok(found)
}

fn pack(words: &Bound<'_, PyAny>, length: usize, in_place: bool) -> PyResult<Packed> {
    let Ok(list) = words.cast_exact::<PyList>() else {
        let mut packed = Packed::new(length, 0);
        for_each(words, "words", |word, place| read_item(word, place, &mut packed))?;
        return Ok(packed);
    };
    let (mut packed, mut index) = (Packed::new(length, list.len() + 1), 0);
    loop {
        if in_place {
            index = in_place::read(list, index, &mut packed)?;
        }
        if index >= list.len() {
            return Ok(packed);
        }
        // Without a GIL, the list may have shrunk since that check.
        let Ok(item) = list.get_item(index) else { return Ok(packed) };
        let place = Item("words", index);
        read_item(string(&item, place)?, place, &mut packed)?;
        // The batches of `in_place` end on indexes that this check takes.
        poll(words.py(), index)?;
        index += 1;
    }
}

#[inline]
fn read_item(word: &Bound<'_, PyString>, place: Item<&str>, packed: &mut Packed) -> PyResult<()> {
    if word.code_point_len()? == packed.length {
        packed.push(text(word, place)?)?;
    }
    Ok(())
}

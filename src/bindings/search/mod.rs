//! One question on one list.

#[cfg(not(any(Py_GIL_DISABLED, PyPy, GraalPy)))]
mod in_place;
mod read;

use pyo3::prelude::*;
pub use read::are_lines;

use self::read::{List, read_list};
use super::files::FileWords;
use super::support::finalisers::while_allocating;
use super::support::input::{string, text};
use super::support::output;
use super::support::run::run;
use crate::dictionary::english;
use crate::list_sample::language_sample;
use crate::search::{self, Ends, Wanted};
use crate::words::WordList;

#[pyfunction]
pub fn ladder_length(
    begin: &Bound<'_, PyAny>,
    end: &Bound<'_, PyAny>,
    words: &Bound<'_, PyAny>,
) -> PyResult<u32> {
    let List { ends, packed, .. } = read_list(ends_of(begin, end)?, words)?;
    let Some(mut packed) = packed else {
        return read::is_the_listed_empty_word(ends, words).map(u32::from);
    };
    run(words.py(), packed.size(), |watch| search::ladder_length(ends, &mut packed, watch))
}

/// The ends have been normalised.
#[pyfunction]
pub fn ladder_length_in_file(
    begin: &Bound<'_, PyAny>,
    end: &Bound<'_, PyAny>,
    words: &FileWords,
) -> PyResult<u32> {
    let (ends, list) = (ends_of(begin, end)?, words.list()?);
    run(end.py(), words.scan_size(), |watch| {
        search::ladder_length_among(ends, watch, |packed| {
            list.for_each_word(packed.length, watch, |word| packed.push(word))
        })
    })
}

/// The ends have been normalised.
#[pyfunction]
pub fn ladder_length_in_english(begin: &Bound<'_, PyAny>, end: &Bound<'_, PyAny>) -> PyResult<u32> {
    let ends = ends_of(begin, end)?;
    run(end.py(), 0, |watch| {
        search::ladder_length_among(ends, watch, |packed| {
            english::for_each_clean_word(packed.length, watch, |word| packed.push(word))
        })
    })
}

/// The words of [`search::ladder_words`], a sample that shows the list's language, and whether
/// `words` were the lines of a file.
#[pyfunction]
pub fn ladder_words<'py>(
    begin: &Bound<'py, PyAny>,
    end: &Bound<'py, PyAny>,
    words: &Bound<'py, PyAny>,
    all: bool,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, wanted) = (words.py(), if all { Wanted::All } else { Wanted::First });
    let List { ends, packed, are_lines } = read_list(ends_of(begin, end)?, words)?;
    let (mut found, mut sample) = (WordList::new(), String::new());
    if let Some(mut packed) = packed {
        let size = packed.size();
        found = run(py, size, |watch| search::ladder_words(ends, &mut packed, wanted, watch))?;
        if found.len() > 0 {
            sample = language_sample(&packed)?;
        }
    } else if read::is_the_listed_empty_word(ends, words)? {
        found.push("")?;
    }
    // Holding the collector off once is cheaper than doing so for the list and for the tuple.
    while_allocating(py, || {
        let strings = (0..found.len()).map(|index| output::string(py, found.get(index)));
        output::object(py, (output::list(py, strings)?, output::string(py, &sample)?, are_lines))
    })
}

#[inline(always)]
fn ends_of<'a>(begin: &'a Bound<'_, PyAny>, end: &'a Bound<'_, PyAny>) -> PyResult<Ends<'a>> {
    let begin = text(string(begin, "begin")?, "begin")?;
    Ok(Ends { begin, end: text(string(end, "end")?, "end")? })
}

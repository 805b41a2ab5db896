//! Packs the caller's words of one length.

use pyo3::buffer::PyBuffer;
use pyo3::prelude::*;
use pyo3::types::{PyMemoryView, PyString};

use crate::bindings::support::finalisers::while_allocating;
use crate::bindings::support::input::{Item, for_each, not_text_error, text};
use crate::bindings::support::run::poll;
use crate::search::{Ends, Packed};
use crate::support::memory;
use crate::words::letters::{self, is_line_break};
use crate::words::normalize::without_line_ending;

/// A list whose first words have no line ending is not the lines of a file. This many are enough.
const WORDS_THAT_SHOW_NO_LINES: usize = 4;

pub struct List<'a> {
    /// Without their line endings, if the words had them.
    pub ends: Ends<'a>,
    /// The words that are as long as the ends. `None` if the ends allow no move.
    pub packed: Option<Packed>,
    pub are_lines: bool,
}

#[inline(always)]
pub fn read_list<'a>(ends: Ends<'a>, words: &Bound<'_, PyAny>) -> PyResult<List<'a>> {
    let packed = ends.length().map(|length| pack(words, length)).transpose()?;
    // The packed words usually show that these are not lines, so no item is looked at again.
    let starts_with_no_line =
        |count| packed.as_ref().is_some_and(|it| it.starts_with_no_line(count));
    let is_clean = starts_with_no_line(WORDS_THAT_SHOW_NO_LINES)
        || starts_with_no_line(WORDS_THAT_SHOW_NO_LINES.min(words.len()?))
        || !are_lines(words)?;
    if is_clean {
        return Ok(List { ends, packed, are_lines: false });
    }
    let ends = ends.without_line_endings();
    let packed = ends.length().map(|length| pack_lines(words, length)).transpose()?;
    Ok(List { ends, packed, are_lines: true })
}

/// Whether both ends are the empty word, and `words` has it. The type of every item is checked.
pub fn is_the_listed_empty_word(ends: Ends, words: &Bound<'_, PyAny>) -> PyResult<bool> {
    let mut is_listed = false;
    for_each(words, "words", |word, _| {
        is_listed |= word.code_point_len()? == 0;
        Ok(())
    })?;
    Ok(is_listed && ends.begin.is_empty() && ends.end.is_empty())
}

/// `words` is a built-in container, or a `memoryview` with a row of code points for each word.
fn pack(words: &Bound<'_, PyAny>, length: usize) -> PyResult<Packed> {
    let room = words.len()?;
    if words.is_exact_instance_of::<PyMemoryView>() {
        return read_rows(words, Packed::new(length, room));
    }
    // Without a GIL, another thread could free a borrowed item.
    #[cfg(not(any(Py_GIL_DISABLED, PyPy, GraalPy)))]
    {
        let mut packed = Packed::new(length, room);
        if super::in_place::read(words, &mut packed)? {
            return Ok(packed);
        }
    }
    read_safely(words, Packed::new(length, room))
}

/// As `pack`, for the lines of a file.
fn pack_lines(lines: &Bound<'_, PyAny>, length: usize) -> PyResult<Packed> {
    let mut packed = Packed::new(length, lines.len()?);
    for_each(lines, "words", |line, place| {
        let word = without_line_ending(text(line, place)?);
        if letters::count(word) == length {
            packed.push(word)?;
        }
        Ok(())
    })?;
    Ok(packed)
}

/// Whether `words` are the lines of a file: at least half of the first few have a line ending.
#[pyfunction]
pub fn are_lines(words: &Bound<'_, PyAny>) -> PyResult<bool> {
    const FEW: usize = 8;
    if words.is_exact_instance_of::<PyMemoryView>() {
        return Ok(false);
    }
    let (mut items, mut lines) = (0, 0);
    for item in while_allocating(words.py(), || words.try_iter())?.take(FEW) {
        // Unlike `to_str`, this leaves no copy of its bytes in the caller's string.
        let bytes = while_allocating(words.py(), || item?.cast_into::<PyString>()?.encode_utf8());
        let last = bytes.ok().and_then(|bytes| bytes.as_bytes().last().copied());
        items += 1;
        lines += usize::from(last.is_some_and(|byte| is_line_break(byte.into())));
    }
    Ok(lines > 0 && 2 * lines >= items)
}

fn read_safely(words: &Bound<'_, PyAny>, mut packed: Packed) -> PyResult<Packed> {
    for_each(words, "words", |word, place| {
        if word.code_point_len()? == packed.length {
            packed.push(text(word, place)?)?;
        }
        Ok(())
    })?;
    Ok(packed)
}

/// As NumPy stores strings: each is padded with zeros to the width of the longest.
fn read_rows(words: &Bound<'_, PyAny>, mut packed: Packed) -> PyResult<Packed> {
    let (py, buffer) = (words.py(), PyBuffer::<u32>::get(words)?);
    let width = buffer.shape().last().copied().unwrap_or(0);
    if packed.length > width {
        return Ok(packed);
    }
    let mut points = memory::filled(0, buffer.item_count())?;
    buffer.copy_to_slice(py, &mut points)?;
    for (index, row) in points.chunks_exact(width).enumerate() {
        poll(py, index)?;
        let (word, padding) = row.split_at(packed.length);
        let fills_its_length = word.last().is_some_and(|&point| point != 0);
        if fills_its_length
            && padding.iter().all(|&point| point == 0)
            && !packed.push_code_points(word.iter().copied())?
        {
            return Err(not_text_error(Item("words", index)));
        }
    }
    Ok(packed)
}

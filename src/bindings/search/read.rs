//! Packs the caller's words of one length.

use pyo3::buffer::PyBuffer;
use pyo3::prelude::*;

use crate::bindings::support::input::{Item, for_each, not_text_error, text};
use crate::bindings::support::run::poll;
use crate::search::Packed;
use crate::support::memory;
use crate::words::letters::is_line_break;

/// `words` is a built-in container, or a `memoryview` with a row of code points for each word.
pub fn pack(words: &Bound<'_, PyAny>, length: usize, in_place: bool) -> PyResult<Packed> {
    let room = words.len()?;
    if words.is_exact_instance_of::<pyo3::types::PyMemoryView>() {
        return read_rows(words, Packed::new(length, room));
    }
    // Without a GIL, another thread could free a borrowed item.
    #[cfg(not(any(Py_GIL_DISABLED, PyPy, GraalPy)))]
    if in_place {
        let mut packed = Packed::new(length, room);
        if super::in_place::read(words, &mut super::in_place::Task::Pack(&mut packed))? {
            return Ok(packed);
        }
    }
    _ = in_place;
    read_safely(words, Packed::new(length, room))
}

/// False if no word has a line ending. Python's own search is as fast as a safe one here.
pub fn may_have_lines(words: &Bound<'_, PyAny>, in_place: bool) -> PyResult<bool> {
    if words.is_exact_instance_of::<pyo3::types::PyMemoryView>() {
        let points = points_of(words.py(), &PyBuffer::get(words)?)?;
        return Ok(points.into_iter().any(is_line_break));
    }
    #[cfg(not(any(Py_GIL_DISABLED, PyPy, GraalPy)))]
    if in_place {
        return Ok(!super::in_place::read(words, &mut super::in_place::Task::StopAtALine)?);
    }
    _ = in_place;
    Ok(true)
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
    for (index, row) in points_of(py, &buffer)?.chunks_exact(width).enumerate() {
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

fn points_of(py: Python<'_>, buffer: &PyBuffer<u32>) -> PyResult<Vec<u32>> {
    let mut points = memory::filled(0, buffer.item_count())?;
    buffer.copy_to_slice(py, &mut points)?;
    Ok(points)
}

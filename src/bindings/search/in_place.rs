//! Reads a list's strings where they lie. This is the only `unsafe` code in the project.
//!
//! Its safe twin is `read_item` in `mod.rs`, which takes each item that this leaves, and reads
//! every other kind of iterable.

use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::search::Packed;
use crate::support::error::Result;

/// Packs the words of the right length from `start` on, and returns the index of the first item
/// that it leaves: one that is out of the ordinary, or the one after a batch.
#[cfg(not(any(Py_GIL_DISABLED, PyPy, GraalPy)))]
pub fn read(list: &Bound<'_, PyList>, start: usize, packed: &mut Packed) -> Result<usize> {
    use pyo3::ffi;

    let (length, end) = (packed.length, list.len().min(start | 0xffff));
    if start >= end {
        return Ok(start);
    }
    // SAFETY: the list has `end` items or more. This thread holds the GIL, so only Python code that
    // it runs could change the list or free an item. One call below can run some: a failed UTF-8
    // conversion allocates an exception, which may start a collection and so run finalisers. That
    // is sound only because this function then returns at once, and reads `items` no more.
    let items = unsafe {
        std::slice::from_raw_parts((*list.as_ptr().cast::<ffi::PyListObject>()).ob_item, end)
    };
    for (index, &item) in (start..).zip(&items[start..]) {
        // SAFETY: `item` is alive, as above, and is checked to be a `str` before it is read as one.
        // Both ways of reading it give UTF-8 that it owns, and that text's size.
        let word = unsafe {
            if ffi::PyUnicode_CheckExact(item) == 0 {
                return Ok(index);
            }
            match (*item.cast::<ffi::PyASCIIObject>()).length as usize {
                // A string from the C API that 3.12 removed has length 0 until it is first used.
                0 => return Ok(index),
                letters if letters != length => continue,
                #[cfg(not(Py_3_14))]
                _ if ffi::PyUnicode_IS_COMPACT_ASCII(item) != 0 => {
                    packed.push_ascii(std::slice::from_raw_parts(
                        ffi::PyUnicode_DATA(item).cast(),
                        length,
                    ))?;
                    continue;
                }
                _ => {}
            }
            let mut size = 0;
            let text = ffi::PyUnicode_AsUTF8AndSize(item, &mut size);
            if text.is_null() {
                ffi::PyErr_Clear();
                return Ok(index);
            }
            str::from_utf8_unchecked(std::slice::from_raw_parts(text.cast(), size as usize))
        };
        packed.push(word)?;
    }
    Ok(end)
}

/// Without a GIL, another thread could free a borrowed item.
#[cfg(any(Py_GIL_DISABLED, PyPy, GraalPy))]
pub fn read(_: &Bound<'_, PyList>, start: usize, _: &mut Packed) -> Result<usize> {
    Ok(start)
}

//! Reads a container's strings where they lie.
//!
//! It touches no reference count, and leaves no UTF-8 copy in the caller's strings. Its safe twin
//! is `read_safely` in `read.rs`, which starts again on any container that this gives up on.

use std::slice::from_raw_parts;

use multiversion::multiversion;
use pyo3::ffi::{self, PyObject};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyFrozenSet, PyList, PySet, PyTuple};

use crate::search::Packed;
use crate::search::lanes::key_of;
use crate::support::error::Result;

/// Items that are gathered from a set or a dict before any is read, so that the reads overlap.
const BATCH: usize = 256;

/// False if the container or an item is out of the ordinary.
pub fn read(words: &Bound<'_, PyAny>, packed: &mut Packed) -> Result<bool> {
    let object = words.as_ptr();
    // SAFETY: each pointer is cast to the type that it was just checked to have, and each slice has
    // the length that its container states. This thread holds the GIL, so only Python code that it
    // runs could change the container or free an item, and nothing here can run any: no call makes
    // a Python object. (Converting to UTF-8 would, when it fails, and so could run finalisers.)
    unsafe {
        if let Ok(list) = words.cast::<PyList>() {
            let items = (*object.cast::<ffi::PyListObject>()).ob_item;
            // An empty list may have no array at all.
            Ok(list.is_empty() || read_items(from_raw_parts(items, list.len()), packed)?)
        } else if let Ok(tuple) = words.cast_exact::<PyTuple>() {
            let items = &raw const (*object.cast::<ffi::PyTupleObject>()).ob_item;
            read_items(from_raw_parts(items.cast(), tuple.len()), packed)
        } else if words.is_exact_instance_of::<PySet>()
            || words.is_exact_instance_of::<PyFrozenSet>()
        {
            let set = object.cast::<ffi::PySetObject>();
            read_set(from_raw_parts((*set).table, (*set).mask as usize + 1), packed)
        } else if words.is_instance_of::<PyDict>() {
            read_keys(object, packed)
        } else {
            Ok(false)
        }
    }
}

/// # Safety
/// `table` is that of a live set.
unsafe fn read_set(table: &[ffi::setentry], packed: &mut Packed) -> Result<bool> {
    let mut items = [std::ptr::null_mut(); BATCH];
    for batch in table.chunks(BATCH) {
        let mut count = 0;
        for slots in batch.chunks(64) {
            let mut in_use = slots_in_use(slots);
            while in_use != 0 {
                items[count % BATCH] = slots[in_use.trailing_zeros() as usize].key;
                count += 1;
                in_use &= in_use - 1;
            }
        }
        // SAFETY: the set keeps the key of each slot in use alive.
        if !unsafe { read_items(&items[..count], packed) }? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// A bit for each of up to 64 slots. Most are empty, and a loop that only fills a mask is vectorised.
#[multiversion(targets("x86_64+avx2"))]
fn slots_in_use(slots: &[ffi::setentry]) -> u64 {
    let mut in_use = 0;
    for (index, slot) in slots.iter().enumerate() {
        let was_removed = slot.hash == -1;
        in_use |= u64::from(!slot.key.is_null() & !was_removed) << index;
    }
    in_use
}

/// # Safety
/// `dict` is a live dict.
unsafe fn read_keys(dict: *mut PyObject, packed: &mut Packed) -> Result<bool> {
    let (mut items, mut position) = ([std::ptr::null_mut(); BATCH], 0);
    loop {
        let mut count = 0;
        // SAFETY: `PyDict_Next` lends keys that the dict keeps alive, and may be given no place
        // for the values.
        unsafe {
            let no_value = std::ptr::null_mut();
            while count < BATCH
                && ffi::PyDict_Next(dict, &mut position, &mut items[count], no_value) != 0
            {
                count += 1;
            }
            if !read_items(&items[..count], packed)? {
                return Ok(false);
            }
        }
        if count < BATCH {
            return Ok(true);
        }
    }
}

/// # Safety
/// Every item is a live object.
unsafe fn read_items(items: &[*mut PyObject], packed: &mut Packed) -> Result<bool> {
    let read_ascii = if packed.width() == 1 { read_ascii::<1> } else { read_ascii::<2> };
    for batch in items.chunks(BATCH) {
        // SAFETY: as above. An item is read as a `str` only once it has shown that it is one.
        unsafe {
            if packed.width() <= 2 && read_ascii(batch, packed)? {
                continue;
            }
            for &item in batch {
                let Some(count) = letter_count(item) else { return Ok(false) };
                if count == packed.length && !letters(item, count).push_to(packed)? {
                    return Ok(false);
                }
            }
        }
    }
    Ok(true)
}

/// Packs the batch if each word of the right length is ASCII, and otherwise none of it. Most are,
/// and this loop has no call in it to slow it down.
///
/// # Safety
/// Every item is a live object.
#[inline(never)]
unsafe fn read_ascii<const N: usize>(batch: &[*mut PyObject], packed: &mut Packed) -> Result<bool> {
    let length = packed.length;
    packed.push_keys::<N>(batch.len(), |keys| {
        let mut count = 0;
        for &item in batch {
            // SAFETY: `item` is alive, and is read only as a `str` of `length` letters.
            unsafe {
                if letter_count(item)? == length {
                    keys[count] = key_of(ascii_letters(item, length)?);
                    count += 1;
                }
            }
        }
        Some(count)
    })
}

/// `None` unless `item` is a plain `str`.
///
/// # Safety
/// `item` is a live object.
#[inline(always)]
unsafe fn letter_count(item: *mut PyObject) -> Option<usize> {
    // SAFETY: `item` is checked to be a `str` before it is read as one.
    unsafe {
        if ffi::PyUnicode_CheckExact(item) == 0 {
            return None;
        }
        match (*item.cast::<ffi::PyASCIIObject>()).length {
            // A string from the C API that 3.12 removed has length 0 until it is first used.
            #[cfg(not(Py_3_12))]
            0 if ffi::PyUnicode_IS_READY(item) == 0 => None,
            count => Some(count as usize),
        }
    }
}

/// # Safety
/// `word` is a live `str` of `length` letters.
#[inline(always)]
unsafe fn ascii_letters<'a>(word: *mut PyObject, length: usize) -> Option<&'a [u8]> {
    // SAFETY: the letters of a compact ASCII string follow its header, a byte each.
    unsafe {
        let letters = word.cast::<ffi::PyASCIIObject>().add(1).cast::<u8>();
        is_compact_ascii(word).then(|| from_raw_parts(letters, length))
    }
}

/// # Safety
/// `word` is a live `str`.
#[inline(always)]
unsafe fn is_compact_ascii(word: *mut PyObject) -> bool {
    let header = word.cast::<ffi::PyASCIIObject>();
    // SAFETY: every `str` starts with this header.
    unsafe {
        // pyo3 hides the flags from 3.14. C extensions compile them in, so within 3.14 they stay.
        if cfg!(all(Py_3_14, not(Py_3_15), target_endian = "little")) {
            const COMPACT_AND_ASCII: u8 = 0b110_0000;
            let flags = (&raw const (*header).hash).add(1).cast::<u8>().read();
            return flags & COMPACT_AND_ASCII == COMPACT_AND_ASCII;
        }
        #[cfg(not(Py_3_14))]
        return ffi::PyUnicode_IS_COMPACT_ASCII(word) != 0;
        // No other sort of string has its letters so soon after the start.
        #[cfg(Py_3_14)]
        return ffi::PyUnicode_DATA(word) == header.add(1).cast();
    }
}

/// # Safety
/// `word` is a live `str` of `count` letters.
#[inline(always)]
unsafe fn letters<'a>(word: *mut PyObject, count: usize) -> Letters<'a> {
    // SAFETY: its data is `count` code points, each of the size that its kind gives.
    unsafe {
        if let Some(ascii) = ascii_letters(word, count) {
            return Letters::OneByte(ascii);
        }
        let data = ffi::PyUnicode_DATA(word);
        match ffi::PyUnicode_KIND(word) {
            ffi::PyUnicode_1BYTE_KIND => Letters::OneByte(from_raw_parts(data.cast(), count)),
            ffi::PyUnicode_2BYTE_KIND => Letters::TwoBytes(from_raw_parts(data.cast(), count)),
            _ => Letters::FourBytes(from_raw_parts(data.cast(), count)),
        }
    }
}

/// The code points of a string, as Python keeps them.
enum Letters<'a> {
    OneByte(&'a [u8]),
    TwoBytes(&'a [u16]),
    FourBytes(&'a [u32]),
}

impl Letters<'_> {
    /// False if one of them is a lone surrogate.
    #[inline(always)]
    fn push_to(self, packed: &mut Packed) -> Result<bool> {
        match self {
            Self::OneByte(points) => packed.push_latin_1(points).map(|()| true),
            Self::TwoBytes(points) => {
                packed.push_code_points(points.iter().map(|&point| point.into()))
            }
            Self::FourBytes(points) => packed.push_code_points(points.iter().copied()),
        }
    }
}

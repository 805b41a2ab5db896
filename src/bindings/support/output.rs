//! Builds Python results so that running out of memory raises, where pyo3's shortcuts panic.

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList, PyString, PyType};

use super::finalisers::while_allocating;
use super::run::poll;
use crate::support::memory;

/// pyo3 panics if it cannot make a number or a tuple. So a long list stops while there is still
/// room for its next items.
const ITEMS_BETWEEN_CHECKS: usize = 4096;
const ROOM_FOR_THEM: usize = 4 << 20;

/// `kind` is `list`, or a subclass of it that adds no Python code to making one.
#[inline]
pub fn list_of_kind<'py, T: IntoPyObject<'py>>(
    kind: &Bound<'py, PyType>,
    items: impl IntoIterator<Item = PyResult<T>>,
) -> PyResult<Bound<'py, PyList>> {
    while_allocating(kind.py(), || {
        let list: Bound<'py, PyList> = kind.call0()?.cast_into()?;
        let items = items.into_iter();
        if items.size_hint().0 >= ITEMS_BETWEEN_CHECKS {
            memory::check_room(ROOM_FOR_THEM)?;
        }
        for (index, item) in items.enumerate() {
            poll(list.py(), index)?;
            if (index + 1).is_multiple_of(ITEMS_BETWEEN_CHECKS) {
                memory::check_room(ROOM_FOR_THEM)?;
            }
            list.append(item?)?;
        }
        Ok(list)
    })
}

pub fn list<'py, T: IntoPyObject<'py>>(
    py: Python<'py>,
    items: impl IntoIterator<Item = PyResult<T>>,
) -> PyResult<Bound<'py, PyList>> {
    list_of_kind(&py.get_type::<PyList>(), items)
}

/// Any value that is, or holds, a container: a tuple, or an object of ours.
pub fn object<'py>(py: Python<'py>, value: impl IntoPyObject<'py>) -> PyResult<Bound<'py, PyAny>> {
    while_allocating(py, || value.into_bound_py_any(py))
}

pub fn string<'py>(py: Python<'py>, text: &str) -> PyResult<Bound<'py, PyString>> {
    PyString::from_bytes(py, text.as_bytes())
}

/// Native-endian 32-bit numbers.
pub fn numbers<'py>(
    py: Python<'py>,
    numbers: impl ExactSizeIterator<Item = u32>,
) -> PyResult<Bound<'py, PyBytes>> {
    PyBytes::new_with(py, 4 * numbers.len(), |bytes| {
        for (index, (place, number)) in bytes.as_chunks_mut().0.iter_mut().zip(numbers).enumerate()
        {
            poll(py, index)?;
            *place = number.to_ne_bytes();
        }
        Ok(())
    })
}

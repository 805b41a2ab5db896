//! Builds Python results so that running out of memory raises, where pyo3's shortcuts panic.

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList};

use super::run::check_signals;

pub fn append_all<'py, T: IntoPyObject<'py>>(
    list: Bound<'py, PyList>,
    items: impl IntoIterator<Item = PyResult<T>>,
) -> PyResult<Bound<'py, PyList>> {
    for (index, item) in items.into_iter().enumerate() {
        check_signals(list.py(), index)?;
        list.append(item?)?;
    }
    Ok(list)
}

pub fn list<'py, T: IntoPyObject<'py>>(
    py: Python<'py>,
    items: impl IntoIterator<Item = PyResult<T>>,
) -> PyResult<Bound<'py, PyList>> {
    append_all(py.get_type::<PyList>().call0()?.cast_into()?, items)
}

/// Native-endian 32-bit numbers.
pub fn numbers<'py>(
    py: Python<'py>,
    numbers: impl ExactSizeIterator<Item = u32>,
) -> PyResult<Bound<'py, PyBytes>> {
    PyBytes::new_with(py, 4 * numbers.len(), |bytes| {
        for (index, (place, number)) in bytes.as_chunks_mut().0.iter_mut().zip(numbers).enumerate()
        {
            check_signals(py, index)?;
            *place = number.to_ne_bytes();
        }
        Ok(())
    })
}

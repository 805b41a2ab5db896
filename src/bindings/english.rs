//! Questions about the built-in English that need no graph.

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;

use crate::dictionary::english::{self, Kind};
use crate::dictionary::language;

/// Whether `clean` leaves `word` out.
#[pyfunction]
pub fn is_offensive(word: &str) -> bool {
    english::find(word).is_some_and(|word| word.kind == Kind::Offensive)
}

#[pyfunction]
pub fn looks_english(sample: Vec<PyBackedStr>) -> PyResult<bool> {
    Ok(language::looks_english(sample.iter().map(|word| &**word))?)
}

//! How a graph spells its words.

use pyo3::prelude::*;
use pyo3::types::PyString;

use super::support::output;
use crate::words::Normalize;

#[pyclass(frozen, module = "wordladder._native")]
pub struct Spelling {
    pub normalize: Normalize,
}

#[pymethods]
impl Spelling {
    #[new]
    fn new(normalize: bool) -> Self {
        Self { normalize: if normalize { Normalize::Standard } else { Normalize::Off } }
    }

    /// A string with a lone surrogate is no word, and comes back as it is.
    fn spell<'py>(&self, word: &Bound<'py, PyString>) -> PyResult<Bound<'py, PyString>> {
        match word.to_str() {
            Ok(text) => respelled(word, text, self.normalize),
            Err(_) => Ok(word.clone()),
        }
    }
}

/// `word`, whose text is `text`, normalised. It is a plain `str`, since an object of a subclass
/// could behave otherwise or be part of a cycle.
#[inline(always)]
pub fn respelled<'py>(
    word: &Bound<'py, PyString>,
    text: &str,
    normalize: Normalize,
) -> PyResult<Bound<'py, PyString>> {
    let normal = normalize.apply(text)?;
    let is_unchanged = matches!(normal, std::borrow::Cow::Borrowed(_)) || normal == text;
    if is_unchanged && word.is_exact_instance_of::<PyString>() {
        return Ok(word.clone());
    }
    output::string(word.py(), &normal)
}

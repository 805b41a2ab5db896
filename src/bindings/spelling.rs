//! How a graph spells its words.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};

use super::support::output;
use crate::support::memory;
use crate::words::{self, MarkedLetters, Normalize, Script};

#[pyclass(frozen, module = "wordladder._native")]
pub struct Spelling(pub words::Spelling);

#[pymethods]
impl Spelling {
    /// `listed` holds the letters of the script named "listed".
    #[new]
    #[pyo3(signature = (normalize, script = "code points", listed = Vec::new()))]
    fn new(normalize: &str, script: &str, listed: Vec<String>) -> PyResult<Self> {
        let unknown = |name| Err(PyValueError::new_err(format!("no spelling is named {name}")));
        let normalize = match normalize {
            "off" => Normalize::Off,
            "lines" => Normalize::Lines,
            "standard" => Normalize::Standard,
            "unaccented" => Normalize::Unaccented(MarkedLetters::among(&listed)),
            "turkish" => Normalize::Turkish,
            name => return unknown(name),
        };
        let script = match script {
            "code points" => Script::CodePoints,
            "graphemes" => Script::Graphemes,
            "jamo" => Script::Jamo,
            "spaced" => Script::Spaced,
            "listed" => Script::listed(listed),
            name => return unknown(name),
        };
        Ok(Self(words::Spelling { normalize, script }))
    }

    #[getter]
    fn counts_code_points(&self) -> bool {
        self.0.counts_code_points()
    }

    #[getter]
    fn is_exact(&self) -> bool {
        !self.0.normalize.changes_case()
    }

    /// Whether a space separates letters, and so never words.
    #[getter]
    fn is_spaced(&self) -> bool {
        matches!(self.0.script, Script::Spaced)
    }

    /// Each letter of `word`, with the start and the end of the slice that spells it.
    fn letters<'py>(&self, py: Python<'py>, word: &str) -> PyResult<Bound<'py, PyList>> {
        let (mut letters, mut bytes_read, mut code_points_read) = (Vec::new(), 0, 0);
        self.0.script.split(word, |letter, span| {
            code_points_read += word[bytes_read..span.end].chars().count();
            bytes_read = span.end;
            let start = code_points_read - word[span].chars().count();
            memory::push(&mut letters, (letter.to_owned(), start, code_points_read))
        })?;
        output::list(py, letters.into_iter().map(Ok))
    }

    /// A string with a lone surrogate is no word, and comes back as it is.
    fn spell<'py>(&self, word: &Bound<'py, PyString>) -> PyResult<Bound<'py, PyString>> {
        match word.to_str() {
            Ok(text) => respelled(word, text, &self.0),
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
    spelling: &words::Spelling,
) -> PyResult<Bound<'py, PyString>> {
    let normal = spelling.normalized(text)?;
    let is_unchanged = matches!(normal, std::borrow::Cow::Borrowed(_)) || normal == text;
    if is_unchanged && word.is_exact_instance_of::<PyString>() {
        return Ok(word.clone());
    }
    output::string(word.py(), &normal)
}

//! The words of a file, which stay in its bytes until they are wanted.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyList, PyString, PyType};

use super::spelling::Spelling;
use super::support::output;
use super::support::run::run;
use crate::dictionary::Entries;
use crate::lists::rows::{self, Layout};
use crate::lists::{CaseClash, List, Names, OddEntries, Sample, Share, counts, survey};
use crate::words::Normalize;

/// Scanning this many bytes counts as one unit of work for `run`.
const BYTES_A_UNIT: usize = 16;

#[pyclass(frozen, module = "wordladder._native")]
pub struct FileWords {
    /// UTF-8, with an entry on each line.
    lines: PyBackedBytes,
    normalize: Normalize,
    names: Names,
    keeps_lengths: bool,
    /// Whether the text is plainly one word on each line, and needs no general reader.
    #[pyo3(get)]
    is_plain: bool,
    #[pyo3(get)]
    has_words: bool,
    /// "notation" or "turkish", and two entries that show it, if lower-casing would go wrong.
    #[pyo3(get)]
    case_clash: Option<(&'static str, String, String)>,
}

#[pymethods]
impl FileWords {
    /// `names` is as for `read_words`, where the usual rule applies. Bytes that are not UTF-8 are a
    /// `ValueError`.
    #[new]
    fn new(
        py: Python<'_>,
        lines: PyBackedBytes,
        spelling: &Spelling,
        names: Option<bool>,
    ) -> PyResult<Self> {
        let (text, normalize) = (decoded(&lines)?, spelling.0.normalize.clone());
        let (survey, names, has_words, clash) = run(py, text.len() / BYTES_A_UNIT, |watch| {
            let sample = Sample::of(text)?;
            let names = Names::chosen(names, text, &sample, &normalize, watch)?;
            let survey = survey(text, watch)?;
            let list =
                List { text, normalize: &normalize, names, keeps_lengths: survey.keeps_lengths };
            let clash = CaseClash::find(text, &sample, &spelling.0, watch)?;
            Ok((survey, names, list.has_words(watch)?, clash))
        })?;
        let case_clash = clash.map(|clash| match clash {
            CaseClash::Notation(first, second) => ("notation", first.into(), second.into()),
            CaseClash::Turkish(dotted, dotless) => ("turkish", dotted.into(), dotless.into()),
        });
        let (is_plain, keeps_lengths) = (survey.is_plain, survey.keeps_lengths);
        Ok(Self { lines, normalize, names, keeps_lengths, is_plain, has_words, case_clash })
    }

    /// The first entry that is unlike a word, their number, and whether that is "few", "many" or
    /// "most" of the entries.
    fn odd_entries(&self, py: Python<'_>) -> PyResult<Option<(&str, usize, &'static str)>> {
        let text = if self.is_plain { "" } else { decoded(&self.lines)? };
        let odd = run(py, text.len(), |watch| OddEntries::find(text, watch))?;
        Ok(odd.map(|OddEntries { first, count, share }| match share {
            Share::Few => (first, count, "few"),
            Share::Many => (first, count, "many"),
            Share::Most => (first, count, "most"),
        }))
    }

    /// The words in their order without repeats, as a `kind` of list, and the names left out.
    fn distinct<'py>(
        &self,
        kind: &Bound<'py, PyType>,
    ) -> PyResult<(Bound<'py, PyList>, Bound<'py, PyString>)> {
        let (py, list) = (kind.py(), self.list()?);
        let (words, names) = run(py, self.lines.len(), |watch| list.distinct(watch))?;
        let strings = (0..words.len()).map(|index| output::string(py, words.get(index)));
        Ok((output::list_of_kind(kind, strings)?, output::string(py, &names)?))
    }
}

impl FileWords {
    pub fn list(&self) -> PyResult<List<'_>> {
        let Self { normalize, names, keeps_lengths, .. } = self;
        let text = decoded(&self.lines)?;
        Ok(List { text, normalize, names: *names, keeps_lengths: *keeps_lengths })
    }

    /// About how much work it is to find the words of one length.
    pub fn scan_size(&self) -> usize {
        self.lines.len() / BYTES_A_UNIT
    }

    /// As [`List::entries`].
    pub fn entries(
        &self,
        py: Python<'_>,
        length: Option<usize>,
        counts: Option<&Counts>,
    ) -> PyResult<(Entries, String)> {
        let (list, counts) = (self.list()?, counts.map_or(&[][..], |counts| &counts.0));
        run(py, self.lines.len(), |watch| list.entries(length, counts, watch))
    }
}

fn decoded(bytes: &[u8]) -> PyResult<&str> {
    simdutf8::basic::from_utf8(bytes).map_err(|_| PyValueError::new_err("not valid UTF-8"))
}

/// A column of counts, as [`counts::parse`] reads it.
#[pyclass(frozen, module = "wordladder._native")]
pub struct Counts(Vec<f64>);

#[pymethods]
impl Counts {
    #[new]
    fn new(py: Python<'_>, cells: &str) -> PyResult<Self> {
        run(py, cells.len(), |watch| counts::parse(cells, watch)).map(Self)
    }

    #[classattr]
    #[pyo3(name = "MISSING")]
    fn missing() -> [&'static str; 8] {
        counts::MISSING
    }

    fn ends_with_their_sum(&self) -> bool {
        counts::ends_with_their_sum(&self.0)
    }

    /// The lines, from 0, that cannot be read.
    fn unread<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        output::list(py, (0..self.0.len()).filter(|&line| self.0[line].is_nan()).map(Ok))
    }
}

/// Reads the attributes of Python's `Layout`.
#[derive(FromPyObject)]
pub struct PyLayout {
    width: usize,
    rows_above: usize,
    header: Option<Vec<String>>,
    word_at: usize,
    count_at: Option<usize>,
}

/// The words and the counts, a line to a row, or `None` if the rows need the general reader.
#[pyfunction]
pub fn table_columns<'py>(
    py: Python<'py>,
    text: &str,
    delimiter: char,
    layout: PyLayout,
) -> PyResult<Option<[Bound<'py, PyString>; 2]>> {
    let PyLayout { width, rows_above, header, word_at, count_at } = layout;
    let layout =
        Layout { delimiter: delimiter as u8, width, rows_above, header, word_at, count_at };
    let Some(columns) = run(py, text.len(), |watch| rows::columns(text, &layout, watch))? else {
        return Ok(None);
    };
    Ok(Some([output::string(py, &columns.words)?, output::string(py, &columns.counts)?]))
}

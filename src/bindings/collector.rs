//! Gathers the words of a file.

use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};

use super::spelling::Spelling;
use super::support::input::{string, text};
use super::support::output;
use crate::support::memory;
use crate::words::DistinctWords;

/// Takes a batch at a time, so that Python can see Ctrl-C between them.
#[pyclass(module = "wordladder._native")]
pub struct Collector(DistinctWords);

#[pymethods]
impl Collector {
    #[new]
    fn new(spelling: &Spelling, keeps_names: bool) -> Self {
        Self(DistinctWords::new(spelling.0.normalize.clone(), keeps_names))
    }

    fn names_left_out(&self) -> usize {
        self.0.names_left_out
    }

    /// `entries` is a list, or text with one on each line. Only those of a list can have counts.
    fn add(&mut self, entries: &Bound<'_, PyAny>) -> PyResult<()> {
        if let Ok(list) = entries.cast::<PyList>() {
            for entry in list {
                self.0.add_counted(text(string(&entry, "a word")?, "a word")?)?;
            }
            return Ok(());
        }
        // Lines are too short for a search of the text to beat a plain loop.
        let (lines, mut start) = (entries.extract::<&str>()?, 0);
        for line in lines.as_bytes().split(|&byte| byte == b'\n') {
            self.0.add(&lines[start..start + line.len()])?;
            start += line.len() + 1;
        }
        Ok(())
    }

    /// Of each word, given a count for each entry.
    fn rarity<'py>(&self, counts: &Bound<'py, PyList>) -> PyResult<Bound<'py, PyList>> {
        let mut numbers = memory::reserved(counts.len())?;
        for count in counts {
            numbers.push(count.extract()?);
        }
        output::list(counts.py(), self.0.rarity(&numbers)?.into_iter().map(Ok))
    }

    fn words<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let words = &self.0.words;
        output::list(py, (0..words.len()).map(|index| output::string(py, words.get(index))))
    }

    /// Each ASCII character that some word has.
    fn ascii_in_use<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyString>> {
        let mut is_used = [false; 256];
        self.0.words.text().bytes().for_each(|byte| is_used[usize::from(byte)] = true);
        let used = (0..128u8).filter(|&byte| is_used[usize::from(byte)]);
        output::string(py, &used.map(char::from).collect::<String>())
    }
}

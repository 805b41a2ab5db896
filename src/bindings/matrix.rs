//! Fills NumPy's matrix of distances through its buffer, so that no Python code runs beneath Rust.

use pyo3::buffer::{Element, PyBuffer};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use super::graph::Graph;
use super::support::input;
use super::support::run::{ALWAYS_LONG, Job, run_job};
use crate::metrics::{self, Entry};
use crate::support::memory;
use crate::traverse::Start;

/// Reads the attributes of Python's `Layout`.
#[derive(FromPyObject)]
pub struct Layout {
    /// The matrix has a row for each end, and not for each begin.
    is_transposed: bool,
    /// Otherwise the distances are found first and copied in, which is the safe twin.
    is_in_place: bool,
}

/// Fills a new array of `int16` or `int32`, which nothing else may hold yet. False means that a
/// distance did not fit.
#[pyfunction]
pub fn fill_matrix(
    graph: &Graph,
    begins: &Bound<'_, PyAny>,
    ends: &Bound<'_, PyAny>,
    matrix: &Bound<'_, PyAny>,
    layout: Layout,
    workers: usize,
    job: &Job,
) -> PyResult<bool> {
    let (mut rows, mut columns) = (Vec::new(), Vec::new());
    input::for_each(begins, "rows", |word, place| {
        Ok(memory::push(&mut rows, graph.begin(word, place)?.start)?)
    })?;
    input::for_each(ends, "columns", |word, place| {
        // No ladder ends on an unlisted word, whatever its neighbours.
        let end = graph.find(word, place)?.node().map_or(Start::Outsider(Vec::new()), Start::Word);
        Ok(memory::push(&mut columns, end)?)
    })?;
    if layout.is_transposed {
        std::mem::swap(&mut rows, &mut columns);
    }
    let task = Task { py: matrix.py(), graph, rows, columns, workers, job };
    match PyBuffer::<i16>::get(matrix) {
        Ok(narrow) => task.fill(&narrow, layout.is_in_place),
        Err(_) => task.fill(&PyBuffer::<i32>::get(matrix)?, layout.is_in_place),
    }
}

struct Task<'a> {
    py: Python<'a>,
    graph: &'a Graph,
    rows: Vec<Start>,
    columns: Vec<Start>,
    workers: usize,
    job: &'a Job,
}

impl Task<'_> {
    fn fill<T: Entry + Element>(&self, buffer: &PyBuffer<T>, is_in_place: bool) -> PyResult<bool> {
        let count = self.rows.len() * self.columns.len();
        if buffer.readonly() || !buffer.is_c_contiguous() || buffer.item_count() != count {
            return Err(PyValueError::new_err("the matrix is not a new array of the right shape"));
        }
        if is_in_place && count > 0 {
            // SAFETY: `PyBuffer::get` has checked the type and the alignment, and the lines above
            // that `count` entries lie together and can be written. The buffer keeps them there
            // until it is dropped. The caller made the array for this call, so nothing else reads
            // or writes it.
            let entries =
                unsafe { std::slice::from_raw_parts_mut(buffer.buf_ptr().cast::<T>(), count) };
            return self.measure(entries);
        }
        let mut entries = memory::filled(T::from(0u8), count)?;
        let fits = self.measure(&mut entries)?;
        buffer.copy_from_slice(self.py, &entries)?;
        Ok(fits)
    }

    fn measure<T: Entry>(&self, entries: &mut [T]) -> PyResult<bool> {
        let Self { graph, rows, columns, workers, .. } = self;
        run_job(self.py, ALWAYS_LONG, self.job, |watch| {
            metrics::distance_matrix(&graph.core, rows, columns, entries, *workers, watch)
        })
    }
}

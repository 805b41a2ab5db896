//! Confining the thread that starts a student's program.

use std::path::PathBuf;

use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;

use crate::confinement::{self, Allowed};

#[pyfunction]
pub fn confine_this_thread(
    read: Vec<PathBuf>,
    list: Vec<PathBuf>,
    write: Vec<PathBuf>,
) -> PyResult<bool> {
    confinement::confine_this_thread(&Allowed { read, list, write })
        .map_err(|error| PyOSError::new_err(format!("Landlock failed: {error}")))
}

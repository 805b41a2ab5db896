//! Holds off the garbage collector, which would run finalisers beneath Rust.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;

/// The functions of the `gc` module, all written in C.
struct GcModule {
    is_enabled: Py<PyAny>,
    disable: Py<PyAny>,
    enable: Py<PyAny>,
}

static GC: PyOnceLock<GcModule> = PyOnceLock::new();
/// Whether this module has it disabled just now. That spares nested calls the asking.
static IS_HELD_OFF: AtomicBool = AtomicBool::new(false);

/// Called when the module loads, since an import can run Python code.
pub fn find_collector(py: Python<'_>) -> PyResult<()> {
    let module = py.import("gc")?;
    let function = |name| module.getattr(name).map(Bound::unbind);
    let collector = GcModule {
        is_enabled: function("isenabled")?,
        disable: function("disable")?,
        enable: function("enable")?,
    };
    _ = GC.set(py, collector);
    Ok(())
}

/// For making a list, a tuple or a dict, which starts a collection now and then up to Python 3.11.
#[inline]
pub fn while_allocating<T>(py: Python<'_>, make: impl FnOnce() -> PyResult<T>) -> PyResult<T> {
    if cfg!(Py_3_12) { make() } else { without_collection(py, make) }
}

/// Runs signal handlers, on the main thread. From Python 3.12, collections start here instead.
#[inline]
pub fn check_signals(py: Python<'_>) -> PyResult<()> {
    if cfg!(all(Py_3_12, not(Py_3_14))) {
        return without_collection(py, || py.check_signals());
    }
    py.check_signals()
}

fn without_collection<T>(py: Python<'_>, work: impl FnOnce() -> PyResult<T>) -> PyResult<T> {
    let Some(collector) = GC.get(py) else { return work() };
    if IS_HELD_OFF.load(Relaxed) || !collector.is_enabled.call0(py)?.is_truthy(py)? {
        return work();
    }
    collector.disable.call0(py)?;
    IS_HELD_OFF.store(true, Relaxed);
    let outcome = work();
    IS_HELD_OFF.store(false, Relaxed);
    collector.enable.call0(py)?;
    outcome
}

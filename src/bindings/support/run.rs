//! Runs Rust work for Python: the GIL, Ctrl-C, progress and errors.

use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

use pyo3::exceptions::{PyKeyboardInterrupt, PyMemoryError, PyValueError};
use pyo3::prelude::*;

use crate::support::error::{Error, Result};
use crate::support::memory;
use crate::support::watch::{Progress, Watch};

/// Work on fewer words or letters than this keeps the GIL: taking it back can cost 5 ms.
const LONG_WORK: usize = 50_000;
/// The size of work that is long on any graph worth asking.
pub const ALWAYS_LONG: usize = LONG_WORK;
const POLL_INTERVAL: Duration = Duration::from_millis(40);

#[inline]
pub fn run<T: Send>(
    py: Python<'_>,
    size: usize,
    work: impl FnOnce(&Watch) -> Result<T> + Send,
) -> PyResult<T> {
    run_with_progress(py, size, None, work)
}

#[inline]
pub fn run_with_progress<T: Send>(
    py: Python<'_>,
    size: usize,
    progress: Option<&Py<PyAny>>,
    work: impl FnOnce(&Watch) -> Result<T> + Send,
) -> PyResult<T> {
    let report = |py: Python<'_>, state: Progress| {
        progress.map_or(Ok(()), |callback| callback.call1(py, (state.done, state.total)).map(drop))
    };
    let watched = || {
        let (last_poll, raised) = (Cell::new(None), RefCell::new(None));
        let carry_on = |state| {
            let now = Instant::now();
            if last_poll.get().is_none_or(|last| now - last < POLL_INTERVAL) {
                last_poll.set(last_poll.get().or(Some(now)));
                return true;
            }
            // There is nothing to attach to while the interpreter exits under a daemon thread.
            let polled =
                Python::try_attach(|py| py.check_signals().and_then(|()| report(py, state)));
            last_poll.set(Some(Instant::now()));
            raised.replace(polled.and_then(PyResult::err));
            raised.borrow().is_none()
        };
        let watch = Watch::new(&carry_on);
        match work(&watch) {
            Ok(result) => Ok((result, watch.progress())),
            Err(error) => Err(raised.take().unwrap_or_else(|| error.into())),
        }
    };
    let (result, state) = if size < LONG_WORK { watched() } else { py.detach(watched) }?;
    report(py, state)?;
    Ok(result)
}

/// For loops that hold the GIL: lets Ctrl-C in now and then, and sees memory run low.
#[inline]
pub fn check_signals(py: Python<'_>, index: usize) -> PyResult<()> {
    if index % (1 << 17) == (1 << 17) - 1 {
        memory::check_headroom()?;
    }
    if index % 1024 == 1023 { py.check_signals() } else { Ok(()) }
}

impl From<Error> for PyErr {
    fn from(error: Error) -> Self {
        match error {
            Error::Stopped => PyKeyboardInterrupt::new_err(()),
            Error::OutOfMemory => PyMemoryError::new_err(()),
            Error::TooLarge { what, limit } => {
                PyMemoryError::new_err(format!("too many {what}: the limit is {limit}"))
            }
            Error::TooFewPuzzles { available } => PyValueError::new_err(format!(
                "start + count is more than the number of puzzles that qualify, which is {available}"
            )),
        }
    }
}

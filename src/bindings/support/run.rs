//! Runs Rust work for Python: the GIL, Ctrl-C and progress.

use std::cell::RefCell;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use pyo3::prelude::*;

use super::finalisers::check_signals;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::{Progress, Watch};

/// Work on fewer words or letters than this keeps the GIL: taking it back can cost 5 ms.
const LONG_WORK: usize = 50_000;
/// The size of work that is long on any graph worth asking.
pub const ALWAYS_LONG: usize = LONG_WORK;
const POLL_INTERVAL: Duration = Duration::from_millis(40);

/// Lets one thread follow, and stop, the work of another.
#[pyclass(frozen, module = "wordladder._native")]
#[derive(Default)]
pub struct Job {
    done: AtomicUsize,
    total: AtomicUsize,
    is_stopped: AtomicBool,
}

#[pymethods]
impl Job {
    #[new]
    fn new() -> Self {
        Self::default()
    }

    #[getter]
    fn done(&self) -> usize {
        self.done.load(Relaxed)
    }

    /// 0 until it is known.
    #[getter]
    fn total(&self) -> usize {
        self.total.load(Relaxed)
    }

    fn stop(&self) {
        self.is_stopped.store(true, Relaxed);
    }
}

impl Job {
    fn record(&self, progress: Progress) {
        self.total.store(progress.total, Relaxed);
        self.done.store(progress.done, Relaxed);
    }
}

/// Runs Python's signal handlers now and then, and keeps what they raise.
#[derive(Default)]
struct Signals {
    /// Set at the first poll, so that short work never reads the clock.
    due: Option<Instant>,
    raised: Option<PyErr>,
}

impl Signals {
    fn allow_work(&mut self) -> bool {
        let now = Instant::now();
        if now >= *self.due.get_or_insert(now + POLL_INTERVAL) {
            // There is nothing to attach to while the interpreter exits under a daemon thread.
            self.raised = Python::try_attach(check_signals).and_then(PyResult::err);
            self.due = Some(Instant::now() + POLL_INTERVAL);
        }
        self.raised.is_none()
    }
}

/// `size` is about how many words or letters the work will touch.
#[inline]
pub fn run<T: Send>(
    py: Python<'_>,
    size: usize,
    work: impl FnOnce(&Watch) -> Result<T> + Send,
) -> PyResult<T> {
    run_job(py, size, &Job::default(), work)
}

#[inline]
pub fn run_job<T: Send>(
    py: Python<'_>,
    size: usize,
    job: &Job,
    work: impl FnOnce(&Watch) -> Result<T> + Send,
) -> PyResult<T> {
    let watched = || {
        let signals = RefCell::new(Signals::default());
        let carry_on = |progress| {
            job.record(progress);
            !job.is_stopped.load(Relaxed) && signals.borrow_mut().allow_work()
        };
        let watch = Watch::new(&carry_on);
        let outcome = work(&watch);
        job.record(watch.progress());
        outcome.map_err(|error| (error, signals.take().raised))
    };
    let outcome = if size < LONG_WORK { watched() } else { py.detach(watched) };
    outcome.map_err(|(error, raised)| raised.unwrap_or_else(|| error.into()))
}

/// For item `index` of a loop that holds the GIL: lets Ctrl-C in, and sees memory run low.
#[inline]
pub fn poll(py: Python<'_>, index: usize) -> PyResult<()> {
    let count = index + 1;
    if count.is_multiple_of(1 << 17) {
        memory::check_headroom()?;
    }
    if count.is_multiple_of(1024) { check_signals(py) } else { Ok(()) }
}

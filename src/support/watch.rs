//! How long work reports its progress and learns that it should stop.

use std::cell::Cell;
use std::cmp::Ordering;

use crate::support::error::{Error, Result};
use crate::support::memory;

/// Units of work, each some nanoseconds, between two polls.
const POLL_EVERY: usize = 1 << 16;

/// In tasks. The total is 0 until it is known.
#[derive(Clone, Copy)]
pub struct Progress {
    pub done: usize,
    pub total: usize,
}

/// Belongs to one thread, which tells it of the work that it does.
pub struct Watch<'a> {
    carry_on: &'a dyn Fn(Progress) -> bool,
    work: Cell<usize>,
    progress: Cell<Progress>,
}

impl<'a> Watch<'a> {
    pub fn new(carry_on: &'a dyn Fn(Progress) -> bool) -> Self {
        Self { carry_on, work: Cell::new(0), progress: Cell::new(Progress { done: 0, total: 0 }) }
    }

    #[cfg(test)]
    pub fn never() -> Self {
        Self::new(&|_| true)
    }

    pub fn progress(&self) -> Progress {
        self.progress.get()
    }

    pub fn report(&self, progress: Progress) {
        self.progress.set(progress);
    }

    /// Counts `work`, and fails if enough has been done to ask and the answer is to stop.
    #[inline]
    pub fn spend(&self, work: usize) -> Result<()> {
        self.work.set(self.work.get() + work);
        if self.work.get() < POLL_EVERY { Ok(()) } else { self.poll() }
    }

    #[cold]
    pub fn poll(&self) -> Result<()> {
        self.work.set(0);
        (self.carry_on)(self.progress.get()).then_some(()).ok_or(Error::Stopped)
    }

    /// For buffers so large that just touching their memory takes long enough to need stopping.
    pub fn filled<T: Clone>(&self, value: T, len: usize) -> Result<Vec<T>> {
        let mut items = memory::reserved(len)?;
        while items.len() < len {
            let more = (len - items.len()).min(1 << 12);
            self.spend(more * size_of::<T>() / 4)?;
            items.resize(items.len() + more, value.clone());
        }
        Ok(items)
    }

    /// An unstable sort that can be stopped.
    #[inline]
    pub fn sort_by<T>(
        &self,
        items: &mut [T],
        order: impl Fn(&T, &T) -> Ordering + Copy,
    ) -> Result<()> {
        self.spend(items.len())?;
        if items.len() <= POLL_EVERY {
            items.sort_unstable_by(order);
            return Ok(());
        }
        self.sort_in_halves(items, order)
    }

    fn sort_in_halves<T>(
        &self,
        items: &mut [T],
        order: impl Fn(&T, &T) -> Ordering + Copy,
    ) -> Result<()> {
        if !items.is_sorted_by(|a, b| order(a, b).is_le()) {
            let (before, _, after) = items.select_nth_unstable_by(items.len() / 2, order);
            self.sort_by(before, order)?;
            self.sort_by(after, order)?;
        }
        Ok(())
    }
}

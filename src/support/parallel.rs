//! Numbered tasks shared between scoped threads. A global pool would deadlock in a forked child.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::support::error::{Error, Result};
use crate::support::memory;
use crate::support::watch::Watch;

/// As `workers`: every core that the process may use.
pub const ALL_CORES: usize = usize::MAX;

/// Runs tasks `0..tasks` on at most `workers` threads, the calling one included, and returns the
/// state of each thread. Which thread takes which task is not fixed.
pub fn fold<S: Send>(
    tasks: usize,
    workers: usize,
    watch: &Watch,
    new_state: impl Fn(&Watch) -> Result<S> + Sync,
    run: impl Fn(&mut S, usize, &Watch) -> Result<()> + Sync,
) -> Result<Vec<S>> {
    let (next, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let stop = AtomicBool::new(false);
    let work = |watch: &Watch| {
        let outcome = new_state(watch).and_then(|mut state| {
            while let task = next.fetch_add(1, Relaxed)
                && task < tasks
            {
                run(&mut state, task, watch)?;
                done.fetch_add(1, Relaxed);
            }
            Ok(state)
        });
        stop.fetch_or(outcome.is_err(), Relaxed);
        outcome
    };
    // Only the calling thread may ask the caller's watch; the others read the flag.
    let relay = |_| {
        watch.progress.set((done.load(Relaxed), tasks));
        !stop.load(Relaxed) && !stop.fetch_or(watch.poll().is_err(), Relaxed)
    };

    let mut outcomes = thread::scope(|scope| {
        let (sender, finished) = mpsc::channel();
        for _ in 1..thread_count(workers.min(tasks)) {
            let (sender, work, stop) = (sender.clone(), &work, &stop);
            let helper = move || drop(sender.send(work(&Watch::new(&|_| !stop.load(Relaxed)))));
            if thread::Builder::new().spawn_scoped(scope, helper).is_err() {
                break; // The threads that did start take the rest.
            }
        }
        drop(sender);
        let mut outcomes = vec![work(&Watch::new(&relay))];
        loop {
            match finished.recv_timeout(Duration::from_millis(10)) {
                Ok(outcome) => outcomes.push(outcome),
                Err(RecvTimeoutError::Timeout) => _ = relay((0, 0)),
                Err(RecvTimeoutError::Disconnected) => return outcomes,
            }
        }
    });
    // A real failure goes ahead of the stops that it caused.
    outcomes.sort_by_key(|outcome| matches!(outcome, Err(Error::Stopped)));
    let states = outcomes.into_iter().collect::<Result<_>>()?;
    watch.progress.set((tasks.max(1), tasks.max(1)));
    if stop.into_inner() { Err(Error::Stopped) } else { Ok(states) }
}

/// Applies `convert` to each item, `chunk` items a task, and keeps the order.
pub fn map<T: Sync, R: Send>(
    items: &[T],
    chunk: usize,
    workers: usize,
    watch: &Watch,
    convert: impl Fn(&T, &Watch) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let run = |parts: &mut Vec<_>, task: usize, watch: &Watch| {
        let mut part = memory::reserved(chunk.min(items.len()))?;
        for item in items[task * chunk..].iter().take(chunk) {
            watch.spend(16)?;
            part.push(convert(item, watch)?);
        }
        memory::push(parts, (task, part))
    };
    let parts = fold(items.len().div_ceil(chunk), workers, watch, |_| Ok(Vec::new()), run)?;
    let mut parts = memory::collect(parts.into_iter().flatten())?;
    parts.sort_unstable_by_key(|(task, _)| *task);
    let mut results = memory::reserved(items.len())?;
    results.extend(parts.into_iter().flat_map(|(_, part)| part));
    Ok(results)
}

fn thread_count(wanted: usize) -> usize {
    // Asking for the cores reads files on Linux, which small jobs should not pay for.
    if wanted <= 1 { 1 } else { wanted.min(thread::available_parallelism().map_or(1, usize::from)) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn map_keeps_the_order() {
        let items: Vec<u32> = (0..10_000).collect();
        let doubled = map(&items, 7, ALL_CORES, &Watch::never(), |item, _| Ok(item * 2));
        assert_eq!(doubled, Ok((0..20_000).step_by(2).collect()));
    }

    #[test]
    fn a_failure_stops_the_other_threads_and_is_the_one_reported() {
        let run = |(): &mut (), task, watch: &Watch| match task {
            0 => Err(Error::OutOfMemory),
            _ => loop {
                watch.spend(1)?;
            },
        };
        assert_eq!(fold(9, ALL_CORES, &Watch::never(), |_| Ok(()), run), Err(Error::OutOfMemory));
    }
}

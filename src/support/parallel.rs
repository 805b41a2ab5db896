//! Numbered tasks shared between scoped threads. A global pool would deadlock in a forked child.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::support::error::{Error, Result};
use crate::support::memory;
use crate::support::watch::{Progress, Watch};

/// Its stack, and the heap that glibc maps for it.
const ROOM_FOR_A_THREAD: usize = 160 << 20;

/// What the threads of one job share.
#[derive(Default)]
struct Queue {
    tasks: usize,
    taken: AtomicUsize,
    done: AtomicUsize,
    is_stopped: AtomicBool,
}

impl Queue {
    fn take(&self) -> Option<usize> {
        Some(self.taken.fetch_add(1, Relaxed)).filter(|&task| task < self.tasks)
    }

    fn stop(&self) {
        self.is_stopped.store(true, Relaxed);
    }

    fn is_open(&self) -> bool {
        !self.is_stopped.load(Relaxed)
    }
}

/// Runs tasks `0..tasks` on at most `workers` threads, the calling one included, and returns the
/// state of each thread. Which thread takes which task is not fixed.
pub fn fold<S: Send>(
    tasks: usize,
    workers: usize,
    watch: &Watch,
    new_state: impl Fn(&Watch) -> Result<S> + Sync,
    run: impl Fn(&mut S, usize, &Watch) -> Result<()> + Sync,
) -> Result<Vec<S>> {
    let queue = Queue { tasks, ..Queue::default() };
    let work = |watch: &Watch| {
        let outcome = new_state(watch).and_then(|mut state| {
            while let Some(task) = queue.take() {
                run(&mut state, task, watch)?;
                queue.done.fetch_add(1, Relaxed);
            }
            Ok(state)
        });
        if outcome.is_err() {
            queue.stop();
        }
        outcome
    };
    // Only the calling thread may ask the caller's watch. It tells the others through the queue.
    let relay = || {
        watch.report(Progress { done: queue.done.load(Relaxed), total: tasks });
        if queue.is_open() && watch.poll().is_err() {
            queue.stop();
        }
        queue.is_open()
    };

    let mut outcomes = thread::scope(|scope| {
        let (sender, finished) = mpsc::channel();
        for _ in 1..thread_count(workers.min(tasks)) {
            let (sender, work, queue) = (sender.clone(), &work, &queue);
            let helper = move || _ = sender.send(work(&Watch::new(&|_| queue.is_open())));
            if !try_to_start(scope, helper) {
                break; // The threads that did start take the rest.
            }
        }
        drop(sender);
        let mut outcomes = vec![work(&Watch::new(&|_| relay()))];
        loop {
            match finished.recv_timeout(Duration::from_millis(10)) {
                Ok(outcome) => outcomes.push(outcome),
                Err(RecvTimeoutError::Timeout) => _ = relay(),
                Err(RecvTimeoutError::Disconnected) => return outcomes,
            }
        }
    });
    // A real failure goes ahead of the stops that it caused.
    outcomes.sort_by_key(|outcome| matches!(outcome, Err(Error::Stopped)));
    let states = outcomes.into_iter().collect::<Result<_>>()?;
    watch.report(Progress { done: tasks.max(1), total: tasks.max(1) });
    if queue.is_open() { Ok(states) } else { Err(Error::Stopped) }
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

/// A thread aborts the process if memory runs out while it sets itself up. So it starts only where
/// there is room to spare, and this thread allocates nothing more until it is running.
fn try_to_start<'scope>(
    scope: &'scope thread::Scope<'scope, '_>,
    work: impl FnOnce() + Send + 'scope,
) -> bool {
    if memory::check_room(ROOM_FOR_A_THREAD).is_err() {
        return false;
    }
    let (started, has_started) = mpsc::sync_channel(1);
    let helper = move || {
        _ = started.send(());
        work();
    };
    thread::Builder::new().spawn_scoped(scope, helper).is_ok() && has_started.recv().is_ok()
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
        let doubled = map(&items, 7, usize::MAX, &Watch::never(), |item, _| Ok(item * 2));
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
        assert_eq!(fold(9, usize::MAX, &Watch::never(), |_| Ok(()), run), Err(Error::OutOfMemory));
    }
}

//! The one driver for work that searches from many words: it renumbers, batches and folds.

use super::sweep::Sweep;
use crate::links::Links;
use crate::support::error::Result;
use crate::support::watch::Watch;
use crate::support::{memory, parallel};
use crate::words::Node;

/// Some whole components, renumbered so that buffers are small and neighbours lie close together.
/// Every node that it hands out has the new number.
pub struct AllPairs {
    pub links: Links,
    /// The graph's own number for each word.
    pub words: Vec<Node>,
    /// The words to search from, in ascending order.
    pub sources: Vec<Node>,
}

/// How the work is shared out.
#[derive(Clone, Copy)]
pub struct Batches {
    /// Sources in each.
    pub size: usize,
    pub workers: usize,
}

impl AllPairs {
    pub fn new<'a>(
        links: &Links,
        components: impl IntoIterator<Item = &'a [Node]>,
        is_source: impl Fn(Node) -> bool,
        watch: &Watch,
    ) -> Result<Self> {
        let words = memory::collect(components.into_iter().flatten().copied())?;
        let numbers = (0..words.len()).map(Node::new);
        let sources = memory::collect(numbers.filter(|&number| is_source(words[number])))?;
        Ok(Self { links: links.among(&words, None, watch)?, words, sources })
    }

    /// A fact about each word, found by the graph's number and indexed by the new one.
    pub fn column<T>(&self, fact: impl Fn(Node) -> T) -> Result<Vec<T>> {
        memory::collect(self.words.iter().map(|&word| fact(word)))
    }

    /// Calls `run` on each batch of sources, and returns the state of each thread.
    pub fn fold<S: Send>(
        &self,
        batches: Batches,
        watch: &Watch,
        new_state: impl Fn(&Watch) -> Result<S> + Sync,
        run: impl Fn(&mut S, &[Node], &Watch) -> Result<()> + Sync,
    ) -> Result<Vec<S>> {
        let tasks = memory::collect(self.sources.chunks(batches.size))?;
        let run_task = |state: &mut S, task: usize, watch: &Watch| run(state, tasks[task], watch);
        parallel::fold(tasks.len(), batches.workers, watch, new_state, run_task)
    }

    /// As `fold`, and lends each thread a sweep.
    pub fn sweep<S: Send>(
        &self,
        batches: Batches,
        watch: &Watch,
        new_state: impl Fn() -> Result<S> + Sync,
        run: impl Fn(&mut S, &mut Sweep, &[Node], &Watch) -> Result<()> + Sync,
    ) -> Result<Vec<S>> {
        let tasks = memory::collect(self.sources.chunks(batches.size))?;
        let run_batch = |state: &mut S, sweep: &mut Sweep, batch: &&[Node], watch: &Watch| {
            run(state, sweep, batch, watch)
        };
        self.sweep_each(&tasks, batches.workers, watch, |_| new_state(), run_batch)
    }

    /// As `sweep`, for work whose searches are not one from each source.
    pub fn sweep_each<T: Sync, S: Send>(
        &self,
        tasks: &[T],
        workers: usize,
        watch: &Watch,
        new_state: impl Fn(&Watch) -> Result<S> + Sync,
        run: impl Fn(&mut S, &mut Sweep, &T, &Watch) -> Result<()> + Sync,
    ) -> Result<Vec<S>> {
        let states = parallel::fold(
            tasks.len(),
            workers,
            watch,
            |watch| Ok((new_state(watch)?, Sweep::new(&self.links, watch)?)),
            |(state, sweep), task, watch| run(state, sweep, &tasks[task], watch),
        )?;
        Ok(states.into_iter().map(|(state, _)| state).collect())
    }
}

//! The one driver for work that searches from many words: it renumbers, batches and folds.

use std::cmp::Reverse;

use super::Start;
use super::bfs::Bfs;
use super::sweep::Sweep;
use crate::links::{Links, OUTSIDE};
use crate::support::error::Result;
use crate::support::rows::Rows;
use crate::support::watch::Watch;
use crate::support::{memory, parallel};
use crate::words::Node;

/// Some whole components, renumbered so that buffers are small and neighbours lie close together.
/// Every node that it hands out has the new number.
pub struct AllPairs {
    pub links: Links,
    /// The graph's own number for each word.
    pub words: Vec<Node>,
    /// The new number of each of the graph's nodes, or else `OUTSIDE`.
    pub numbers: Vec<Node>,
    /// The words to search from, in ascending order.
    pub sources: Vec<Node>,
    /// The words of each component, most links first. Loops over their links are then predictable.
    pub by_degree: Rows<Node>,
    /// The most steps from the centre of a component. No shortest ladder has over twice as many.
    pub radius: u32,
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
        let (mut words, mut by_degree, mut radius) = (Vec::new(), Rows::default(), 0);
        for members in components {
            let start = words.len();
            words.try_reserve(members.len())?;
            radius = radius.max(append_from_the_centre(&mut words, members, links, watch)?);
            by_degree.push((start..words.len()).map(Node::new))?;
        }
        let (links, numbers) = links.among(&words, None, watch)?;
        for component in 0..by_degree.len() {
            let members = by_degree.range(component);
            let rank = |&word: &Node| (Reverse(links.rows.range(word.index()).len()), word);
            watch.sort_by(&mut by_degree.items[members], |a, b| rank(a).cmp(&rank(b)))?;
        }
        let in_order = (0..words.len()).map(Node::new);
        let sources = memory::collect(in_order.filter(|&number| is_source(words[number])))?;
        Ok(Self { links, words, numbers, sources, by_degree, radius })
    }

    /// `start` in the new numbers. A word of another component becomes an outsider with no links.
    pub fn renumbered(&self, start: &Start) -> Result<Start> {
        let numbers = start.nodes().iter().map(|&node| self.numbers[node]);
        Ok(match start {
            &Start::Word(word) if self.numbers[word] != OUTSIDE => Start::Word(self.numbers[word]),
            _ => {
                let mut nodes = memory::collect(numbers.filter(|&number| number != OUTSIDE))?;
                nodes.sort_unstable();
                Start::Outsider(nodes)
            }
        })
    }

    pub fn new_sweep(&self, watch: &Watch) -> Result<Sweep<'_>> {
        Sweep::new(&self.links, &self.by_degree, watch)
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
            |watch| Ok((new_state(watch)?, self.new_sweep(watch)?)),
            |(state, sweep), task, watch| run(state, sweep, &tasks[task], watch),
        )?;
        Ok(states.into_iter().map(|(state, _)| state).collect())
    }
}

/// Sources that are equally far from the dense centre of a component cross it at the same depths,
/// which leaves a sweep few levels with much to do. Returns the steps to the last word.
fn append_from_the_centre(
    words: &mut Vec<Node>,
    component: &[Node],
    links: &Links,
    watch: &Watch,
) -> Result<u32> {
    let links_of_neighbours =
        |&word: &Node| links.of(word).iter().map(|&other| links.of(other).len()).sum::<usize>();
    let most_links = component.iter().map(|&word| links.of(word).len()).max().unwrap_or(0);
    let well_linked = component.iter().filter(|&&word| 2 * links.of(word).len() >= most_links);
    let centre = well_linked.copied().max_by_key(links_of_neighbours);
    Bfs::with(links, |bfs| {
        bfs.flood(links, centre.as_slice(), u32::MAX, watch)?;
        words.extend_from_slice(bfs.flooded());
        Ok(bfs.flooded().last().map_or(0, |&word| bfs.depth_of(word)))
    })
}

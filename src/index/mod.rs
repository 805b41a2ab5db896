//! An index that gives distances without a search, for the components that are asked about often.
//!
//! Searches pay for it in instalments, so the time spent on it is never much more than theirs. One
//! instalment is enough for English. No thread ever waits for another: one builds while the rest
//! go on searching. So a signal handler, or a child that was forked during a build, cannot hang.

mod block;
mod labels;
mod landmarks;
#[cfg(test)]
mod tests;

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use multiversion::multiversion;
use once_cell::race::OnceBox;
use rustc_hash::FxHashMap;

use self::block::Block;
use self::labels::Labeller;
use self::landmarks::Landmarks;
use crate::links::{Links, OUTSIDE};
use crate::support::error::{Error, Result};
use crate::support::memory;
use crate::support::rows::Rows;
use crate::support::watch::Watch;
use crate::traverse::Start;
use crate::traverse::all_pairs::AllPairs;
use crate::traverse::components::Components;
use crate::words::Node;

/// In a smaller component, a search is as quick.
const FEWEST_WORDS: usize = 200;
/// Labels name their roots in two bytes.
const MOST_NODES: usize = 1 << 16;
/// The most that the rows and labels of a component may take.
const BYTES_PER_WORD: usize = 1024;
/// What it costs to index a word of English, in words reached by a search.
const INSTALMENT_PER_WORD: u64 = 700;

/// The components that could have an index, in ascending order.
pub struct Index(Vec<Account>);

/// What one component's searches have cost, and its index if it has one.
pub struct Account {
    component: u32,
    spent: AtomicU64,
    /// What will have been spent by the next instalment.
    due_at: AtomicU64,
    unfinished: Mutex<Option<Box<Labeller>>>,
    table: OnceBox<Table>,
}

enum Outcome {
    Finished(Table),
    Unfinished(Box<Labeller>),
    /// The component has too many nodes, labels or steps.
    TooLarge,
}

impl Index {
    pub fn new(components: &Components) -> Result<Self> {
        let sizes = (0..).zip(components.members.iter().map(<[Node]>::len));
        let worthy = sizes.filter(|(_, size)| (FEWEST_WORDS..=MOST_NODES).contains(size));
        Ok(Self(memory::collect(worthy.map(|(component, size)| Account {
            component,
            spent: AtomicU64::new(0),
            due_at: AtomicU64::new(INSTALMENT_PER_WORD * size as u64),
            unfinished: Mutex::default(),
            table: OnceBox::new(),
        }))?))
    }

    #[inline]
    pub fn account(&self, component: u32) -> Option<&Account> {
        let place = self.0.binary_search_by_key(&component, |account| account.component).ok()?;
        Some(&self.0[place])
    }
}

impl Account {
    #[inline]
    pub fn table(&self) -> Option<&Table> {
        self.table.get()
    }

    /// `work` is in words reached by a search.
    #[inline]
    pub fn charge(&self, work: usize) {
        self.spent.fetch_add(work as u64, Relaxed);
    }

    #[inline]
    pub fn is_due(&self) -> bool {
        self.spent.load(Relaxed) >= self.due_at.load(Relaxed)
    }

    /// Works on the index for one instalment, unless another thread is doing so.
    #[cold]
    pub fn build(&self, links: &Links, component: &[Node], watch: &Watch) -> Result<()> {
        let work = INSTALMENT_PER_WORD * component.len() as u64;
        let (spent, due_at) = (self.spent.load(Relaxed), &self.due_at);
        let put_off =
            due_at.fetch_update(Relaxed, Relaxed, |at| (at <= spent).then_some(spent + work));
        let (Ok(_), Ok(mut unfinished)) = (put_off, self.unfinished.try_lock()) else {
            return Ok(());
        };
        let mut instalment = || {
            let labeller = match unfinished.take() {
                None => start(links, component, watch)?,
                kept => kept,
            };
            let Some(labeller) = labeller else { return Ok(Outcome::TooLarge) };
            carry_on(labeller, work, BYTES_PER_WORD * component.len(), watch)
        };
        match instalment() {
            Ok(Outcome::Finished(table)) => {
                _ = self.table.set(Box::new(table));
                due_at.store(u64::MAX, Relaxed);
            }
            Ok(Outcome::TooLarge) => due_at.store(u64::MAX, Relaxed),
            Ok(Outcome::Unfinished(labeller)) => *unfinished = Some(labeller),
            // The question can still be answered by a search.
            Err(Error::OutOfMemory) => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }
}

/// `None` if the component has too many nodes or steps.
fn start(links: &Links, component: &[Node], watch: &Watch) -> Result<Option<Box<Labeller>>> {
    let all = AllPairs::new(links, [component], |_| false, watch)?;
    if all.links.node_count() > MOST_NODES {
        return Ok(None);
    }
    let Some(landmarks) = Landmarks::new(&all, watch)? else { return Ok(None) };
    Ok(Some(Box::new(Labeller::new(all, landmarks, watch)?)))
}

/// Does about `work` more, towards an index of at most `bytes`.
fn carry_on(
    mut labeller: Box<Labeller>,
    work: u64,
    bytes: usize,
    watch: &Watch,
) -> Result<Outcome> {
    let limit = labeller.work.saturating_add(work);
    while labeller.search_from_the_next_root(watch)? {
        if labeller.bytes() > bytes {
            return Ok(Outcome::TooLarge);
        }
        if labeller.work > limit {
            return Ok(Outcome::Unfinished(labeller));
        }
    }
    Ok(Outcome::Finished(Table::new(*labeller)?))
}

/// The index of one component.
pub struct Table {
    /// The number here of each of the component's nodes.
    numbers: FxHashMap<Node, Node>,
    landmarks: Landmarks,
    labels: Rows<Block>,
}

impl Table {
    pub fn new(finished: Labeller) -> Result<Self> {
        let (labels, mut numbers) = (finished.labels()?, FxHashMap::default());
        numbers.try_reserve(labels.len())?;
        let numbered = (0..).map(Node).zip(finished.all.numbers);
        numbers.extend(numbered.filter(|&(_, number)| number != OUTSIDE));
        Ok(Self { numbers, landmarks: finished.landmarks, labels })
    }

    /// `end` is in the component.
    #[inline]
    pub fn distance(&self, start: &Start, end: Node) -> Option<u32> {
        let end = self.numbers[&end];
        let inside = start.nodes().iter().filter_map(|node| self.numbers.get(node));
        let halves = inside.map(|&node| halves_between(self, node, end)).min()?;
        // A hub is half a step further than its nearest member, so this rounds down.
        Some(u32::from(halves / 2) + start.lead())
    }
}

#[multiversion(targets("x86_64+avx512bw+avx512vl", "x86_64+avx2"))]
fn halves_between(table: &Table, a: Node, b: Node) -> u16 {
    let (ours, theirs) = (table.labels.row(a.index()), table.labels.row(b.index()));
    table.landmarks.halves_between(a, b).min(block::halves_through(ours, theirs))
}

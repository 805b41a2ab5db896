//! The two words that are furthest apart.

use std::cmp::Reverse;

use crate::graph::Graph;
use crate::links::Links;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;
use crate::traverse::all_pairs::{AllPairs, Batches};
use crate::traverse::bfs::Bfs;
use crate::traverse::eccentricity::Bounds;
use crate::traverse::search_set::{SearchSet, WIDTH};
use crate::traverse::sweep::one_search_each;
use crate::words::Node;

/// The bounds have stalled when this many searches rule out fewer words than one sweep would.
const SEARCHES_PER_SWEEP: usize = 32;

/// A word and the steps to the furthest from it. The greatest begins the hardest ladder.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Record {
    steps: u32,
    /// Reversed, so that a tie goes to the alphabetically first.
    word: Reverse<Node>,
}

impl Record {
    fn new(steps: u32, word: Node) -> Self {
        Self { steps, word: Reverse(word) }
    }
}

/// Of the furthest pairs of words of `length` letters, the alphabetically first.
pub fn hardest_pair(
    graph: &Graph,
    length: Option<usize>,
    workers: usize,
    watch: &Watch,
) -> Result<Option<(Node, Node)>> {
    let links = &graph.links;
    let is_target = |word: Node| graph.lexicon().has_length(word, length);
    let mut best = Record::default();
    for members in graph.components.largest_first(watch)? {
        let longest_possible = members.len() as u32 - 1;
        if longest_possible < best.steps.max(1) {
            break;
        }
        let targets = memory::collect(members.iter().copied().filter(|&word| is_target(word)))?;
        let unsettled = narrow(links, &targets, &mut best, watch)?;
        if !unsettled.is_empty() {
            let is_source = |word| unsettled.binary_search(&word).is_ok();
            let all = AllPairs::new(links, [members], is_source, watch)?;
            best = best.max(best_by_sweeping(&all, &all.column(is_target)?, workers, watch)?);
        }
    }
    let Record { steps: steps @ 1.., word: Reverse(begin) } = best else { return Ok(None) };
    Bfs::with(links, |bfs| {
        bfs.flood(links, &[begin], steps, watch)?;
        let is_furthest = |&word: &Node| bfs.depth_of(word) == steps && is_target(word);
        Ok(bfs.flooded().iter().copied().filter(is_furthest).min().map(|end| (begin, end)))
    })
}

/// Raises `best` until no target can beat it or the bounds stall. Returns those that still can,
/// in ascending order.
fn narrow(links: &Links, targets: &[Node], best: &mut Record, watch: &Watch) -> Result<Vec<Node>> {
    let mut bounds = Bounds::new(links, targets)?;
    loop {
        let before = bounds.candidates.len();
        for _ in 0..SEARCHES_PER_SWEEP {
            let Some((word, steps)) = bounds.tighten(watch)? else { return Ok(Vec::new()) };
            *best = Record::new(steps, word).max(*best);
            bounds.candidates.retain(|each| Record::new(each.high, each.word) > *best);
        }
        let left = bounds.candidates.len();
        if left > WIDTH && before - left < WIDTH {
            let mut unsettled = memory::collect(bounds.candidates.iter().map(|each| each.word))?;
            watch.sort_by(&mut unsettled, Node::cmp)?;
            return Ok(unsettled);
        }
    }
}

/// The best record among the sources, found by searching from them all.
fn best_by_sweeping(
    all: &AllPairs,
    is_target: &[bool],
    workers: usize,
    watch: &Watch,
) -> Result<Record> {
    let by_thread = all.sweep(
        Batches { size: WIDTH, workers },
        watch,
        || Ok(Record::default()),
        |best, sweep, batch, watch| {
            let mut deepest = 0;
            let mut went_deepest = SearchSet::default();
            sweep.run(one_search_each(batch), u32::MAX, watch, |word, steps, searches| {
                if is_target[word] {
                    if steps > deepest {
                        deepest = steps;
                        went_deepest = SearchSet::default();
                    }
                    went_deepest.add(searches);
                }
                Ok(())
            })?;
            for search in went_deepest.iter() {
                *best = Record::new(deepest, all.words[batch[search]]).max(*best);
            }
            Ok(())
        },
    )?;
    Ok(by_thread.into_iter().max().unwrap_or_default())
}

//! The two words that are furthest apart.

use std::cmp::Reverse;

use crate::graph::Graph;
use crate::support::error::Result;
use crate::support::watch::Watch;
use crate::support::{memory, parallel};
use crate::traverse::bfs::Bfs;
use crate::traverse::eccentricity::Bounds;
use crate::traverse::sweep::{Bits, Sweep, WIDTH, one_search_each};
use crate::words::Node;

/// The bounds have stalled when this many searches rule out fewer words than one sweep would.
const SEARCHES_PER_SWEEP: usize = 32;

/// A word and its eccentricity. The greatest begins the hardest ladder.
type Record = (u32, Reverse<Node>);

const NO_RECORD: Record = (0, Reverse(Node(0)));

impl Graph {
    /// Of the furthest pairs of words of `length` letters, the alphabetically first.
    pub fn hardest_pair(
        &self,
        length: Option<usize>,
        watch: &Watch,
    ) -> Result<Option<(Node, Node)>> {
        let is_target = |word: Node| self.lexicon.has_length(word, length);
        let mut best = NO_RECORD;
        for members in self.components.largest_first(watch)? {
            if members.len() <= best.0.max(1) as usize {
                break;
            }
            let targets = memory::collect(members.iter().copied().filter(|&word| is_target(word)))?;
            let unsettled = self.narrow(&targets, &mut best, watch)?;
            best = best.max(self.sweep_record(members, &unsettled, is_target, watch)?);
        }
        let (steps @ 1.., Reverse(begin)) = best else { return Ok(None) };
        Bfs::with(&self.links, |bfs| {
            bfs.flood(&self.links, &[begin], steps, watch)?;
            let ends = bfs
                .flooded()
                .iter()
                .filter(|&&word| bfs.depth_of(word) == steps && is_target(word));
            Ok(ends.min().map(|&end| (begin, end)))
        })
    }

    /// Raises `best` until no target can beat it or the bounds stall; returns those that still can.
    fn narrow(&self, targets: &[Node], best: &mut Record, watch: &Watch) -> Result<Vec<Node>> {
        let mut bounds = Bounds::new(self, targets)?;
        loop {
            let before = bounds.candidates.len();
            for _ in 0..SEARCHES_PER_SWEEP {
                let Some((word, eccentricity)) = bounds.tighten(watch)? else {
                    return Ok(Vec::new());
                };
                *best = (eccentricity, Reverse(word)).max(*best);
                bounds.candidates.retain(|word| (word.high, Reverse(word.word)) > *best);
            }
            let left = bounds.candidates.len();
            if left > WIDTH && before - left < WIDTH {
                return memory::collect(bounds.candidates.iter().map(|word| word.word));
            }
        }
    }

    /// The best record among `sources`, found by searching from them all.
    fn sweep_record(
        &self,
        members: &[Node],
        sources: &[Node],
        is_target: impl Fn(Node) -> bool,
        watch: &Watch,
    ) -> Result<Record> {
        if sources.is_empty() {
            return Ok(NO_RECORD);
        }
        let links = self.links.renumbered(members, watch)?;
        let targets = memory::collect(members.iter().map(|&word| is_target(word)))?;
        // `sources` keeps the order of `members`, so one pass finds their new numbers.
        let mut numbers = (0..members.len()).map(Node::new);
        let sources = memory::collect(
            sources.iter().filter_map(|&word| numbers.find(|&number| members[number] == word)),
        )?;
        let batches = memory::collect(sources.chunks(WIDTH))?;
        let run = |(sweep, best): &mut (Sweep, Record), task: usize, watch: &Watch| {
            let sources = one_search_each(batches[task]);
            let (mut deepest, mut last) = (0, Bits::default());
            sweep.run(sources, u32::MAX, watch, |word, depth, searches| {
                if targets[word] {
                    if depth > deepest {
                        (deepest, last) = (depth, Bits::default());
                    }
                    last.add(searches);
                }
                Ok(())
            })?;
            let records =
                last.iter().map(|search| (deepest, Reverse(members[batches[task][search]])));
            *best = records.fold(*best, Record::max);
            Ok(())
        };
        let states = parallel::fold(
            batches.len(),
            parallel::ALL_CORES,
            watch,
            |watch: &Watch| Ok((Sweep::new(&links, watch)?, NO_RECORD)),
            run,
        )?;
        Ok(states.iter().map(|state| state.1).fold(NO_RECORD, Record::max))
    }
}

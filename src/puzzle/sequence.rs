//! A seed's sequence of puzzles.
//!
//! A seed shuffles all the pairs that might be puzzles. Its sequence is the pairs that qualify, in
//! that order. There are two ways to read it, with the same result: try the pairs one by one, or
//! take a census of them all. Trying goes on for as long as it looks the cheaper.

use std::ops::Range;

use super::census::Census;
use super::filters::{Filters, Puzzle};
use super::pairs::Pairs;
use super::pool::{Candidates, Pool};
use super::territory::Territory;
use crate::graph::Graph;
use crate::support::error::{Error, Result, check_limit};
use crate::support::watch::Watch;
use crate::support::{memory, parallel};

const MAX_WORDS: u64 = 100_000_000;
/// Pairs in a task.
const CHUNK: usize = 128;
/// Pairs that are tried before their puzzles are kept or dropped.
const LARGEST_ROUND: usize = 1 << 14;

struct Sequence<'a> {
    graph: &'a Graph,
    filters: &'a Filters<'a>,
    pool: &'a Pool,
    pairs: &'a Pairs,
}

/// The puzzles at the `wanted` positions of the filters' sequence.
pub fn generate(
    graph: &Graph,
    filters: &Filters,
    wanted: Range<u64>,
    watch: &Watch,
) -> Result<Vec<Puzzle>> {
    if wanted.is_empty() {
        return Ok(Vec::new());
    }
    let pool = &Pool::new(graph, filters, watch)?;
    let Candidates::Free(pairs) = &pool.candidates else {
        return with_a_fixed_end(graph, filters, pool, wanted, watch);
    };
    let sequence = Sequence { graph, filters, pool, pairs };
    let territory = &Territory::new(graph, filters, pairs, watch)?;
    let census = Census { graph, filters, pairs, territory };
    let least_words =
        (wanted.end - wanted.start).saturating_mul(u64::from(*filters.steps.start()) + 1);
    if wanted.end > sequence.pairs.count() || least_words > MAX_WORDS {
        let (available, _) = census.run(&pool.shuffle, 0, watch)?;
        if available < wanted.end {
            return Err(Error::TooFewPuzzles { available });
        }
        check_words(least_words)?;
    }
    match sequence.by_trying(&wanted, census.cost(), watch)? {
        Some(puzzles) => Ok(puzzles),
        None => sequence.by_census(&wanted, &census, watch),
    }
}

/// The candidates are few, and are known to be fair, so they are simply read in order.
fn with_a_fixed_end(
    graph: &Graph,
    filters: &Filters,
    pool: &Pool,
    wanted: Range<u64>,
    watch: &Watch,
) -> Result<Vec<Puzzle>> {
    let (mut puzzles, mut found, mut words) = (Vec::new(), 0, 0);
    for (ends, steps) in (0..pool.len).map(|place| pool.at(place)) {
        watch.spend(16)?;
        if !filters.allows(graph, ends, steps.unwrap_or(0), watch)? {
            continue;
        }
        let is_kept = wanted.contains(&found) && wanted.end <= pool.len;
        if is_kept || filters.max_solutions.is_some() {
            let Some(puzzle) = filters.puzzle(graph, ends, watch)? else { continue };
            if is_kept {
                keep(&mut puzzles, &mut words, puzzle)?;
            }
        }
        found += 1;
        if found == wanted.end {
            return Ok(puzzles);
        }
    }
    Err(Error::TooFewPuzzles { available: found })
}

impl Sequence<'_> {
    /// Gives up with `None` when the pairs run out, or when the rest looks dearer than `budget`.
    fn by_trying(
        &self,
        wanted: &Range<u64>,
        budget: u64,
        watch: &Watch,
    ) -> Result<Option<Vec<Puzzle>>> {
        let mut puzzles = Vec::new();
        let (mut tried, mut found, mut words) = (0, 0, 0);
        // Two searches that meet in the middle visit a small share of their component.
        let largest = self
            .pairs
            .groups
            .iter()
            .map(|group| self.graph.components.around(group[0]).len())
            .max();
        let affordable = budget / (32 + largest.unwrap_or(0) as u64 / 8);
        while found < wanted.end {
            let expected = (wanted.end - found).saturating_mul(tried + 1) / (found + 1);
            if tried == self.pairs.count() || expected.max(tried) > affordable {
                return Ok(None);
            }
            // Rounds grow no faster than the evidence for `expected` does.
            let size = expected.min(tried + 64).clamp(8, LARGEST_ROUND as u64);
            let round = tried..self.pairs.count().min(tried + size);
            let tries = self.try_places(&memory::collect(round.clone())?, watch)?;
            for puzzle in tries.into_iter().flatten() {
                if wanted.contains(&found) {
                    keep(&mut puzzles, &mut words, puzzle)?;
                }
                found += 1;
            }
            tried = round.end;
        }
        Ok(Some(puzzles))
    }

    fn by_census(
        &self,
        wanted: &Range<u64>,
        census: &Census,
        watch: &Watch,
    ) -> Result<Vec<Puzzle>> {
        let (available, places) = census.run(&self.pool.shuffle, wanted.end as usize, watch)?;
        if available < wanted.end {
            return Err(Error::TooFewPuzzles { available });
        }
        let (mut puzzles, mut words) = (Vec::new(), 0);
        for round in places[wanted.start as usize..].chunks(LARGEST_ROUND) {
            for puzzle in self.try_places(round, watch)?.into_iter().flatten() {
                keep(&mut puzzles, &mut words, puzzle)?;
            }
        }
        Ok(puzzles)
    }

    fn try_places(&self, places: &[u64], watch: &Watch) -> Result<Vec<Option<Puzzle>>> {
        memory::check_headroom()?;
        parallel::map(places, CHUNK, self.filters.workers, watch, |&place, watch| {
            let (ends, _) = self.pool.at(place);
            self.filters.puzzle(self.graph, ends, watch)
        })
    }
}

/// `words` counts the words in the solutions kept.
fn keep(puzzles: &mut Vec<Puzzle>, words: &mut u64, puzzle: Puzzle) -> Result<()> {
    *words += puzzle.solution.len() as u64;
    check_words(*words)?;
    memory::push(puzzles, puzzle)
}

fn check_words(words: u64) -> Result<()> {
    check_limit("words in the solutions of one call", words, MAX_WORDS)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::splitmix::splitmix;
    use crate::words::WordSet;

    #[test]
    fn trying_and_the_census_read_the_same_sequence() {
        // The first letter takes 40 values, so there are hubs as well as plain links.
        let spell = |n: u32| [n % 40, n / 40 % 5, n / 200].map(|n| char::from(b'0' + n as u8));
        let words = (0..1000).filter(|&n| n < 60 || splitmix(1, n.into()).is_multiple_of(9));
        let graph = Graph::of(&words.map(|n| String::from_iter(spell(n))).collect::<Vec<_>>());
        assert!(graph.links.has_hubs());
        let all_but_every =
            |gap| WordSet::of(graph.lexicon().nodes().filter(|word| word.0 % gap != 0)).unwrap();
        let (common, endpoints) = (all_but_every(5), all_but_every(3));
        let watch = &Watch::never();
        for (steps, max_solutions, detour) in [
            (1..=99, None, None),
            (3..=3, None, None),
            (4..=99, None, None),
            (2..=4, Some(2), None),
            (1..=99, None, Some(1..=2)),
        ] {
            let filters = &Filters {
                common: &common,
                endpoints: &endpoints,
                split: None,
                length: None,
                steps,
                detour,
                max_solutions,
                seed: 5,
                workers: 2,
                begin: None,
                end: None,
            };
            let pool = &Pool::new(&graph, filters, watch).unwrap();
            let Candidates::Free(pairs) = &pool.candidates else { panic!("no end is fixed") };
            let sequence = Sequence { graph: &graph, filters, pool, pairs };
            let territory = &Territory::new(&graph, filters, pairs, watch).unwrap();
            let census = Census { graph: &graph, filters, pairs, territory };
            let available = census.run(&pool.shuffle, 0, watch).unwrap().0;
            assert!(available > 100);
            let solutions = |puzzles: Vec<Puzzle>| {
                puzzles.into_iter().map(|puzzle| puzzle.solution).collect::<Vec<_>>()
            };
            for wanted in [0..available, 7..20] {
                let tried = sequence.by_trying(&wanted, u64::MAX, watch).unwrap().unwrap();
                assert_eq!(
                    solutions(tried),
                    solutions(sequence.by_census(&wanted, &census, watch).unwrap())
                );
            }
            assert!(sequence.by_trying(&(0..available + 1), u64::MAX, watch).unwrap().is_none());
        }
    }
}

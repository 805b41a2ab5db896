//! Fair puzzles, drawn evenly and without repeats.
//!
//! A seed shuffles all the pairs that might be puzzles. Its sequence is the pairs that qualify, in
//! that order. There are two ways to read it, with the same result: try the pairs one by one, or
//! take a census of them all. Trying goes on for as long as it looks the cheaper.

mod census;
mod pairs;
mod shuffle;
mod tally;
mod ways;

use std::ops::{Range, RangeInclusive};

use num_bigint::BigUint;

use crate::graph::{Graph, Start};
use crate::ladders::{Ladders, Limits};
use crate::support::error::{Error, Result, check_limit};
use crate::support::splitmix::splitmix;
use crate::support::watch::Watch;
use crate::support::{memory, parallel};
use crate::words::Node;
use census::Census;
use pairs::Pairs;
use shuffle::Shuffle;

const MAX_WORDS: u64 = 100_000_000;
/// Pairs in a task.
const CHUNK: usize = 128;
/// Pairs that are tried before their puzzles are kept or dropped.
const LARGEST_ROUND: usize = 1 << 14;

pub struct Request<'a> {
    /// For each word, whether a solution may use it.
    pub common: &'a [bool],
    /// In alphabetical order, and all common.
    pub endpoints: &'a [Node],
    pub steps: RangeInclusive<u32>,
    pub max_solutions: Option<u64>,
    pub seed: u64,
}

pub struct Puzzle {
    pub solution: Vec<Node>,
    pub total: BigUint,
}

struct Sequence<'a> {
    graph: &'a Graph,
    request: &'a Request<'a>,
    pairs: Pairs,
    shuffle: Shuffle,
}

/// The puzzles at the `wanted` positions of the request's sequence.
pub fn generate(
    graph: &Graph,
    request: &Request,
    wanted: Range<u64>,
    watch: &Watch,
) -> Result<Vec<Puzzle>> {
    if wanted.is_empty() {
        return Ok(Vec::new());
    }
    let pairs = Pairs::new(graph, request.common, request.endpoints, watch)?;
    let sequence =
        Sequence { graph, request, shuffle: Shuffle::new(pairs.count(), request.seed), pairs };
    let census = Census::new(graph, request, &sequence.pairs, watch)?;
    let least_words =
        (wanted.end - wanted.start).saturating_mul(u64::from(*request.steps.start()) + 1);
    if wanted.end > sequence.pairs.count() || least_words > MAX_WORDS {
        let (available, _) = census.run(&sequence.shuffle, 0, watch)?;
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
        let (available, places) = census.run(&self.shuffle, wanted.end as usize, watch)?;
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
        parallel::map(places, CHUNK, parallel::ALL_CORES, watch, |&place, watch| {
            self.puzzle_at(place, watch)
        })
    }

    /// The pair at one place of the shuffle as a puzzle, if it qualifies.
    fn puzzle_at(&self, place: u64, watch: &Watch) -> Result<Option<Puzzle>> {
        let Self { graph, request, .. } = self;
        let (a, b) = self.pairs.words(self.shuffle.item_at(place));
        let is_reversed = splitmix(!request.seed, place) >> 63 == 1;
        let (begin, end) = if is_reversed { (b, a) } else { (a, b) };
        let limits = Limits { steps: request.steps.clone(), left_out: &[] };
        let Some(ladders) = Ladders::between(graph, &Start::Word(begin), end, &limits, watch)?
        else {
            return Ok(None);
        };
        let Some(solution) =
            ladders.most_familiar(&graph.rarity, |word| request.common[word], watch)?
        else {
            return Ok(None);
        };
        let total = ladders.total(watch)?;
        Ok(request
            .max_solutions
            .is_none_or(|most| total <= most.into())
            .then_some(Puzzle { solution, total }))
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

    #[test]
    fn trying_and_the_census_read_the_same_sequence() {
        // The first letter takes 40 values, so there are hubs as well as plain links.
        let spell = |n: u32| [n % 40, n / 40 % 5, n / 200].map(|n| char::from(b'0' + n as u8));
        let words = (0..1000).filter(|&n| n < 60 || splitmix(1, n.into()).is_multiple_of(9));
        let graph = Graph::of(&words.map(|n| String::from_iter(spell(n))).collect::<Vec<_>>());
        assert!(graph.links.has_hubs());
        let common: Vec<bool> = graph.lexicon.nodes().map(|word| word.0 % 5 != 0).collect();
        let endpoints: Vec<Node> =
            graph.lexicon.nodes().filter(|&word| common[word] && word.0 % 3 != 0).collect();
        let watch = &Watch::never();
        for (steps, max_solutions) in
            [(1..=99, None), (3..=3, None), (4..=99, None), (2..=4, Some(2))]
        {
            let request =
                &Request { common: &common, endpoints: &endpoints, steps, max_solutions, seed: 5 };
            let pairs = Pairs::new(&graph, &common, &endpoints, watch).unwrap();
            let sequence =
                Sequence { graph: &graph, request, shuffle: Shuffle::new(pairs.count(), 5), pairs };
            let census = Census::new(&graph, request, &sequence.pairs, watch).unwrap();
            let available = census.run(&sequence.shuffle, 0, watch).unwrap().0;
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

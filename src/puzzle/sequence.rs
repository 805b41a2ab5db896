//! A seed's sequence of puzzles.
//!
//! A seed shuffles all the pairs that might be puzzles. Its sequence is the pairs that qualify, in
//! that order. There are two ways to read it, with the same result: try the pairs in order, or
//! take a census of them all. Trying goes on for as long as it looks the cheaper.

use std::ops::Range;

use super::by_end;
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
/// Pairs that are tried before their puzzles are kept or dropped: one by one, and by end.
const LARGEST_ROUND: u64 = 1 << 14;
const LARGEST_ROUND_BY_END: u64 = 1 << 21;
/// When this many puzzles have been found, their share of the pairs is known well enough.
const ENOUGH_EVIDENCE: u64 = 32;

struct Sequence<'a> {
    graph: &'a Graph,
    filters: &'a Filters<'a>,
    pool: &'a Pool,
    pairs: &'a Pairs,
    territory: &'a Territory,
    costs: Costs,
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
    let territory = &Territory::new(graph, filters, pairs, watch)?;
    let costs = Costs::new(graph, filters, pairs, territory);
    let sequence = Sequence { graph, filters, pool, pairs, territory, costs };
    let least_words =
        (wanted.end - wanted.start).saturating_mul(u64::from(*filters.steps.start()) + 1);
    if wanted.end > sequence.pairs.count() || least_words > MAX_WORDS {
        let (available, _) = sequence.census(0, watch)?;
        if available < wanted.end {
            return Err(Error::TooFewPuzzles { available });
        }
        check_words(least_words)?;
    }
    match sequence.by_trying(&wanted, watch)? {
        Some(puzzles) => Ok(puzzles),
        None => sequence.by_census(&wanted, watch),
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
    /// Gives up with `None` when the pairs run out, or when a census looks cheaper than the rest.
    fn by_trying(&self, wanted: &Range<u64>, watch: &Watch) -> Result<Option<Vec<Puzzle>>> {
        let mut puzzles = Vec::new();
        let (mut tried, mut found, mut words, mut spent) = (0, 0, 0, 0_u64);
        while found < wanted.end {
            let expected = (wanted.end - found).saturating_mul(tried + 1) / (found + 1);
            let qualifying = self.pairs.count() / (tried + 1) * (found + 1);
            let census = self.costs.census(qualifying, wanted.end - wanted.start);
            if tried == self.pairs.count() || self.costs.trying(expected).max(spent) > census {
                return Ok(None);
            }
            // Rounds grow no faster than the evidence for `expected` does. One by end has room to
            // spare, since a second would sweep all over again.
            let size = if found >= ENOUGH_EVIDENCE && self.costs.favour_trying_by_end(expected) {
                expected.saturating_add(expected / found.isqrt())
            } else {
                expected.min(tried + 64)
            };
            let round = tried..self.pairs.count().min(tried + self.round_of(size.max(8)));
            let tries = self.try_places(&memory::collect(round.clone())?, watch)?;
            for puzzle in tries.into_iter().flatten() {
                if wanted.contains(&found) {
                    keep(&mut puzzles, &mut words, puzzle)?;
                }
                found += 1;
            }
            spent = spent.saturating_add(self.costs.trying(round.end - tried));
            tried = round.end;
        }
        Ok(Some(puzzles))
    }

    fn by_census(&self, wanted: &Range<u64>, watch: &Watch) -> Result<Vec<Puzzle>> {
        let (available, places) = self.census(wanted.end as usize, watch)?;
        if available < wanted.end {
            return Err(Error::TooFewPuzzles { available });
        }
        let (mut puzzles, mut words) = (Vec::new(), 0);
        let round_size = self.round_of(wanted.end - wanted.start) as usize;
        for round in places[wanted.start as usize..].chunks(round_size) {
            for puzzle in self.try_places(round, watch)?.into_iter().flatten() {
                keep(&mut puzzles, &mut words, puzzle)?;
            }
        }
        Ok(puzzles)
    }

    fn census(&self, wanted: usize, watch: &Watch) -> Result<(u64, Vec<u64>)> {
        let &Self { graph, filters, pairs, territory, .. } = self;
        Census { graph, filters, pairs, territory }.run(&self.pool.shuffle, wanted, watch)
    }

    /// How many of `tries` to make in one round.
    fn round_of(&self, tries: u64) -> u64 {
        let by_end = tries.min(LARGEST_ROUND_BY_END);
        if self.costs.favour_trying_by_end(by_end) { by_end } else { tries.min(LARGEST_ROUND) }
    }

    fn try_places(&self, places: &[u64], watch: &Watch) -> Result<Vec<Option<Puzzle>>> {
        let &Self { graph, filters, territory, .. } = self;
        memory::check_headroom()?;
        let pairs = parallel::map(places, 1 << 14, filters.workers, watch, |&place, _| {
            Ok(self.pool.at(place).0)
        })?;
        if self.costs.favour_trying_by_end(pairs.len() as u64) {
            return by_end::puzzles(graph, filters, territory, &pairs, watch);
        }
        parallel::map(&pairs, CHUNK, filters.workers, watch, |&ends, watch| {
            filters.puzzle(graph, ends, watch)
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

/// A sweep does the work of this many plain searches for the price of one.
const SWEEP_SPEED: u64 = 10;
/// To try a pair once its end has been swept from, and for a census to place one in the shuffle.
const SWEPT_TRY: u64 = 12;
const PLACING: u64 = 3;

/// What each way of reading a sequence costs, in words reached by a plain search. The figures were
/// measured on English. They choose a way, and change no result.
struct Costs {
    /// To try one pair by itself.
    search: u64,
    /// To sweep from every end, if trying by end suits the graph.
    sweeps: Option<u64>,
    /// To meet every pair in a census.
    census: u64,
}

impl Costs {
    pub fn new(graph: &Graph, filters: &Filters, pairs: &Pairs, territory: &Territory) -> Self {
        let sizes = pairs.groups.iter().map(|group| graph.components.around(group[0]).len());
        let sweeps = territory.visits / SWEEP_SPEED;
        Self {
            // Two searches that meet in the middle visit a small share of their component.
            search: 32 + sizes.max().unwrap_or(0) as u64 / 4,
            sweeps: by_end::suits(territory).then_some(sweeps),
            census: if filters.max_solutions.is_some() { territory.visits } else { sweeps },
        }
    }

    pub fn favour_trying_by_end(&self, tries: u64) -> bool {
        self.trying(tries) < tries.saturating_mul(self.search)
    }

    pub fn trying(&self, tries: u64) -> u64 {
        let by_end =
            self.sweeps.map(|sweeps| tries.saturating_mul(SWEPT_TRY).saturating_add(sweeps));
        tries.saturating_mul(self.search).min(by_end.unwrap_or(u64::MAX))
    }

    /// Of a census in which `qualifying` pairs are met, and of then trying the `wanted` ones.
    pub fn census(&self, qualifying: u64, wanted: u64) -> u64 {
        (self.census + qualifying.saturating_mul(PLACING)).saturating_add(self.trying(wanted))
    }
}

#[cfg(test)]
mod tests {
    use num_bigint::BigUint;

    use super::*;
    use crate::support::splitmix::splitmix;
    use crate::words::{Node, WordSet};

    #[test]
    fn every_way_reads_the_same_sequence() {
        // A first letter that takes 40 values makes hubs, and one that takes 20 does not.
        for first_letters in [40, 20] {
            let spell = |n: u32| {
                [n % first_letters, n / 40 % 5, n / 200, n % 40 / first_letters]
                    .map(|n| char::from(b'0' + n as u8))
            };
            let words = (0..1000).filter(|&n| n < 60 || splitmix(1, n.into()).is_multiple_of(7));
            let mut graph =
                Graph::of(&words.map(|n| String::from_iter(spell(n))).collect::<Vec<_>>());
            assert_eq!(graph.links.has_hubs(), first_letters == 40);
            graph.dictionary.rarity = graph.lexicon().nodes().map(|word| word.0 * 7 % 4).collect();
            compare_the_ways(&graph);
        }
    }

    fn facts(puzzles: impl IntoIterator<Item = Puzzle>) -> Vec<(Vec<Node>, BigUint, u32, u32)> {
        puzzles.into_iter().map(|it| (it.solution, it.total, it.par, it.detour)).collect()
    }

    fn compare_the_ways(graph: &Graph) {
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
            let pool = &Pool::new(graph, filters, watch).unwrap();
            let Candidates::Free(pairs) = &pool.candidates else { panic!("no end is fixed") };
            let territory = &Territory::new(graph, filters, pairs, watch).unwrap();
            let costs = Costs::new(graph, filters, pairs, territory);
            let sequence = Sequence { graph, filters, pool, pairs, territory, costs };
            let in_order = Vec::from_iter((0..pool.len).map(|place| pool.at(place).0));
            let stated = facts(
                in_order.iter().filter_map(|&ends| filters.puzzle(graph, ends, watch).unwrap()),
            );
            let available = stated.len() as u64;
            assert!(available > 100);
            assert_eq!(sequence.census(0, watch).unwrap().0, available);
            assert_eq!(facts(sequence.by_census(&(0..available), watch).unwrap()), stated);
            assert_eq!(facts(generate(graph, filters, 7..20, watch).unwrap()), stated[7..20]);
            assert!(sequence.by_trying(&(0..available + 1), watch).unwrap().is_none());
            if by_end::suits(territory) {
                let tried = by_end::puzzles(graph, filters, territory, &in_order, watch).unwrap();
                assert_eq!(facts(tried.into_iter().flatten()), stated);
            }
        }
    }
}

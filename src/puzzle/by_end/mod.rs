//! Tries many pairs at once. One sweep serves hundreds of ends, and the pairs that share an end
//! share the work of tracing their ladders.

mod descent;
mod levels;

use self::descent::Descent;
use self::levels::Levels;
use super::fairness::twins::SOURCES;
use super::filters::{Ends, Filters, Puzzle};
use super::territory::Territory;
use crate::graph::Graph;
use crate::links::OUTSIDE;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;
use crate::traverse::sweep::Sweep;
use crate::words::Node;

/// Long ladders would make a descent deep, and a round of them large.
const MOST_RADIUS: u32 = 64;

/// A pair in the territory's numbers.
#[derive(Clone, Copy)]
struct Try {
    end: Node,
    begin: Node,
    index: u32,
}

pub fn suits(territory: &Territory) -> bool {
    !territory.all.links.has_hubs() && territory.all.radius <= MOST_RADIUS
}

/// As `Filters::puzzle` for each of `pairs`, which are pairs of endpoints.
pub fn puzzles(
    graph: &Graph,
    filters: &Filters,
    territory: &Territory,
    pairs: &[Ends],
    watch: &Watch,
) -> Result<Vec<Option<Puzzle>>> {
    let all = &territory.all;
    let as_source = |word: Node| {
        let number = all.numbers[word];
        (number != OUTSIDE && territory.seats[number].is_some()).then_some(number)
    };
    let as_try = |(ends, index): (&Ends, u32)| {
        Some(Try { end: as_source(ends.end)?, begin: as_source(ends.begin?)?, index })
    };
    let mut tries = memory::collect(pairs.iter().zip(0..).filter_map(as_try))?;
    watch.sort_by(&mut tries, |a, b| a.end.cmp(&b.end))?;
    let by_end = memory::collect(tries.chunk_by(|a, b| a.end == b.end))?;

    let rarity = all.column(|word| graph.dictionary.rarity.get(word.index()).copied())?;
    let new_tracer = |watch: &Watch| {
        let (levels, descent) = (Levels::new(territory, watch)?, Descent::new(territory, &rarity)?);
        Ok(Tracer { graph, filters, territory, levels, descent, found: Vec::new() })
    };
    let batches = memory::collect(by_end.chunks(SOURCES))?;
    let tracers = all.sweep_each(&batches, filters.workers, watch, new_tracer, Tracer::trace)?;

    let mut puzzles = memory::collect(pairs.iter().map(|_| None))?;
    for (index, puzzle) in tracers.into_iter().flat_map(|tracer| tracer.found) {
        puzzles[index as usize] = Some(puzzle);
    }
    Ok(puzzles)
}

/// The state of one thread.
struct Tracer<'a> {
    graph: &'a Graph,
    filters: &'a Filters<'a>,
    territory: &'a Territory,
    levels: Levels<'a>,
    descent: Descent<'a>,
    found: Vec<(u32, Puzzle)>,
}

impl Tracer<'_> {
    /// Each slice of `batch` has the tries of one end.
    fn trace(&mut self, sweep: &mut Sweep, batch: &&[&[Try]], watch: &Watch) -> Result<()> {
        let ends = memory::collect(batch.iter().map(|tries| tries[0].end))?;
        self.levels.measure(sweep, &ends, &self.filters.steps, watch)?;
        for (search, tries) in batch.iter().enumerate() {
            self.descent.turn_to(ends[search], search);
            for &pair in *tries {
                watch.spend(16)?;
                if self.levels.qualifies(pair.begin, search)
                    && let Some(puzzle) = self.puzzle(pair, watch)?
                {
                    memory::push(&mut self.found, (pair.index, puzzle))?;
                    if self.found.len().is_multiple_of(1 << 14) {
                        memory::check_headroom()?;
                    }
                }
            }
        }
        Ok(())
    }

    /// `pair` is fair, and has the steps that are wanted.
    fn puzzle(&mut self, pair: Try, watch: &Watch) -> Result<Option<Puzzle>> {
        let words = &self.territory.all.words;
        let ends = Ends { begin: Some(words[pair.begin]), end: words[pair.end] };
        match self.descent.ladders_from(pair.begin, &self.levels, watch)? {
            (_, u64::MAX) => self.filters.puzzle(self.graph, ends, watch),
            (solution, total) => {
                self.filters.fair_puzzle(self.graph, ends, solution, total.into(), watch)
            }
        }
    }
}

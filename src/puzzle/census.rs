//! Finds every pair that qualifies. This is how many puzzles, rare ones or too many are asked for.

use super::fairness::Counter;
use super::fairness::twins::{Arrivals, SOURCES, sweep_fair_pairs};
use super::filters::{Ends, Filters};
use super::pairs::Pairs;
use super::shuffle::Shuffle;
use super::territory::Territory;
use crate::graph::Graph;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;
use crate::traverse::all_pairs::Batches;
use crate::traverse::sweep::Sweep;
use crate::words::Node;

pub struct Census<'a> {
    pub graph: &'a Graph,
    pub filters: &'a Filters<'a>,
    pub pairs: &'a Pairs,
    pub territory: &'a Territory,
}

impl Census<'_> {
    /// How many pairs qualify, and the places in `shuffle` of the first `wanted`, in order.
    pub fn run(&self, shuffle: &Shuffle, wanted: usize, watch: &Watch) -> Result<(u64, Vec<u64>)> {
        let none_yet = || Qualifiers::new(shuffle, wanted);
        let of_each_thread = match self.filters.max_solutions {
            Some(most) => self.by_counting_ladders(most, none_yet, watch)?,
            None => self.territory.all.sweep(
                self.batches(),
                watch,
                || Ok(none_yet()),
                |found, sweep, batch, watch| self.sweep(batch, sweep, found, watch),
            )?,
        };
        let mut places =
            memory::collect(of_each_thread.iter().flat_map(|found| &found.places).copied())?;
        watch.sort_by(&mut places, u64::cmp)?;
        places.truncate(wanted);
        Ok((of_each_thread.iter().map(|found| found.count).sum(), places))
    }

    fn batches(&self) -> Batches {
        Batches { size: SOURCES, workers: self.filters.workers }
    }

    /// Counts a pair that common words connect in its least `steps`, from its earlier word only.
    #[inline]
    fn offer(
        &self,
        source: Node,
        word: Node,
        steps: u32,
        found: &mut Qualifiers,
        watch: &Watch,
    ) -> Result<()> {
        let (Some(a), Some(b)) = (self.territory.seats[source], self.territory.seats[word]) else {
            return Ok(());
        };
        let ends = Ends {
            begin: Some(self.territory.all.words[source]),
            end: self.territory.all.words[word],
        };
        if source < word && self.filters.allows(self.graph, ends, steps, watch)? {
            found.add(self.pairs.number(a, b))?;
        }
        Ok(())
    }

    fn sweep(
        &self,
        batch: &[Node],
        sweep: &mut Sweep,
        found: &mut Qualifiers,
        watch: &Watch,
    ) -> Result<()> {
        let (first, last) = (batch[0], batch[batch.len() - 1]);
        let limit = *self.filters.steps.end();
        sweep_fair_pairs(
            sweep,
            batch,
            &self.territory.common,
            limit,
            watch,
            |word, steps, Arrivals { fair, .. }| {
                let is_later_endpoint = word > first && self.territory.seats[word].is_some();
                if !is_later_endpoint || !self.filters.steps.contains(&steps) {
                    return Ok(());
                }
                let only_the_count_matters =
                    found.wanted == 0 && word > last && self.filters.detour.is_none();
                if only_the_count_matters {
                    found.count += u64::from(fair.count());
                    return Ok(());
                }
                fair.iter()
                    .try_for_each(|search| self.offer(batch[search], word, steps, found, watch))?;
                watch.spend(fair.count() as usize)
            },
        )
    }

    /// A sweep cannot count ladders, so this searches from one source at a time.
    fn by_counting_ladders<'t>(
        &self,
        most: u64,
        none_yet: impl Fn() -> Qualifiers<'t> + Sync,
        watch: &Watch,
    ) -> Result<Vec<Qualifiers<'t>>> {
        let states = self.territory.all.fold(
            self.batches(),
            watch,
            |watch| {
                Ok((
                    none_yet(),
                    Counter::new(&self.territory.all.links, &self.territory.common, watch)?,
                ))
            },
            |(found, counter), batch, watch| {
                for &source in batch {
                    counter.run(
                        source,
                        *self.filters.steps.end(),
                        watch,
                        |word, steps, ways| {
                            if ways.is_fair && ways.count <= most {
                                self.offer(source, word, steps, found, watch)?;
                            }
                            Ok(())
                        },
                    )?;
                }
                Ok(())
            },
        )?;
        Ok(states.into_iter().map(|(found, _)| found).collect())
    }
}

/// The qualifying pairs that one thread has seen: their number, and those first in the shuffle.
struct Qualifiers<'a> {
    shuffle: &'a Shuffle,
    pub count: u64,
    /// Their places in the shuffle; at least the `wanted` lowest.
    pub places: Vec<u64>,
    pub wanted: usize,
    /// No place from here on can be among the lowest.
    cutoff: u64,
}

impl<'a> Qualifiers<'a> {
    pub fn new(shuffle: &'a Shuffle, wanted: usize) -> Self {
        Self { shuffle, count: 0, places: Vec::new(), wanted, cutoff: u64::MAX }
    }

    pub fn add(&mut self, pair: u64) -> Result<()> {
        self.count += 1;
        if self.wanted == 0 {
            return Ok(());
        }
        let place = self.shuffle.place_of(pair);
        if place < self.cutoff {
            memory::push(&mut self.places, place)?;
        }
        if self.places.len() / 2 > self.wanted {
            let (_, first_unwanted, _) = self.places.select_nth_unstable(self.wanted);
            self.cutoff = *first_unwanted;
            self.places.truncate(self.wanted);
        }
        Ok(())
    }
}

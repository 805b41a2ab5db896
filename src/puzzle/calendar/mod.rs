//! A puzzle for each day. A seed's calendar depends on every rule here, so none may change.
//!
//! Each day takes the first pair of the pool that qualifies, has not been used, and has no end that
//! was one lately. A day that shows a skipped word then takes a stand-in from the far end of the
//! pool, which leaves the days that show none as they were. `tests/reference.py` says it plainly.

mod record;
mod stream;

use std::ops::RangeInclusive;

use rustc_hash::{FxHashMap, FxHashSet};

use self::record::Record;
use self::stream::{Direction, Stream, Streams};
use super::filters::{Ends, Filters, Puzzle};
use super::pool::Pool;
use crate::graph::Graph;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;
use crate::traverse::Start;
use crate::words::WordSet;

/// Pairs that are tried in vain for one day before a census finds all those that qualify.
const TRIES_BEFORE_CENSUS: usize = 10_000;

pub struct Schedule<'a> {
    pub days: usize,
    /// The steps of each day, repeating.
    pub cycle: &'a [RangeInclusive<u32>],
    /// A word that is an end is not one again for this many days.
    pub spacing: usize,
    /// The words that no day may show.
    pub skip: &'a WordSet,
}

struct Day {
    place: u64,
    ends: Ends,
    puzzle: Puzzle,
}

/// Fewer than `schedule.days` if the pairs run out.
pub fn calendar(
    graph: &Graph,
    filters: &Filters,
    schedule: &Schedule,
    watch: &Watch,
) -> Result<Vec<Puzzle>> {
    let pool = Pool::new(graph, filters, watch)?;
    let mut dealer =
        Dealer { graph, filters, schedule, pool: &pool, distances: FxHashMap::default(), watch };
    // A stand-in has to keep its distance from the days after it, too.
    let lookahead = if schedule.skip.is_empty() { 0 } else { schedule.spacing };
    let regular = dealer.regular_days(schedule.days.saturating_add(lookahead))?;
    dealer.with_stand_ins(regular)
}

struct Dealer<'a> {
    graph: &'a Graph,
    filters: &'a Filters<'a>,
    schedule: &'a Schedule<'a>,
    pool: &'a Pool,
    /// By place. Streams for different steps read the same places.
    distances: FxHashMap<u64, u32>,
    watch: &'a Watch<'a>,
}

impl<'a> Dealer<'a> {
    fn regular_days(&mut self, count: usize) -> Result<Vec<Day>> {
        let mut streams = Streams::new(Direction::FromTheFront);
        let mut record = Record::new(self.graph, self.filters.end)?;
        let mut days = Vec::new();
        for number in 0..count {
            let stream = streams.for_day(number, self.filters, self.schedule.cycle);
            let Some(day) = self.draw(stream, &record, |_| true)? else { break };
            record.take(day.place, day.ends)?;
            memory::push(&mut days, day)?;
            if let Some(expired) = number.checked_sub(self.schedule.spacing) {
                record.release(days[expired].ends);
            }
        }
        Ok(days)
    }

    fn with_stand_ins(&mut self, mut days: Vec<Day>) -> Result<Vec<Puzzle>> {
        let Schedule { spacing, skip, .. } = *self.schedule;
        let is_clean = |puzzle: &Puzzle| puzzle.solution.iter().all(|&word| !skip.contains(word));
        let mut streams = Streams::new(Direction::FromTheBack);
        let mut stand_ins = FxHashSet::default();
        // It holds the days that are within `spacing` of the present one, on either side.
        let mut record = Record::new(self.graph, self.filters.end)?;
        for day in days.iter().take(spacing) {
            record.take(day.place, day.ends)?;
        }
        let mut dealt = 0;
        for number in 0..days.len().min(self.schedule.days) {
            if let Some(coming) = days.get(number.saturating_add(spacing)) {
                record.take(coming.place, coming.ends)?;
            }
            let front_has_met_back = stand_ins.contains(&days[number].place);
            if front_has_met_back {
                break;
            }
            if !is_clean(&days[number].puzzle) {
                record.release(days[number].ends);
                let stream = streams.for_day(number, self.filters, self.schedule.cycle);
                let Some(stand_in) = self.draw(stream, &record, is_clean)? else { break };
                record.take(stand_in.place, stand_in.ends)?;
                stand_ins.try_reserve(1)?;
                stand_ins.insert(stand_in.place);
                days[number] = stand_in;
            }
            if let Some(expired) = number.checked_sub(spacing) {
                record.release(days[expired].ends);
            }
            dealt += 1;
        }
        memory::collect(days.into_iter().take(dealt).map(|day| day.puzzle))
    }

    /// The stream's first pair that is free today and makes an acceptable puzzle.
    fn draw(
        &mut self,
        stream: &mut Stream<'a>,
        record: &Record,
        accept: impl Fn(&Puzzle) -> bool,
    ) -> Result<Option<Day>> {
        let mut passed_over = Vec::new();
        let mut found = None;
        for tries in 0.. {
            self.watch.spend(32)?;
            if tries == TRIES_BEFORE_CENSUS {
                stream.take_census(self.graph, self.pool, self.watch)?;
            }
            let Some(place) = stream.next(self.pool) else { break };
            let (ends, steps) = self.pool.at(place);
            if record.has_used(place) {
                continue;
            }
            if !record.is_free(ends) {
                memory::push(&mut passed_over, place)?;
                continue;
            }
            let steps = steps.map_or_else(|| self.distance(place, ends), Ok)?;
            if stream.filters.steps.contains(&steps)
                && let Some(puzzle) = stream.filters.puzzle(self.graph, ends, self.watch)?
                && accept(&puzzle)
            {
                found = Some(Day { place, ends, puzzle });
                break;
            }
        }
        stream.put_back(&passed_over)?;
        Ok(found)
    }

    fn distance(&mut self, place: u64, ends: Ends) -> Result<u32> {
        if let Some(&steps) = self.distances.get(&place) {
            return Ok(steps);
        }
        let start = Start::Word(ends.begin.unwrap_or(ends.end));
        let steps = self.graph.distance(&start, ends.end, self.watch)?.unwrap_or(0);
        self.distances.try_reserve(1)?;
        self.distances.insert(place, steps);
        Ok(steps)
    }
}

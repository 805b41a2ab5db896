//! Deals a calendar in two passes, so that a veto or a pin moves only the days that it must.
//!
//! It is first planned as if nothing were kept or skipped. Each day takes the first related pair
//! that fits, or else the first pair of the pool that qualifies, is unused, and has no end that was
//! one lately. A planned day then stands unless it shows a skipped word or clashes with a kept day.
//! Its stand-in is a related pair that another day gave up, or comes from the far end of the pool.
//! There, related pairs are the last resort, because a later day may be planned with any of them.

use rustc_hash::FxHashMap;

use super::record::Record;
use super::stream::{Direction, Streams};
use super::{Day, Schedule};
use crate::graph::Graph;
use crate::puzzle::filters::{Ends, Filters, Puzzle};
use crate::puzzle::pool::Pool;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;
use crate::traverse::Start;

/// Pairs that are tried in vain for one day before a census finds all those that qualify.
const TRIES_BEFORE_CENSUS: usize = 10_000;
/// This many kept days at the start are a published past, and not a pin. The related pairs that
/// were planned for it and that it did not use also go to later days that would have none.
const DAYS_OF_A_PAST: usize = 7;

pub struct Dealer<'a> {
    graph: &'a Graph,
    filters: &'a Filters<'a>,
    schedule: &'a Schedule<'a>,
    pool: &'a Pool,
    /// By place. Streams for different steps read the same places.
    distances: FxHashMap<u64, u32>,
    watch: &'a Watch<'a>,
}

impl<'a> Dealer<'a> {
    pub fn new(
        graph: &'a Graph,
        filters: &'a Filters<'a>,
        schedule: &'a Schedule<'a>,
        pool: &'a Pool,
        watch: &'a Watch<'a>,
    ) -> Self {
        Self { graph, filters, schedule, pool, distances: FxHashMap::default(), watch }
    }

    /// The first `count` days, or fewer if the pairs run out.
    pub fn plan(&mut self, mut related: Vec<Day>, count: usize) -> Result<Vec<Day>> {
        let schedule = self.schedule;
        let mut record = Record::new(self.filters, schedule.spacing);
        let (mut streams, mut plan) = (Streams::new(Direction::FromTheFront), Vec::new());
        for number in 0..count {
            self.watch.spend(32 + related.len())?;
            let fits = |day: &Day| schedule.suits(day, number) && record.admits(day.ends, number);
            let day = match take_first(&mut related, fits) {
                None => self.draw(number, &mut streams, &record, None, |_| true)?,
                found => found,
            };
            let Some(day) = day else { break };
            record.take(day.ends, number)?;
            memory::push(&mut plan, day)?;
        }
        Ok(plan)
    }

    /// The puzzles of the days that are not kept.
    pub fn edit(&mut self, plan: Vec<Day>) -> Result<Vec<Puzzle>> {
        let schedule = self.schedule;
        let has_a_past = (0..DAYS_OF_A_PAST).all(|number| schedule.is_kept(number));
        let mut record = Record::new(self.filters, schedule.spacing);
        for day in schedule.kept {
            record.take(Ends { begin: day.begin, end: day.end }, day.number)?;
        }
        let mut coming = Record::new(self.filters, schedule.spacing);
        for (number, day) in plan.iter().enumerate() {
            coming.take(day.ends, number)?;
        }
        let mut related_pairs = Record::new(self.filters, 0);
        for &(begin, end) in schedule.related {
            related_pairs.take(Ends { begin: Some(begin), end }, 0)?;
        }

        let mut stand_ins = Streams::new(Direction::FromTheBack);
        let mut last_resorts = Streams::new(Direction::FromTheBack);
        let (mut plan, mut given_up, mut dealt) = (plan.into_iter(), Vec::new(), Vec::new());
        for number in 0..schedule.days {
            self.watch.spend(32 + given_up.len())?;
            let mut planned = plan.next().inspect(|day| coming.vacate(day.ends, number));
            let may_stay = |day: &Day| schedule.is_clean(day) && record.admits(day.ends, number);
            let standing = planned.take_if(|day| !schedule.is_kept(number) && may_stay(day));
            if let Some(day) = planned.filter(|day| day.is_related && !record.has_used(day.ends)) {
                memory::push(&mut given_up, day)?;
            }
            if schedule.is_kept(number) {
                continue;
            }

            let may_stand_in = |day: &Day| {
                schedule.suits(day, number) && may_stay(day) && coming.is_spaced(day.ends, number)
            };
            let wants_a_related_pair =
                standing.as_ref().is_none_or(|day| has_a_past && !day.is_related);
            let related = wants_a_related_pair.then(|| take_first(&mut given_up, may_stand_in));
            let mut day = related.flatten().or(standing);
            if day.is_none() {
                let is_spare = |day: &Day| may_stay(day) && !related_pairs.has_used(day.ends);
                day = self.draw(number, &mut stand_ins, &record, Some(&coming), is_spare)?;
            }
            if day.is_none() && !schedule.related.is_empty() {
                day = self.draw(number, &mut last_resorts, &record, Some(&coming), may_stay)?;
            }
            let Some(day) = day else { break };
            record.take(day.ends, number)?;
            memory::push(&mut dealt, day.puzzle)?;
        }
        Ok(dealt)
    }

    /// The stream's first pair that is free on day `number` and makes an acceptable puzzle. It
    /// keeps its distance from the days in `record` and from those that are `coming`.
    fn draw(
        &mut self,
        number: usize,
        streams: &mut Streams<'a>,
        record: &Record,
        coming: Option<&Record>,
        accept: impl Fn(&Day) -> bool,
    ) -> Result<Option<Day>> {
        let stream = streams.for_steps(self.filters, self.schedule.steps_on(number));
        let mut passed_over = Vec::new();
        let mut found = None;
        for tries in 0.. {
            self.watch.spend(32)?;
            if tries == TRIES_BEFORE_CENSUS {
                stream.take_census(self.graph, self.pool, self.watch)?;
            }
            let Some(place) = stream.next(self.pool) else { break };
            let (ends, steps) = self.pool.at(place);
            if record.has_used(ends) {
                continue;
            }
            if ![record].into_iter().chain(coming).all(|days| days.is_spaced(ends, number)) {
                memory::push(&mut passed_over, place)?;
                continue;
            }
            let steps = steps.map_or_else(|| self.distance(place, ends), Ok)?;
            if stream.filters.steps.contains(&steps)
                && let Some(puzzle) = stream.filters.puzzle(self.graph, ends, self.watch)?
                && let day = (Day { ends, puzzle, is_related: false })
                && accept(&day)
            {
                found = Some(day);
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

fn take_first(days: &mut Vec<Day>, is_wanted: impl Fn(&Day) -> bool) -> Option<Day> {
    days.iter().position(is_wanted).map(|at| days.remove(at))
}

//! A calendar with kept days or related pairs.
//!
//! A day that is not kept takes the first of these that clashes with no kept or earlier day: a
//! related pair, the puzzle that it would usually have, or a stand-in from the far end of the pool.
//! So pinning a date leaves nearly all other days as they were.

use super::record::Record;
use super::stream::{Direction, Streams};
use super::{Day, Dealer, Schedule};
use crate::graph::Graph;
use crate::puzzle::filters::{Ends, Filters, Puzzle};
use crate::puzzle::shuffle::Shuffle;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;
use crate::words::Node;

impl Dealer<'_> {
    pub(super) fn edited(&mut self, usual: Vec<Day>) -> Result<Vec<Puzzle>> {
        let schedule = self.schedule;
        let mut record = Record::new(self.filters, schedule.spacing);
        for day in schedule.kept {
            record.take(Ends { begin: day.begin, end: day.end }, day.number)?;
        }
        let mut related = related_puzzles(self.graph, self.filters, schedule, self.watch)?;
        let mut stand_ins = Streams::new(Direction::FromTheBack);
        let (mut usual, mut dealt) = (usual.into_iter(), Vec::new());
        for number in 0..schedule.days {
            self.watch.spend(32 + related.len())?;
            let own = usual.next();
            if schedule.kept.binary_search_by_key(&number, |day| day.number).is_ok() {
                continue;
            }
            let fits_today = |(ends, puzzle): &(Ends, Puzzle)| {
                schedule.steps_on(number).contains(&puzzle.par) && record.admits(*ends, number)
            };
            let (ends, puzzle) = if let Some(at) = related.iter().position(fits_today) {
                related.remove(at)
            } else if let Some(day) = own.filter(|day| record.admits(day.ends, number)) {
                (day.ends, day.puzzle)
            } else {
                let is_clean = |puzzle: &Puzzle| schedule.is_clean(puzzle);
                let Some(day) = self.draw(number, &mut stand_ins, &record, is_clean)? else {
                    break;
                };
                (day.ends, day.puzzle)
            };
            record.take(ends, number)?;
            memory::push(&mut dealt, puzzle)?;
        }
        Ok(dealt)
    }
}

/// The related pairs that are fair and pass every filter but the steps, in the order that the seed gives them.
fn related_puzzles(
    graph: &Graph,
    filters: &Filters,
    schedule: &Schedule,
    watch: &Watch,
) -> Result<Vec<(Ends, Puzzle)>> {
    let of_any_steps = Filters { steps: 1..=u32::MAX, ..filters.clone() };
    let count = schedule.related.len() as u64;
    let shuffle = Shuffle::new(count, filters.seed);
    let mut found = Vec::new();
    for place in 0..count {
        let (first, last) = schedule.related[shuffle.item_at(place) as usize];
        // A pair is turned round only to meet a fixed end.
        let ends =
            as_ends(graph, filters, first, last).or_else(|| as_ends(graph, filters, last, first));
        if let Some(ends) = ends
            && let Some(puzzle) = of_any_steps.puzzle(graph, ends, watch)?
            && schedule.is_clean(&puzzle)
        {
            memory::push(&mut found, (ends, puzzle))?;
        }
    }
    Ok(found)
}

fn as_ends(graph: &Graph, filters: &Filters, begin: Node, end: Node) -> Option<Ends> {
    let may_begin = match filters.begin {
        Some(fixed) => fixed.start.word() == Some(begin),
        None => filters.is_endpoint(graph, begin),
    };
    let may_end = match filters.end {
        Some(fixed) => fixed == end,
        None => filters.is_endpoint(graph, end),
    };
    let begin = filters.begin.is_none().then_some(begin);
    (may_begin && may_end).then_some(Ends { begin, end })
}

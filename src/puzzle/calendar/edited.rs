//! A calendar with kept days or related pairs.
//!
//! A day that is not kept takes the first of these that clashes with no kept or earlier day: a
//! related pair, the puzzle that it would usually have, or a stand-in from the far end of the pool.
//! So pinning a date leaves nearly all other days as they were.

use super::record::Record;
use super::related::related_puzzles;
use super::stream::{Direction, Streams};
use super::{Day, Dealer};
use crate::puzzle::filters::{Ends, Puzzle};
use crate::support::error::Result;
use crate::support::memory;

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

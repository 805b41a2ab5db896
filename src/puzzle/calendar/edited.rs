//! A calendar with kept days.
//!
//! A day that is not kept has its usual puzzle, unless that clashes with a kept or earlier day. It
//! then takes a stand-in from the far end of the pool. So pinning a date leaves nearly all other
//! days as they were.

use super::record::Record;
use super::stream::{Direction, Streams};
use super::{Day, Dealer};
use crate::puzzle::filters::{Ends, Puzzle};
use crate::support::error::Result;
use crate::support::memory;

impl Dealer<'_> {
    pub(super) fn around_kept_days(&mut self, usual: Vec<Day>) -> Result<Vec<Puzzle>> {
        let schedule = self.schedule;
        let mut record = self.record_of_kept_days()?;
        let mut stand_ins = Streams::new(Direction::FromTheBack);
        let (mut usual, mut dealt) = (usual.into_iter(), Vec::new());
        for number in 0..schedule.days {
            self.watch.spend(32)?;
            let own = usual.next();
            if schedule.is_kept(number) {
                continue;
            }
            let day = match own.filter(|day| record.admits(day.ends, number)) {
                None => self.draw(number, &mut stand_ins, &record, |day| schedule.is_clean(day))?,
                own => own,
            };
            let Some(day) = day else { break };
            record.take(day.ends, number)?;
            memory::push(&mut dealt, day.puzzle)?;
        }
        Ok(dealt)
    }

    pub(super) fn record_of_kept_days(&self) -> Result<Record> {
        let mut record = Record::new(self.filters, self.schedule.spacing);
        for day in self.schedule.kept {
            record.take(Ends { begin: day.begin, end: day.end }, day.number)?;
        }
        Ok(record)
    }
}

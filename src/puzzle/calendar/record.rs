//! The pairs that a calendar has used, and the days on which each word is an end.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::puzzle::filters::{Ends, Filters};
use crate::support::error::Result;
use crate::support::memory;
use crate::words::Node;

pub struct Record {
    used_pairs: FxHashSet<[Option<Node>; 2]>,
    days_as_an_end: FxHashMap<Node, Vec<usize>>,
    spacing: usize,
    /// These may be ends on every day.
    fixed_begin: Option<Node>,
    fixed_end: Option<Node>,
}

impl Record {
    pub fn new(filters: &Filters, spacing: usize) -> Self {
        Self {
            used_pairs: FxHashSet::default(),
            days_as_an_end: FxHashMap::default(),
            spacing,
            fixed_begin: filters.begin.and_then(|fixed| fixed.start.word()),
            fixed_end: filters.end,
        }
    }

    /// In either direction.
    pub fn has_used(&self, ends: Ends) -> bool {
        self.used_pairs.contains(&self.pair(ends))
    }

    /// Whether neither word is an end within `spacing` days of `day`.
    pub fn is_spaced(&self, ends: Ends, day: usize) -> bool {
        let is_near = |other: &usize| other.abs_diff(day) <= self.spacing;
        let mut days = self.unfixed(ends).filter_map(|word| self.days_as_an_end.get(&word));
        !days.any(|days| days.iter().rev().any(is_near))
    }

    pub fn admits(&self, ends: Ends, day: usize) -> bool {
        !self.has_used(ends) && self.is_spaced(ends, day)
    }

    pub fn take(&mut self, ends: Ends, day: usize) -> Result<()> {
        self.used_pairs.try_reserve(1)?;
        self.used_pairs.insert(self.pair(ends));
        // With no spacing, the days need not be known.
        if self.spacing > 0 {
            for word in self.unfixed(ends) {
                self.days_as_an_end.try_reserve(1)?;
                memory::push(self.days_as_an_end.entry(word).or_default(), day)?;
            }
        }
        Ok(())
    }

    /// The day will have other ends after all. Its pair still counts as used.
    pub fn vacate(&mut self, ends: Ends, day: usize) {
        for word in self.unfixed(ends) {
            if let Some(days) = self.days_as_an_end.get_mut(&word) {
                days.retain(|&other| other != day);
            }
        }
    }

    fn pair(&self, ends: Ends) -> [Option<Node>; 2] {
        let mut pair = [ends.begin.or(self.fixed_begin), Some(ends.end)];
        pair.sort();
        pair
    }

    fn unfixed(&self, ends: Ends) -> impl Iterator<Item = Node> + use<> {
        let fixed = [self.fixed_begin, self.fixed_end];
        ends.begin.into_iter().chain([ends.end]).filter(move |&word| !fixed.contains(&Some(word)))
    }
}

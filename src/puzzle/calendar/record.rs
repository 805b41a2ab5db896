//! The pairs that a calendar has used, and the words that are ends on days nearby.

use rustc_hash::FxHashSet;

use crate::graph::Graph;
use crate::puzzle::filters::Ends;
use crate::support::error::Result;
use crate::support::memory;
use crate::words::Node;

pub struct Record {
    used_places: FxHashSet<u64>,
    /// For each word, the nearby days that have it as an end.
    nearby_days: Vec<u32>,
    /// It may end every day.
    fixed_end: Option<Node>,
}

impl Record {
    pub fn new(graph: &Graph, fixed_end: Option<Node>) -> Result<Self> {
        let nearby_days = memory::filled(0, graph.lexicon().len())?;
        Ok(Self { used_places: FxHashSet::default(), nearby_days, fixed_end })
    }

    pub fn has_used(&self, place: u64) -> bool {
        self.used_places.contains(&place)
    }

    pub fn is_free(&self, ends: Ends) -> bool {
        self.spaced(ends).all(|word| self.nearby_days[word] == 0)
    }

    pub fn take(&mut self, place: u64, ends: Ends) -> Result<()> {
        self.spaced(ends).for_each(|word| self.nearby_days[word] += 1);
        self.used_places.try_reserve(1)?;
        self.used_places.insert(place);
        Ok(())
    }

    /// The day with these ends is no longer nearby.
    pub fn release(&mut self, ends: Ends) {
        self.spaced(ends).for_each(|word| self.nearby_days[word] -= 1);
    }

    /// Those of the ends that are not fixed.
    fn spaced(&self, ends: Ends) -> impl Iterator<Item = Node> + use<> {
        ends.begin.into_iter().chain(self.fixed_end.is_none().then_some(ends.end))
    }
}

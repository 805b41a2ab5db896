//! How far each word is from each end of a batch.

use std::ops::RangeInclusive;

use crate::puzzle::fairness::twins::{Arrivals, sweep_fair_pairs};
use crate::puzzle::territory::Territory;
use crate::support::error::Result;
use crate::support::watch::Watch;
use crate::traverse::search_set::SearchSet;
use crate::traverse::sweep::Sweep;
use crate::words::Node;

/// A neighbour is a step nearer, as near, or a step further. So steps are only kept modulo this.
const LEVELS: usize = 3;

pub struct Levels<'a> {
    common: &'a [bool],
    /// For each level and word, the searches that reach the word at that level.
    reached: [Vec<SearchSet>; LEVELS],
    /// For each word, the searches whose ends make a fair pair of the wanted steps with it.
    qualifying: Vec<SearchSet>,
}

impl<'a> Levels<'a> {
    pub fn new(territory: &'a Territory, watch: &Watch) -> Result<Self> {
        let by_word = || watch.filled(SearchSet::default(), territory.common.len());
        let reached = [by_word()?, by_word()?, by_word()?];
        Ok(Self { common: &territory.common, reached, qualifying: by_word()? })
    }

    /// Runs one search from each of `ends`.
    pub fn measure(
        &mut self,
        sweep: &mut Sweep,
        ends: &[Node],
        wanted: &RangeInclusive<u32>,
        watch: &Watch,
    ) -> Result<()> {
        let Self { common, reached, qualifying } = self;
        reached
            .iter_mut()
            .chain([&mut *qualifying])
            .for_each(|bits| bits.fill(SearchSet::default()));
        for (search, &end) in ends.iter().enumerate() {
            reached[0][end] = SearchSet::of(&[search]);
        }
        let record = |word: Node, steps: u32, Arrivals { all, fair }| {
            reached[steps as usize % LEVELS][word].add(&all);
            if wanted.contains(&steps) {
                qualifying[word].add(&fair);
            }
            Ok(())
        };
        sweep_fair_pairs(sweep, ends, common, *wanted.end(), watch, record)
    }

    #[inline]
    pub fn qualifies(&self, word: Node, search: usize) -> bool {
        self.qualifying[word].has(search)
    }

    /// Tells which neighbours of `word` are a step nearer than it to the end of `search`.
    #[inline]
    pub fn nearer_than(&self, word: Node, search: usize) -> impl Fn(Node) -> bool {
        let is_at = |level: usize| usize::from(self.reached[level][word].has(search));
        let level = is_at(1) + 2 * is_at(2);
        let nearer = &self.reached[(level + LEVELS - 1) % LEVELS];
        move |neighbour| nearer[neighbour].has(search)
    }
}

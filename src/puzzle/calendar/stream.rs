//! The places of a pool that are still open to the days of one difficulty.

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use crate::graph::Graph;
use crate::puzzle::census::Census;
use crate::puzzle::filters::Filters;
use crate::puzzle::pool::{Candidates, Pool};
use crate::puzzle::territory::Territory;
use crate::support::error::Result;
use crate::support::watch::Watch;

/// With more pairs than this that qualify, a census is not kept: trying will find one.
const LARGEST_CENSUS: usize = 1 << 22;

#[derive(Clone, Copy)]
pub enum Direction {
    FromTheFront,
    FromTheBack,
}

/// One for each range of steps.
pub struct Streams<'a> {
    direction: Direction,
    by_steps: FxHashMap<RangeInclusive<u32>, Stream<'a>>,
}

impl<'a> Streams<'a> {
    pub fn new(direction: Direction) -> Self {
        Self { direction, by_steps: FxHashMap::default() }
    }

    pub fn for_steps(
        &mut self,
        filters: &Filters<'a>,
        steps: &RangeInclusive<u32>,
    ) -> &mut Stream<'a> {
        self.by_steps.entry(steps.clone()).or_insert_with(|| Stream {
            filters: Filters { steps: steps.clone(), ..filters.clone() },
            direction: self.direction,
            waiting: Vec::new(),
            read: 0,
            has_had_a_census: false,
        })
    }
}

pub struct Stream<'a> {
    pub filters: Filters<'a>,
    direction: Direction,
    /// Places that come before any that is unread, the next of them last.
    waiting: Vec<u64>,
    /// How many places of the pool have been read.
    read: u64,
    has_had_a_census: bool,
}

impl Stream<'_> {
    pub fn next(&mut self, pool: &Pool) -> Option<u64> {
        if !self.waiting.is_empty() || self.read == pool.len {
            return self.waiting.pop();
        }
        self.read += 1;
        Some(self.in_order(self.read - 1, pool))
    }

    /// Makes `places` the next to come, in their order.
    pub fn put_back(&mut self, places: &[u64]) -> Result<()> {
        self.waiting.try_reserve(places.len())?;
        self.waiting.extend(places.iter().rev());
        Ok(())
    }

    /// Drops the unread places that do not qualify. That changes no result, only its cost.
    pub fn take_census(&mut self, graph: &Graph, pool: &Pool, watch: &Watch) -> Result<()> {
        let Candidates::Free(pairs) = &pool.candidates else { return Ok(()) };
        if std::mem::replace(&mut self.has_had_a_census, true) {
            return Ok(());
        }
        let territory = &Territory::new(graph, &self.filters, pairs, watch)?;
        let census = Census { graph, filters: &self.filters, pairs, territory };
        let (count, mut places) = census.run(&pool.shuffle, LARGEST_CENSUS, watch)?;
        if count > places.len() as u64 {
            return Ok(());
        }
        if let Direction::FromTheFront = self.direction {
            places.reverse();
        }
        places.retain(|&place| self.in_order(place, pool) >= self.read);
        places.try_reserve(self.waiting.len())?;
        places.append(&mut self.waiting);
        (self.waiting, self.read) = (places, pool.len);
        Ok(())
    }

    /// Turns a place into its position in the stream, or back.
    fn in_order(&self, place: u64, pool: &Pool) -> u64 {
        match self.direction {
            Direction::FromTheFront => place,
            Direction::FromTheBack => pool.len - 1 - place,
        }
    }
}

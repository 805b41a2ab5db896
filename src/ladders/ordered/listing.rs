//! Every ladder of an order, once: shorter ones first, and then alphabetically.

use std::ops::RangeInclusive;

use super::Order;
use super::guide::Guide;
use super::region::Region;
use super::search::{Outcome, Search};
use crate::graph::Graph;
use crate::support::error::Result;
use crate::support::watch::Watch;
use crate::words::Node;

pub enum Next {
    Ladder(Vec<Node>),
    NoMore,
    /// The work ran out. Asking again carries on.
    Undecided,
}

pub struct Listing {
    region: Region,
    guide: Guide,
    allows_shortcuts: bool,
    /// The steps that have not been started on.
    steps: RangeInclusive<u32>,
    search: Option<Search>,
}

impl Listing {
    /// `None` if there is plainly no ladder.
    pub fn new(graph: &Graph, order: &Order, watch: &Watch) -> Result<Option<Self>> {
        let Some(mut region) = Region::new(graph, order, watch)? else { return Ok(None) };
        if !region.find_dead_ends(order, watch)? {
            return Ok(None);
        }
        let Some(guide) = Guide::new(&region, std::iter::empty(), watch)? else { return Ok(None) };
        let steps = guide.possible(&order.steps, &region);
        Ok(Some(Self {
            region,
            guide,
            allows_shortcuts: order.allows_shortcuts,
            steps,
            search: None,
        }))
    }

    pub fn next(&mut self, mut work: u64, watch: &Watch) -> Result<Next> {
        loop {
            let Some(search) = &mut self.search else {
                let Some(steps) = self.steps.find(|&steps| self.region.has_the_parity_for(steps))
                else {
                    return Ok(Next::NoMore);
                };
                let search = Search::new(&self.region, steps, self.allows_shortcuts, false)?;
                work = work.saturating_sub(search.work);
                self.search = Some(search);
                continue;
            };
            let before = search.work;
            match search.advance(&self.region, &mut self.guide, None, before + work, watch)? {
                Outcome::Found => {
                    return Ok(Next::Ladder(self.region.in_the_graph(search.ladder())?));
                }
                Outcome::OutOfWork => return Ok(Next::Undecided),
                Outcome::Exhausted if !search.ran_short_of_steps => return Ok(Next::NoMore),
                Outcome::Exhausted => work = work.saturating_sub(search.work - before),
            }
            self.search = None;
        }
    }
}

//! Every ladder of an order, once: shorter ones first, and then alphabetically.

use std::ops::RangeInclusive;

use super::Order;
use super::guide::Guide;
use super::pockets::has_an_impassable_stop;
use super::region::Region;
use super::search::{Outcome, Search};
use crate::graph::Graph;
use crate::support::error::Result;
use crate::support::rows::Rows;
use crate::support::watch::Watch;
use crate::words::Node;

/// Why a listing stopped.
#[derive(PartialEq, Eq)]
pub enum Pause {
    Enough,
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
    /// The ladders that the caller has yet to take.
    pub found: Rows<Node>,
}

impl Listing {
    /// `None` if there is plainly no ladder.
    pub fn new(graph: &Graph, order: &Order, watch: &Watch) -> Result<Option<Self>> {
        let Some(mut region) = Region::new(graph, order, watch)? else { return Ok(None) };
        if !region.find_dead_ends(watch)? || has_an_impassable_stop(&region, order, watch)? {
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
            found: Rows::default(),
        }))
    }

    /// Goes on until `found` has ladders of at least `words` in all.
    pub fn find(&mut self, words: usize, mut work: u64, watch: &Watch) -> Result<Pause> {
        while self.found.items.len() < words {
            let Some(search) = &mut self.search else {
                let Some(steps) = self.steps.find(|&steps| self.region.has_the_parity_for(steps))
                else {
                    return Ok(Pause::NoMore);
                };
                let search = Search::new(&self.region, steps, self.allows_shortcuts, false)?;
                work = work.saturating_sub(search.work);
                self.search = Some(search);
                continue;
            };
            let before = search.work;
            let outcome =
                search.advance(&self.region, &mut self.guide, None, before + work, watch)?;
            work = work.saturating_sub(search.work - before);
            match outcome {
                Outcome::Found => {
                    // Room comes first, so that no failure leaves half a ladder.
                    self.found.items.try_reserve(search.steps as usize + 1)?;
                    self.found.bounds.try_reserve(1)?;
                    let ladder = self.region.in_the_graph(search.ladder());
                    ladder.for_each(|word| self.found.items.push(word));
                    self.found.bounds.push(self.found.items.len() as u32);
                }
                Outcome::OutOfWork => return Ok(Pause::Undecided),
                Outcome::Exhausted if !search.ran_short_of_steps => return Ok(Pause::NoMore),
                Outcome::Exhausted => self.search = None,
            }
        }
        Ok(Pause::Enough)
    }
}

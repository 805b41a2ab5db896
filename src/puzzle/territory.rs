//! The part of a graph in which puzzles can lie, made ready for sweeps.

use super::filters::Filters;
use super::pairs::{Pairs, Seat};
use crate::graph::Graph;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;
use crate::traverse::all_pairs::AllPairs;
use crate::traverse::eccentricity::far_reaching;

pub struct Territory {
    /// The components that hold endpoints far enough from others. Those endpoints are the sources.
    pub all: AllPairs,
    pub common: Vec<bool>,
    /// Each source has one.
    pub seats: Vec<Option<Seat>>,
    /// About how many words a plain search from every source would visit.
    pub visits: u64,
}

impl Territory {
    pub fn new(graph: &Graph, filters: &Filters, pairs: &Pairs, watch: &Watch) -> Result<Self> {
        let mut seats = memory::filled(None, graph.lexicon().len())?;
        let mut is_needed = memory::filled(false, graph.components.members.len())?;
        let mut visits = 0;
        for (words, group) in pairs.groups.iter().zip(0..) {
            for word in far_reaching(&graph.links, words, *filters.steps.start(), watch)? {
                let index = words.partition_point(|&other| other < word) as u32;
                seats[word] = Some(Seat { group, index });
                is_needed[graph.components.of[word] as usize] = true;
                visits += graph.components.around(word).len() as u64;
            }
        }
        let components = graph.components.members.iter().zip(is_needed);
        let needed = components.filter_map(|(members, is_needed)| is_needed.then_some(members));
        let all = AllPairs::new(&graph.links, needed, |word| seats[word].is_some(), watch)?;
        let common = all.column(|word| filters.is_common(word))?;
        let seats = all.column(|word| seats[word])?;
        Ok(Self { all, common, seats, visits })
    }
}

//! What makes a pair of words a puzzle.

use std::ops::RangeInclusive;

use num_bigint::BigUint;

use super::fairness::fair_solution;
use super::split_of;
use crate::graph::Graph;
use crate::ladders::{Ladders, Limits};
use crate::moves::detour;
use crate::support::error::Result;
use crate::support::watch::Watch;
use crate::traverse::Start;
use crate::words::{Node, WordSet};

#[derive(Clone)]
pub struct Filters<'a> {
    /// The words that a solution may use.
    pub common: &'a WordSet,
    /// The words that it may begin or end on, if they are common too.
    pub endpoints: &'a WordSet,
    /// The part of a data set that both ends must be in.
    pub split: Option<u8>,
    pub length: Option<usize>,
    pub steps: RangeInclusive<u32>,
    /// The steps beyond those that the two spellings alone call for.
    pub detour: Option<RangeInclusive<u32>>,
    pub max_solutions: Option<u64>,
    pub seed: u64,
    /// The most threads to use. It changes no result.
    pub workers: usize,
    /// An end that every puzzle has. It need be neither common nor among the endpoints.
    pub begin: Option<FixedBegin<'a>>,
    pub end: Option<Node>,
}

#[derive(Clone, Copy)]
pub struct FixedBegin<'a> {
    pub start: &'a Start,
    pub letters: &'a str,
}

#[derive(Clone, Copy)]
pub struct Ends {
    /// `None` is the filters' fixed begin.
    pub begin: Option<Node>,
    pub end: Node,
}

pub struct Puzzle {
    /// Without its first word if that is an outsider. If it is not fair, it may be longer than par.
    pub solution: Vec<Node>,
    pub total: BigUint,
    pub par: u32,
    pub is_fair: bool,
    pub detour: u32,
}

impl Filters<'_> {
    #[inline]
    pub fn is_common(&self, word: Node) -> bool {
        self.common.contains(word)
    }

    #[inline]
    pub fn is_endpoint(&self, graph: &Graph, word: Node) -> bool {
        self.is_common(word)
            && self.endpoints.contains(word)
            && graph.lexicon().has_length(word, self.length)
            && self.split.is_none_or(|split| split_of(graph.dictionary.spelled(word)) == split)
    }

    /// Whether `ends` that are `steps` apart have the steps and the detour that are wanted.
    #[inline]
    pub fn allows(&self, graph: &Graph, ends: Ends, steps: u32, watch: &Watch) -> Result<bool> {
        if !self.steps.contains(&steps) {
            return Ok(false);
        }
        let Some(wanted) = &self.detour else { return Ok(true) };
        Ok(wanted.contains(&self.detour_of(graph, ends, steps, watch)?))
    }

    fn detour_of(&self, graph: &Graph, ends: Ends, steps: u32, watch: &Watch) -> Result<u32> {
        let begin = match ends.begin {
            Some(word) => graph.lexicon().word(word),
            None => self.begin.map_or("", |fixed| fixed.letters),
        };
        detour(graph.moves, begin, graph.lexicon().word(ends.end), steps, watch)
    }

    /// `ends` as a puzzle, if they qualify.
    pub fn puzzle(&self, graph: &Graph, ends: Ends, watch: &Watch) -> Result<Option<Puzzle>> {
        let own_start = ends.begin.map(Start::Word);
        let Some(start) = own_start.as_ref().or(self.begin.map(|fixed| fixed.start)) else {
            return Ok(None);
        };
        let limits = Limits { steps: self.steps.clone(), left_out: &[] };
        let Some(ladders) = Ladders::between(graph, start, ends.end, &limits, watch)? else {
            return Ok(None);
        };
        if !self.allows(graph, ends, ladders.steps, watch)? {
            return Ok(None);
        }
        let Some(solution) = fair_solution(graph, start, &ladders, self.common, watch)? else {
            return Ok(None);
        };
        self.fair_puzzle(graph, ends, solution, ladders.total(watch)?, watch)
    }

    /// Fair `ends` as a puzzle, if their detour and their `total` of shortest ladders qualify.
    pub fn fair_puzzle(
        &self,
        graph: &Graph,
        ends: Ends,
        solution: Vec<Node>,
        total: BigUint,
        watch: &Watch,
    ) -> Result<Option<Puzzle>> {
        let fixed_begin = self.begin.filter(|_| ends.begin.is_none());
        let par = solution.len() as u32 - 1 + fixed_begin.map_or(0, |fixed| fixed.start.lead());
        let detour = self.detour_of(graph, ends, par, watch)?;
        let qualifies = self.max_solutions.is_none_or(|most| total <= most.into())
            && self.detour.as_ref().is_none_or(|wanted| wanted.contains(&detour));
        Ok(qualifies.then_some(Puzzle { solution, total, par, is_fair: true, detour }))
    }
}

//! All the facts that a verdict is made from.

use super::fault::{Fault, FaultAt, Word, first_fault};
use crate::graph::Graph;
use crate::support::error::Result;
use crate::support::watch::Watch;
use crate::traverse::Start;

pub struct Answer<'a> {
    pub ladder: Vec<Word<'a>>,
    pub begin: Word<'a>,
    pub end: Word<'a>,
}

pub struct Judgement {
    pub fault: Option<FaultAt>,
    /// The steps in a shortest ladder.
    pub par: Option<u32>,
    /// Partial credit, from 0 to 1.
    pub progress: f64,
}

impl Answer<'_> {
    pub fn judge(&self, graph: &Graph, watch: &Watch) -> Result<Judgement> {
        let Some(found) = first_fault(graph.moves, &self.ladder, &self.begin, &self.end, watch)?
        else {
            // Only a shorter ladder can change par, which spares the search its largest level.
            let steps = u32::try_from(self.ladder.len() - 1).unwrap_or(u32::MAX);
            let shorter = self.steps_to_end(graph, &self.begin, steps.saturating_sub(1), watch)?;
            return Ok(Judgement { fault: None, par: shorter.or(Some(steps)), progress: 1.0 });
        };
        let par = self.steps_to_end(graph, &self.begin, u32::MAX, watch)?;
        let last_legal = match found.fault {
            Fault::WrongEnd => Some(found.position),
            _ => found.position.checked_sub(1),
        };
        let left = match last_legal {
            Some(position) => self.steps_to_end(graph, &self.ladder[position], u32::MAX, watch)?,
            None => None,
        };
        let credit =
            |(par, left): (u32, u32)| f64::from(par.saturating_sub(left)) / f64::from(par + 1);
        Ok(Judgement { fault: Some(found), par, progress: par.zip(left).map_or(0.0, credit) })
    }

    fn steps_to_end(
        &self,
        graph: &Graph,
        from: &Word,
        most: u32,
        watch: &Watch,
    ) -> Result<Option<u32>> {
        let Word::Listed(end, _) = self.end else { return Ok(None) };
        let start = match from {
            &Word::Listed(word, _) => Start::Word(word),
            Word::Unlisted(letters) => graph.start(letters, watch)?,
            Word::Unreadable => return Ok(None),
        };
        graph.distance_within(&start, end, most, watch)
    }
}

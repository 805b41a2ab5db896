//! What lies one move from a word or a nonword, as studies of reading and speech measure it.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::clustering::Clustering;
use crate::graph::Graph;
use crate::moves::Move;
use crate::support::error::{Result, check_limit};
use crate::support::memory;
use crate::support::watch::Watch;
use crate::traverse::Start;
use crate::words::Node;

/// The lists of a clique's words are quadratic in all.
const MAX_NEIGHBOURS: u64 = 100_000_000;

pub struct Stimulus<'a> {
    pub start: Start,
    /// In the codes of the lexicon.
    pub letters: Cow<'a, str>,
}

pub struct Neighbourhood {
    /// In alphabetical order.
    pub neighbours: Vec<Node>,
    /// NaN below two neighbours.
    pub clustering: f64,
    /// How many places there are at which a change gives a word.
    pub spread: usize,
}

pub fn neighbourhoods(
    graph: &Graph,
    stimuli: &[Stimulus],
    watch: &Watch,
) -> Result<Vec<Neighbourhood>> {
    let mut degrees = 0;
    for Stimulus { start, .. } in stimuli {
        degrees += match start {
            Start::Word(word) => graph.links.degree(*word),
            Start::Outsider(_) => start.sources(&graph.links)?.len() as u64,
        };
        check_limit("neighbours in one table", degrees, MAX_NEIGHBOURS)?;
    }
    let mut clustering = Clustering::new(&graph.links)?;
    let mut found = memory::reserved(stimuli.len())?;
    for Stimulus { start, letters } in stimuli {
        watch.spend(8)?;
        let neighbours = graph.neighbours(start)?;
        let (degree, coefficient) =
            clustering.measure(&graph.links, neighbours.iter().copied(), watch)?;
        let spread = spread(graph, letters, &neighbours, watch)?;
        let clustering = if degree < 2 { f64::NAN } else { coefficient };
        found.push(Neighbourhood { neighbours, clustering, spread });
    }
    Ok(found)
}

fn spread(graph: &Graph, letters: &str, neighbours: &[Node], watch: &Watch) -> Result<usize> {
    let mut places = memory::reserved(neighbours.len())?;
    for &neighbour in neighbours {
        watch.spend(letters.len())?;
        if let Some(Move::Change { place }) =
            graph.moves.between(letters, graph.lexicon().word(neighbour))?
        {
            places.push(place);
        }
    }
    places.sort_unstable();
    places.dedup();
    Ok(places.len())
}

/// By the words' letters, so that a nonword can have one too.
#[derive(Default)]
pub struct Frequencies<'a>(FxHashMap<Cow<'a, str>, f64>);

impl<'a> Frequencies<'a> {
    /// Where normalising has made two words one, the higher frequency stays.
    pub fn add(&mut self, letters: Cow<'a, str>, frequency: f64) -> Result<()> {
        self.0.try_reserve(1)?;
        let kept = self.0.entry(letters).or_insert(frequency);
        *kept = kept.max(frequency);
        Ok(())
    }

    /// The mean frequency of the neighbours, which is NaN with none, and how many are commoner
    /// than the word itself.
    pub fn around(&self, graph: &Graph, letters: &str, neighbours: &[Node]) -> (f64, usize) {
        let (own, mut sum, mut commoner) = (self.of(letters), 0.0, 0);
        for frequency in neighbours.iter().map(|&word| self.of(graph.lexicon().word(word))) {
            sum += frequency;
            commoner += usize::from(frequency > own);
        }
        (sum / neighbours.len() as f64, commoner)
    }

    fn of(&self, letters: &str) -> f64 {
        self.0.get(letters).copied().unwrap_or(0.0)
    }
}

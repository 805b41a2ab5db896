//! Each word's place in the network.

use super::clustering::Clustering;
use crate::graph::Graph;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;
use crate::traverse::all_pairs::{AllPairs, Batches};
use crate::traverse::search_set::WIDTH;
use crate::traverse::sweep::one_search_each;

#[derive(Clone, Copy, Default)]
pub struct WordStats {
    pub degree: u32,
    pub clustering: f64,
    /// Its index in the alphabetical listing of components.
    pub component: u32,
    pub component_size: u32,
    pub eccentricity: u32,
    total_distance: u64,
}

impl WordStats {
    pub fn closeness(&self) -> f64 {
        f64::from(self.component_size - 1) / self.total_distance.max(1) as f64
    }

    /// Takes in what one thread found.
    fn add(&mut self, part: &Self) {
        self.degree += part.degree;
        self.clustering += part.clustering;
        self.eccentricity = self.eccentricity.max(part.eccentricity);
        self.total_distance += part.total_distance;
    }
}

pub fn word_stats(graph: &Graph, workers: usize, watch: &Watch) -> Result<Vec<WordStats>> {
    let mut stats = watch.filled(WordStats::default(), graph.lexicon().len())?;
    for (members, component) in graph.components.alphabetical(watch)?.iter().zip(0..) {
        for &word in members {
            (stats[word].component, stats[word].component_size) = (component, members.len() as u32);
        }
    }

    let components = graph.components.largest_first(watch)?;
    let with_moves = components.into_iter().filter(|members| members.len() > 1);
    let all = AllPairs::new(&graph.links, with_moves, |_| true, watch)?;
    let by_thread = all.sweep(
        Batches { size: WIDTH, workers },
        watch,
        || {
            let found = memory::filled(WordStats::default(), all.words.len())?;
            Ok((found, Clustering::new(&all.links)?))
        },
        |(found, clustering), sweep, batch, watch| {
            for &word in batch {
                (found[word].degree, found[word].clustering) =
                    clustering.measure(&all.links, all.links.neighbours(word), watch)?;
            }
            // Distances are symmetric, so a word learns its own from the searches that reach it.
            sweep.run(one_search_each(batch), u32::MAX, watch, |word, steps, searches| {
                let reached = &mut found[word];
                reached.total_distance += u64::from(steps) * u64::from(searches.count());
                reached.eccentricity = reached.eccentricity.max(steps);
                Ok(())
            })
        },
    )?;
    for (found, _) in by_thread {
        all.words.iter().zip(&found).for_each(|(&word, part)| stats[word].add(part));
    }
    Ok(stats)
}

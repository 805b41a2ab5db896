//! How many pairs of words lie at each distance.

use crate::graph::Graph;
use crate::support::error::Result;
use crate::support::watch::Watch;
use crate::support::{memory, parallel};
use crate::traverse::sweep::{Sweep, WIDTH, one_search_each};
use crate::words::Node;

impl Graph {
    /// The connected, unordered pairs of words of `length` letters; entry 0 is for one step.
    pub fn histogram(
        &self,
        length: Option<usize>,
        workers: usize,
        watch: &Watch,
    ) -> Result<Vec<u64>> {
        let counts = |word: &Node| self.lexicon.has_length(*word, length);
        let has_pair =
            |members: &&[Node]| members.iter().filter(|word| counts(word)).nth(1).is_some();
        let words = memory::collect(
            self.components.largest_first(watch)?.into_iter().filter(has_pair).flatten().copied(),
        )?;
        let links = self.links.renumbered(&words, watch)?;
        let counted = memory::collect(words.iter().map(counts))?;
        let sources =
            memory::collect((0..words.len()).map(Node::new).filter(|&word| counted[word]))?;
        let batches = memory::collect(sources.chunks(WIDTH))?;

        let new_state =
            |watch: &Watch| Ok((Sweep::new(&links, watch)?, memory::filled(0, words.len())?));
        let run = |(sweep, ordered_pairs): &mut (Sweep, Vec<u64>), task: usize, watch: &Watch| {
            let batch = batches[task];
            let (first, last) = (batch[0], batch[batch.len() - 1]);
            sweep.run(one_search_each(batch), u32::MAX, watch, |word, depth, searches| {
                // A pair that spans two batches is counted by the earlier, in both directions.
                if word >= first && counted[word] {
                    ordered_pairs[depth as usize] +=
                        u64::from(searches.count()) << u32::from(word > last);
                }
                Ok(())
            })
        };
        let states = parallel::fold(batches.len(), workers, watch, new_state, run)?;
        let pairs = |depth: usize| {
            states.iter().map(|(_, ordered_pairs)| ordered_pairs[depth]).sum::<u64>() / 2
        };
        let mut histogram = memory::collect((1..words.len()).map(pairs))?;
        histogram
            .truncate(histogram.iter().rposition(|&pairs| pairs > 0).map_or(0, |last| last + 1));
        Ok(histogram)
    }
}

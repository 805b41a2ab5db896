//! How many pairs of words lie at each distance.

use crate::graph::Graph;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;
use crate::traverse::all_pairs::{AllPairs, Batches};
use crate::traverse::search_set::WIDTH;
use crate::traverse::sweep::one_search_each;
use crate::words::Node;

/// The connected, unordered pairs of words of `length` letters; entry 0 is for one step.
pub fn histogram(
    graph: &Graph,
    length: Option<usize>,
    workers: usize,
    watch: &Watch,
) -> Result<Vec<u64>> {
    let counts = |word: Node| graph.lexicon().has_length(word, length);
    let has_pair =
        |members: &&[Node]| members.iter().filter(|&&word| counts(word)).nth(1).is_some();
    let mut components = memory::collect(graph.components.members.iter().filter(has_pair))?;
    watch.sort_by(&mut components, |a, b| b.len().cmp(&a.len()))?;
    let all = AllPairs::new(&graph.links, components, counts, watch)?;
    let is_counted = all.column(counts)?;

    let by_thread = all.sweep(
        Batches { size: WIDTH, workers },
        watch,
        || memory::filled(0u64, all.words.len()),
        |ordered_pairs, sweep, batch, watch| {
            let (first, last) = (batch[0], batch[batch.len() - 1]);
            sweep.run(one_search_each(batch), u32::MAX, watch, |word, steps, searches| {
                // A pair that spans two batches is counted by the earlier, in both directions.
                let directions = u32::from(word >= first) + u32::from(word > last);
                let pairs = directions * u32::from(is_counted[word]) * searches.count();
                ordered_pairs[steps as usize] += u64::from(pairs);
                Ok(())
            })
        },
    )?;
    let pairs_at = |steps| by_thread.iter().map(|ordered| ordered[steps]).sum::<u64>() / 2;
    let mut histogram = memory::collect((1..all.words.len()).map(pairs_at))?;
    while histogram.last() == Some(&0) {
        histogram.pop();
    }
    Ok(histogram)
}

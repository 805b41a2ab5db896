//! The distances of many pairs: one search each, or a sweep from all their first words.

use crate::graph::{Graph, Start};
use crate::support::error::{Result, check_limit};
use crate::support::watch::Watch;
use crate::support::{memory, parallel};
use crate::traverse::all_pairs::{AllPairs, Batches};
use crate::traverse::bits::WIDTH;
use crate::traverse::sweep::one_search_each;
use crate::words::Node;

/// On real words, a sweep of a component costs about as much as this many two-ended searches in it.
const SEARCHES_PER_SWEEP: usize = 600;

pub struct Pair {
    pub start: Start,
    /// `None` if it is not in the graph.
    pub end: Option<Node>,
}

/// A pair that a sweep answers, with the driver's numbers for its words.
#[derive(Clone, Copy, Default)]
struct Swept {
    index: u32,
    end: Node,
    /// Its begin's place in its batch.
    search: u16,
}

pub fn distances(
    graph: &Graph,
    pairs: &[Pair],
    workers: usize,
    watch: &Watch,
) -> Result<Vec<Option<u32>>> {
    let is_large = pairs.len() > SEARCHES_PER_SWEEP;
    let is_swept = if is_large { components_worth_sweeping(graph, pairs)? } else { Vec::new() };
    let swept_ends = |pair: &Pair| {
        connected_ends(graph, pair)
            .filter(|&(_, end)| is_large && is_swept[graph.components.of[end] as usize])
    };
    let mut found = parallel::map(pairs, 256, workers, watch, |pair, watch| match pair.end {
        Some(end) if swept_ends(pair).is_none() => graph.distance(&pair.start, end, watch),
        _ => Ok(None),
    })?;
    if is_swept.contains(&true) {
        let ends = memory::collect(pairs.iter().map(swept_ends))?;
        for (index, steps) in by_sweeping(graph, &ends, &is_swept, workers, watch)? {
            found[index as usize] = Some(steps);
        }
    }
    Ok(found)
}

/// The two words, if they differ and are in one component.
fn connected_ends(graph: &Graph, pair: &Pair) -> Option<(Node, Node)> {
    let (&Start::Word(begin), Some(end)) = (&pair.start, pair.end) else { return None };
    (begin != end && graph.connects(&[begin], end)).then_some((begin, end))
}

fn components_worth_sweeping(graph: &Graph, pairs: &[Pair]) -> Result<Vec<bool>> {
    let components = &graph.components;
    let mut asked = memory::filled(0, components.members.len())?;
    let mut begins = memory::filled(0usize, components.members.len())?;
    let mut is_begin = memory::filled(false, graph.lexicon().len())?;
    for (begin, _) in pairs.iter().filter_map(|pair| connected_ends(graph, pair)) {
        let component = components.of[begin] as usize;
        asked[component] += 1;
        if !std::mem::replace(&mut is_begin[begin], true) {
            begins[component] += 1;
        }
    }
    let is_worth =
        |(asked, begins): (usize, usize)| asked > SEARCHES_PER_SWEEP * begins.div_ceil(WIDTH);
    memory::collect(asked.into_iter().zip(begins).map(is_worth))
}

/// The index and the steps of each pair that has `ends`.
fn by_sweeping(
    graph: &Graph,
    ends: &[Option<(Node, Node)>],
    is_swept: &[bool],
    workers: usize,
    watch: &Watch,
) -> Result<impl Iterator<Item = (u32, u32)> + use<>> {
    let mut is_begin = memory::filled(false, graph.lexicon().len())?;
    ends.iter().flatten().for_each(|&(begin, _)| is_begin[begin] = true);
    let components = graph.components.members.iter().zip(is_swept);
    let components = components.filter_map(|(members, &is_swept)| is_swept.then_some(members));
    let all = AllPairs::new(&graph.links, components, |word| is_begin[word], watch)?;
    let by_batch = by_batch(graph, &all, ends, watch)?;

    let by_thread = all.sweep(
        Batches { size: WIDTH, workers },
        watch,
        || Ok((Vec::new(), memory::filled(0..0, all.words.len())?)),
        |(found, waiting_at), sweep, batch, watch| {
            let number = all.sources.partition_point(|&source| source < batch[0]) / WIDTH;
            let mut waiting = memory::collect(by_batch[number].iter().copied())?;
            watch.sort_by(&mut waiting, |a, b| a.end.cmp(&b.end))?;
            let mut start = 0;
            for run in waiting.chunk_by(|a, b| a.end == b.end) {
                waiting_at[run[0].end] = start..start + run.len();
                start += run.len();
            }
            found.try_reserve(waiting.len())?;
            sweep.run(one_search_each(batch), u32::MAX, watch, |word, steps, searches| {
                // An answered pair leaves the range, so every range ends the sweep empty.
                let range = &mut waiting_at[word];
                for at in range.clone() {
                    if searches.has(waiting[at].search.into()) {
                        found.push((waiting[at].index, steps));
                        waiting.swap(at, range.start);
                        range.start += 1;
                    }
                }
                Ok(())
            })
        },
    )?;
    Ok(by_thread.into_iter().flat_map(|(found, _)| found))
}

/// The pairs that each batch of sources answers.
fn by_batch(
    graph: &Graph,
    all: &AllPairs,
    ends: &[Option<(Node, Node)>],
    watch: &Watch,
) -> Result<Vec<Vec<Swept>>> {
    check_limit("pairs", ends.len() as u64, u32::MAX.into())?;
    let numbers = graph.links.numbers_of(&all.words)?;
    let mut places = memory::filled(0, all.words.len())?;
    all.sources.iter().enumerate().for_each(|(place, &source)| places[source] = place);
    let mut by_batch = memory::filled(Vec::new(), all.sources.len().div_ceil(WIDTH))?;
    for (ends, index) in ends.iter().zip(0..) {
        watch.spend(1)?;
        let Some((begin, end)) = *ends else { continue };
        let place = places[numbers[begin]];
        let swept = Swept { index, end: numbers[end], search: (place % WIDTH) as u16 };
        memory::push(&mut by_batch[place / WIDTH], swept)?;
    }
    Ok(by_batch)
}

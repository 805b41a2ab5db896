//! One question on one list, with nothing built beyond what the answer needs.

mod corridor;
mod filter;
mod packed;
mod scan;
mod set_bfs;

pub use packed::Packed;

use crate::graph::Graph;
use crate::support::error::Result;
use crate::support::watch::Watch;
use crate::words::Rules;

/// The longest word that the set holds.
const LONGEST_KEY: usize = 32;
/// About where the set overtakes the scan.
const SCAN_BEFORE_SET: usize = 200;
/// Up to here, comparing pairs of long words costs a bounded amount for each letter.
const SCAN_BEFORE_GRAPH: usize = 2048;

#[derive(Clone, Copy)]
pub enum Method {
    Scan,
    Set,
    /// Linear for any alphabet and any length, and taken when the method asked for cannot work.
    Graph,
}

impl Method {
    fn best_for(words: &Packed) -> Self {
        match (words.word_count(), words.length) {
            (..=SCAN_BEFORE_SET, _) => Self::Scan,
            (_, ..=LONGEST_KEY) => Self::Set,
            (..=SCAN_BEFORE_GRAPH, _) => Self::Scan,
            _ => Self::Graph,
        }
    }
}

/// The steps in a shortest ladder. `begin` and `end` have `words.length` letters, at least one.
pub fn steps(
    begin: &str,
    end: &str,
    mut words: Packed,
    method: Option<Method>,
    watch: &Watch,
) -> Result<Option<u32>> {
    // A shortest ladder never returns to `begin`, so listing it changes nothing.
    if begin != end {
        words.push(begin)?;
    }
    let Some(ends) = words.encode([begin, end], watch)? else {
        return by_graph(begin, end, &words, watch);
    };
    let (begin, end) = ends.split_at(words.width());
    if !words.contains(end) {
        return Ok(None);
    }
    if begin.iter().eq(end) {
        return Ok(Some(0));
    }
    match (method.unwrap_or_else(|| Method::best_for(&words)), words.width()) {
        (Method::Scan, _) => scan::steps(begin, end, &words.lanes, watch),
        (Method::Set, 1) => by_set::<1>(begin, end, &words, watch),
        (Method::Set, 2) => by_set::<2>(begin, end, &words, watch),
        (Method::Set, 3) => by_set::<3>(begin, end, &words, watch),
        (Method::Set, 4) => by_set::<4>(begin, end, &words, watch),
        _ => {
            let text = |word| packed::letters(word, words.length).collect::<String>();
            by_graph(&text(begin), &text(end), &words, watch)
        }
    }
}

fn by_set<const N: usize>(
    begin: &[u64],
    end: &[u64],
    words: &Packed,
    watch: &Watch,
) -> Result<Option<u32>> {
    let key = |word: &[u64]| std::array::from_fn(|lane| word[lane]);
    let (begin, end, length, words) =
        (key(begin), key(end), words.length, words.lanes.as_chunks().0);
    // Most ladders are short. Only three steps below the widest bound, few words are left.
    let bound = (2 * length).saturating_sub(3).max(length) as u32;
    // With no ladder of `bound` steps or fewer, one of a step more is a shortest too.
    if let Some(near) = corridor::within(bound, begin, end, words)?
        && let Some(steps) = set_bfs::steps::<N>(begin, end, &near, length, bound + 1, watch)?
    {
        return Ok(Some(steps));
    }
    set_bfs::steps::<N>(begin, end, words, length, u32::MAX, watch)
}

fn by_graph(begin: &str, end: &str, words: &Packed, watch: &Watch) -> Result<Option<u32>> {
    let (graph, _) = Graph::new(words.unpack(watch)?, &[], Rules::default(), watch)?;
    graph
        .lexicon
        .find(end)
        .map_or(Ok(None), |end| graph.distance(&graph.start(begin, watch)?, end, watch))
}

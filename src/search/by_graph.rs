//! Answers by building a graph, which takes linear time for any alphabet and any length.

use super::packed::Packed;
use super::question::{Ends, Wanted};
use crate::dictionary::Dictionary;
use crate::graph::Graph;
use crate::ladders::{Ladders, Limits, Walk};
use crate::moves::Moves;
use crate::support::error::Result;
use crate::support::watch::Watch;
use crate::words::WordList;

pub fn steps(ends: Ends, words: &Packed, watch: &Watch) -> Result<Option<u32>> {
    let graph = graph_of(words, watch)?;
    let Some(end) = graph.lexicon().find(ends.end) else { return Ok(None) };
    graph.distance(&graph.start(ends.begin, watch)?, end, watch)
}

/// For all the ladders it returns all the words, since the caller builds a graph of them anyway.
pub fn ladder_words(
    ends: Ends,
    words: &Packed,
    wanted: Wanted,
    watch: &Watch,
) -> Result<Option<WordList>> {
    if wanted == Wanted::All {
        return words.unpack(watch).map(Some);
    }
    let graph = graph_of(words, watch)?;
    let Some(end) = graph.lexicon().find(ends.end) else { return Ok(None) };
    let start = graph.start(ends.begin, watch)?;
    let Some(ladders) = Ladders::between(&graph, &start, end, &Limits::NONE, watch)? else {
        return Ok(None);
    };
    let mut first = WordList::new();
    if start.word().is_none() {
        first.push(ends.begin)?;
    }
    for word in Walk::first(&ladders)?.words(&ladders) {
        first.push(graph.lexicon().word(word))?;
    }
    Ok(Some(first))
}

fn graph_of(words: &Packed, watch: &Watch) -> Result<Graph> {
    let dictionary = Dictionary::plain(words.unpack(watch)?, watch)?;
    Graph::new(dictionary, Moves::default(), watch)
}

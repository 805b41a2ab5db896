//! The words of the shortest ladders.

use super::packed::Packed;
use super::plan::{Plan, plan};
use super::question::{Ends, Wanted};
use super::{by_graph, by_set, mask_bfs};
use crate::support::error::Result;
use crate::support::watch::Watch;
use crate::words::WordList;

/// For `Wanted::First`, the alphabetically first shortest ladder, or no words if there is none.
///
/// For `Wanted::All`, a list that has the same shortest ladders as `words`, and is usually short.
/// Even with no ladder, it has `end` if `words` do, so that the reason can be found from it.
pub fn ladder_words(
    ends: Ends,
    words: &mut Packed,
    wanted: Wanted,
    watch: &Watch,
) -> Result<WordList> {
    let found = match plan(ends, words, watch)? {
        Plan::EndIsUnlisted => return Ok(WordList::new()),
        Plan::EndIsBegin => return only_the_end(words, watch),
        Plan::Masks => among(ends, words, wanted, watch)?,
        Plan::Set => match by_set::usable_words(words, watch)? {
            Some(usable) => among(ends, &usable, wanted, watch)?,
            None => None,
        },
        Plan::Graph => by_graph::ladder_words(ends, words, wanted, watch)?,
    };
    match (found, wanted) {
        (Some(found), _) => Ok(found),
        (None, Wanted::First) => Ok(WordList::new()),
        (None, Wanted::All) => only_the_end(words, watch),
    }
}

fn among(ends: Ends, words: &Packed, wanted: Wanted, watch: &Watch) -> Result<Option<WordList>> {
    if !mask_bfs::are_few(words) {
        return by_graph::ladder_words(ends, words, wanted, watch);
    }
    let found = mask_bfs::ladder_words(words, wanted, watch)?;
    found.map(|indexes| words.spell(&indexes, watch)).transpose()
}

fn only_the_end(words: &Packed, watch: &Watch) -> Result<WordList> {
    let [_, end] = words.ends();
    words.spell(&[end], watch)
}

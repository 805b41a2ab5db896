//! Picks the search that suits the words.

use super::mask_bfs;
use super::packed::Packed;
use super::question::Ends;
use crate::support::error::Result;
use crate::support::watch::Watch;

/// The longest word that the set holds.
const LONGEST_KEY: usize = 32;

#[derive(Debug, PartialEq, Eq)]
pub enum Plan {
    EndIsUnlisted,
    EndIsBegin,
    Masks,
    Set,
    Graph,
}

/// Also packs the two ends after the words, as the searches expect. A shortest ladder never returns
/// to `begin`, so listing it changes nothing.
#[inline(always)]
pub fn plan(ends: Ends, words: &mut Packed, watch: &Watch) -> Result<Plan> {
    let has_a_code_for_each_letter = words.finish_with([ends.begin, ends.end], watch)?;
    Ok(if !has_a_code_for_each_letter {
        Plan::Graph
    } else if !words.has_the_end() {
        Plan::EndIsUnlisted
    } else if ends.begin == ends.end {
        Plan::EndIsBegin
    } else if mask_bfs::are_few(words) {
        Plan::Masks
    } else if words.length <= LONGEST_KEY {
        Plan::Set
    } else if words.word_count() <= mask_bfs::MOST_WORDS {
        Plan::Masks
    } else {
        Plan::Graph
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plan_for(length: usize, count: usize) -> Plan {
        let (begin, end) = ("a".repeat(length), "b".repeat(length));
        let mut words = Packed::new(length, count);
        (0..count).for_each(|_| words.push(&end).unwrap());
        plan(Ends { begin: &begin, end: &end }, &mut words, &Watch::new(&|_| true)).unwrap()
    }

    /// `tests/solve/test_search.py` relies on these sizes to reach every search.
    #[test]
    fn the_size_of_the_input_picks_the_search() {
        assert_eq!([plan_for(32, 200), plan_for(32, 201)], [Plan::Masks, Plan::Set]);
        assert_eq!([plan_for(33, 2110), plan_for(33, 2111)], [Plan::Masks, Plan::Graph]);
    }
}

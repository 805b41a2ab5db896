//! The neighbours of a word that is not in the graph.
//!
//! The sorted words are a trie: those with a given prefix form a range. A neighbour shares some
//! prefix with the word, leaves it by another letter, and has a tail that the move determines.

use std::ops::Range;

use super::AnagramIndex;
use crate::moves::Moves;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;
use crate::words::letters::{self, tail};
use crate::words::{Lexicon, Node};

/// In alphabetical order.
pub fn neighbours_of_outsider(
    word: &str,
    lexicon: &Lexicon,
    moves: Moves,
    anagrams: &AnagramIndex,
    watch: &Watch,
) -> Result<Vec<Node>> {
    let mut found = Vec::new();
    let mut sharing_prefix = 0..lexicon.len();
    for prefix_bytes in letters::boundaries(word) {
        let rest = &word[prefix_bytes..];
        let rest_of = |index| &lexicon.word(lexicon.sorted_by_letters(index))[prefix_bytes..];
        let mut unread = std::mem::take(&mut sharing_prefix);
        while !unread.is_empty() {
            watch.spend(64)?;
            // A branch is the words that follow the prefix with the same letter.
            let letter = letters::first(rest_of(unread.start));
            let end = partition_point(unread.clone(), |i| letters::first(rest_of(i)) == letter);
            let branch = unread.start..end;
            unread.start = end;
            if letter == letters::first(rest) {
                sharing_prefix = branch;
                continue;
            }
            for wanted in tails_after_a_move(rest, moves) {
                let is_before = |index| tail(rest_of(index)).unwrap_or("") < wanted;
                let index = partition_point(branch.clone(), is_before);
                if index < branch.end && moves.allow(rest, rest_of(index))? {
                    memory::push(&mut found, lexicon.sorted_by_letters(index))?;
                }
            }
        }
    }
    if moves.anagram {
        for anagram in anagrams.anagrams_of(word, lexicon, watch)? {
            memory::push(&mut found, anagram)?;
        }
    }
    watch.sort_by(&mut found, Node::cmp)?;
    found.dedup();
    Ok(found)
}

/// What could follow the first letter, once a move has been made at the start of `word`.
fn tails_after_a_move(word: &str, moves: Moves) -> impl Iterator<Item = &str> {
    let changed = tail(word);
    let added = moves.add_remove.then_some(word);
    let removed = tail(word).filter(|_| moves.add_remove).map(|rest| tail(rest).unwrap_or(""));
    [changed, added, removed].into_iter().flatten()
}

/// The first index of `range` that is not `before`.
fn partition_point(mut range: Range<usize>, before: impl Fn(usize) -> bool) -> usize {
    while !range.is_empty() {
        let middle = range.start.midpoint(range.end);
        if before(middle) {
            range.start = middle + 1;
        } else {
            range.end = middle;
        }
    }
    range.start
}

//! The neighbours of a word that is not in the graph.
//!
//! The sorted words are a trie: those with a given prefix form a range. A neighbour shares some
//! prefix with the word, leaves it by another letter, and has a tail that the move determines.

use std::ops::Range;

use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;
use crate::words::Lexicon;
use crate::words::Node;
use crate::words::Rules;
use crate::words::rules::{are_anagrams, tail};

/// In alphabetical order.
pub fn neighbours(lexicon: &Lexicon, rules: Rules, word: &str, watch: &Watch) -> Result<Vec<Node>> {
    let mut found = Vec::new();
    let mut range = 0..lexicon.len();
    let places = word.char_indices().map(|(at, _)| at).chain([word.len()]);
    for at in places {
        let rest = &word[at..];
        let rest_of = |index| &lexicon.word(Node::new(index))[at..];
        let mut same_letter = 0..0;
        while !range.is_empty() {
            watch.spend(64)?;
            let letter = rest_of(range.start).chars().next();
            let end = partition_point(range.clone(), |i| rest_of(i).chars().next() == letter);
            let branch = range.start..end;
            range.start = end;
            if letter == rest.chars().next() {
                same_letter = branch;
                continue;
            }
            let changed = tail(rest);
            let added = rules.add_remove.then_some(rest);
            let removed = changed.filter(|_| rules.add_remove).map(|rest| tail(rest).unwrap_or(""));
            for wanted in [changed, added, removed].into_iter().flatten() {
                let index =
                    partition_point(branch.clone(), |i| tail(rest_of(i)).unwrap_or("") < wanted);
                if index < branch.end && rules.allow(rest, rest_of(index)) {
                    memory::push(&mut found, Node::new(index))?;
                }
            }
        }
        range = same_letter;
    }
    if rules.anagram {
        found.extend(lexicon.nodes().filter(|&node| are_anagrams(word, lexicon.word(node))));
    }
    watch.sort_by(&mut found, Node::cmp)?;
    found.dedup();
    Ok(found)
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

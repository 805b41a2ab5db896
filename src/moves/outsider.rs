//! The links of a word that is not in the graph.
//!
//! The sorted words are a trie: those with a given prefix form a range. A neighbour shares some
//! prefix with the word, and after one more letter has a tail that the move determines. All such
//! words are one clique, so once one is found, its links give the rest.

use std::ops::Range;

use super::AnagramIndex;
use super::rule::are_anagrams;
use crate::links::Links;
use crate::moves::Moves;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;
use crate::words::letters::{self, tail};
use crate::words::{Lexicon, Node};

/// Words and hubs, in ascending order. With each hub comes one of its members.
pub fn links_of_outsider(
    word: &str,
    lexicon: &Lexicon,
    links: &Links,
    moves: Moves,
    anagrams: &AnagramIndex,
    watch: &Watch,
) -> Result<Vec<Node>> {
    let mut found = Vec::new();
    let mut branch = Branch { lexicon, words: 0..lexicon.len(), prefix_bytes: 0 };
    while !branch.words.is_empty() {
        let (prefix, rest) = word.split_at(branch.prefix_bytes);
        let (changed, added) = (tail(rest), moves.add_remove.then_some(rest));
        for wanted in changed.into_iter().chain(added) {
            if let Some(member) = branch.with_any_letter_before(wanted, watch)? {
                let is_member = |other| {
                    Ok(lexicon.word(other).strip_prefix(prefix).and_then(tail) == Some(wanted))
                };
                add_clique(&mut found, member, is_member, links)?;
            }
        }
        if moves.add_remove
            && let Some(shorter) = tail(rest).and_then(|rest| branch.with_rest(rest))
        {
            memory::push(&mut found, shorter)?;
        }
        let Some(letter) = letters::first(rest) else { break };
        branch = branch.along(letter);
    }
    if moves.anagram
        && let Some(member) = anagrams.an_anagram_of(word, lexicon, watch)?
    {
        add_clique(&mut found, member, |other| are_anagrams(word, lexicon.word(other)), links)?;
    }
    watch.sort_by(&mut found, Node::cmp)?;
    found.dedup();
    Ok(found)
}

fn add_clique(
    found: &mut Vec<Node>,
    member: Node,
    is_member: impl Fn(Node) -> Result<bool>,
    links: &Links,
) -> Result<()> {
    for node in links.of(member) {
        // Two words share at most one clique, so any other word of a hub tells which this is.
        if let Some(&other) = links.words_at(node).iter().find(|&&other| other != member)
            && is_member(other)?
        {
            memory::push(found, *node)?;
        }
    }
    memory::push(found, member)
}

/// The words that share a prefix.
#[derive(Clone)]
struct Branch<'a> {
    lexicon: &'a Lexicon,
    /// Their places among the sorted words.
    words: Range<usize>,
    prefix_bytes: usize,
}

impl Branch<'_> {
    /// What follows the prefix in the word at `place`.
    fn rest_at(&self, place: usize) -> &str {
        &self.lexicon.word(self.lexicon.sorted_by_letters(place))[self.prefix_bytes..]
    }

    /// The place of the first word whose rest is not `before`.
    fn first_not(&self, before: impl Fn(&str) -> bool) -> usize {
        let mut range = self.words.clone();
        while !range.is_empty() {
            let middle = range.start.midpoint(range.end);
            if before(self.rest_at(middle)) {
                range.start = middle + 1;
            } else {
                range.end = middle;
            }
        }
        range.start
    }

    /// Those of the words that go on with `letter`.
    fn along(&self, letter: letters::Letter) -> Self {
        let mut branch = self.clone();
        branch.words.start = branch.first_not(|rest| letters::first(rest) < Some(letter));
        branch.cut_after(letter)
    }

    /// As `along`, where no word goes on with an earlier letter.
    fn cut_after(&self, letter: letters::Letter) -> Self {
        let end = self.first_not(|rest| letters::first(rest) == Some(letter));
        let prefix_bytes = self.prefix_bytes + letter.len_utf8();
        Self { lexicon: self.lexicon, words: self.words.start..end, prefix_bytes }
    }

    fn with_rest(&self, wanted: &str) -> Option<Node> {
        let place = self.first_not(|rest| rest < wanted);
        let is_found = place < self.words.end && self.rest_at(place) == wanted;
        is_found.then(|| self.lexicon.sorted_by_letters(place))
    }

    /// The first word that goes on with some letter and then `wanted`.
    fn with_any_letter_before(&self, wanted: &str, watch: &Watch) -> Result<Option<Node>> {
        let mut unread = self.clone();
        while !unread.words.is_empty() {
            watch.spend(64)?;
            let Some(letter) = letters::first(unread.rest_at(unread.words.start)) else {
                unread.words.start += 1; // The prefix is itself a word.
                continue;
            };
            let twig = unread.cut_after(letter);
            if let Some(word) = twig.with_rest(wanted) {
                return Ok(Some(word));
            }
            unread.words.start = twig.words.end;
        }
        Ok(None)
    }
}

//! Finds an anagram of a word that is not in the graph, without reading every word.

use std::sync::OnceLock;

use crate::moves::rule::{anagram_hash, are_anagrams};
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;
use crate::words::{Lexicon, Node, letters};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    hash: u32,
    word: Node,
}

/// Sorted by hash. Few graphs are asked about outsiders, so it is built at the first such question.
#[derive(Default)]
pub struct AnagramIndex(OnceLock<Vec<Entry>>);

impl AnagramIndex {
    pub fn an_anagram_of(
        &self,
        word: &str,
        lexicon: &Lexicon,
        watch: &Watch,
    ) -> Result<Option<Node>> {
        let (entries, wanted) = (self.entries(lexicon, watch)?, hash(word));
        let first = entries.partition_point(|entry| entry.hash < wanted);
        for entry in entries[first..].iter().take_while(|entry| entry.hash == wanted) {
            watch.spend(word.len())?;
            if are_anagrams(word, lexicon.word(entry.word))? {
                return Ok(Some(entry.word));
            }
        }
        Ok(None)
    }

    fn entries(&self, lexicon: &Lexicon, watch: &Watch) -> Result<&[Entry]> {
        if let Some(entries) = self.0.get() {
            return Ok(entries);
        }
        // Built outside the lock, which a signal handler or a forked child might want.
        let mut entries = memory::reserved(lexicon.len())?;
        for word in lexicon.nodes() {
            watch.spend(lexicon.word(word).len())?;
            entries.push(Entry { hash: hash(lexicon.word(word)), word });
        }
        watch.sort_by(&mut entries, Entry::cmp)?;
        Ok(self.0.get_or_init(|| entries))
    }
}

fn hash(word: &str) -> u32 {
    anagram_hash(letters::of(word)) as u32
}

//! What is true of the words, whatever the moves.

mod common;
pub mod english;
pub mod language;
mod sets;

use std::borrow::Cow;

use once_cell::race::OnceBox;
pub use sets::{Choice, NamedSets, SetName};

use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;
use crate::words::{Alphabet, Lexicon, Node, Normalize, Spelling, WordList};

pub struct Dictionary {
    /// The words as the algorithms see them, with one `char` to a letter.
    pub lexicon: Lexicon,
    pub spelling: Spelling,
    /// `None` where a letter is a code point, and so its own code.
    coding: Option<Coding>,
    /// Of each word, higher being rarer. Empty when no commonness is known.
    pub rarity: Vec<u32>,
    pub sets: NamedSets,
    /// See `puzzle_sets`.
    suggested_sets: OnceBox<NamedSets>,
    pub origin: Origin,
}

struct Coding {
    alphabet: Alphabet,
    /// Of each word.
    spellings: WordList,
}

/// Where the words came from. It survives removing and adding words.
#[derive(Clone, Copy, Default)]
pub enum Origin {
    English {
        is_clean: bool,
    },
    #[default]
    Other,
}

/// What a dictionary is made from: normalised words, in any order and perhaps repeated.
#[derive(Default)]
pub struct Entries {
    pub words: WordList,
    /// Empty, or a value for each entry. A word that is repeated takes the lowest.
    pub rarity: Vec<u32>,
    /// By the entries' numbers.
    pub sets: NamedSets,
    pub origin: Origin,
}

impl Dictionary {
    /// Also returns the node that each entry became.
    pub fn new(entries: Entries, spelling: Spelling, watch: &Watch) -> Result<(Self, Vec<Node>)> {
        let (lexicon, nodes, coding) = if spelling.counts_code_points() {
            let (lexicon, nodes) = Lexicon::new(entries.words, watch)?;
            (lexicon, nodes, None)
        } else {
            let (alphabet, coded) = Alphabet::of(&entries.words, &spelling.script, watch)?;
            let (mut lexicon, mut nodes) = Lexicon::new(coded, watch)?;
            let spellings = lexicon.order_by(entries.words, &mut nodes, watch)?;
            (lexicon, nodes, Some(Coding { alphabet, spellings }))
        };
        let mut rarity = memory::filled(u32::MAX, lexicon.len().min(entries.rarity.len()))?;
        for (&node, &stated) in nodes.iter().zip(&entries.rarity) {
            rarity[node] = rarity[node].min(stated);
        }
        let sets = entries.sets.renumbered((0..).map(Node).zip(nodes.iter().copied()))?;
        let (suggested_sets, origin) = (OnceBox::new(), entries.origin);
        Ok((Self { lexicon, spelling, coding, rarity, sets, suggested_sets, origin }, nodes))
    }

    /// Words that are compared exactly, and of which nothing more is known.
    pub fn plain(words: WordList, watch: &Watch) -> Result<Self> {
        let entries = Entries { words, ..Entries::default() };
        Ok(Self::new(entries, Spelling::default(), watch)?.0)
    }

    /// The entries of a dictionary that has only `words`, and is otherwise the same.
    pub fn entries_of(&self, words: &[Node], watch: &Watch) -> Result<Entries> {
        let mut list = WordList::new();
        for &word in words {
            watch.spend(4)?;
            list.push(self.spelled(word))?;
        }
        let rarity = words.iter().filter_map(|word| self.rarity.get(word.index()));
        Ok(Entries {
            words: list,
            rarity: memory::collect(rarity.copied())?,
            sets: self.sets.renumbered(words.iter().copied().zip((0..).map(Node)))?,
            origin: self.origin,
        })
    }

    /// The entries of a dictionary that also has `new_words`, as the rarest and in no named set.
    pub fn entries_with(&self, new_words: &WordList, watch: &Watch) -> Result<Entries> {
        let mut entries = self.entries_of(&memory::collect(self.lexicon.nodes())?, watch)?;
        if new_words.len() == 0 {
            return Ok(entries);
        }
        if entries.rarity.is_empty() {
            entries.rarity = memory::filled(0, self.lexicon.len())?;
        }
        let rarest = entries.rarity.iter().max().map_or(0, |highest| highest.saturating_add(1));
        for index in 0..new_words.len() {
            watch.spend(4)?;
            entries.words.push(new_words.get(index))?;
            memory::push(&mut entries.rarity, rarest)?;
        }
        Ok(entries)
    }

    #[inline]
    pub fn spelled(&self, word: Node) -> &str {
        match &self.coding {
            None => self.lexicon.word(word),
            Some(coding) => coding.spellings.get(word.index()),
        }
    }

    /// `word` has been normalised.
    #[inline]
    pub fn find(&self, word: &str) -> Result<Option<Node>> {
        Ok(match self.coding {
            None => self.lexicon.find(word),
            Some(_) => self.lexicon.find(&self.coded(word, &mut Alphabet::new())?),
        })
    }

    /// The first word that would be `word` if both were normalised.
    pub fn near_spelling(&self, word: &str, watch: &Watch) -> Result<Option<Node>> {
        let wanted = Normalize::Standard.apply(word)?;
        for other in self.lexicon.nodes() {
            watch.spend(4)?;
            if Normalize::Standard.apply(self.spelled(other))? == wanted {
                return Ok(Some(other));
            }
        }
        Ok(None)
    }

    /// A normalised word as the algorithms see it. See [`Alphabet::encode`] for `strangers`.
    pub fn coded<'a>(&self, word: &'a str, strangers: &mut Alphabet) -> Result<Cow<'a, str>> {
        Ok(match &self.coding {
            None => Cow::Borrowed(word),
            Some(coding) => coding.alphabet.encode(word, &self.spelling.script, strangers)?.into(),
        })
    }

    /// Whether a `coded` word has a letter that no word here has. Any code point may be a letter,
    /// where those are what is counted.
    pub fn has_a_stranger(&self, coded: &str) -> bool {
        self.coding.as_ref().is_some_and(|coding| !coding.alphabet.spells(coded))
    }
}

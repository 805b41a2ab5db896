//! The sets of words that a dictionary treats specially.

use std::borrow::Cow;

use super::Dictionary;
use crate::support::error::Result;
use crate::words::{Node, WordSet};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SetName {
    /// The words that puzzles use by default. In English they are the everyday words.
    Common,
    /// The words that a child knows.
    Children,
    /// The words that puzzles by default do not begin or end on.
    Inflected,
    /// The words that a player may use, but that no puzzle or hint shows.
    Unshown,
}

impl SetName {
    pub const ALL: [Self; 4] = [Self::Common, Self::Children, Self::Inflected, Self::Unshown];

    /// Pickles hold these, so they may not change.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Common => "common",
            Self::Children => "children",
            Self::Inflected => "inflected",
            Self::Unshown => "unshown",
        }
    }
}

/// A set that a dictionary lacks is not the same as an empty one: with no common words marked, all
/// are common.
#[derive(Default)]
pub struct NamedSets([Option<WordSet>; SetName::ALL.len()]);

impl NamedSets {
    #[inline]
    pub fn get(&self, name: SetName) -> Option<&WordSet> {
        self.0[name as usize].as_ref()
    }

    /// It is made if it is lacking.
    pub fn get_mut(&mut self, name: SetName) -> &mut WordSet {
        self.0[name as usize].get_or_insert_default()
    }

    /// The same sets under other numbers, given as pairs of an old one and a new one.
    pub fn renumbered(&self, numbers: impl Iterator<Item = (Node, Node)> + Clone) -> Result<Self> {
        let mut sets = Self::default();
        for name in SetName::ALL {
            if let Some(set) = self.get(name) {
                let members = numbers.clone().filter(|&(old, _)| set.contains(old));
                *sets.get_mut(name) = WordSet::of(members.map(|(_, new)| new))?;
            }
        }
        Ok(sets)
    }
}

/// Some of a dictionary's words, as a caller chose them.
pub enum Choice {
    Named(SetName),
    Words(WordSet),
}

impl Dictionary {
    pub fn words_of(&self, choice: Choice) -> Cow<'_, WordSet> {
        match choice {
            Choice::Named(name) => self.sets.get(name).map(Cow::Borrowed).unwrap_or_default(),
            Choice::Words(words) => Cow::Owned(words),
        }
    }

    /// The words that a solution or a hint may use. By default they are the common ones, and a
    /// caller's own lose those that are never shown.
    pub fn common_to_show(&self, choice: Option<Choice>) -> Result<Cow<'_, WordSet>> {
        Ok(match choice {
            Some(Choice::Words(words)) => Cow::Owned(self.without_set(words, SetName::Unshown)),
            Some(named) => self.words_of(named),
            None => match self.sets.get(SetName::Common) {
                Some(common) => Cow::Borrowed(common),
                None => Cow::Owned(WordSet::all(self.lexicon.len())?),
            },
        })
    }

    /// The words that puzzles begin and end on. By default they are all but the inflected ones.
    pub fn endpoints(&self, choice: Option<Choice>) -> Result<Cow<'_, WordSet>> {
        if let Some(choice) = choice {
            return Ok(self.words_of(choice));
        }
        let all = WordSet::all(self.lexicon.len())?;
        Ok(Cow::Owned(self.without_set(all, SetName::Inflected)))
    }

    fn without_set(&self, words: WordSet, name: SetName) -> WordSet {
        match self.sets.get(name) {
            Some(set) => words.without(set),
            None => words,
        }
    }
}

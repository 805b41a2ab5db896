//! The sets of words that a dictionary treats specially.

use std::borrow::Cow;

use super::Dictionary;
use crate::support::error::Result;
use crate::support::watch::Watch;
use crate::words::{Node, WordSet};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SetName {
    /// The words that puzzles use by default. In English they are the everyday words.
    Common,
    /// The words that a child knows.
    Children,
    /// The words that puzzles by default do not begin or end on.
    Inflected,
    /// The words that a player may use, but that no puzzle shows.
    Unshown,
}

impl SetName {
    pub const ALL: [Self; 4] = [Self::Common, Self::Children, Self::Inflected, Self::Unshown];

    /// Pickles hold these.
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

    fn without(&self, words: WordSet, name: SetName) -> WordSet {
        match self.get(name) {
            Some(set) => words.without(set),
            None => words,
        }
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

    /// The words that a solution or a hint may use. By default they are the common ones. They never
    /// include a word that is not shown.
    pub fn common_to_show(&self, choice: Option<Choice>, watch: &Watch) -> Result<WordSet> {
        let sets = self.puzzle_sets(watch)?;
        let words = match (choice, sets.get(SetName::Common)) {
            (Some(choice), _) => self.words_of(choice).into_owned(),
            (None, Some(common)) => common.clone(),
            (None, None) => WordSet::all(self.lexicon.len())?,
        };
        Ok(sets.without(words, SetName::Unshown))
    }

    /// The words that puzzles begin and end on. By default they are all but the inflected ones.
    pub fn endpoints(&self, choice: Option<Choice>, watch: &Watch) -> Result<Cow<'_, WordSet>> {
        if let Some(choice) = choice {
            return Ok(self.words_of(choice));
        }
        let all = WordSet::all(self.lexicon.len())?;
        Ok(Cow::Owned(self.puzzle_sets(watch)?.without(all, SetName::Inflected)))
    }
}

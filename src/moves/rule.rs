//! The one statement of what a move is. Every faster way of finding moves is tested against it.

use crate::support::error::Result;
use crate::support::splitmix::splitmix;
use crate::words::letters::{self, Letter, tail};

/// A `place` counts the letters before the first at which the two words differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Change { place: usize },
    Add { place: usize },
    Remove { place: usize },
    Rearrange,
}

impl Move {
    /// What its wordings are filed under.
    pub fn name(self) -> &'static str {
        match self {
            Self::Change { .. } => "change",
            Self::Add { .. } => "add",
            Self::Remove { .. } => "remove",
            Self::Rearrange => "rearrange",
        }
    }

    pub fn place(self) -> Option<usize> {
        match self {
            Self::Change { place } | Self::Add { place } | Self::Remove { place } => Some(place),
            Self::Rearrange => None,
        }
    }
}

/// The moves that are allowed besides changing one letter.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Moves {
    pub add_remove: bool,
    pub anagram: bool,
}

impl Moves {
    pub const ALL: Self = Self { add_remove: true, anagram: true };

    /// `is_chosen` is asked about each option by its public name.
    pub fn chosen(is_chosen: impl Fn(&str) -> bool) -> Self {
        Self { add_remove: is_chosen("add_remove"), anagram: is_chosen("anagram") }
    }

    /// The move that turns `from` into `to`, if there is one.
    #[inline]
    pub fn between(self, from: &str, to: &str) -> Result<Option<Move>> {
        if from == to {
            return Ok(None);
        }
        let (place, from, to) = letters::after_shared_start(from, to);
        Ok(if tail(from) == tail(to) {
            Some(Move::Change { place })
        } else if self.add_remove && tail(to) == Some(from) {
            Some(Move::Add { place })
        } else if self.add_remove && tail(from) == Some(to) {
            Some(Move::Remove { place })
        } else if self.anagram && are_anagrams(from, to)? {
            Some(Move::Rearrange)
        } else {
            None
        })
    }

    #[inline]
    pub fn allow(self, from: &str, to: &str) -> Result<bool> {
        Ok(self.between(from, to)?.is_some())
    }
}

/// A hash that ignores the order of the letters.
pub fn anagram_hash(letters: impl Iterator<Item = Letter>) -> u64 {
    letters.map(|letter| splitmix(0, letter.into())).fold(0, u64::wrapping_add)
}

pub fn are_anagrams(a: &str, b: &str) -> Result<bool> {
    if a.len() != b.len() || anagram_hash(letters::of(a)) != anagram_hash(letters::of(b)) {
        return Ok(false);
    }
    Ok(letters::sorted(letters::of(a))? == letters::sorted(letters::of(b))?)
}

//! What counts as a move.

use crate::support::error::Result;
use crate::support::splitmix::splitmix;
use crate::words::letters::{self, Letter, tail};

/// Moves allowed besides changing one letter.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Moves {
    pub add_remove: bool,
    pub anagram: bool,
}

impl Moves {
    /// Whether one move turns `from` into `to`.
    #[inline]
    pub fn allow(self, from: &str, to: &str) -> Result<bool> {
        if from == to {
            return Ok(false);
        }
        let (from, to) = letters::after_shared_start(from, to);
        let changes_one = tail(from) == tail(to);
        let adds_or_removes_one = tail(from) == Some(to) || tail(to) == Some(from);
        if changes_one || (self.add_remove && adds_or_removes_one) {
            return Ok(true);
        }
        Ok(self.anagram && are_anagrams(from, to)?)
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

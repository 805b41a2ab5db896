//! Whether a dictionary is English.

use super::{Dictionary, Origin, english};
use crate::support::error::Result;
use crate::support::memory;
use crate::words::{Node, Normalize};

pub const SAMPLE_SIZE: usize = 48;

/// Plain words that other languages have not borrowed. A row is for lists of one length.
const TELLTALES: [[&str; 5]; 6] = [
    ["dug", "jaw", "owe", "sew", "shy"],
    ["knit", "sigh", "thaw", "weep", "wipe"],
    ["cough", "kneel", "shelf", "thumb", "wheat"],
    ["breeze", "shovel", "thirst", "throat", "wealth"],
    ["kitchen", "stomach", "thunder", "weather", "whistle"],
    ["daughter", "laughter", "mountain", "shoulder", "thousand"],
];

impl Dictionary {
    /// Some words from all over it to judge its language by, or none if that is known to be
    /// English.
    pub fn language_sample(&self) -> Result<Vec<Node>> {
        if matches!(self.origin, Origin::English { .. }) || self.is_full_english() {
            return Ok(Vec::new());
        }
        let gap = self.lexicon.len().div_ceil(SAMPLE_SIZE).max(1);
        memory::collect((0..self.lexicon.len()).step_by(gap).map(Node::new))
    }

    pub fn is_english(&self) -> Result<bool> {
        looks_english(self.language_sample()?.into_iter().map(|word| self.spelled(word)))
    }

    pub fn is_full_english(&self) -> bool {
        telltales_among(|word| matches!(self.find(word), Ok(Some(_)))).is_some()
    }
}

/// A full English list, such as one for Scrabble, is mostly words too rare for a sample to be
/// recognised. It is known by having a whole row.
pub fn telltales_among(has: impl Fn(&str) -> bool) -> Option<[&'static str; 5]> {
    let has_in_any_case = |word: &&str| has(word) || has(&word.to_uppercase());
    TELLTALES.into_iter().find(|row| row.iter().all(has_in_any_case))
}

/// Whether over three quarters of `sample` are English. A teacher's list may have some names, while
/// of short French or German words over half are strangers.
pub fn looks_english<'a>(sample: impl IntoIterator<Item = &'a str>) -> Result<bool> {
    let (mut words, mut strangers) = (0, 0);
    for word in sample {
        words += 1;
        strangers += usize::from(english::find(&Normalize::Standard.apply(word)?).is_none());
    }
    Ok(strangers == 0 || 4 * strangers < words)
}

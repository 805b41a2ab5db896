//! Which entries are names. A spelling checker's list has many, and lower-casing would turn them
//! into words that shorten ladders.

use super::Sample;
use crate::dictionary::english::{self, Kind};
use crate::support::error::Result;
use crate::support::watch::Watch;
use crate::words::{Lexicon, Normalize, WordList, lines};

/// A shorter list was made by hand, and whoever made it meant its capitalised entries too.
const FEWEST_ENTRIES: usize = 10_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Names {
    Kept,
    /// An entry with a capital is left out, unless English has it in lower case.
    LikelyLeftOut,
    /// Every entry with a capital, a digit or an apostrophe is left out.
    AllLeftOut,
}

impl Names {
    /// `keep` is the caller's choice. Without one, only a list whose case is not kept loses names.
    pub fn chosen(
        keep: Option<bool>,
        text: &str,
        sample: &Sample,
        normalize: &Normalize,
        watch: &Watch,
    ) -> Result<Self> {
        match keep {
            None if normalize.changes_case() => Self::usual_for(text, sample, watch),
            None | Some(true) => Ok(Self::Kept),
            Some(false) => Ok(Self::AllLeftOut),
        }
    }

    fn usual_for(text: &str, sample: &Sample, watch: &Watch) -> Result<Self> {
        let has_names = text.len() >= FEWEST_ENTRIES
            && !is_german(sample)
            && is_mostly_in_lower_case(text, sample, watch)?
            && is_long(text, watch)?;
        Ok(if has_names { Self::LikelyLeftOut } else { Self::Kept })
    }
}

pub struct NameFilter {
    names: Names,
    length: Option<usize>,
    /// The words of that length. Many lists have no capitals, and so never need them.
    english: Option<Lexicon>,
}

impl NameFilter {
    /// With a `length`, it is asked only about words of that many letters.
    pub fn new(names: Names, length: Option<usize>) -> Self {
        Self { names, length, english: None }
    }

    /// `word` is `entry`, normalised.
    #[inline(always)]
    pub fn is_name(&mut self, entry: &str, word: &str, watch: &Watch) -> Result<bool> {
        Ok(match self.names {
            Names::Kept => false,
            Names::AllLeftOut => may_be_a_name(entry),
            Names::LikelyLeftOut => has_a_capital(entry) && !self.is_english(word, watch)?,
        })
    }

    fn is_english(&mut self, word: &str, watch: &Watch) -> Result<bool> {
        if self.english.is_none() {
            let mut words = WordList::new();
            english::for_each(self.length, watch, |word| match word.kind {
                Kind::Offensive => Ok(()),
                _ => words.push(word.text),
            })?;
            self.english = Some(Lexicon::new(words, watch)?.0);
        }
        Ok(self.english.as_ref().is_some_and(|words| words.find(word).is_some()))
    }
}

/// True for entries such as Rome, MP3 and Al's.
pub fn may_be_a_name(entry: &str) -> bool {
    entry.chars().any(|each| is_capital(each) || each.is_numeric() || matches!(each, '\'' | '’'))
}

fn has_a_capital(entry: &str) -> bool {
    entry.chars().any(is_capital)
}

/// Letters such as ǅ are neither upper nor lower case, but have a lower case.
#[inline]
fn is_capital(letter: char) -> bool {
    if letter.is_ascii() {
        return letter.is_ascii_uppercase();
    }
    letter.is_uppercase() || !letter.to_lowercase().eq([letter])
}

fn is_long(text: &str, watch: &Watch) -> Result<bool> {
    let has_enough_entries = |text: &str| {
        let mut entries = 0;
        lines::for_each(text, None, watch, |_, line| {
            entries += usize::from(!line.trim_ascii().is_empty());
            Ok(())
        })
        .map(|()| entries >= FEWEST_ENTRIES)
    };
    // The start of a long list nearly always settles it.
    let start = (0..=16 * FEWEST_ENTRIES).rev().find_map(|end| text.get(..end.min(text.len())));
    Ok(has_enough_entries(start.unwrap_or_default())? || has_enough_entries(text)?)
}

fn is_mostly_in_lower_case(text: &str, sample: &Sample, watch: &Watch) -> Result<bool> {
    let share = sample.share(has_a_capital);
    if !(0.35..0.65).contains(&share) {
        return Ok(share < 0.5);
    }
    // A close call must not depend on the order of the list.
    let (mut entries, mut with_capitals) = (0, 0);
    lines::for_each(text, None, watch, |_, line| {
        entries += usize::from(!line.trim().is_empty());
        with_capitals += usize::from(has_a_capital(line));
        Ok(())
    })?;
    Ok(2 * with_capitals < entries)
}

/// German gives every noun a capital. It is known by having both ä and ü but not Estonian's õ, or,
/// where umlauts are spelled out, by the endings of its nouns.
fn is_german(sample: &Sample) -> bool {
    const NOUN_ENDINGS: [&str; 6] = ["ung", "ungen", "heit", "keit", "schaft", "chen"];
    let is_usual = |composed: char, decomposed: &str| {
        let has_it = |entry: &str| entry.contains(composed) || entry.contains(decomposed);
        sample.share(|entry| !entry.is_ascii() && has_it(entry)) > 0.01
    };
    let has_umlauts =
        is_usual('ä', "a\u{308}") && is_usual('ü', "u\u{308}") && !is_usual('õ', "o\u{303}");
    let is_noun = |entry: &str| {
        entry.starts_with(char::is_uppercase) && NOUN_ENDINGS.iter().any(|end| entry.ends_with(end))
    };
    has_umlauts || sample.share(is_noun) > 0.015
}

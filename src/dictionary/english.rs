//! The built-in English, which `scripts/make_english.py` writes.
//!
//! The file is in alphabetical order, with a line for each word, such as `cold 10c-`. After the
//! space come the word's SCOWL level, the first letter of its [`Kind`] (`x` for offensive), and `+`
//! if it is inflected.

use super::{Entries, Origin, SetName};
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;
use crate::words::{Node, lines};

const FILE: &str = include_str!("english.txt");
/// The bytes of a line after its word.
const LABELS: usize = " 10c-".len();

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// An everyday word that a child knows.
    Children,
    Everyday,
    Other,
    /// A player may use it, but no puzzle shows it.
    Mild,
    /// `clean` leaves it out.
    Offensive,
}

#[derive(Clone, Copy)]
pub struct Word {
    pub text: &'static str,
    pub level: u32,
    pub kind: Kind,
    is_inflected: bool,
}

impl Word {
    #[inline]
    fn on(line: &'static str) -> Self {
        let (text, labels) = line.split_at(line.len() - LABELS);
        let &[_, tens, units, kind, form] = labels.as_bytes() else { unreachable!() };
        let kind = match kind {
            b'c' => Kind::Children,
            b'e' => Kind::Everyday,
            b'm' => Kind::Mild,
            b'x' => Kind::Offensive,
            _ => Kind::Other,
        };
        let level = u32::from(10 * (tens - b'0') + (units - b'0'));
        Self { text, level, kind, is_inflected: form == b'+' }
    }

    #[inline]
    pub fn is_in(self, set: SetName) -> bool {
        match set {
            SetName::Common => matches!(self.kind, Kind::Children | Kind::Everyday),
            SetName::Children => self.kind == Kind::Children,
            SetName::Inflected => self.is_inflected,
            SetName::Unshown => matches!(self.kind, Kind::Mild | Kind::Offensive),
        }
    }

    /// Its kind counts first, and then its level.
    fn rarity(self) -> u32 {
        match self.kind {
            Kind::Children | Kind::Everyday => self.level,
            Kind::Other => 100 + self.level,
            Kind::Mild | Kind::Offensive => 200 + self.level,
        }
    }
}

/// With a `length`, only the words of that many letters.
#[inline(always)]
pub fn for_each(
    length: Option<usize>,
    watch: &Watch,
    mut take: impl FnMut(Word) -> Result<()>,
) -> Result<()> {
    let line_length = length.map(|letters| letters.saturating_add(LABELS));
    lines::for_each(FILE, line_length, watch, |_, line| take(Word::on(line)))
}

/// Calls `take` with each word of that length, except the offensive ones.
#[inline(always)]
pub fn for_each_clean_word(
    length: usize,
    watch: &Watch,
    mut take: impl FnMut(&str) -> Result<()>,
) -> Result<()> {
    for_each(Some(length), watch, |word| match word.kind {
        Kind::Offensive => Ok(()),
        _ => take(word.text),
    })
}

/// A binary search of the file, for when a few words are asked about.
pub fn find(text: &str) -> Option<Word> {
    let mut rest = FILE;
    while !rest.is_empty() {
        let start = rest[..rest.len() / 2].rfind('\n').map_or(0, |end| end + 1);
        let (line, after) = rest[start..].split_once('\n')?;
        let word = Word::on(line);
        match word.text.cmp(text) {
            std::cmp::Ordering::Less => rest = after,
            std::cmp::Ordering::Equal => return Some(word),
            std::cmp::Ordering::Greater => rest = &rest[..start],
        }
    }
    None
}

/// Which of the words are wanted.
pub struct Selection {
    pub top_level: u32,
    pub is_clean: bool,
    /// Only the words of this many letters.
    pub length: Option<usize>,
}

pub fn entries(wanted: &Selection, watch: &Watch) -> Result<Entries> {
    let origin = Origin::English { is_clean: wanted.is_clean };
    let mut entries = Entries { origin, ..Entries::default() };
    SetName::ALL.into_iter().for_each(|name| _ = entries.sets.get_mut(name));
    for_each(wanted.length, watch, |word| {
        if word.level > wanted.top_level || (wanted.is_clean && word.kind == Kind::Offensive) {
            return Ok(());
        }
        for name in SetName::ALL {
            if word.is_in(name) {
                entries.sets.get_mut(name).insert(Node::new(entries.words.len()))?;
            }
        }
        entries.words.push(word.text)?;
        memory::push(&mut entries.rarity, word.rarity())
    })?;
    Ok(entries)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_binary_search_finds_every_word_and_no_other() {
        let check = |word: Word| {
            assert_eq!(find(word.text).map(|found| found.text), Some(word.text));
            assert!(find(&format!("{}0", word.text)).is_none());
            Ok(())
        };
        for_each(None, &Watch::never(), check).unwrap();
        assert!(find("").is_none() && find("é").is_none());
    }
}

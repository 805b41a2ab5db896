//! English's two editions. Seeded puzzles depend on their words and sets, so neither may change.
//!
//! The first file has every word, under titles such as `# 35 4 plural`: its level, its letters and
//! its labels. The second has what differs in edition 2, under titles such as `# everyday 4`.

use rustc_hash::FxHashMap;

use super::{Entries, Origin, SetName};
use crate::support::error::Result;
use crate::support::memory;
use crate::words::Node;

/// In edition 1 the words up to this level are common. The new words of edition 2 have it.
const COMMON_LEVEL: u32 = 35;
/// In edition 2 these are added to a word's level, so that its kind counts first.
const NOT_EVERYDAY: u32 = 100;
const UNSHOWN: u32 = 200;

/// Which of the words are wanted.
pub struct Selection {
    pub top_level: u32,
    pub is_clean: bool,
    /// Only the words of this many letters.
    pub length: Option<usize>,
}

/// What the two files say of a word.
#[derive(Clone, Copy, Default)]
struct Labels {
    children: bool,
    everyday: bool,
    inflected: bool,
    inoffensive: bool,
    new: bool,
    offensive: bool,
    uninflected: bool,
    unshown: bool,
}

impl Labels {
    fn add(&mut self, title: &str) {
        for label in title.split(' ') {
            match label {
                "children" => self.children = true,
                "everyday" => self.everyday = true,
                "inflected" | "plural" => self.inflected = true,
                "inoffensive" => self.inoffensive = true,
                "new" => self.new = true,
                "offensive" => self.offensive = true,
                "uninflected" => self.uninflected = true,
                "unshown" => self.unshown = true,
                _ => {}
            }
        }
    }

    fn is_offensive(self) -> bool {
        self.offensive && !self.inoffensive
    }
}

struct Section<'a> {
    title: &'a str,
    /// 0 in the second file.
    level: u32,
    labels: Labels,
    body: &'a str,
}

fn sections(file: &str, length: Option<usize>) -> impl Iterator<Item = Section<'_>> {
    file.split('#').filter_map(move |section| {
        let (title, body) = section.trim_start().split_once('\n')?;
        let mut fields = title.split(' ');
        let level = fields.next()?.parse().unwrap_or(0);
        let letters = fields.next()?.parse().ok();
        let mut labels = Labels::default();
        labels.add(title);
        (length.is_none() || length == letters).then_some(Section { title, level, labels, body })
    })
}

pub fn first_edition(file: &str, wanted: &Selection) -> Result<Entries> {
    let mut entries = empty(1, wanted, &[SetName::Common, SetName::Inflected]);
    for Section { level, labels, body, .. } in sections(file, wanted.length) {
        if level > wanted.top_level || (wanted.is_clean && labels.offensive) {
            continue;
        }
        let sets =
            [(SetName::Common, level <= COMMON_LEVEL), (SetName::Inflected, labels.inflected)];
        body.split_ascii_whitespace().try_for_each(|word| add(&mut entries, word, level, &sets))?;
    }
    Ok(entries)
}

pub fn second_edition(first: &str, second: &str, wanted: &Selection) -> Result<Entries> {
    let mut entries = empty(2, wanted, &SetName::ALL);
    for_each_word(first, second, wanted, |word, level, labels| {
        if wanted.is_clean && labels.is_offensive() {
            return Ok(());
        }
        let is_unshown = labels.unshown || labels.is_offensive();
        let kind = match (is_unshown, labels.everyday) {
            (true, _) => UNSHOWN,
            (false, true) => 0,
            (false, false) => NOT_EVERYDAY,
        };
        let sets = [
            (SetName::Common, labels.everyday),
            (SetName::Children, labels.children),
            (SetName::Inflected, labels.inflected && !labels.uninflected),
            (SetName::Unshown, is_unshown),
        ];
        add(&mut entries, word, level + kind, &sets)
    })?;
    Ok(entries)
}

/// The words that `clean` leaves out of edition 2.
pub fn offensive_words<'a>(first: &'a str, second: &'a str) -> Result<Vec<&'a str>> {
    let words_with = |has_label: fn(&Labels) -> bool| {
        let both = sections(first, None).chain(sections(second, None));
        both.filter(move |section| has_label(&section.labels))
            .flat_map(|section| section.body.split_ascii_whitespace())
    };
    let cleared = memory::collect(words_with(|labels| labels.inoffensive))?;
    memory::collect(words_with(|labels| labels.offensive).filter(|word| !cleared.contains(word)))
}

/// Calls `take` with each word of edition 2 up to the level that is wanted, its level and its
/// labels.
fn for_each_word(
    first: &str,
    second: &str,
    wanted: &Selection,
    mut take: impl FnMut(&str, u32, Labels) -> Result<()>,
) -> Result<()> {
    let mut changes = FxHashMap::<&str, Labels>::default();
    changes.try_reserve(second.len() / 8)?;
    for Section { title, body, .. } in sections(second, wanted.length) {
        body.split_ascii_whitespace().for_each(|word| changes.entry(word).or_default().add(title));
    }
    for Section { level, labels, body, .. } in sections(first, wanted.length) {
        for word in body.split_ascii_whitespace().filter(|_| level <= wanted.top_level) {
            let mut changed = changes.remove(word).unwrap_or_default();
            changed.inflected |= labels.inflected;
            changed.offensive |= labels.offensive;
            take(word, level, changed)?;
        }
    }
    let has_new_words = wanted.top_level >= COMMON_LEVEL;
    let mut new_words = changes.into_iter().filter(|(_, labels)| has_new_words && labels.new);
    new_words.try_for_each(|(word, labels)| take(word, COMMON_LEVEL, labels))
}

fn empty(edition: u8, wanted: &Selection, sets: &[SetName]) -> Entries {
    let origin = Origin::English { edition, is_clean: wanted.is_clean };
    let mut entries = Entries { origin, ..Entries::default() };
    sets.iter().for_each(|&name| _ = entries.sets.get_mut(name));
    entries
}

/// `sets` says for each whether the word is in it.
fn add(entries: &mut Entries, word: &str, rarity: u32, sets: &[(SetName, bool)]) -> Result<()> {
    for &(name, is_in_it) in sets {
        if is_in_it {
            entries.sets.get_mut(name).insert(Node::new(entries.words.len()))?;
        }
    }
    entries.words.push(word)?;
    memory::push(&mut entries.rarity, rarity)
}

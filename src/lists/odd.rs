//! Entries that do not look like words. This one check stands in for a rule about each private
//! notation, since syntax, tags and markers all end up in the entries.

use super::Sample;
use crate::support::error::Result;
use crate::support::watch::Watch;
use crate::words::lines;

pub struct OddEntries<'a> {
    pub first: &'a str,
    pub count: usize,
    pub share: Share,
}

#[derive(Clone, Copy)]
pub enum Share {
    /// As any long list has, such as "at&t". They need no message.
    Few,
    Many,
    Most,
}

impl<'a> OddEntries<'a> {
    pub fn find(text: &'a str, watch: &Watch) -> Result<Option<Self>> {
        // Some lists write a space as an underscore, so that is a tag only if most entries have one.
        let is_odd = if Sample::of(text)?.share(is_tagged) > 0.5 { is_tagged } else { is_marked };
        let (mut first, mut count, mut entries) = (None, 0, 0);
        let mut by_last_byte = [0; 256];
        lines::for_each(text, None, watch, |_, line| {
            let entry = line.trim();
            entries += usize::from(!entry.is_empty());
            if is_odd(entry) {
                first.get_or_insert(entry);
                count += 1;
                let last = entry.as_bytes()[entry.len() - 1];
                by_last_byte[usize::from(last)] += usize::from(is_marker(last));
            }
            Ok(())
        })?;
        // A marker that keeps ending entries, as in "bale%", is a notation even if it is rare.
        let has_a_notation = by_last_byte.iter().any(|&endings| endings > 10.max(entries / 2000));
        let share = if 2 * count > entries {
            Share::Most
        } else if 100 * count > entries || has_a_notation {
            Share::Many
        } else {
            Share::Few
        };
        Ok(first.map(|first| Self { first, count, share }))
    }
}

/// Apostrophes, hyphens, full stops and underscores are ordinary.
fn is_marker(byte: u8) -> bool {
    byte.is_ascii_punctuation() && !matches!(byte, b'\'' | b'-' | b'.' | b'_')
}

fn is_marked(entry: &str) -> bool {
    entry.bytes().any(is_marker) || entry.as_bytes().windows(2).any(|pair| pair == b"--")
}

/// As "bake_n" and "bake v" are.
fn is_tagged(entry: &str) -> bool {
    let is_a_part_of_speech = |tag: &str| match tag.as_bytes() {
        [letter] => letter.is_ascii_alphabetic(),
        _ => ["adj", "adv", "noun", "verb"].iter().any(|name| tag.eq_ignore_ascii_case(name)),
    };
    let ends_with_a_tag = entry.split_once(' ').is_some_and(|(word, tag)| {
        word.chars().nth(1).is_some() && is_a_part_of_speech(tag.strip_suffix('.').unwrap_or(tag))
    });
    ends_with_a_tag || entry.contains('_')
}

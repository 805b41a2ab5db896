//! Lists in which letter case tells words apart, so that lower-casing would merge them.

use rustc_hash::FxHashMap;

use super::Sample;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;
use crate::words::{Normalize, Script, Spelling, lines};

pub enum CaseClash<'a> {
    /// Two entries of a notation such as SAMPA, as `TIn` and `tIn` are, or two spaced letters.
    Notation(&'a str, &'a str),
    /// An entry with İ, and one whose I is then the capital of ı.
    Turkish(&'a str, &'a str),
}

impl<'a> CaseClash<'a> {
    /// An ordinary list also has entries that differ only in case, such as "Polish" and "polish" or
    /// "kW" and "KW". So a list is suspected only if much of its `sample` is unusual.
    pub fn find(
        text: &'a str,
        sample: &Sample<'a>,
        spelling: &Spelling,
        watch: &Watch,
    ) -> Result<Option<Self>> {
        let Spelling { normalize, script } = spelling;
        if normalize.changes_case() && matches!(script, Script::Spaced) {
            return merging(text, str::split_whitespace, |_| true, watch);
        }
        if matches!(normalize, Normalize::Standard)
            && let Some(clash) = turkish(sample)
        {
            return Ok(Some(clash));
        }
        if !normalize.changes_case() || sample.share(has_an_inner_capital) <= 0.1 {
            return Ok(None);
        }
        merging(text, |line| std::iter::once(line.trim()), has_an_inner_capital, watch)
    }
}

fn turkish<'a>(sample: &Sample<'a>) -> Option<CaseClash<'a>> {
    let has_a_dotted_capital = |entry: &str| !entry.is_ascii() && entry.contains('İ');
    if sample.share(has_a_dotted_capital) <= 0.01 {
        return None;
    }
    // "India" beside "İzmir" is no sign of Turkish, unless other words have ı.
    let has_dotless = sample.0.iter().any(|entry| entry.contains('ı'));
    let is_dotless =
        |entry: &str| entry.contains('I') && (has_dotless || !entry.contains(char::is_lowercase));
    let first = |test: &dyn Fn(&str) -> bool| sample.0.iter().copied().find(|entry| test(entry));
    Some(CaseClash::Turkish(first(&has_a_dotted_capital)?, first(&is_dotless)?))
}

/// Two `parts` of lines that are the same in lower case, of which one `is_suspect`.
fn merging<'a, Parts: Iterator<Item = &'a str>>(
    text: &'a str,
    parts: impl Fn(&'a str) -> Parts,
    is_suspect: impl Fn(&str) -> bool,
    watch: &Watch,
) -> Result<Option<CaseClash<'a>>> {
    let (mut first_spellings, mut clash) = (FxHashMap::default(), None);
    lines::for_each(text, None, watch, |_, line| {
        for part in parts(line) {
            watch.spend(32)?;
            memory::check_room(2 * part.len())?;
            first_spellings.try_reserve(1)?;
            let first = *first_spellings.entry(part.to_lowercase()).or_insert(part);
            if first != part && (is_suspect(first) || is_suspect(part)) {
                clash.get_or_insert(CaseClash::Notation(first, part));
            }
        }
        Ok(())
    })?;
    Ok(clash)
}

/// A capital after a small letter, or after one of the signs that SAMPA uses for sounds.
fn has_an_inner_capital(entry: &str) -> bool {
    entry.as_bytes().windows(2).any(|pair| {
        matches!(pair[0], b'a'..=b'z' | b'@' | b'{' | b':') && pair[1].is_ascii_uppercase()
    })
}

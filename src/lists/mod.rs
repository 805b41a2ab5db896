//! The words of a word-list file.
//!
//! Whatever its layout, a file becomes a [`List`]: a text with an entry on each line. A plain list
//! is that already. Nothing is done to an entry until its word is wanted, so a question about
//! four-letter words only counts the letters of the others.

mod case;
pub mod counts;
mod distinct;
mod names;
mod odd;
mod plain;
pub mod rows;
mod sample;

pub use case::CaseClash;
pub use names::Names;
pub use odd::{OddEntries, Share};
pub use plain::survey;
pub use sample::Sample;

use self::distinct::Gathered;
use self::names::NameFilter;
use crate::dictionary::Entries;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;
use crate::words::normalize::is_space;
use crate::words::{Normalize, WordList, letters, lines};

/// Room is made at once for the words of a list up to this size. A larger one may be all repeats.
const MOST_BYTES_EXPECTED: usize = 1 << 23;

pub struct List<'a> {
    pub text: &'a str,
    pub normalize: &'a Normalize,
    pub names: Names,
    /// As the [`survey`] of the text says.
    pub keeps_lengths: bool,
}

/// What an entry turned out to be. Both are normalised.
pub enum Found<'a> {
    Word(&'a str),
    /// It is left out.
    Name(&'a str),
}

impl List<'_> {
    /// Calls `take` with each word of that length, except the names that are left out.
    #[inline(always)]
    pub fn for_each_word(
        &self,
        length: usize,
        watch: &Watch,
        mut take: impl FnMut(&str) -> Result<()>,
    ) -> Result<()> {
        self.for_each(Some(length), watch, |_, found| match found {
            Found::Word(word) => take(word),
            Found::Name(_) => Ok(()),
        })
    }

    /// Calls `take` with the line, from 0, of each entry that is not empty, and what it is. With a
    /// `length`, only those of that many code points are taken.
    #[inline(always)]
    pub fn for_each(
        &self,
        length: Option<usize>,
        watch: &Watch,
        mut take: impl FnMut(usize, Found) -> Result<()>,
    ) -> Result<()> {
        let (mut names, mut buffer) = (NameFilter::new(self.names, length), String::new());
        let length_of_lines = length.filter(|_| self.keeps_lengths);
        let length_to_check = length.filter(|_| !self.keeps_lengths);
        lines::for_each(self.text, length_of_lines, watch, |number, line| {
            let entry = line.strip_suffix('\r').unwrap_or(line);
            // The space around an entry is the file's layout, even where its form is to be kept.
            let entry = if self.keeps_lengths { entry } else { entry.trim_matches(is_space) };
            let word = self.normalize.apply_in(entry, &mut buffer)?;
            if word.is_empty() || length_to_check.is_some_and(|n| letters::count(word) != n) {
                return Ok(());
            }
            let was_normal = std::ptr::eq(word, entry);
            let may_be_a_name = !was_normal || self.names == Names::AllLeftOut;
            let is_name = may_be_a_name && names.is_name(entry, word, watch)?;
            take(number, if is_name { Found::Name(word) } else { Found::Word(word) })
        })
    }

    /// Whether any entry is a word.
    pub fn has_words(&self, watch: &Watch) -> Result<bool> {
        for entry in self.text.lines() {
            watch.spend(8)?;
            // Only a list that is mostly in lower case loses its likely names.
            let is_name = self.names == Names::AllLeftOut && names::may_be_a_name(entry);
            if !is_name && !self.normalize.apply(entry.trim_matches(is_space))?.is_empty() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The words in their order without repeats, and the names that were left out, a line each.
    pub fn distinct(&self, watch: &Watch) -> Result<(WordList, String)> {
        let (mut gathered, names) = self.gathered(None, &[], watch)?;
        gathered.drop_repeats(watch)?;
        Ok((gathered.words, names))
    }

    /// The entries for a graph, and the names that were left out. `counts` is empty, or has a count
    /// for each line.
    pub fn entries(
        &self,
        length: Option<usize>,
        counts: &[f64],
        watch: &Watch,
    ) -> Result<(Entries, String)> {
        let (mut gathered, names) = self.gathered(length, counts, watch)?;
        // A graph drops repeats as it sorts its words, but takes much memory for each.
        if gathered.has_been_long() {
            gathered.drop_repeats(watch)?;
        }
        let rarity = counts::ranks(&gathered.counts, watch)?;
        Ok((Entries { words: gathered.words, rarity, ..Entries::default() }, names))
    }

    fn gathered(
        &self,
        length: Option<usize>,
        counts: &[f64],
        watch: &Watch,
    ) -> Result<(Gathered, String)> {
        let (mut gathered, mut names) = (Gathered::default(), String::new());
        if length.is_none() {
            let bytes = self.text.len().min(MOST_BYTES_EXPECTED);
            gathered.words = WordList::with_room(bytes / 8, bytes)?;
        }
        self.for_each(length, watch, |line, found| match found {
            Found::Word(word) => gathered.push(word, counts.get(line).copied(), watch),
            Found::Name(name) => append_line(&mut names, name),
        })?;
        Ok((gathered, names))
    }
}

#[inline]
fn append_line(text: &mut String, line: &str) -> Result<()> {
    memory::append(text, line)?;
    memory::append(text, "\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::error::Error;

    #[test]
    fn every_pass_over_a_long_text_can_be_stopped() {
        let (text, stopping) = ("word,7\n".repeat(1 << 18), &Watch::new(&|_| false));
        let normalize = &Normalize::Standard;
        let list = List { text: &text, normalize, names: Names::Kept, keeps_lengths: true };
        let layout = |delimiter| rows::Layout {
            delimiter,
            width: 2,
            rows_above: 0,
            header: None,
            word_at: 0,
            count_at: Some(1),
        };
        let errors = [
            survey(&text, stopping).err(),
            list.for_each(Some(4), stopping, |_, _| Ok(())).err(),
            list.distinct(stopping).err(),
            OddEntries::find(&text, stopping).err(),
            counts::parse(&text, stopping).err(),
            rows::columns(&text, &layout(b','), stopping).err(),
            rows::columns(&text, &layout(b' '), stopping).err(),
        ];
        assert!(errors.iter().all(|error| *error == Some(Error::Stopped)));
    }
}

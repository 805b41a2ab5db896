//! One question on one list.

#[cfg(not(any(Py_GIL_DISABLED, PyPy, GraalPy)))]
mod in_place;
mod read;

use pyo3::prelude::*;
pub use read::are_lines;

use super::files::FileWords;
use super::support::finalisers::while_allocating;
use super::support::input::{for_each, string, text};
use super::support::output;
use super::support::run::run;
use crate::dictionary::english::{self, Kind};
use crate::lists::Found;
use crate::search::{LadderWords, Packed, Question, Wanted};
use crate::support::error::Result;
use crate::support::watch::Watch;
use crate::words::normalize::without_line_ending;
use crate::words::{WordList, letters};

/// A list whose first words have no line ending is not the lines of a file. This many are enough.
const WORDS_THAT_SHOW_NO_LINES: usize = 4;

#[pyfunction]
pub fn ladder_length(
    begin: &Bound<'_, PyAny>,
    end: &Bound<'_, PyAny>,
    words: &Bound<'_, PyAny>,
) -> PyResult<u32> {
    let ends = Ends::of(begin, end)?;
    let (ends, packed, _) = read_list(ends, words)?;
    let Some(packed) = packed else {
        return is_the_listed_empty_word(ends, words).map(u32::from);
    };
    let mut question = Question::new(ends.begin, ends.end, packed);
    run(words.py(), question.size(), |watch| question.length(watch))
}

/// The ends have been normalised.
#[pyfunction]
pub fn ladder_length_in_file(
    begin: &Bound<'_, PyAny>,
    end: &Bound<'_, PyAny>,
    words: &FileWords,
) -> PyResult<u32> {
    let (ends, list) = (Ends::of(begin, end)?, words.list()?);
    run(end.py(), words.scan_size(), |watch| {
        ends.ladder_length(watch, |packed| {
            list.for_each(Some(packed.length), watch, |_, found| match found {
                Found::Word(word) => packed.push(word),
                Found::Name(_) => Ok(()),
            })
        })
    })
}

/// The ends have been normalised.
#[pyfunction]
pub fn ladder_length_in_english(begin: &Bound<'_, PyAny>, end: &Bound<'_, PyAny>) -> PyResult<u32> {
    let ends = Ends::of(begin, end)?;
    run(end.py(), 0, |watch| {
        ends.ladder_length(watch, |packed| {
            english::for_each(Some(packed.length), watch, |word| match word.kind {
                Kind::Offensive => Ok(()),
                _ => packed.push(word.text),
            })
        })
    })
}

/// The first shortest ladder, or else the words for `all` of them, as `Question::ladder_words` has
/// it. With them come a text that tells their language, and whether `words` were lines.
///
/// If there is no ladder, the first has no words, and all have only `end`, where that is listed.
#[pyfunction]
pub fn ladder_words<'py>(
    begin: &Bound<'py, PyAny>,
    end: &Bound<'py, PyAny>,
    words: &Bound<'py, PyAny>,
    all: bool,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, ends) = (words.py(), Ends::of(begin, end)?);
    let (ends, packed, are_lines) = read_list(ends, words)?;
    let only_the_end = |is_listed: bool| -> Result<LadderWords> {
        let mut words = WordList::new();
        is_listed.then(|| words.push(ends.end)).transpose()?;
        Ok(LadderWords { words, among: String::new() })
    };
    let LadderWords { words, among } = match packed {
        None => only_the_end(is_the_listed_empty_word(ends, words)?)?,
        Some(packed) => {
            let mut question = Question::new(ends.begin, ends.end, packed);
            let wanted = if all { Wanted::All } else { Wanted::First };
            match run(py, question.size(), |watch| question.ladder_words(wanted, watch))? {
                Some(found) => found,
                None => only_the_end(all && question.has_seen_the_end())?,
            }
        }
    };
    // Holding the collector off once is cheaper than doing so for the list and for the tuple.
    while_allocating(py, || {
        let strings = (0..words.len()).map(|index| output::string(py, words.get(index)));
        let among = output::string(py, &among)?;
        output::object(py, (output::list(py, strings)?, among, are_lines))
    })
}

#[derive(Clone, Copy)]
struct Ends<'a> {
    begin: &'a str,
    end: &'a str,
}

impl<'a> Ends<'a> {
    #[inline(always)]
    fn of(begin: &'a Bound<'_, PyAny>, end: &'a Bound<'_, PyAny>) -> PyResult<Self> {
        let begin = text(string(begin, "begin")?, "begin")?;
        Ok(Self { begin, end: text(string(end, "end")?, "end")? })
    }

    /// `None` if they are empty or differ in length, so that no move is possible.
    #[inline(always)]
    fn length(self) -> Option<usize> {
        let length = letters::count(self.begin);
        (length > 0 && length == letters::count(self.end)).then_some(length)
    }

    /// Among the words that `fill` packs.
    fn ladder_length(
        self,
        watch: &Watch,
        fill: impl FnOnce(&mut Packed) -> Result<()>,
    ) -> Result<u32> {
        let Some(length) = self.length() else { return Ok(0) };
        let mut packed = Packed::new(length, 0);
        fill(&mut packed)?;
        Question::new(self.begin, self.end, packed).length(watch)
    }
}

/// The ends as they are to be searched for, the words of their length if they share one, and
/// whether the list was the lines of a file.
#[inline(always)]
fn read_list<'a>(
    ends: Ends<'a>,
    words: &Bound<'_, PyAny>,
) -> PyResult<(Ends<'a>, Option<Packed>, bool)> {
    let packed = ends.length().map(|length| read::pack(words, length)).transpose()?;
    // The packed words usually settle it, which spares a clean list any look at its items.
    let starts_with_no_line =
        |count| packed.as_ref().is_some_and(|it| it.starts_with_no_line(count));
    let is_clean = starts_with_no_line(WORDS_THAT_SHOW_NO_LINES)
        || starts_with_no_line(WORDS_THAT_SHOW_NO_LINES.min(words.len()?))
        || !are_lines(words)?;
    if is_clean {
        return Ok((ends, packed, false));
    }
    let ends = Ends { begin: without_line_ending(ends.begin), end: without_line_ending(ends.end) };
    Ok((ends, ends.length().map(|length| read::pack_lines(words, length)).transpose()?, true))
}

/// Whether that is both ends, which is the only ladder with no move. Every item is still checked.
fn is_the_listed_empty_word(ends: Ends, words: &Bound<'_, PyAny>) -> PyResult<bool> {
    let mut is_listed = false;
    for_each(words, "words", |word, _| {
        is_listed |= word.code_point_len()? == 0;
        Ok(())
    })?;
    Ok(is_listed && ends.begin.is_empty() && ends.end.is_empty())
}

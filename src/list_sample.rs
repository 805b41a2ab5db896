//! The language of a list that was searched, for a ladder that has no graph to ask.

use crate::dictionary::language::{SAMPLE_SIZE, telltales_among};
use crate::search::Packed;
use crate::support::error::Result;

/// A list of up to this many words is its own sample.
const SHORT_LIST: usize = 202;

/// Words that show whether the list is English, a line each. They are chosen as a `Dictionary`
/// chooses its sample, but among the words of one length.
pub fn language_sample(words: &Packed) -> Result<String> {
    if words.word_count() <= SHORT_LIST {
        return words.lines(1);
    }
    match telltales_among(|word| words.has_short_word(word)) {
        Some(telltales) => Ok(telltales.join("\n")),
        None => words.lines(words.word_count().div_ceil(SAMPLE_SIZE)),
    }
}

//! Columns: a word or a move on each line of a list or a table.

use super::entry::entry;
use super::run::{Link, Run};
use super::sides::Previous;
use crate::judge::tokens::{Gap, Line, Shape, Token};
use crate::judge::vocabulary::{Vocabulary, Word};
use crate::support::error::Result;
use crate::support::memory;

/// Takes a text's lines in turn, and gives up each column as it ends.
#[derive(Default)]
pub struct Column {
    words: Vec<Word>,
    /// The last line that gave a word, and its number.
    above: Option<Previous>,
    number: Option<u32>,
    /// How many words it had at `end`, while all since then may be only a "Done" or a "Note".
    ladder_length: Option<usize>,
    /// Whether a blank line has come since the last word, and whether prose has.
    is_set_apart: bool,
    is_interrupted: bool,
}

impl Column {
    /// Returns the column that `line` shows to be over.
    pub fn add(&mut self, line: &Line, vocabulary: &Vocabulary) -> Result<Option<Run>> {
        self.is_set_apart |= line.is_set_apart;
        let found = entry(line, self.above, vocabulary);
        let first = found.map(|entry| line.tokens[entry.first()]);
        if self.is_a_note_on_an_item(line, first, vocabulary) {
            self.is_interrupted |= !line.is_indented;
            return Ok(None);
        }
        let (Some(entry), Some(first)) = (found, first) else { return Ok(self.finish()) };
        let finished =
            if self.starts_again(line, first, vocabulary) { self.finish() } else { None };

        let token = line.tokens[entry.to];
        if !self.is_an_aside(line, token, vocabulary) {
            self.ladder_length = None;
        }
        if entry.from.is_some() && self.words.last() != Some(&first.word) {
            memory::push(&mut self.words, first.word)?;
        }
        // "from: cord" only restates "to: cord".
        let this = entry.as_previous(line, self.above, vocabulary);
        let label = |line: Previous| line.label.map(|it| it.word);
        let restates = |above: Previous| {
            above.rung.word == token.word && this.label.is_some() && label(this) != label(above)
        };
        if !self.above.is_some_and(restates) {
            memory::push(&mut self.words, token.word)?;
        }
        if vocabulary.is_end(token.word) && self.ladder_length.is_none() {
            self.ladder_length = Some(self.words.len());
        }
        (self.above, self.number) = (Some(this), line.number);
        (self.is_set_apart, self.is_interrupted) = (false, false);
        Ok(finished)
    }

    pub fn finish(&mut self) -> Option<Run> {
        let Self { mut words, ladder_length, above, .. } = std::mem::take(self);
        words.truncate(ladder_length.unwrap_or(usize::MAX));
        // A list with notes may only gloss the ladder before it.
        let stands_alone = above?.beside.is_none() || words.len() == 2;
        Some(Run { words, link: Link::Lines, stands_alone })
    }

    /// Numbering holds a list together across indented lines, and across prose.
    ///
    /// Takes the second line of "2. cord / This changes the L. / 3. card". Refuses that of
    /// "1. Ladder / cold", even if it is indented: there the ladder is inside the item.
    fn is_a_note_on_an_item(
        &self,
        line: &Line,
        first: Option<Token>,
        vocabulary: &Vocabulary,
    ) -> bool {
        let is_under_an_item = self.number.is_some();
        if !is_under_an_item || line.shape == Shape::Numbered {
            return false;
        }
        let starts_a_list_within = first.is_some_and(|first| vocabulary.is_begin(first.word))
            && !vocabulary.is_begin(self.words[0]);
        let is_prose = line.tokens.len() > 1
            && first.is_none_or(|first| !vocabulary.has_a_likely_length(first.word));
        is_prose || (line.is_indented && !starts_a_list_within)
    }

    /// Takes the last line of "1. cold / 2. bold / 1. cold", and of "ward / warm / cold". Refuses
    /// that of "cold / bold / cold", where the ladder only steps back.
    fn starts_again(&self, line: &Line, first: Token, vocabulary: &Vocabulary) -> bool {
        let Some(above) = self.above else { return false };
        let numbers = self.number.zip(line.number);
        if self.is_interrupted {
            let counts_on = numbers.is_some_and(|(above, this)| above.checked_add(1) == Some(this));
            return !counts_on;
        }
        if let Some((above, this)) = numbers {
            return this <= above && this <= 1;
        }
        // "Solution / cold"
        let is_under_a_heading = self.words.len() == 1
            && !vocabulary.is_begin(above.rung.word)
            && looks_unlike(above, first, vocabulary);
        let has_reached_end = vocabulary.is_end(above.rung.word) || self.ladder_length.is_some();
        let is_after_a_break = self.is_set_apart || above.shape != line.shape || has_reached_end;
        vocabulary.is_begin(first.word) && (is_after_a_break || is_under_a_heading)
    }

    /// Whether a line after `end` is no part of the ladder.
    ///
    /// Takes the last line of "ward / warm / Done!". Refuses that of "ward / warm / worm", which
    /// is a ladder that goes past its end.
    fn is_an_aside(&self, line: &Line, token: Token, vocabulary: &Vocabulary) -> bool {
        let (Some(above), Some(length)) = (self.above, self.ladder_length) else { return false };
        let is_one_word = line.tokens.len() == 1;
        let is_after_an_aside = length < self.words.len();
        let is_set_otherwise = if is_after_an_aside {
            // Only `end` alone takes the ladder up again.
            !(is_one_word && vocabulary.is_end(token.word))
        } else {
            self.is_set_out_otherwise(above, line, token, vocabulary)
        };
        let is_a_sign_off = self.is_set_apart && line.ending == Gap::Stop;
        let is_a_try_at_a_rung = || {
            is_one_word && !is_a_sign_off && vocabulary.follows(Some(above.rung.word), token.word)
        };
        is_set_otherwise && !is_a_try_at_a_rung()
    }

    fn is_set_out_otherwise(
        &self,
        above: Previous,
        line: &Line,
        token: Token,
        vocabulary: &Vocabulary,
    ) -> bool {
        let has_several_words = line.tokens.len() > 1;
        match line.shape {
            shape if shape != above.shape => true,
            Shape::Plain => {
                self.is_set_apart
                    || has_several_words
                    || line.ending == Gap::Stop
                    || looks_unlike(above, token, vocabulary)
            }
            Shape::Bullet => line.ending == Gap::Colon || (self.is_set_apart && has_several_words),
            Shape::Numbered | Shape::Row => false,
        }
    }
}

/// By their case or their length, as "Done" and "warm" do. Bullets make any two words alike.
fn looks_unlike(above: Previous, token: Token, vocabulary: &Vocabulary) -> bool {
    let has_an_odd_length =
        [above.rung, token].iter().any(|it| !vocabulary.has_a_likely_length(it.word));
    above.shape != Shape::Bullet && (above.rung.case != token.case || has_an_odd_length)
}

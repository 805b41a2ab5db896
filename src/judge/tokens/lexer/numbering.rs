//! Numbers: the numbering of a list, a count, or a word.

use super::Lexer;
use crate::judge::tokens::line::{Gap, Shape};
use crate::judge::tokens::marks::is_written_close;
use crate::judge::tokens::words::{is_a_letter_of, plain_word};
use crate::support::error::Result;

impl Lexer<'_, '_> {
    /// Reads numbering or a count. False if the digits are, or start, a word.
    pub(super) fn number(&mut self) -> Result<bool> {
        let after = self.rest.trim_start_matches(char::is_numeric);
        let digits = &self.rest[..self.rest.len() - after.len()];
        let closers: &[char] = if self.bracket.is_some() {
            &['.', ':']
        } else {
            &['.', ':', ')', '．', '：', '）']
        };
        // Some languages put what is counted after the number, as in "1단계:".
        let counted = after.chars().take(2).take_while(|&it| is_written_close(it));
        let labelled = after[counted.map(char::len_utf8).sum()..].strip_prefix([':', '：']);
        let closed = labelled.or(after.trim_start_matches('*').strip_prefix(closers));
        let starts_a_word =
            after.starts_with(|it| is_a_letter_of(&self.signs, it) && !is_written_close(it));
        let is_a_marker = self.line.tokens.is_empty()
            && self.line.shape != Shape::Numbered
            && closed.is_some_and(|rest| rest.starts_with(' '));
        if starts_a_word || (self.signs.has_digits && !is_a_marker && self.may_be_a_word()?) {
            return Ok(false);
        }
        let is_set_off =
            closed.is_some() || after.trim_start_matches(' ').starts_with(['-', '–', '—']);
        self.drop_what_is_counted(is_set_off);
        if self.line.tokens.is_empty() && self.line.shape != Shape::Row {
            (self.line.shape, self.line.number) = (Shape::Numbered, digits.parse().ok());
        } else if closed.is_some() || after.starts_with(')') {
            let is_a_label = closed.is_some()
                && !after.starts_with(['.', ')', '．', '）'])
                && self.counted.is_none();
            self.gap = self.gap.max(if is_a_label { Gap::Colon } else { Gap::Number });
        }
        self.rest = closed.unwrap_or(after);
        Ok(true)
    }

    /// Drops the "a" of "a) cold", the "II" of "II. cord" or the "x" of "[x] card", whose `closer`
    /// has been read. False if there is none.
    pub(super) fn drop_any_lettering(&mut self, closer: char) -> bool {
        let (&[first], Gap::Space) = (&self.line.tokens[..], self.gap) else { return false };
        let is_closed =
            closer == '、' || (matches!(closer, ')' | '.' | ']') && self.rest.starts_with(' '));
        let vocabulary = &*self.vocabulary;
        let is_a_numeral = || {
            let spelled = vocabulary.spelled(first.word);
            spelled.chars().nth(1).is_none()
                || (spelled.len() < 6 && spelled.chars().all(|it| "ivxIVX".contains(it)))
        };
        let may_be_a_rung = || match vocabulary.begin {
            Some(begin) => {
                vocabulary.has_a_likely_length(first.word)
                    && (vocabulary.knows(first.word) || vocabulary.length(begin) == 1)
            }
            None => vocabulary.knows(first.word),
        };
        let is_lettering = is_closed
            && matches!(self.line.shape, Shape::Plain | Shape::Bullet)
            && is_a_numeral()
            && !may_be_a_rung()
            && !vocabulary.graph.moves.add_remove;
        if is_lettering {
            self.line.tokens.clear();
            (self.line.shape, self.bracket) = (Shape::Numbered, None);
        }
        is_lettering
    }

    /// For a dictionary that spells with digits.
    fn may_be_a_word(&mut self) -> Result<bool> {
        if self.marked_word()?.is_some() {
            return Ok(true);
        }
        let word = self.vocabulary.word(&plain_word(self.rest, &self.signs, &self.elements)?.0)?;
        let vocabulary = &*self.vocabulary;
        let is_numeric = |begin| vocabulary.spelled(begin).starts_with(char::is_numeric);
        let is_like_begin =
            vocabulary.begin.is_some_and(is_numeric) && vocabulary.has_a_likely_length(word);
        Ok(vocabulary.knows(word) || is_like_begin)
    }

    /// The "Step" of "Step 1:", in any language, is a part of the numbering.
    fn drop_what_is_counted(&mut self, is_set_off: bool) {
        let Some(&last) = self.line.tokens.last() else { return };
        let is_first =
            self.line.tokens.len() == 1 && matches!(self.line.shape, Shape::Plain | Shape::Bullet);
        let is_counted = if is_first {
            !self.vocabulary.is_begin(last.word) && is_set_off
                || self.vocabulary.spelled(last.word).eq_ignore_ascii_case("step")
        } else {
            self.counted == Some(last.word)
        };
        if is_counted && self.gap == Gap::Space && self.bracket.is_none() {
            self.line.tokens.pop();
            (self.counted, self.gap) = (Some(last.word), last.gap);
        }
    }
}

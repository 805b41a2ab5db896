//! The numbering or lettering of a list, and other numbers that are no words.

use super::line::{Draft, Shape};
use super::marks::{Gap, is_written_close};
use crate::judge::vocabulary::{Vocabulary, Word};

/// Digits, and what follows them.
pub struct Number<'a> {
    digits: &'a str,
    pub after: &'a str,
    /// What follows the "." of "1." or the ":" of "1:", if it has such a closer.
    after_closer: Option<&'a str>,
    is_in_brackets: bool,
}

impl<'a> Number<'a> {
    pub fn at_the_start_of(text: &'a str, is_in_brackets: bool) -> Self {
        let after = text.trim_start_matches(char::is_numeric);
        let digits = &text[..text.len() - after.len()];
        let closers: &[char] =
            if is_in_brackets { &['.', ':'] } else { &['.', ':', ')', '．', '：', '）'] };
        // Some languages put what is counted after the number, as in "1단계:".
        let counted = after.chars().take(2).take_while(|&it| is_written_close(it));
        let labelled = after[counted.map(char::len_utf8).sum()..].strip_prefix([':', '：']);
        let after_closer = labelled.or(after.trim_start_matches('*').strip_prefix(closers));
        Self { digits, after, after_closer, is_in_brackets }
    }

    /// Whether it starts the line as "1. " does, which no word would.
    pub fn marks_an_item(&self, draft: &Draft) -> bool {
        draft.line.tokens.is_empty()
            && draft.line.shape != Shape::Numbered
            && self.after_closer.is_some_and(|rest| rest.starts_with(' '))
    }

    pub fn rest(&self) -> &'a str {
        self.after_closer.unwrap_or(self.after)
    }
}

/// What is known of the numbering of one line.
#[derive(Default)]
pub struct Numbering {
    /// The "Step" of a line that starts "Step 1:".
    counted: Option<Word>,
}

impl Numbering {
    /// Makes `number` the line's own, or a gap between two words.
    pub fn take(&mut self, number: &Number, draft: &mut Draft, vocabulary: &Vocabulary) {
        self.drop_what_is_counted(number, draft, vocabulary);
        let is_closed = number.after_closer.is_some();
        if draft.line.tokens.is_empty() && draft.line.shape != Shape::Row {
            (draft.line.shape, draft.line.number) = (Shape::Numbered, number.digits.parse().ok());
        } else if is_closed || number.after.starts_with(')') {
            let ends_on_a_colon = is_closed && !number.after.starts_with(['.', ')', '．', '）']);
            let is_a_label = ends_on_a_colon && self.counted.is_none();
            draft.widen_gap(if is_a_label { Gap::Colon } else { Gap::Number });
        }
    }

    /// The "Step" of "Step 1:", in any language, is a part of the numbering.
    fn drop_what_is_counted(
        &mut self,
        number: &Number,
        draft: &mut Draft,
        vocabulary: &Vocabulary,
    ) {
        let Some(&last) = draft.line.tokens.last() else { return };
        let is_first = draft.line.tokens.len() == 1
            && matches!(draft.line.shape, Shape::Plain | Shape::Bullet);
        let is_set_off = number.after_closer.is_some()
            || number.after.trim_start_matches(' ').starts_with(['-', '–', '—']);
        let is_counted = if is_first {
            (is_set_off && !vocabulary.is_begin(last.word))
                || vocabulary.spelled(last.word).eq_ignore_ascii_case("step")
        } else {
            self.counted == Some(last.word)
        };
        if is_counted && draft.gap == Gap::Space && !number.is_in_brackets {
            draft.line.tokens.pop();
            (self.counted, draft.gap) = (Some(last.word), last.gap);
        }
    }
}

/// Whether the line so far is the "a" of "a) cold", the "II" of "II. cord" or the "x" of
/// "[x] card". Refuses the rung of "a. (drop the t)".
///
/// `closer` has been read, and `rest` follows it.
#[inline]
pub fn is_lettering(draft: &Draft, closer: char, rest: &str, vocabulary: &Vocabulary) -> bool {
    let (&[first], Gap::Space) = (&draft.line.tokens[..], draft.gap) else { return false };
    let is_closed = closer == '、' || (matches!(closer, ')' | '.' | ']') && rest.starts_with(' '));
    let is_a_numeral = || {
        let spelled = vocabulary.spelled(first.word);
        spelled.chars().nth(1).is_none()
            || (spelled.len() < 6 && spelled.chars().all(|it| "ivxIVX".contains(it)))
    };
    let may_be_a_rung = || {
        let Some(begin) = vocabulary.begin else { return vocabulary.may_be_begin(first.word) };
        let has_a_possible_length =
            vocabulary.graph.moves.add_remove || vocabulary.has_a_likely_length(first.word);
        let words_are_letters = vocabulary.length(begin) == 1 && !vocabulary.graph.moves.add_remove;
        let next = rest.trim_start_matches(' ').chars().next();
        let has_no_item = next.is_none_or(|it| matches!(it, '\n' | '\r' | '('));
        vocabulary.is_an_end(first.word)
            || (has_a_possible_length && (words_are_letters || has_no_item))
    };
    is_closed
        && matches!(draft.line.shape, Shape::Plain | Shape::Bullet)
        && is_a_numeral()
        && !may_be_a_rung()
}

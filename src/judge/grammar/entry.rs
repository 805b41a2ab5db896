//! The word that a line of a list or a table is about, or the two of its move.

use std::ops::Range;

use crate::judge::tokens::{Gap, Line, Shape, Token};
use crate::judge::vocabulary::{Vocabulary, Word};

/// A line with more fields than this is no entry.
const MOST_FIELDS: usize = 12;

/// Places in the line.
#[derive(Clone, Copy)]
pub struct Entry {
    /// Where a move starts.
    pub from: Option<usize>,
    pub to: usize,
}

impl Entry {
    fn word(at: usize) -> Self {
        Self { from: None, to: at }
    }

    pub fn first(self) -> usize {
        self.from.unwrap_or(self.to)
    }
}

/// The last entry.
#[derive(Clone, Copy)]
pub struct Previous {
    pub rung: Word,
    /// What came next on its line.
    pub beside: Option<Token>,
}

/// The parts of a line between its colons, bars, dashes and commas.
pub fn fields(tokens: &[Token]) -> impl Iterator<Item = Range<usize>> + Clone {
    let is_inside = |_: &Token, next: &Token| {
        !matches!(next.gap, Gap::Colon | Gap::Bar | Gap::Dash | Gap::Comma)
    };
    tokens.chunk_by(is_inside).take(MOST_FIELDS).scan(0, |start, field| {
        *start += field.len();
        Some(*start - field.len()..*start)
    })
}

pub fn entry(line: &Line, previous: Option<Previous>, vocabulary: &Vocabulary) -> Option<Entry> {
    let may_set_an_entry_off =
        |token: &Token| matches!(token.gap, Gap::Colon | Gap::Bar | Gap::Dash | Gap::Arrow);
    if line.shape == Shape::Plain
        && line.tokens.len() > 1
        && !line.tokens.iter().any(may_set_an_entry_off)
    {
        return None; // As for most lines, which spares them the rest.
    }
    let (previous, beside) = (previous.map(|it| it.rung), previous.and_then(|it| it.beside));
    let reader = Reader { line, tokens: &line.tokens, previous, beside, vocabulary };
    reader.any_move().or_else(|| match line.shape {
        Shape::Plain => reader.of_a_plain_line().map(Entry::word),
        Shape::Row => reader.of_a_row(),
        Shape::Bullet | Shape::Numbered => reader.of_an_item().map(Entry::word),
    })
}

struct Reader<'a> {
    line: &'a Line,
    tokens: &'a [Token],
    previous: Option<Word>,
    beside: Option<Token>,
    vocabulary: &'a Vocabulary<'a>,
}

impl Reader<'_> {
    fn fits(&self, at: usize) -> bool {
        let word = self.tokens[at].word;
        self.vocabulary.fits(self.previous, word) || self.vocabulary.is_begin(word)
    }

    fn is_likely(&self, at: usize) -> bool {
        let word = self.tokens[at].word;
        self.vocabulary.has_a_likely_length(word) || self.fits(at) || self.previous == Some(word)
    }

    fn gap_after(&self, at: usize) -> Gap {
        self.tokens.get(at + 1).map_or(self.line.ending, |next| next.gap)
    }

    /// The words that have a field to themselves.
    fn lone_words(&self) -> impl Iterator<Item = usize> + Clone {
        fields(self.tokens).filter(|field| field.len() == 1).map(|field| field.start)
    }

    /// Outside a list, a move must have its field to itself.
    fn any_move(&self) -> Option<Entry> {
        let is_an_item = matches!(self.line.shape, Shape::Bullet | Shape::Numbered);
        let mut fields = fields(self.tokens).filter(|field| is_an_item || field.len() == 2);
        fields.find_map(|field| self.worded_move(field.clone()).or_else(|| self.drawn_move(field)))
    }

    fn goes_on_from(&self, at: usize) -> bool {
        let word = self.tokens[at].word;
        self.previous == Some(word) || self.vocabulary.is_begin(word)
    }

    /// Takes "1. cold to cord". Refuses "2. easy to spot", which does not go on from the last rung.
    fn worded_move(&self, field: Range<usize>) -> Option<Entry> {
        let [_, glue, last] = self.tokens[field.clone()] else { return None };
        let (from, to) = (field.start, field.end - 1);
        let is_spaced = glue.gap == Gap::Space && last.gap == Gap::Space;
        let has_glue = is_spaced && glue.may_be_glue && !self.fits(from + 1);
        (has_glue && self.goes_on_from(from) && self.is_likely(to))
            .then_some(Entry { from: Some(from), to })
    }

    /// Takes "cold → cord", and "cold → curdle": a move from the last rung counts, however wrong.
    /// Refuses "L → R".
    fn drawn_move(&self, field: Range<usize>) -> Option<Entry> {
        let is_alone = field.len() == 2;
        let mut arrows = field.skip(1).filter(|&at| self.tokens[at].gap == Gap::Arrow);
        let to = arrows.next().filter(|_| arrows.next().is_none())?;
        let from = to - 1;
        let is_a_letter = |at: usize| self.vocabulary.length(self.tokens[at].word) == 1;
        let names_letters = is_a_letter(from)
            && is_a_letter(to)
            && !self.vocabulary.has_a_likely_length(self.tokens[to].word);
        let may_be_a_rung = self.is_likely(to) || (is_alone && self.goes_on_from(from));
        (self.is_likely(from) && may_be_a_rung && !names_letters)
            .then_some(Entry { from: Some(from), to })
    }

    /// After cord, takes the first word of "Next: card". Refuses that of "card: pack", which is
    /// the rung, and that of "wxyz: card", which is a wrong one.
    fn is_a_label(&self, at: usize) -> bool {
        let value = at + 1;
        let introduces_a_word = self.gap_after(at) == Gap::Colon
            && self.lone_words().any(|lone| lone == value)
            && self.is_likely(value);
        if !introduces_a_word {
            return false;
        }
        let (label, word) = (self.tokens[at], self.tokens[value]);
        let is_a_rung_with_a_gloss =
            self.vocabulary.knows(label.word) && self.vocabulary.is_a_phrase(word.word);
        if is_a_rung_with_a_gloss || self.vocabulary.is_begin(label.word) {
            return false;
        }
        let is_no_wrong_rung =
            label.case != word.case || self.vocabulary.node(label.word).is_some();
        is_no_wrong_rung && (self.fits(value) || !self.fits(at))
    }

    fn first_likely(&self) -> Option<usize> {
        self.lone_words().find(|&at| self.is_likely(at) && !self.is_a_label(at))
    }

    /// A wrong word of a wrong length is still an entry.
    fn first_unlikely(&self) -> Option<usize> {
        self.lone_words().find(|&at| self.vocabulary.length(self.tokens[at].word) > 1)
    }

    /// It is a word alone, a word after a label, or a word before a note.
    fn of_a_plain_line(&self) -> Option<usize> {
        if self.tokens.len() == 1 {
            // Takes "cord". Refuses the heading "Ladder:".
            let is_a_heading = self.line.ending == Gap::Colon && !self.fits(0);
            return (!is_a_heading).then_some(0);
        }
        let first_field = fields(self.tokens).next()?;
        let likely = self.first_likely();
        if likely == Some(first_field.end) && self.tokens[first_field.end].gap == Gap::Colon {
            return likely.filter(|&at| !self.starts_a_series(at));
        }
        (first_field.len() == 1 && self.is_a_rung_with_a_note(likely == Some(0))).then_some(0)
    }

    /// Takes the word after the label in "Words: cord, card". Refuses that in "Next word: cord".
    fn starts_a_series(&self, at: usize) -> bool {
        self.gap_after(at) == Gap::Comma && at < self.tokens.len() - 1
    }

    /// After cold, takes "cord: a thin rope". Refuses "Note: this is short", unless the line above
    /// also had a note after a colon.
    fn is_a_rung_with_a_note(&self, is_likely: bool) -> bool {
        let gap = self.gap_after(0);
        let is_like_above = self.beside.is_some_and(|note| note.gap == gap);
        let could_be_a_label = gap == Gap::Colon && self.previous.is_some() && !self.fits(0);
        gap != Gap::Comma && (is_like_above || (is_likely && !could_be_a_label))
    }

    fn of_a_row(&self) -> Option<Entry> {
        if let Some(entry) = self.move_on_from_a_wrong_word() {
            return Some(entry);
        }
        let mut likely = self.lone_words().filter(|&at| self.is_likely(at));
        let (Some(first), second) = (likely.next(), likely.next()) else {
            return self.first_unlikely().map(Entry::word);
        };
        let word = |at: usize| self.tokens[at].word;
        // In "| cord | cold |", the second cell only says where the move came from.
        let Some(second) = second.filter(|&at| self.previous != Some(word(at))) else {
            return Some(Entry::word(first));
        };
        let (vocabulary, a, b) = (self.vocabulary, word(first), word(second));

        // "| cold | warm |"
        let names_the_task =
            vocabulary.is_begin(a) && vocabulary.is_end(b) && !vocabulary.fits(Some(a), b);
        if names_the_task {
            return None;
        }
        // "| cold | cord |", and then "| cord | card |".
        let is_a_first_move = vocabulary.is_begin(a) && vocabulary.look_alike(a, b);
        if is_a_first_move || self.previous == Some(a) {
            return Some(Entry { from: Some(first), to: second });
        }
        // After ward, "| Goal | WARM |", and not "| wxyz | warm |".
        let has_a_label = !self.fits(first)
            && self.fits(second)
            && self.tokens[first].case != self.tokens[second].case;
        Some(Entry::word(if has_a_label { second } else { first }))
    }

    /// Takes the second row of "| cold | xyz | / | xyz | card |", which shows that the first was a
    /// move. Refuses that of "| cold | xyz | / | cord | abc |".
    fn move_on_from_a_wrong_word(&self) -> Option<Entry> {
        let (mut lone, wrong) = (self.lone_words(), self.beside?.word);
        let (from, to) = (lone.next()?, lone.next()?);
        let goes_on = self.tokens[from].word == wrong && self.vocabulary.length(wrong) > 1;
        goes_on.then_some(Entry { from: Some(from), to })
    }

    /// Failing a lone word, one that stands out at either end: "1. Start with COLD".
    fn of_an_item(&self) -> Option<usize> {
        let stands_out = |&at: &usize| self.tokens[at].stands_out && self.is_likely(at);
        let at_an_end = || [self.tokens.len() - 1, 0].into_iter().find(stands_out);
        self.first_likely().or_else(at_an_end).or_else(|| self.first_unlikely())
    }
}

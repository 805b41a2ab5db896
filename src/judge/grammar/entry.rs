//! The word that a line of a list or a table is about, or the two of its move.

use std::ops::Range;

use super::sides::{Pair, Previous, Side};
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
    /// Which of two words was taken, if either might have been the rung.
    pub side: Option<Side>,
}

impl Entry {
    pub fn word(at: usize) -> Self {
        Self { from: None, to: at, side: None }
    }

    fn a_move(from: usize, to: usize) -> Self {
        Self { from: Some(from), to, side: None }
    }

    pub fn first(self) -> usize {
        self.from.unwrap_or(self.to)
    }

    /// What the next line is read by.
    pub fn as_previous(
        self,
        line: &Line,
        earlier: Option<Previous>,
        vocabulary: &Vocabulary,
    ) -> Previous {
        let rung = line.tokens[self.to];
        let side = if vocabulary.is_begin(rung.word) {
            // A label on `begin` settles nothing, since it may be the only one.
            self.side.filter(|&side| side == Side::First)
        } else {
            earlier.and_then(|earlier| earlier.side.or(self.side))
        };
        let label = (rung.gap == Gap::Colon).then(|| line.tokens[self.to - 1]);
        let beside = line.tokens.get(self.to + 1).copied();
        Previous { rung, shape: line.shape, label, beside, side }
    }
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
    let reader = Reader { line, tokens: &line.tokens, previous, vocabulary };
    reader.any_move().or_else(|| match line.shape {
        Shape::Plain => reader.of_a_plain_line(),
        Shape::Row => reader.of_a_row(),
        Shape::Bullet | Shape::Numbered => reader.of_an_item(),
    })
}

struct Reader<'a> {
    line: &'a Line,
    tokens: &'a [Token],
    previous: Option<Previous>,
    vocabulary: &'a Vocabulary<'a>,
}

impl Reader<'_> {
    fn last_rung(&self) -> Option<Word> {
        self.previous.map(|it| it.rung.word)
    }

    fn is_the_last_rung(&self, at: usize) -> bool {
        self.last_rung() == Some(self.tokens[at].word)
    }

    fn beside_above(&self) -> Option<Token> {
        self.previous?.beside
    }

    fn follows(&self, at: usize) -> bool {
        let word = self.tokens[at].word;
        self.vocabulary.follows(self.last_rung(), word) || self.vocabulary.is_begin(word)
    }

    fn is_likely(&self, at: usize) -> bool {
        let word = self.tokens[at].word;
        self.vocabulary.has_a_likely_length(word) || self.follows(at) || self.is_the_last_rung(at)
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
        self.is_the_last_rung(at) || self.vocabulary.is_begin(self.tokens[at].word)
    }

    /// Takes "1. cold to cord". Refuses "2. easy to spot", which does not go on from the last rung.
    fn worded_move(&self, field: Range<usize>) -> Option<Entry> {
        let [_, glue, last] = self.tokens[field.clone()] else { return None };
        let (from, to) = (field.start, field.end - 1);
        let is_spaced = glue.gap == Gap::Space && last.gap == Gap::Space;
        let has_glue = is_spaced && glue.may_be_glue && !self.follows(from + 1);
        (has_glue && self.goes_on_from(from) && self.is_likely(to))
            .then_some(Entry::a_move(from, to))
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
        (self.is_likely(from) && may_be_a_rung && !names_letters).then_some(Entry::a_move(from, to))
    }

    fn pair(&self, first: usize, second: usize) -> Pair<'_> {
        let (tokens, shape, vocabulary) = (self.tokens, self.line.shape, self.vocabulary);
        Pair { first: tokens[first], second: tokens[second], shape, vocabulary }
    }

    /// One of two words that might each be the rung.
    fn one_of(&self, first: usize, second: usize) -> Entry {
        let side = self.pair(first, second).side_of_the_rung(self.previous);
        let to = if side == Side::First { first } else { second };
        Entry { from: None, to, side: Some(side) }
    }

    /// Whether a colon follows, and then a lone word that might be a rung.
    fn introduces_a_word(&self, at: usize) -> bool {
        let value = at + 1;
        self.gap_after(at) == Gap::Colon
            && self.lone_words().any(|lone| lone == value)
            && self.is_likely(value)
            && !self.vocabulary.is_a_phrase(self.tokens[value].word)
    }

    /// The first lone word that might be a rung, and is no label.
    fn first_likely(&self) -> Option<Entry> {
        let first = self.lone_words().find(|&at| self.is_likely(at))?;
        if !self.introduces_a_word(first) {
            return Some(Entry::word(first));
        }
        let mut entry = self.one_of(first, first + 1);
        // Takes CARD in "Then: Next: CARD", and in "Next: CARD: pack".
        let rung_alone = self.previous.map(|it| Previous { label: None, ..it });
        while entry.to > first
            && self.introduces_a_word(entry.to)
            && self.pair(entry.to, entry.to + 1).has_a_label(rung_alone)
        {
            entry.to += 1;
        }
        Some(entry)
    }

    /// A wrong word of a wrong length is still an entry.
    fn first_unlikely(&self) -> Option<Entry> {
        self.lone_words()
            .find(|&at| self.vocabulary.length(self.tokens[at].word) > 1)
            .map(Entry::word)
    }

    /// It is a word alone, a word after a label, or a word before a note.
    fn of_a_plain_line(&self) -> Option<Entry> {
        if self.tokens.len() == 1 {
            // Takes "cord". Refuses the heading "Ladder:".
            let is_a_heading = self.line.ending == Gap::Colon && !self.follows(0);
            return (!is_a_heading).then_some(Entry::word(0));
        }
        let first_field = fields(self.tokens).next()?;
        let likely = self.first_likely();
        let is_after_a_label =
            |entry: &Entry| entry.to == first_field.end && self.tokens[entry.to].gap == Gap::Colon;
        if let Some(entry) = likely.filter(is_after_a_label) {
            return (!self.starts_a_series(entry.to)).then_some(entry);
        }
        let at_the_start = likely.filter(|entry| entry.to == 0);
        (first_field.len() == 1 && self.is_a_rung_with_a_note(at_the_start.is_some()))
            .then_some(at_the_start.unwrap_or(Entry::word(0)))
    }

    /// Takes the word after the label in "Words: cord, card". Refuses that in "Next word: cord".
    fn starts_a_series(&self, at: usize) -> bool {
        self.gap_after(at) == Gap::Comma && at < self.tokens.len() - 1
    }

    /// After cold, takes "cord: a thin rope". Refuses "Note: this is short", unless the line above
    /// also had a note after a colon.
    fn is_a_rung_with_a_note(&self, is_likely: bool) -> bool {
        let gap = self.gap_after(0);
        let is_like_above = self.beside_above().is_some_and(|note| note.gap == gap);
        let could_be_a_label = gap == Gap::Colon && self.previous.is_some() && !self.follows(0);
        gap != Gap::Comma && (is_like_above || (is_likely && !could_be_a_label))
    }

    fn of_a_row(&self) -> Option<Entry> {
        if let Some(entry) = self.move_on_from_a_wrong_word() {
            return Some(entry);
        }
        let mut likely = self.lone_words().filter(|&at| self.is_likely(at));
        let (Some(first), second) = (likely.next(), likely.next()) else {
            return self.first_unlikely();
        };
        let word = |at: usize| self.tokens[at].word;
        // In "| cord | cold |", the second cell only says where the move came from.
        let Some(second) = second.filter(|&at| !self.is_the_last_rung(at)) else {
            return Some(Entry::word(first));
        };
        let (vocabulary, a, b) = (self.vocabulary, word(first), word(second));

        // "| cold | warm |"
        let names_the_task =
            vocabulary.is_begin(a) && vocabulary.is_end(b) && !vocabulary.follows(Some(a), b);
        if names_the_task {
            return None;
        }
        // "| cold | cord |", and then "| cord | card |".
        let is_a_first_move = vocabulary.is_begin(a) && vocabulary.look_alike(a, b);
        if is_a_first_move || self.is_the_last_rung(first) {
            return Some(Entry::a_move(first, second));
        }
        Some(self.one_of(first, second))
    }

    /// Takes the second row of "| cold | xyz | / | xyz | card |", which shows that the first was a
    /// move. Refuses that of "| cold | xyz | / | cord | abc |".
    fn move_on_from_a_wrong_word(&self) -> Option<Entry> {
        let (mut lone, wrong) = (self.lone_words(), self.beside_above()?.word);
        let (from, to) = (lone.next()?, lone.next()?);
        let goes_on = self.tokens[from].word == wrong && self.vocabulary.length(wrong) > 1;
        goes_on.then_some(Entry::a_move(from, to))
    }

    /// Failing a lone word, one that stands out at either end: "1. Start with COLD".
    fn of_an_item(&self) -> Option<Entry> {
        let stands_out = |&at: &usize| self.tokens[at].stands_out && self.is_likely(at);
        let at_an_end = || [self.tokens.len() - 1, 0].into_iter().find(stands_out).map(Entry::word);
        self.first_likely().or_else(at_an_end).or_else(|| self.first_unlikely())
    }
}

//! Which word is the rung, where a line has two that might be: "Next: card", or "card: pack".
//!
//! How they are written decides, never the dictionary, and the first such line of a ladder decides
//! for the rest. So to write two guesses a rung earns no more than to write one.

use crate::judge::tokens::{Gap, Shape, Token};
use crate::judge::vocabulary::Vocabulary;

/// Only these are labels where nothing in the layout says so.
const LABELS: [&str; 17] = [
    "start", "begin", "first", "from", "next", "then", "step", "move", "rung", "word", "change",
    "to", "last", "final", "goal", "end", "done",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    First,
    Second,
}

/// The last rung, and how it was set out.
#[derive(Clone, Copy)]
pub struct Previous {
    pub rung: Token,
    pub shape: Shape,
    /// The word before its colon, and what came next on its line.
    pub label: Option<Token>,
    pub beside: Option<Token>,
    /// Where this ladder has its rungs, once a line has settled that.
    pub side: Option<Side>,
}

pub struct Pair<'a> {
    pub first: Token,
    pub second: Token,
    pub shape: Shape,
    pub vocabulary: &'a Vocabulary<'a>,
}

impl Pair<'_> {
    pub fn side_of_the_rung(&self, previous: Option<Previous>) -> Side {
        // The ends are no guesses, and often have the only labels of a list. Nor is a word that is
        // too long or too short.
        let may_have_an_end = self.vocabulary.end.is_none_or(|end| end == self.second.word)
            || self.starts_a_ladder(previous);
        let has_two_guesses = previous.is_some_and(|it| self.is_second_by_length(it).is_none());
        match previous.and_then(|it| it.side) {
            Some(side) if has_two_guesses && !may_have_an_end => side,
            _ if self.has_a_label(previous) => Side::Second,
            _ => Side::First,
        }
    }

    /// Takes "From: cold" and "cold: chilly". After bold, refuses "bolt: cold" and "cold: bolt",
    /// where the other word goes on with the ladder.
    fn starts_a_ladder(&self, previous: Option<Previous>) -> bool {
        let (vocabulary, last_rung) = (self.vocabulary, previous.map(|it| it.rung.word));
        let goes_on =
            |token: Token| last_rung.is_some() && vocabulary.follows(last_rung, token.word);
        let starts = |one: Token, other: Token| vocabulary.is_begin(one.word) && !goes_on(other);
        starts(self.first, self.second) || starts(self.second, self.first)
    }

    pub fn has_a_label(&self, previous: Option<Previous>) -> bool {
        // Takes "| Goal | WARM |". Refuses "| wxyz | warm |".
        if self.shape == Shape::Row && self.first.case == self.second.case {
            return false;
        }
        if self.starts_a_ladder(previous) {
            return self.vocabulary.is_begin(self.second.word);
        }
        let Some(previous) = previous else { return self.shape != Shape::Row };
        self.is_second_by_length(previous)
            .or_else(|| self.is_second_by_case(previous))
            .or_else(|| self.introduces_a_move(previous).then_some(true))
            .or_else(|| self.is_second_by_likeness(previous))
            .unwrap_or_else(|| {
                self.is_labelled_as_above(previous) || self.has_a_usual_label(previous)
            })
    }

    /// Where words may grow, takes "second: card" after cord. Refuses "card: postcard".
    fn is_second_by_length(&self, previous: Previous) -> Option<bool> {
        let length = |token: Token| self.vocabulary.length(token.word);
        let reach = usize::from(self.vocabulary.graph.moves.add_remove);
        self.only_the_second(|token| length(token).abs_diff(length(previous.rung)) <= reach)
    }

    /// After CORD, takes "Swap: CARD". Refuses "CARD: pack".
    fn is_second_by_case(&self, previous: Previous) -> Option<bool> {
        self.only_the_second(|token| token.case == previous.rung.case)
    }

    /// After win, takes "fin: pin", whether or not either is a word. Refuses "pin: pen".
    fn introduces_a_move(&self, previous: Previous) -> bool {
        self.vocabulary.follows(Some(previous.rung.word), self.second.word)
    }

    /// After cord, takes "swap: card". Refuses "card: noun". Real guesses are both like cord.
    fn is_second_by_likeness(&self, previous: Previous) -> Option<bool> {
        self.only_the_second(|token| self.vocabulary.look_alike(previous.rung.word, token.word))
    }

    /// `None` if both words are like the last rung, or neither is.
    fn only_the_second(&self, is_like_it: impl Fn(Token) -> bool) -> Option<bool> {
        (is_like_it(self.first) != is_like_it(self.second)).then(|| is_like_it(self.second))
    }

    /// After "start: cold", takes "swap: cord". Refuses "1. cord: rope".
    fn is_labelled_as_above(&self, previous: Previous) -> bool {
        self.second.gap == Gap::Colon
            && self.shape == previous.shape
            && previous.label.is_some_and(|label| label.case == self.first.case)
    }

    /// After cord, takes "next: fish". Refuses "word: unit", where the ladder goes through "word".
    fn has_a_usual_label(&self, previous: Previous) -> bool {
        let spelled = self.vocabulary.spelled(self.first.word);
        LABELS.iter().any(|label| label.eq_ignore_ascii_case(spelled))
            && !self.vocabulary.follows(Some(previous.rung.word), self.first.word)
    }
}

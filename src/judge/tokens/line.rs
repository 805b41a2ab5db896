//! A line of tokens.

use super::signs::Signs;
use crate::judge::vocabulary::{Vocabulary, Word};
use crate::support::error::Result;

/// What stands between two words. Of several marks, the one that comes last here counts.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    #[default]
    Space,
    /// A hyphen or a slash with no space around it.
    Hyphen,
    Dash,
    /// As in "cold 2. cord".
    Number,
    Comma,
    /// A closing bracket.
    Close,
    /// Between the cells of a table, or the values of a JSON object.
    Bar,
    Arrow,
    /// The end of a sentence, or the start of a line.
    Stop,
    Colon,
}

impl Gap {
    /// Whether a ladder can be set out with it.
    pub fn is_a_link(self) -> bool {
        !matches!(self, Self::Space | Self::Close | Self::Stop | Self::Colon)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Case {
    Lower,
    Upper,
    /// Both, or neither.
    Other,
}

#[derive(Clone, Copy)]
pub struct Token {
    pub word: Word,
    pub gap: Gap,
    pub case: Case,
    /// By capitals, emphasis or quotes.
    pub stands_out: bool,
    /// Whether it is "and", "then", "to" or "finally".
    pub may_be_glue: bool,
}

impl Token {
    /// As far as `text` alone can tell.
    #[inline]
    pub fn of(text: &str, signs: &Signs, vocabulary: &mut Vocabulary) -> Result<Self> {
        let cases =
            |(lower, upper), it: char| (lower | it.is_lowercase(), upper | it.is_uppercase());
        let case = match text.chars().fold((false, false), cases) {
            (true, false) => Case::Lower,
            (false, true) => Case::Upper,
            _ => Case::Other,
        };
        let may_be_glue =
            ["and", "then", "to", "finally"].iter().any(|it| text.eq_ignore_ascii_case(it));
        // To normalise takes many times a word's memory, and shrinks none this much.
        let is_hopeless = text.len() > 1000 + 100 * signs.longest;
        let word =
            if is_hopeless { vocabulary.as_written(text)? } else { vocabulary.word(text)? };
        let stands_out = case == Case::Upper;
        Ok(Self { word, gap: Gap::Space, case, stands_out, may_be_glue })
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Shape {
    #[default]
    Plain,
    Bullet,
    Numbered,
    /// Of a table, or a JSON object.
    Row,
}

#[derive(Default)]
pub struct Line {
    pub tokens: Vec<Token>,
    pub shape: Shape,
    pub number: Option<u32>,
    pub is_indented: bool,
    /// What follows the last word.
    pub ending: Gap,
    /// Whether a blank line, a fence or a rule comes between it and the last line with words.
    pub is_set_apart: bool,
}

/// Whether `tokens` all have a likely length, and start as a ladder would.
pub fn look_like_rungs(tokens: &[Token], vocabulary: &Vocabulary) -> bool {
    tokens.iter().all(|token| vocabulary.has_a_likely_length(token.word))
        && !matches!(tokens, [a, b, ..] if !vocabulary.look_alike(a.word, b.word))
}

/// Whether `tokens` are a phrase, or only name letters, as in "L → R".
pub fn is_a_remark(tokens: &[Token], vocabulary: &Vocabulary) -> bool {
    let Some((first, others)) = tokens.split_first() else { return false };
    let is_a_phrase = others.iter().any(|token| token.gap == Gap::Space);
    let names_letters = !others.is_empty()
        && tokens
            .iter()
            .all(|token| vocabulary.length(token.word) == 1 && vocabulary.begin.is_some());
    (is_a_phrase || names_letters)
        && !vocabulary.is_begin(first.word)
        && !look_like_rungs(tokens, vocabulary)
}

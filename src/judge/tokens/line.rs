//! A line of tokens.

use super::marks::Gap;
use crate::judge::vocabulary::{Vocabulary, Word};
use crate::support::error::Result;
use crate::support::memory;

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

/// A line while it is being read.
#[derive(Default)]
pub struct Draft {
    pub line: Line,
    /// What the marks since the last word add up to.
    pub gap: Gap,
}

impl Draft {
    #[inline]
    pub fn widen_gap(&mut self, gap: Gap) {
        self.gap = self.gap.max(gap);
    }

    #[inline(always)]
    pub fn push(&mut self, token: Token) -> Result<()> {
        let gap = std::mem::take(&mut self.gap);
        memory::push(&mut self.line.tokens, Token { gap, ..token })
    }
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

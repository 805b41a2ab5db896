//! Chains: lines of arrows from `begin`, each starting on the word that the last one reached.

use super::entry::fields;
use crate::judge::tokens::{Gap, Line, Token};
use crate::judge::vocabulary::{Vocabulary, Word};
use crate::support::error::Result;
use crate::support::memory;

/// Takes a text's lines in turn, and gives up each chain as it ends.
#[derive(Default)]
pub struct Chain {
    words: Vec<Word>,
    lines: usize,
}

impl Chain {
    /// Returns the chain that `line` shows to be over.
    ///
    /// Takes the second line of "cold → cord / cord → card → ward". Refuses that of
    /// "cold → … → warm / warm → worm → word", which is past the end.
    pub fn add(&mut self, line: &Line, vocabulary: &Vocabulary) -> Result<Option<Vec<Word>>> {
        let Some((first, others)) = drawn_moves(&line.tokens).split_first() else {
            return Ok(self.finish());
        };
        let goes_on = self.words.last() == Some(&first.word) && !vocabulary.is_an_end(first.word);
        let finished = if goes_on { None } else { self.finish() };
        if vocabulary.is_begin(first.word) {
            memory::push(&mut self.words, first.word)?;
        } else if !goes_on {
            return Ok(finished);
        }
        others.iter().try_for_each(|token| memory::push(&mut self.words, token.word))?;
        self.lines += 1;
        Ok(finished)
    }

    /// One line is only a run, and one move a line is only a column.
    pub fn finish(&mut self) -> Option<Vec<Word>> {
        let Self { words, lines } = std::mem::take(self);
        (lines > 1 && words.len() > lines + 1).then_some(words)
    }
}

/// The line's first field that is only words and arrows, or nothing.
pub fn drawn_moves(tokens: &[Token]) -> &[Token] {
    let is_an_arrow = |token: &Token| token.gap == Gap::Arrow;
    if !tokens.iter().any(is_an_arrow) {
        return &[]; // As for most lines, which spares them the rest.
    }
    let is_drawn = |field: &&[Token]| field.len() > 1 && field[1..].iter().all(is_an_arrow);
    fields(tokens).map(|field| &tokens[field]).find(is_drawn).unwrap_or(&[])
}

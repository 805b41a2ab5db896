//! Passes over the middle of plain phrases, which are most of a long reply.

use super::Lexer;
use crate::judge::tokens::line::{Case, Gap, Token};
use crate::support::error::Result;
use crate::support::memory;

/// A shorter middle may be glue, as in "cord to card".
const FEWEST_WORDS: usize = 3;

impl Lexer<'_, '_> {
    /// If the last word starts a phrase that names neither end, only its last word can be a rung
    /// too. One token then stands for all between them.
    #[inline]
    pub(super) fn skip_any_middle(&mut self) -> Result<()> {
        let (Some(filler), [earlier @ .., first]) = (self.filler, &self.line.tokens[..]) else {
            return Ok(());
        };
        let starts_a_phrase = earlier.is_empty() || first.gap != Gap::Space;
        if !starts_a_phrase || first.may_be_glue || self.vocabulary.is_an_end(first.word) {
            return Ok(());
        }
        let Some(last_word) = self.last_word_of_the_phrase() else { return Ok(()) };
        self.rest = &self.rest[last_word..];
        let (gap, case) = (Gap::Space, Case::Other);
        let token = Token { word: filler, gap, case, stands_out: false, may_be_glue: false };
        memory::push(&mut self.line.tokens, token)
    }

    /// Where it starts, if only ASCII words other than the ends lead to a comma or a full stop.
    fn last_word_of_the_phrase(&self) -> Option<usize> {
        let vocabulary = &*self.vocabulary;
        let ends =
            [vocabulary.begin?, vocabulary.end?].map(|end| vocabulary.spelled(end).as_bytes());
        let (bytes, mut start, mut words) = (self.rest.as_bytes(), 0, 0);
        loop {
            let length = bytes[start..].iter().take_while(|it| it.is_ascii_alphabetic()).count();
            let word = &bytes[start..start + length];
            if length == 0 || ends.iter().any(|end| word.eq_ignore_ascii_case(end)) {
                return None;
            }
            match bytes.get(start + length) {
                Some(b' ') => (start, words) = (start + length + 1, words + 1),
                None | Some(b',' | b'.' | b'?' | b'!' | b'\n') => {
                    return (words >= FEWEST_WORDS).then_some(start);
                }
                _ => return None,
            }
        }
    }
}

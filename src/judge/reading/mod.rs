//! From a reply to the words that it offers. `docs/evaluation.md` states the rule.

mod marked;
mod reasoning;

use super::grammar::{all_words, last_ladder};
use super::tokens::{Lexer, Signs};
use super::vocabulary::{Vocabulary, Word};
use crate::support::error::Result;
use crate::support::watch::Watch;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extract {
    /// The text is all answer.
    Nothing,
    /// It may hold reasoning, prose and several tries.
    LastLadder,
    /// Only what it marks as its answer counts.
    Tagged,
}

#[derive(Clone, Copy)]
pub struct Reading<'a> {
    pub extract: Extract,
    /// Whether the text starts inside the reasoning.
    pub is_thinking: bool,
    pub signs: &'a Signs,
}

impl Reading<'_> {
    pub fn words(
        self,
        text: &str,
        vocabulary: &mut Vocabulary,
        watch: &Watch,
    ) -> Result<Vec<Word>> {
        let visible = if self.extract == Extract::Nothing && !self.is_thinking {
            text.into()
        } else {
            let begin = vocabulary.begin.map_or("", |begin| vocabulary.spelled(begin));
            reasoning::without_reasoning(text, self.is_thinking, begin, watch)?
        };
        let (text, signs) = (&*visible, self.signs);
        if self.extract == Extract::Nothing {
            return all_words(Lexer::new(
                marked::within_any_tags(text),
                false,
                signs,
                vocabulary,
                watch,
            )?);
        }
        let closed = marked::last_closed(text, watch)?;
        if self.extract == Extract::LastLadder {
            let after = &text[closed.as_ref().map_or(0, |span| span.end)..];
            let unmarked = closed.is_none().then_some(text);
            for prose in marked::after_an_open_tag(after).into_iter().chain(unmarked) {
                let ladder = last_ladder(Lexer::new(prose, true, signs, vocabulary, watch)?)?;
                if !ladder.is_empty() {
                    return Ok(ladder);
                }
            }
        }
        let answer = closed.map_or("", |span| &text[span]);
        all_words(Lexer::new(answer, false, signs, vocabulary, watch)?)
    }
}

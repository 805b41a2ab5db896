//! From a reply to the words that it offers. `docs/evaluation.md` states the rule.

mod bare_list;
mod marked;
mod reasoning;

use super::grammar::{Found, all_words, last_ladder};
use super::judgement::first_fault;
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
    /// As `LastLadder`, but a bare list of words in which that finds no valid ladder is all answer.
    LastLadderOrList,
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
        let (text, mut reader) = (&*visible, Reader { signs: self.signs, vocabulary, watch });
        if self.extract == Extract::Nothing {
            return reader.all_words(marked::within_any_tags(text));
        }
        let closed = marked::last_closed(text, watch)?;
        match (self.extract, closed) {
            (Extract::Tagged, closed) => reader.all_words(closed.map_or("", |span| &text[span])),
            (_, Some(span)) => match reader.ladder_after_an_open_tag(&text[span.end..])? {
                Some(later) => Ok(later.ladder),
                None => reader.all_words(&text[span]),
            },
            (Extract::LastLadder, None) => Ok(reader.last_ladder(text)?.ladder),
            (_, None) => reader.last_ladder_or_list(text),
        }
    }
}

struct Reader<'a, 'g> {
    signs: &'a Signs,
    vocabulary: &'a mut Vocabulary<'g>,
    watch: &'a Watch<'a>,
}

impl<'g> Reader<'_, 'g> {
    fn lexer<'t>(&'t mut self, text: &'t str, is_prose: bool) -> Result<Lexer<'t, 'g>> {
        Lexer::new(text, is_prose, self.signs, self.vocabulary, self.watch)
    }

    fn all_words(&mut self, text: &str) -> Result<Vec<Word>> {
        all_words(self.lexer(text, false)?)
    }

    fn ladder_after_an_open_tag(&mut self, text: &str) -> Result<Option<Found>> {
        let Some(prose) = marked::after_an_open_tag(text) else { return Ok(None) };
        let found = last_ladder(self.lexer(prose, true)?)?;
        Ok((!found.ladder.is_empty()).then_some(found))
    }

    fn last_ladder(&mut self, text: &str) -> Result<Found> {
        match self.ladder_after_an_open_tag(text)? {
            Some(found) => Ok(found),
            None => last_ladder(self.lexer(text, true)?),
        }
    }

    fn last_ladder_or_list(&mut self, text: &str) -> Result<Vec<Word>> {
        let Found { ladder, has_every_word } = self.last_ladder(text)?;
        if has_every_word || first_fault(self.vocabulary, &ladder, self.watch)?.is_none() {
            return Ok(ladder);
        }
        let text = marked::within_any_tags(text);
        let list = self.all_words(text)?;
        if bare_list::are_two_guesses(&ladder, &list, self.vocabulary) {
            return Ok(ladder);
        }
        let starts_rightly = list.first().is_some_and(|&word| self.vocabulary.is_begin(word));
        let is_a_list = (starts_rightly && ladder.is_empty())
            || bare_list::is_one_try(&list, self.vocabulary)
            || bare_list::has_one_separator(self.lexer(text, false)?)?;
        Ok(if is_a_list { list } else { ladder })
    }
}

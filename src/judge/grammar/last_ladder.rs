//! The last ladder that prose offers, right or wrong.

use super::chain::Chain;
use super::column::Column;
use super::run::{ARROW, Link, Run, Runs};
use crate::judge::tokens::{Gap, Lexer, Line, Shape};
use crate::judge::vocabulary::{Vocabulary, Word};
use crate::support::error::Result;

pub struct Found {
    pub ladder: Vec<Word>,
    /// Whether the text has no other words.
    pub has_every_word: bool,
}

pub fn last_ladder(mut lexer: Lexer) -> Result<Found> {
    let (mut offers, mut word_count) = (Offers::default(), 0);
    while lexer.next_line()? {
        word_count += lexer.line().tokens.len();
        offers.read(lexer.line(), lexer.vocabulary)?;
    }
    let chain = offers.chain.finish();
    offers.offer_chain(chain, lexer.vocabulary);
    offers.finish_the_column(lexer.vocabulary);
    Ok(Found { has_every_word: offers.last.len() == word_count, ladder: offers.last })
}

#[derive(Default)]
struct Offers {
    last: Vec<Word>,
    column: Column,
    chain: Chain,
}

impl Offers {
    fn read(&mut self, line: &Line, vocabulary: &Vocabulary) -> Result<()> {
        let names_an_end = line.tokens.iter().any(|it| vocabulary.is_an_end(it.word));
        let mut holds_a_ladder = false;
        if names_an_end || self.chain.is_open() {
            Runs { tokens: &line.tokens, vocabulary, takes_any_glue: true }.each(|run| {
                let chain = self.chain.add(&run, vocabulary)?;
                self.offer_chain(chain, vocabulary);
                if self.is_a_ladder(&run, vocabulary) {
                    // A row may be a ladder by itself, or an entry in a longer one.
                    let may_be_an_entry = run.words.len() == 2
                        || (line.shape == Shape::Row && run.link == Link::Mark(Gap::Bar));
                    if !may_be_an_entry {
                        self.finish_the_column(vocabulary);
                        holds_a_ladder = true;
                    }
                    self.offer(run);
                }
                Ok(())
            })?;
        }
        let chain = self.chain.end_of_line();
        self.offer_chain(chain, vocabulary);
        if !holds_a_ladder {
            let finished = self.column.add(line, vocabulary)?;
            self.offer_column(finished, vocabulary);
        }
        Ok(())
    }

    /// It replaces the parts of it that were read as runs or as a column.
    fn offer_chain(&mut self, chain: Option<Run>, vocabulary: &Vocabulary) {
        if let Some(chain) = chain.filter(|chain| self.is_a_ladder(chain, vocabulary)) {
            self.finish_the_column(vocabulary);
            self.offer(chain);
        }
    }

    fn finish_the_column(&mut self, vocabulary: &Vocabulary) {
        let finished = self.column.finish();
        self.offer_column(finished, vocabulary);
    }

    fn offer_column(&mut self, column: Option<Run>, vocabulary: &Vocabulary) {
        if let Some(column) = column.filter(|column| self.is_a_ladder(column, vocabulary)) {
            self.offer(column);
        }
    }

    fn is_a_ladder(&self, run: &Run, vocabulary: &Vocabulary) -> bool {
        match run.words[..] {
            [] | [_] => false,
            [first, last] => self.is_a_ladder_of_two(first, last, run.stands_alone, vocabulary),
            _ => is_a_longer_ladder(run, vocabulary),
        }
    }

    /// Two words usually name the task or one move. Takes "cold → cord" alone on its line, if
    /// nothing else was offered. Refuses "the ladder cold → warm is short".
    fn is_a_ladder_of_two(
        &self,
        first: Word,
        last: Word,
        stands_alone: bool,
        vocabulary: &Vocabulary,
    ) -> bool {
        if !vocabulary.is_begin(first) {
            return false;
        }
        let is_the_only_one = self.last.is_empty();
        let may_be_whole = vocabulary.is_end(last) && vocabulary.look_alike(first, last);
        if may_be_whole {
            stands_alone || is_the_only_one || vocabulary.follows(Some(first), last)
        } else {
            stands_alone && is_the_only_one
        }
    }

    /// A remark that only quotes the start or the end of the last ladder is no new one. Takes
    /// "cold → cord → card" alone on its line. Refuses "note that cold → cord → card is forced".
    fn offer(&mut self, run: Run) {
        let is_a_new_try = run.stands_alone && run.words.len() > 2;
        let is_a_quotation = self.last.starts_with(&run.words) || self.last.ends_with(&run.words);
        if is_a_new_try || !is_a_quotation {
            self.last = run.words;
        }
    }
}

/// `run` has three words or more.
fn is_a_longer_ladder(run: &Run, vocabulary: &Vocabulary) -> bool {
    let words = &run.words[..];
    let (&[first, second, ..], &[.., last_but_one, last]) = (words, words) else { return false };
    let (starts_right, ends_right) = (vocabulary.is_begin(first), vocabulary.is_end(last));

    // Refuses "| cold | warm | easy |".
    let names_the_task = run.link == Link::Mark(Gap::Bar) && vocabulary.is_end(second);
    if names_the_task {
        return false;
    }
    // Takes "so cold → bold → bolt fails". Refuses "so bold → bolt → boat fails".
    let is_plainly_set_out = run.stands_alone || matches!(run.link, ARROW | Link::Lines);
    if is_plainly_set_out {
        return starts_right || ends_right;
    }
    // Takes "try cold-cord-card next". Refuses "the cold-into-warm puzzle".
    let may_be_a_compound = run.link == Link::Mark(Gap::Hyphen) && words.len() == 3;
    if may_be_a_compound && starts_right {
        return vocabulary.follows(Some(first), second);
    }
    // Within a sentence, commas join all sorts of words. Takes "I use cold, cord, card here".
    // Refuses "a cold, damp, grey day".
    (starts_right && vocabulary.look_alike(first, second))
        || (ends_right && vocabulary.look_alike(last_but_one, last))
        || (starts_right && ends_right)
}

//! The last ladder that prose offers, right or wrong.

use super::column::Column;
use super::run::{Link, Run, Runs};
use crate::judge::tokens::{Gap, Lexer, Line, Shape};
use crate::judge::vocabulary::{Vocabulary, Word};
use crate::support::error::Result;
use crate::support::memory;

const ARROW: Link = Link::Mark(Gap::Arrow);

pub fn last_ladder(mut lexer: Lexer) -> Result<Vec<Word>> {
    let mut offers = Offers::default();
    while lexer.next_line()? {
        offers.read(lexer.line(), lexer.vocabulary)?;
    }
    offers.finish_the_column(lexer.vocabulary);
    Ok(offers.last)
}

#[derive(Default)]
struct Offers {
    last: Vec<Word>,
    column: Column,
}

impl Offers {
    fn read(&mut self, line: &Line, vocabulary: &Vocabulary) -> Result<()> {
        let names_an_end = line.tokens.iter().any(|it| vocabulary.is_an_end(it.word));
        let mut holds_a_ladder = false;
        if names_an_end {
            each_run(line, vocabulary, |run| {
                if self.is_a_ladder(&run, vocabulary) {
                    // A row may be a ladder by itself, or an entry in a longer one.
                    if run.words.len() > 2
                        && !(line.shape == Shape::Row && run.link == Link::Mark(Gap::Bar))
                    {
                        self.finish_the_column(vocabulary);
                        holds_a_ladder = true;
                    }
                    self.offer(run);
                }
            })?;
        }
        if !holds_a_ladder {
            let finished = self.column.add(line, vocabulary)?;
            self.offer_column(finished, vocabulary);
        }
        Ok(())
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
        let &[first, ref inner @ .., last] = &run.words[..] else { return false };
        let (starts_right, ends_right) = (vocabulary.is_begin(first), vocabulary.is_end(last));
        let is_the_only_one = self.last.is_empty();
        let (Some(&second), Some(&last_but_one)) = (inner.first(), inner.last()) else {
            // Two words usually name the task or one move.
            let is_whole = starts_right && ends_right && vocabulary.look_alike(first, last);
            return (is_whole
                && (run.stands_alone || is_the_only_one || vocabulary.fits(Some(first), last)))
                || (starts_right && run.stands_alone && is_the_only_one);
        };
        if run.link == Link::Mark(Gap::Bar) && vocabulary.is_end(second) {
            return false; // The fields of a record name the task.
        }
        if run.stands_alone || matches!(run.link, ARROW | Link::Lines) {
            return starts_right || ends_right;
        }
        if run.link == Link::Mark(Gap::Hyphen) && inner.len() == 1 && starts_right {
            return vocabulary.fits(Some(first), second); // And not "cold-into-warm".
        }
        // Within a sentence, commas and hyphens join all sorts of words.
        (starts_right && vocabulary.look_alike(first, second))
            || (ends_right && vocabulary.look_alike(last_but_one, last))
            || (starts_right && ends_right)
    }

    /// A remark that only quotes the start or the end of the last ladder is no new one.
    fn offer(&mut self, run: Run) {
        let is_a_new_try = run.stands_alone && run.words.len() > 2;
        if is_a_new_try || !(self.last.starts_with(&run.words) || self.last.ends_with(&run.words)) {
            self.last = run.words;
        }
    }
}

/// The runs of a line. Moves that follow on, as in "cold → cord, cord → card", are one run too.
fn each_run(line: &Line, vocabulary: &Vocabulary, mut take: impl FnMut(Run)) -> Result<()> {
    let mut chain: Vec<Word> = Vec::new();
    let as_a_run = |words: Vec<Word>| {
        (words.len() > 2).then_some(Run { words, link: ARROW, stands_alone: false })
    };
    Runs { tokens: &line.tokens, vocabulary, takes_any_glue: true }.each(|run| {
        match run.words[..] {
            // The comma between two such moves.
            [a, b] if a == b && run.link != ARROW => {}
            [from, to] if chain.last() == Some(&from) => memory::push(&mut chain, to)?,
            _ => {
                let pair = if run.words.len() == 2 { run.words.clone() } else { Vec::new() };
                as_a_run(std::mem::replace(&mut chain, pair))
                    .into_iter()
                    .chain([run])
                    .for_each(&mut take);
            }
        }
        Ok(())
    })?;
    as_a_run(chain).into_iter().for_each(take);
    Ok(())
}

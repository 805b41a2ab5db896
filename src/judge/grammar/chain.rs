//! Chains: moves or runs of arrows, each starting on the word that the one before reached.

use super::run::{ARROW, Link, Run};
use crate::judge::vocabulary::{Vocabulary, Word};
use crate::support::error::Result;
use crate::support::memory;

/// Takes a text's runs in turn, and returns each chain as it ends.
#[derive(Default)]
pub struct Chain {
    words: Vec<Word>,
    link: Option<Link>,
    runs: usize,
    lines: usize,
    is_on_this_line: bool,
}

impl Chain {
    pub fn is_open(&self) -> bool {
        self.runs > 0
    }

    /// Takes the second run of "cold → cord, cord → card", and of "cold → cord / cord → card".
    /// Refuses that of "cold → … → warm / warm → worm → word", which is past the end.
    pub fn add(&mut self, run: &Run, vocabulary: &Vocabulary) -> Result<Option<Run>> {
        let (first, is_drawn) = (run.words[0], run.link == ARROW);
        // As in the comma of "cord, cord → card".
        let is_a_repeat = !is_drawn && run.words == [first, first];
        let goes_on = self.link == Some(run.link)
            && self.words.last() == Some(&first)
            && !vocabulary.is_an_end(first);
        let names_an_end = run.words.iter().any(|&word| vocabulary.is_an_end(word));
        let may_be_moves = is_drawn && vocabulary.has_a_likely_length(first);
        let is_a_note = !names_an_end && !may_be_moves;
        if is_a_repeat || (is_a_note && !goes_on) {
            return Ok(None);
        }
        let finished = if goes_on { None } else { self.finish() };
        let is_whole = !goes_on && vocabulary.end == run.words.last().copied();
        if (is_drawn || run.words.len() == 2) && !is_whole {
            let new_words = &run.words[usize::from(goes_on)..];
            new_words.iter().try_for_each(|&word| memory::push(&mut self.words, word))?;
            self.runs += 1;
            self.lines += usize::from(!self.is_on_this_line);
            (self.link, self.is_on_this_line) = (Some(run.link), true);
        }
        Ok(finished)
    }

    /// A line that adds nothing ends the chain.
    pub fn end_of_line(&mut self) -> Option<Run> {
        if std::mem::take(&mut self.is_on_this_line) { None } else { self.finish() }
    }

    /// A single run is not a chain. Nor is one move on each line, which `Column` reads.
    pub fn finish(&mut self) -> Option<Run> {
        let Self { words, runs, lines, .. } = std::mem::take(self);
        let is_a_chain = runs > 1 && words.len() > lines + 1;
        is_a_chain.then_some(Run { words, link: ARROW, stands_alone: lines > 1 })
    }
}

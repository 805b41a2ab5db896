//! Runs: words that are set out along a line, with one kind of link.

use crate::judge::tokens::{Gap, Token};
use crate::judge::vocabulary::{Vocabulary, Word};
use crate::support::error::Result;
use crate::support::memory;

/// "and then finally" is the longest glue.
const MOST_GLUE: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Link {
    Mark(Gap),
    /// The same word each time, as in "cold to cord to card".
    Word(Word),
    /// Words that look alike. With a gap such as a space, nothing else shows that they are not
    /// prose.
    Likeness(Gap),
    /// Those of a column.
    Lines,
}

pub const ARROW: Link = Link::Mark(Gap::Arrow);

pub struct Run {
    pub words: Vec<Word>,
    pub link: Link,
    /// Whether it has the line to itself, but for a label.
    pub stands_alone: bool,
}

pub struct Runs<'a> {
    pub tokens: &'a [Token],
    pub vocabulary: &'a Vocabulary<'a>,
    /// Whether glue may be any word, or only an English one.
    pub takes_any_glue: bool,
}

impl Runs<'_> {
    /// Hands `take` each run. The last word of one may be the first of the next.
    pub fn each(&self, mut take: impl FnMut(Run) -> Result<()>) -> Result<()> {
        let mut first = 0;
        while first + 1 < self.tokens.len() {
            let Some(link) = self.link_after(first) else {
                first += 1;
                continue;
            };
            let (mut words, last) = self.follow(first, link)?;
            let (start, end) = self.without_prose(&mut words, first, last, link);
            let is_enough = words.len() > 2 || matches!(link, Link::Mark(Gap::Arrow | Gap::Comma));
            if is_enough {
                let stands_alone = self.starts_its_line(start) && end == self.tokens.len() - 1;
                take(Run { words, link, stands_alone })?;
            }
            first = last.max(first + 1);
        }
        Ok(())
    }

    /// The words of the run from `first`, and the place of its last.
    pub fn follow(&self, first: usize, link: Link) -> Result<(Vec<Word>, usize)> {
        let (mut words, mut last) = (memory::reserved(8)?, first);
        words.push(self.tokens[first].word);
        let is_all_one_list = link == Link::Likeness(Gap::Space) && self.is_a_list_from(first);
        while last + 1 < self.tokens.len() {
            let next = if is_all_one_list {
                Some(last + 1)
            } else {
                self.next_rung(last, link, words.len())
            };
            let Some(next) = next else { break };
            memory::push(&mut words, self.tokens[next].word)?;
            last = next;
        }
        Ok((words, last))
    }

    /// The link of a run that would start at `first`.
    #[inline(always)]
    pub fn link_after(&self, first: usize) -> Option<Link> {
        let (this, next) = (self.tokens[first], *self.tokens.get(first + 1)?);
        let may_be_a_rung = self.vocabulary.has_a_likely_length(this.word);
        if may_be_a_rung && self.alternates_with_glue(first) {
            return Some(Link::Word(next.word));
        }
        if next.gap.is_a_link() {
            return Some(Link::Mark(next.gap));
        }
        let starts_a_list = may_be_a_rung
            && (self.vocabulary.look_alike(this.word, next.word) || self.is_a_list_from(first));
        starts_a_list.then_some(Link::Likeness(next.gap))
    }

    /// Takes "cold to cord to card" and "cold zu cord zu card". Refuses "cold bold cold bold
    /// bolt", in which every word is a move.
    #[inline(always)]
    fn alternates_with_glue(&self, first: usize) -> bool {
        let (vocabulary, glue) = (self.vocabulary, self.tokens[first + 1]);
        if !(self.is_glue(first + 1, glue.word) && self.is_glue(first + 3, glue.word)) {
            return false;
        }
        let word = |at: usize| self.tokens[at].word;
        let is_like_the_first = |at: usize| vocabulary.look_alike(word(first), word(at));
        let is_foreign_glue = || {
            self.takes_any_glue
                && (1..=5).contains(&vocabulary.length(glue.word))
                && is_like_the_first(first + 2)
                && !is_like_the_first(first + 1)
        };
        let is_a_move = |at: usize| vocabulary.follows(Some(word(at)), word(at + 1));
        (glue.may_be_glue || is_foreign_glue()) && !(first..first + 4).all(is_a_move)
    }

    fn is_spaced(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(|token| token.gap == Gap::Space)
    }

    /// Whether the token `at` is `glue`, or English like it, with a rung on each side.
    #[inline]
    fn is_glue(&self, at: usize, glue: Word) -> bool {
        self.is_spaced(at + 1)
            && matches!(self.tokens[at].gap, Gap::Space | Gap::Comma)
            && (self.tokens[at].word == glue
                || (self.tokens[at].may_be_glue && self.tokens[at - 2].may_be_glue))
    }

    fn starts_its_line(&self, at: usize) -> bool {
        at == 0 || self.tokens[at].gap == Gap::Colon
    }

    /// Whether the rest of the line is `begin` and other words of its length, with only spaces.
    /// Takes "Answer: cold wxyz card warm". Refuses "cold is where we start".
    fn is_a_list_from(&self, first: usize) -> bool {
        let is_listed = |token: &Token| {
            token.gap == Gap::Space && self.vocabulary.has_a_likely_length(token.word)
        };
        self.vocabulary.is_begin(self.tokens[first].word)
            && self.starts_its_line(first)
            && !self.vocabulary.graph.moves.add_remove
            && self.tokens[first + 1..].iter().all(is_listed)
    }

    /// The place of the rung after the one `at`, which is the last of so many `rungs`.
    fn next_rung(&self, at: usize, link: Link, rungs: usize) -> Option<usize> {
        let (this, next) = (self.tokens[at], self.tokens[at + 1]);
        let is_a_series = matches!(link, Link::Word(_) | Link::Mark(Gap::Comma));
        let last_of_a_series =
            || (is_a_series && rungs > 1).then(|| self.after_last_glue(at, rungs)).flatten();
        match link {
            Link::Word(glue) if self.is_glue(at + 1, glue) && !self.is_english_glue(at, at + 2) => {
                Some(at + 2)
            }
            Link::Word(_) => last_of_a_series(),
            Link::Mark(Gap::Comma) => last_of_a_series().or_else(|| self.after_a_comma(at)),
            Link::Lines => None,
            Link::Mark(Gap::Hyphen | Gap::Dash) => {
                matches!(next.gap, Gap::Hyphen | Gap::Dash).then_some(at + 1)
            }
            Link::Mark(gap) => (next.gap == gap).then_some(at + 1),
            Link::Likeness(gap) => (next.gap == gap
                && self.vocabulary.look_alike(this.word, next.word))
            .then_some(at + 1),
        }
    }

    /// Takes card in "cord, card" and in "cord, and then card".
    fn after_a_comma(&self, at: usize) -> Option<usize> {
        if self.tokens[at + 1].gap != Gap::Comma {
            return None;
        }
        (at + 1..=at + 1 + MOST_GLUE).find(|&place| !self.is_english_glue(at, place))
    }

    /// A move from the `rung` is not glue, unless the word after it is such a move too.
    /// Takes "then" in "when, then whet". Refuses it in "when, then thin".
    fn is_english_glue(&self, rung: usize, at: usize) -> bool {
        let follows =
            |at: usize| self.vocabulary.follows(Some(self.tokens[rung].word), self.tokens[at].word);
        let is_needless = || {
            let next = self.tokens[at + 1];
            next.word != self.tokens[at].word && (follows(at + 1) || next.may_be_glue)
        };
        self.tokens[at].may_be_glue && self.is_spaced(at + 1) && (!follows(at) || is_needless())
    }

    /// The last rung of a series comes after "and", or after whatever another language has for it.
    ///
    /// Takes warm in "card, ward and warm" and in "card, ward und warm". Refuses "that" in
    /// "ward, warm and that is all".
    fn after_last_glue(&self, at: usize, rungs: usize) -> Option<usize> {
        let (vocabulary, rung) = (self.vocabulary, self.tokens[at].word);
        if !matches!(self.tokens[at + 1].gap, Gap::Space | Gap::Comma) {
            return None;
        }
        let mut is_english = true;
        for last in (at + 2..=at + 1 + MOST_GLUE).take_while(|&last| self.is_spaced(last)) {
            let (glue, word) = (self.tokens[last - 1].word, self.tokens[last].word);
            is_english &= self.is_english_glue(at, last - 1);
            let is_foreign_glue = || {
                let is_past_the_end = vocabulary.is_end(rung) || vocabulary.is_end(glue);
                self.takes_any_glue && !is_past_the_end && self.may_be_foreign_glue(at, last - 1)
            };
            if !is_english && !is_foreign_glue() {
                return None;
            }
            let ends_the_ladder = vocabulary.is_end(word) && vocabulary.look_alike(rung, word);
            // Only English glue is sure enough to lead to a wrong last word.
            let ends_the_clause =
                rungs > 2 && !self.is_spaced(last + 1) && vocabulary.has_a_likely_length(word);
            if ends_the_ladder || (is_english && ends_the_clause) {
                return Some(last);
            }
        }
        None
    }

    /// The word for "and" is short, and may have one more after it. It is not one that might be a
    /// rung, right or wrong. Takes "et" in "ward et warm", and "und" in "and und end", where the
    /// ladder does not need it. Refuses "wart" in "ward wart warm".
    fn may_be_foreign_glue(&self, rung: usize, at: usize) -> bool {
        let (vocabulary, first) = (self.vocabulary, self.tokens[rung + 1]);
        let rung_word = self.tokens[rung].word;
        let length = vocabulary.spelled(first.word).chars().take(6).count();
        if first.gap == Gap::Comma {
            return at == rung + 1 && length <= 3 && !vocabulary.look_alike(rung_word, first.word);
        }
        let is_short = length <= 3 || (length <= 5 && !vocabulary.has_a_likely_length(first.word));
        let follows = |at: usize| vocabulary.follows(Some(rung_word), self.tokens[at].word);
        is_short && at <= rung + 2 && (!follows(at) || follows(at + 1))
    }

    /// In "So, cold, cord, warm, which is shortest", the commas at the edges are the sentence's.
    /// Drops such words before `begin` and after `end`, and returns the places that are left.
    fn without_prose(
        &self,
        words: &mut Vec<Word>,
        first: usize,
        last: usize,
        link: Link,
    ) -> (usize, usize) {
        let (tokens, vocabulary) = (self.tokens, self.vocabulary);
        if link == ARROW || words.len() < 3 {
            return (first, last);
        }
        let is_prose = |at: usize, ladder: usize, is_in_a_phrase: bool| {
            let is_odd = tokens[at].case != tokens[ladder].case
                || !vocabulary.has_a_likely_length(tokens[at].word);
            let is_a_move = link == Link::Likeness(Gap::Space)
                && vocabulary.follows(Some(tokens[ladder].word), tokens[at].word);
            is_odd || (is_in_a_phrase && !is_a_move)
        };
        let (mut start, mut end) = (first, last);
        let trailing = words.iter().rev().position(|&word| vocabulary.is_end(word)).unwrap_or(0);
        if trailing > 0
            && let Some(at) = (first..last).rfind(|&at| vocabulary.is_end(tokens[at].word))
            && (at + 1..=last).all(|after| is_prose(after, at, self.is_spaced(after + 1)))
        {
            words.truncate(words.len() - trailing);
            end = at;
        }
        let leading = words.iter().position(|&word| vocabulary.is_begin(word)).unwrap_or(0);
        if leading > 0
            && let Some(at) = (first..=end).find(|&at| vocabulary.is_begin(tokens[at].word))
            && (first..at).all(|before| is_prose(before, at, self.is_spaced(before)))
        {
            words.drain(..leading);
            start = at;
        }
        (start, end)
    }
}

//! One pass over a text, a line at a time.

mod brackets;
mod gaps;
mod numbering;
mod phrases;

use std::borrow::Cow;

use self::brackets::Bracket;
use crate::judge::tokens::line::{Gap, Line, Shape, Token, is_a_remark};
use crate::judge::tokens::marks::{Mark, is_written_close, mark_of};
use crate::judge::tokens::markup::{Elements, markup};
use crate::judge::tokens::recent::Recent;
use crate::judge::tokens::signs::Signs;
use crate::judge::tokens::words::{edge_of_prose, is_a_letter_of, marked_word, plain_word};
use crate::judge::vocabulary::{Vocabulary, Word};
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;

const DOWN_ARROWS: [char; 3] = ['↓', '⇓', '⬇'];

pub struct Lexer<'a, 'g> {
    pub vocabulary: &'a mut Vocabulary<'g>,
    pub line: Line,
    text: &'a str,
    rest: &'a str,
    /// Whether the text may hold more than the answer.
    is_prose: bool,
    signs: Cow<'a, Signs>,
    elements: Elements<'a>,
    recent: Recent,
    /// What stands for the middle of a phrase, where that may be skipped.
    filler: Option<Word>,
    watch: &'a Watch<'a>,
    /// Since the last word.
    gap: Gap,
    bracket: Option<Bracket>,
    /// The "Step" of a line that starts "Step 1:".
    counted: Option<Word>,
    /// How many JSON objects are open.
    objects: usize,
}

impl<'a, 'g> Lexer<'a, 'g> {
    pub fn new(
        text: &'a str,
        is_prose: bool,
        signs: &'a Signs,
        vocabulary: &'a mut Vocabulary<'g>,
        watch: &'a Watch,
    ) -> Result<Self> {
        let mut signs = Cow::Borrowed(signs);
        if let Some(outsider) = vocabulary.begin.filter(|&begin| vocabulary.node(begin).is_none()) {
            signs.to_mut().add(vocabulary.spelled(outsider));
        }
        let is_ascii =
            |end: &Option<Word>| end.is_some_and(|end| vocabulary.spelled(end).is_ascii());
        let may_skip = is_prose && [vocabulary.begin, vocabulary.end].iter().all(is_ascii);
        let filler = may_skip.then(|| vocabulary.unreadable()).transpose()?;
        let line = Line { tokens: memory::reserved(16)?, ..Line::default() };
        let (elements, gap) = (Elements::of(text)?, Gap::Space);
        let (bracket, counted, objects) = (None, None, 0);
        Ok(Self {
            vocabulary,
            line,
            text,
            rest: text,
            is_prose,
            signs,
            elements,
            filler,
            recent: Recent::for_text(text)?,
            watch,
            gap,
            bracket,
            counted,
            objects,
        })
    }

    /// Reads on to the end of the next line that has words. False if there is none.
    pub fn next_line(&mut self) -> Result<bool> {
        self.line.tokens.clear();
        self.line.is_set_apart = false;
        while !self.rest.is_empty() {
            let start = self.rest;
            (self.line.shape, self.line.number) = (Shape::Plain, None);
            (self.gap, self.bracket, self.counted) = (Gap::Space, None, None);
            self.line.is_indented = start.starts_with([' ', '\t']);
            self.skip_any_fence();
            while !self.rest.is_empty() && self.step()? {}
            // A remark beside an arrow that points down is about the move.
            if start.trim_start_matches(' ').starts_with(DOWN_ARROWS)
                && is_a_remark(&self.line.tokens, self.vocabulary)
            {
                self.line.tokens.clear();
            }
            if let Some(first) = self.line.tokens.first_mut() {
                (first.gap, self.line.ending) = (Gap::Stop, self.gap);
                return Ok(true);
            }
            let skipped = start[..start.len() - self.rest.len()].trim();
            self.line.is_set_apart |=
                skipped.is_empty() || skipped.contains("```") || skipped.contains("---");
        }
        Ok(false)
    }

    /// The name of a language may follow it.
    fn skip_any_fence(&mut self) {
        let Some(name) = self.rest.trim_start_matches([' ', '\t']).strip_prefix("```") else {
            return;
        };
        let after = name.trim_start_matches(|it: char| it.is_ascii_alphanumeric());
        if after.trim_start_matches(' ').starts_with(['\n', '\r']) {
            self.rest = after;
        }
    }

    fn before(&self) -> &'a str {
        &self.text[..self.text.len() - self.rest.len()]
    }

    /// Reads one word or mark. False at the end of the line.
    #[inline]
    fn step(&mut self) -> Result<bool> {
        self.watch.spend(2)?;
        let Some(first) = self.rest.chars().next() else { return Ok(false) };
        if first == ' ' {
            self.rest = &self.rest[1..];
            return Ok(true);
        }
        if let Some((word, rest)) = self.simple_word() {
            self.push(word, rest.strip_prefix(' ').unwrap_or(rest))?;
            self.skip_any_middle()?;
            return Ok(true);
        }
        if first.is_numeric() && self.number()? {
            return Ok(true);
        }
        if self.signs.longest_marked > 0
            && let Some(word) = self.marked_word()?
        {
            self.push(word, &self.rest[word.len()..])?;
        } else if is_a_letter_of(&self.signs, first) {
            self.word()?;
        } else if first == '{' && self.rest[1..].trim_start().starts_with(['"', '\'']) {
            (self.objects, self.rest) = (self.objects + 1, &self.rest[1..]);
            return Ok(false);
        } else {
            let before = self.before();
            let single = (mark_of(first), &self.rest[first.len_utf8()..]);
            let (mark, rest) = markup(self.rest, &self.elements).unwrap_or(single);
            self.rest = rest;
            if mark == Mark::LineEnd {
                return Ok(self.goes_on_below(first));
            }
            self.mark(mark, first, before);
        }
        Ok(true)
    }

    /// Most words are ASCII, and a space or a comma plainly ends them.
    #[inline]
    fn simple_word(&self) -> Option<(&'a str, &'a str)> {
        let (word, rest) =
            self.rest.split_at(self.rest.bytes().take_while(u8::is_ascii_alphabetic).count());
        let is_ended = matches!(rest.as_bytes().first(), None | Some(b' ' | b',' | b'.' | b'\n'));
        let may_go_on = self.signs.longest_marked > 0 || self.signs.is_spaced;
        (is_ended && !may_go_on && !word.is_empty()).then_some((word, rest))
    }

    fn marked_word(&mut self) -> Result<Option<&'a str>> {
        // The letters of an arrow such as "\to" are no word for it to be joined to.
        let before = if self.gap == Gap::Arrow { "" } else { self.before() };
        marked_word(before, self.rest, &self.signs, self.vocabulary)
    }

    #[inline]
    fn word(&mut self) -> Result<()> {
        let (word, rest) = plain_word(self.rest, &self.signs, &self.elements)?;
        if self.is_prose
            && word.starts_with(is_written_close)
            && let Some(edge) = edge_of_prose(&word, self.vocabulary)
        {
            let whole = self.vocabulary.word(&word)?;
            if !self.vocabulary.knows(whole) {
                self.push(&word[..edge], rest)?;
                return self.push(&word[edge..], rest);
            }
        }
        self.push(&word, rest)
    }

    #[inline(always)]
    fn push(&mut self, text: &str, rest: &'a str) -> Result<()> {
        let mut token =
            self.recent.token(text, || Token::of(text, &self.signs, self.vocabulary))?;
        let is_emphasis = |it| it != ' ' && matches!(mark_of(it), Mark::Quote | Mark::Unseen);
        token.stands_out |= self.before().ends_with(is_emphasis);
        token.gap = std::mem::take(&mut self.gap);
        self.rest = rest;
        memory::push(&mut self.line.tokens, token)
    }
}

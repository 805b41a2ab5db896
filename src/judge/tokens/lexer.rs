//! One pass over a text, a line at a time.

use std::borrow::Cow;

use super::brackets::Bracket;
use super::gaps::{self, DOWN_ARROWS, PlacedMark};
use super::line::{Case, Draft, Line, Shape, Token, is_a_remark};
use super::marks::{Gap, Mark, is_written_close, mark_of};
use super::markup::{Elements, markup};
use super::numbering::{Number, Numbering, is_lettering};
use super::signs::Signs;
use super::words::{Tokens, edge_of_prose, is_a_letter_of, marked_word, plain_word};
use crate::judge::vocabulary::{Vocabulary, Word};
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;

/// A phrase with a shorter middle is read in full. It may be glue, as in "cord to card".
const FEWEST_WORDS_TO_SKIP: usize = 3;

pub struct Lexer<'a, 'g> {
    pub vocabulary: &'a mut Vocabulary<'g>,
    text: Text<'a>,
    /// What has not been read.
    rest: &'a str,
    draft: Draft,
    open: Open,
    tokens: Tokens,
    /// The word that stands for whatever was skipped, once there is one.
    filler: Option<Word>,
    watch: &'a Watch<'a>,
}

/// What is settled before the first word is read.
struct Text<'a> {
    whole: &'a str,
    /// Whether it may hold more than the answer.
    is_prose: bool,
    signs: Cow<'a, Signs>,
    elements: Elements<'a>,
    /// Whether the middle of a phrase may be skipped.
    may_skip: bool,
}

/// What has been started and not finished. Only JSON objects outlast their line.
#[derive(Default)]
struct Open {
    bracket: Option<Bracket>,
    numbering: Numbering,
    objects: usize,
}

impl<'a, 'g> Lexer<'a, 'g> {
    pub fn new(
        whole: &'a str,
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
        let line = Line { tokens: memory::reserved(16)?, ..Line::default() };
        Ok(Self {
            vocabulary,
            text: Text { whole, is_prose, signs, elements: Elements::of(whole)?, may_skip },
            rest: whole,
            draft: Draft { line, gap: Gap::Space },
            open: Open::default(),
            tokens: Tokens::for_text(whole)?,
            filler: None,
            watch,
        })
    }

    pub fn line(&self) -> &Line {
        &self.draft.line
    }

    /// Reads on to the end of the next line that has words. False if there is none.
    pub fn next_line(&mut self) -> Result<bool> {
        self.draft.line.tokens.clear();
        self.draft.line.is_set_apart = false;
        while !self.rest.is_empty() {
            let start = self.rest;
            self.start_a_line();
            while !self.rest.is_empty() && self.step()? {}

            let Draft { line, gap } = &mut self.draft;
            // A remark beside an arrow that points down is about the move.
            if start.trim_start_matches(' ').starts_with(DOWN_ARROWS)
                && is_a_remark(&line.tokens, self.vocabulary)
            {
                line.tokens.clear();
            }
            if let Some(first) = line.tokens.first_mut() {
                (first.gap, line.ending) = (Gap::Stop, *gap);
                return Ok(true);
            }
            let skipped = start[..start.len() - self.rest.len()].trim();
            line.is_set_apart |=
                skipped.is_empty() || skipped.contains("```") || skipped.contains("---");
        }
        Ok(false)
    }

    fn start_a_line(&mut self) {
        let Draft { line, gap } = &mut self.draft;
        (line.shape, line.number, *gap) = (Shape::Plain, None, Gap::Space);
        line.is_indented = self.rest.starts_with([' ', '\t']);
        self.open = Open { objects: self.open.objects, ..Open::default() };
        self.rest = after_any_fence(self.rest);
    }

    fn before(&self) -> &'a str {
        &self.text.whole[..self.text.whole.len() - self.rest.len()]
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
        if self.text.signs.longest_marked > 0
            && let Some(word) = self.marked_word()?
        {
            self.push(word, &self.rest[word.len()..])?;
        } else if is_a_letter_of(&self.text.signs, first) {
            self.word()?;
        } else if first == '{' && self.rest[1..].trim_start().starts_with(['"', '\'']) {
            self.open.objects += 1;
            self.rest = &self.rest[1..];
            return Ok(false);
        } else {
            let before = self.before();
            let single = (mark_of(first), &self.rest[first.len_utf8()..]);
            let (mark, rest) = markup(self.rest, &self.text.elements).unwrap_or(single);
            self.rest = rest;
            if mark == Mark::LineEnd {
                return Ok(self.goes_on_after(first));
            }
            self.mark(PlacedMark { mark, character: first, before, rest });
        }
        Ok(true)
    }

    /// Most words are ASCII, and a space or a comma plainly ends them.
    #[inline]
    fn simple_word(&self) -> Option<(&'a str, &'a str)> {
        let (word, rest) =
            self.rest.split_at(self.rest.bytes().take_while(u8::is_ascii_alphabetic).count());
        let is_ended = matches!(rest.as_bytes().first(), None | Some(b' ' | b',' | b'.' | b'\n'));
        let may_go_on = self.text.signs.longest_marked > 0 || self.text.signs.is_spaced;
        (is_ended && !may_go_on && !word.is_empty()).then_some((word, rest))
    }

    fn marked_word(&mut self) -> Result<Option<&'a str>> {
        // The letters of an arrow such as "\to" are no word for it to be joined to.
        let before = if self.draft.gap == Gap::Arrow { "" } else { self.before() };
        marked_word(before, self.rest, &self.text.signs, self.vocabulary)
    }

    #[inline]
    fn word(&mut self) -> Result<()> {
        let (word, rest) = plain_word(self.rest, &self.text.signs, &self.text.elements)?;
        if self.text.is_prose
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
    fn push(&mut self, word: &str, rest: &'a str) -> Result<()> {
        let mut token = self.tokens.of(word, &self.text.signs, self.vocabulary)?;
        let is_emphasis = |it| it != ' ' && matches!(mark_of(it), Mark::Quote | Mark::Unseen);
        token.stands_out |= self.before().ends_with(is_emphasis);
        self.rest = rest;
        self.draft.push(token)
    }

    /// Most of a long reply is plain phrases. In a phrase that names neither end, only the first
    /// and last words can be rungs. So one filler token replaces the words between them.
    #[inline]
    fn skip_any_middle(&mut self) -> Result<()> {
        let tokens = &self.draft.line.tokens[..];
        let (true, [earlier @ .., first]) = (self.text.may_skip, tokens) else {
            return Ok(());
        };
        let starts_a_phrase = earlier.is_empty() || first.gap != Gap::Space;
        if !starts_a_phrase || first.may_be_glue || self.vocabulary.is_an_end(first.word) {
            return Ok(());
        }
        let Some(last_word) = last_word_of_a_phrase(self.rest, self.vocabulary) else {
            return Ok(());
        };
        self.rest = &self.rest[last_word..];
        let filler = self.filler.map_or_else(|| self.vocabulary.unreadable(), Ok)?;
        self.filler = Some(filler);
        let (gap, case) = (Gap::Space, Case::Other);
        self.draft.push(Token { word: filler, gap, case, stands_out: false, may_be_glue: false })
    }

    /// Reads numbering or a count. False if the digits are, or start, a word.
    fn number(&mut self) -> Result<bool> {
        let number = Number::at_the_start_of(self.rest, self.open.bracket.is_some());
        let signs = &self.text.signs;
        let starts_a_word =
            number.after.starts_with(|it| is_a_letter_of(signs, it) && !is_written_close(it));
        let is_in_doubt = signs.has_digits && !number.marks_an_item(&self.draft);
        if starts_a_word || (is_in_doubt && self.digits_may_be_a_word()?) {
            return Ok(false);
        }
        self.open.numbering.take(&number, &mut self.draft, self.vocabulary);
        self.rest = number.rest();
        Ok(true)
    }

    /// For a dictionary that spells with digits.
    fn digits_may_be_a_word(&mut self) -> Result<bool> {
        if self.marked_word()?.is_some() {
            return Ok(true);
        }
        let (word, _) = plain_word(self.rest, &self.text.signs, &self.text.elements)?;
        let word = self.vocabulary.word(&word)?;
        let vocabulary = &*self.vocabulary;
        let is_numeric = |begin| vocabulary.spelled(begin).starts_with(char::is_numeric);
        let is_like_begin =
            vocabulary.begin.is_some_and(is_numeric) && vocabulary.has_a_likely_length(word);
        Ok(vocabulary.knows(word) || is_like_begin)
    }

    #[inline]
    fn mark(&mut self, placed: PlacedMark<'a>) {
        let (draft, PlacedMark { mark, character, rest, .. }) = (&mut self.draft, placed);
        if draft.line.tokens.is_empty() && draft.line.shape == Shape::Plain {
            draft.line.shape = placed.shape();
        }
        if is_lettering(draft, character, rest, self.vocabulary) {
            draft.line.tokens.clear();
            (draft.line.shape, self.open.bracket) = (Shape::Numbered, None);
            return;
        }
        let is_in_json = self.open.objects > 0;
        match mark {
            Mark::Gap(usually) => draft.widen_gap(placed.gap(usually, draft.gap)),
            Mark::Open => self.open.bracket = Some(Bracket::open(character, draft, rest)),
            Mark::Close => match self.open.bracket.take().filter(|it| it.could_hold_a_note(rest)) {
                Some(bracket) => bracket.close(draft, rest, self.text.is_prose, self.vocabulary),
                None => draft.widen_gap(Gap::Close),
            },
            Mark::Quote if is_in_json => {
                if let Some(value) = gaps::value_after_a_key(character, rest) {
                    (self.rest, draft.line.shape) = (value, Shape::Row);
                    draft.widen_gap(gaps::gap_before_a_value(value, draft.gap));
                }
            }
            // A line break inside a string.
            Mark::Plain if is_in_json && character == '\\' && rest.starts_with('n') => {
                self.rest = &rest[1..];
                draft.widen_gap(Gap::Comma);
            }
            _ if is_in_json && character == '}' => self.open.objects -= 1,
            _ => {}
        }
    }

    /// Whether the line goes on after its `ending`, which has been read. One inside a JSON object
    /// does, unless a blank line shows that the object was never closed.
    fn goes_on_after(&mut self, ending: char) -> bool {
        if ending == '\r' {
            self.rest = self.rest.strip_prefix('\n').unwrap_or(self.rest);
        }
        let below = self.rest.trim_start_matches([' ', '\t', '&']);
        if below.starts_with(['\n', '\r']) && matches!(ending, '\n' | '\r') {
            self.open.objects = 0;
        }
        let is_in_json = self.open.objects > 0 && !below.is_empty();
        is_in_json || gaps::goes_on_below(&self.draft, below, &self.text.elements)
    }
}

/// Skips the start of a block of code, which may name a language.
fn after_any_fence(text: &str) -> &str {
    let Some(name) = text.trim_start_matches([' ', '\t']).strip_prefix("```") else { return text };
    let after = name.trim_start_matches(|it: char| it.is_ascii_alphanumeric());
    if after.trim_start_matches(' ').starts_with(['\n', '\r']) { after } else { text }
}

/// Where it starts, if only ASCII words other than the ends lead to a comma or a full stop.
fn last_word_of_a_phrase(text: &str, vocabulary: &Vocabulary) -> Option<usize> {
    // In a list, a mark follows each word. Then the ends need not be looked up.
    if !text.as_bytes().first()?.is_ascii_alphabetic() {
        return None;
    }
    let ends = [vocabulary.begin?, vocabulary.end?].map(|end| vocabulary.spelled(end).as_bytes());
    let (bytes, mut start, mut words) = (text.as_bytes(), 0, 0);
    loop {
        let length = bytes[start..].iter().take_while(|it| it.is_ascii_alphabetic()).count();
        let word = &bytes[start..start + length];
        if length == 0 || ends.iter().any(|end| word.eq_ignore_ascii_case(end)) {
            return None;
        }
        match bytes.get(start + length) {
            Some(b' ') => (start, words) = (start + length + 1, words + 1),
            None | Some(b',' | b'.' | b'?' | b'!' | b'\n') => {
                return (words >= FEWEST_WORDS_TO_SKIP).then_some(start);
            }
            _ => return None,
        }
    }
}

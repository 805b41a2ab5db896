//! Where a word ends, and what it is as a token.

use std::borrow::Cow;

use unicode_normalization::char::is_combining_mark;

use super::line::{Case, Token};
use super::marks::{Gap, Mark, is_letter, is_written_close, mark_of, may_be_inside_a_word};
use super::markup::{Elements, markup};
use super::signs::Signs;
use crate::judge::vocabulary::Vocabulary;
use crate::support::error::Result;
use crate::support::memory;

/// No word with marks in it is looked for beyond this many bytes.
const LONGEST_MARKED: usize = 400;

/// A symbol that the dictionary spells with is a letter, unless it means something to the reader.
#[inline]
pub fn is_a_letter_of(signs: &Signs, character: char) -> bool {
    is_letter(character)
        || (!character.is_ascii() && signs.has(character) && mark_of(character) == Mark::Plain)
}

/// The word that `text` starts with, without any markup inside it, and what follows.
#[inline]
pub fn plain_word<'t>(
    text: &'t str,
    signs: &Signs,
    elements: &Elements,
) -> Result<(Cow<'t, str>, &'t str)> {
    let is_close = text.starts_with(is_written_close);
    let goes_on = |it: char| {
        is_a_letter_of(signs, it) && (is_written_close(it) == is_close || is_combining_mark(it))
    };
    let is_inner =
        |it: char| may_be_inside_a_word(it) || (signs.is_spaced && matches!(it, ' ' | '\t'));
    let (mut joined, mut part, mut rest) = (String::new(), text, text);
    loop {
        rest = rest.trim_start_matches(goes_on);
        let after_inner = rest.trim_start_matches(is_inner);
        let next = after_unseen(after_inner, elements);
        if next.len() == rest.len() || !next.starts_with(goes_on) {
            break;
        }
        if next.len() < after_inner.len() {
            memory::append(&mut joined, &part[..part.len() - after_inner.len()])?;
            part = next;
        }
        rest = next;
    }
    let last_part = &part[..part.len() - rest.len()];
    if joined.is_empty() {
        return Ok((last_part.into(), rest));
    }
    memory::append(&mut joined, last_part)?;
    Ok((joined.into(), rest))
}

#[inline]
fn after_unseen<'t>(mut text: &'t str, elements: &Elements) -> &'t str {
    loop {
        text = text.trim_start_matches(|it| mark_of(it) == Mark::Unseen);
        let Some((Mark::Unseen, rest)) = markup(text, elements) else { return text };
        text = rest;
    }
}

/// The longest known word with marks in it that `text` starts with, such as "ice cream" or "c++".
/// In "a-b-c" there is none, since the mark inside "a-b" also joins it to what follows.
pub fn marked_word<'t>(
    before: &str,
    text: &'t str,
    signs: &Signs,
    vocabulary: &mut Vocabulary,
) -> Result<Option<&'t str>> {
    let most = LONGEST_MARKED.min(2 * signs.longest_marked);
    let is_out = |&(at, it): &(usize, char)| at > most || !(is_letter(it) || signs.has(it));
    let reach = text.char_indices().find(is_out).map_or(text.len(), |(at, _)| at);
    let begin = vocabulary.begin.map(|begin| vocabulary.spelled(begin));
    let words_need_letters = begin.map_or(signs.has_letters, |begin| begin.contains(is_letter));
    if before.ends_with(is_letter) || text.starts_with(char::is_whitespace) {
        return Ok(None);
    }
    for end in (1..=reach).rev().filter(|&end| text.is_char_boundary(end)) {
        let (word, after) = text.split_at(end);
        let is_cut = after.starts_with(is_letter)
            || word.ends_with(char::is_whitespace)
            || (word.ends_with(['-', '=']) && after.starts_with('>'));
        if is_cut || joins(word, after.chars()) || joins(word, before.chars().rev()) {
            continue;
        }
        let has_letters = word.contains(is_letter);
        let is_punctuation = words_need_letters && !has_letters;
        if !signs.is_marked(word) || (is_punctuation && (word.len() == 1 || word.ends_with('>'))) {
            break;
        }
        let found = vocabulary.word(word)?;
        let is_likely = vocabulary.has_a_likely_length(found);
        let is_kept = match (has_letters, is_punctuation) {
            (true, _) => vocabulary.knows(found),
            (false, true) => vocabulary.knows(found) && is_likely,
            // Where words are signs alone, a wrong one is kept too, for nothing else would show it.
            (false, false) => vocabulary.knows(found) || (is_likely && !word.contains(' ')),
        };
        if is_kept {
            return Ok(Some(word));
        }
    }
    Ok(None)
}

/// Whether the text `beside` a word is one of the word's own marks, and then a letter.
fn joins(word: &str, mut beside: impl Iterator<Item = char>) -> bool {
    let (mark, next) = (beside.next(), beside.next());
    next.is_some_and(is_letter) && mark.is_some_and(|mark| word.contains(mark))
}

/// In a script that is written close, where `word` is really some prose and then `begin`, or `end`
/// and then some prose. One letter more is no prose, but a wrong word.
pub fn edge_of_prose(word: &str, vocabulary: &Vocabulary) -> Option<usize> {
    let is_prose = |part: &&str| part.chars().nth(1).is_some();
    let before = word.strip_suffix(vocabulary.spelled(vocabulary.begin?)).filter(is_prose);
    let after = word.strip_prefix(vocabulary.spelled(vocabulary.end?)).filter(is_prose);
    let edge = after.map(|after| word.len() - after.len()).or(before.map(str::len));
    edge.filter(|&edge| 0 < edge && edge < word.len())
}

/// Makes tokens, and remembers the short ones of a long text: reasoning says the same words again
/// and again. Each place has the bytes of a word, and its token.
pub struct Tokens(Vec<Option<(u64, Token)>>);

impl Tokens {
    const PLACES: usize = 1024;
    /// A shorter text would not repay the table.
    const LONG_TEXT: usize = 1000;

    pub fn for_text(text: &str) -> Result<Self> {
        let places = if text.len() < Self::LONG_TEXT { 0 } else { Self::PLACES };
        Ok(Self(memory::filled(None, places)?))
    }

    /// As far as `word` alone can tell.
    #[inline]
    pub fn of(&mut self, word: &str, signs: &Signs, vocabulary: &mut Vocabulary) -> Result<Token> {
        if self.0.is_empty() || word.len() > 7 {
            return new_token(word, signs, vocabulary);
        }
        let key = word.bytes().fold(1, |key, byte| key << 8 | u64::from(byte));
        let hash = key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - Self::PLACES.ilog2());
        match &mut self.0[hash as usize] {
            Some((kept, token)) if *kept == key => Ok(*token),
            place => Ok(place.insert((key, new_token(word, signs, vocabulary)?)).1),
        }
    }
}

#[inline]
fn new_token(text: &str, signs: &Signs, vocabulary: &mut Vocabulary) -> Result<Token> {
    let cases = |(lower, upper), it: char| (lower | it.is_lowercase(), upper | it.is_uppercase());
    let case = match text.chars().fold((false, false), cases) {
        (true, false) => Case::Lower,
        (false, true) => Case::Upper,
        _ => Case::Other,
    };
    let may_be_glue =
        ["and", "then", "to", "finally"].iter().any(|it| text.eq_ignore_ascii_case(it));
    // To normalise takes many times a word's memory, and shrinks none this much.
    let is_hopeless = text.len() > 1000 + 100 * signs.longest;
    let word = if is_hopeless { vocabulary.as_written(text)? } else { vocabulary.word(text)? };
    let stands_out = case == Case::Upper;
    Ok(Token { word, gap: Gap::Space, case, stands_out, may_be_glue })
}

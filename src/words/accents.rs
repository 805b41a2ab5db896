//! Takes the marks off Latin and Greek letters. In other scripts, marks are vowels or make letters.

use std::cmp::Reverse;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The letters that keep their marks, decomposed and longest first.
#[derive(Clone, Default)]
pub struct MarkedLetters(Vec<String>);

impl MarkedLetters {
    /// Those of the lower-case `letters` that have marks to lose.
    pub fn among(letters: &[String]) -> Self {
        let decomposed = letters.iter().map(|letter| letter.nfd().collect::<String>());
        let has_marks = |letter: &String| Self::default().unaccented(letter) != *letter;
        let mut marked: Vec<String> = decomposed.filter(has_marks).collect();
        marked.sort_by_key(|letter| Reverse(letter.chars().count()));
        Self(marked)
    }

    /// The result is decomposed. A listed letter keeps its own marks and loses any others, as
    /// Vietnamese ê loses the tone of ệ.
    pub fn unaccented(&self, text: &str) -> String {
        let decomposed: String = text.nfd().collect();
        let (mut rest, mut plain) = (decomposed.as_str(), String::new());
        while let Some((base, marks, after)) = first_cluster(rest) {
            if let Some((letter, after)) =
                self.0.iter().find_map(|letter| Some((letter, past(letter, rest)?)))
            {
                plain.push_str(letter);
                rest = after;
                continue;
            }
            plain.push(base);
            if !is_latin_or_greek(base) {
                plain.push_str(marks);
            }
            rest = after;
        }
        plain
    }
}

/// The first character, the marks on it, and the rest.
fn first_cluster(text: &str) -> Option<(char, &str, &str)> {
    let base = text.chars().next()?;
    let rest = &text[base.len_utf8()..];
    let (marks, rest) =
        rest.split_at(rest.find(|next| !is_combining_mark(next)).unwrap_or(rest.len()));
    Some((base, marks, rest))
}

/// What follows `letter`, if `text` starts with it in either case, perhaps with more marks.
fn past<'a>(mut letter: &str, mut text: &'a str) -> Option<&'a str> {
    while let Some((wanted_base, wanted_marks, rest_of_letter)) = first_cluster(letter) {
        let (base, marks, rest_of_text) = first_cluster(text)?;
        let has_the_marks = wanted_marks.chars().all(|mark| marks.contains(mark));
        if !has_the_marks || !base.to_lowercase().eq([wanted_base]) {
            return None;
        }
        (letter, text) = (rest_of_letter, rest_of_text);
    }
    Some(text)
}

fn is_latin_or_greek(character: char) -> bool {
    let is_in_their_blocks = matches!(
        character,
        'A'..='\u{3ff}' | '\u{1d00}'..='\u{1fff}' | '\u{2c60}'..='\u{2c7f}' | '\u{a720}'..='\u{a7ff}'
    );
    is_in_their_blocks && character.is_alphabetic() && !is_combining_mark(character)
}

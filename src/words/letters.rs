//! What a letter is to the algorithms: one `char` of a stored word.
//!
//! Where a script has other letters, the stored words are in the codes of an `Alphabet`.

use crate::support::error::Result;
use crate::support::memory;

pub type Letter = char;

#[inline]
pub fn of(word: &str) -> impl Iterator<Item = Letter> {
    word.chars()
}

#[inline]
pub fn count(word: &str) -> usize {
    word.chars().count()
}

#[inline]
pub fn first(word: &str) -> Option<Letter> {
    word.chars().next()
}

/// The word without its first letter, if it has one.
#[inline]
pub fn tail(word: &str) -> Option<&str> {
    let mut letters = word.chars();
    letters.next().map(|_| letters.as_str())
}

/// Whether a line ending starts with this code point.
#[inline]
pub fn is_line_break(point: u32) -> bool {
    (point == u32::from('\n')) | (point == u32::from('\r'))
}

/// How many letters two words both start with, and what is left of each after those.
#[inline]
pub fn after_shared_start<'a>(a: &'a str, b: &'a str) -> (usize, &'a str, &'a str) {
    let (mut count, mut bytes) = (0, 0);
    for (letter, _) in of(a).zip(of(b)).take_while(|(x, y)| x == y) {
        count += 1;
        bytes += letter.len_utf8();
    }
    (count, &a[bytes..], &b[bytes..])
}

/// Appends the letters of `word`, of which there are `length`, to a buffer with room for them.
#[inline]
pub fn append(buffer: &mut Vec<Letter>, word: &str, length: usize) {
    // ASCII needs no decoding, so its loop is vectorised.
    if word.len() == length {
        buffer.extend(word.bytes().map(Letter::from));
    } else {
        buffer.extend(of(word));
    }
}

/// The letters in order, which is the same for all the anagrams of a word.
pub fn sorted(letters: impl Iterator<Item = Letter>) -> Result<Vec<Letter>> {
    let mut letters = memory::collect(letters)?;
    letters.sort_unstable();
    Ok(letters)
}

//! Tells a bare list of words from prose. In a list every word is a rung, however wrong.

use crate::judge::tokens::{Gap, Lexer};
use crate::judge::vocabulary::{Vocabulary, Word};
use crate::support::error::Result;

/// Whether one kind of separator stands between all the words, after any label. Words between
/// spaces that end with a full stop are a sentence.
pub fn has_one_separator(mut lexer: Lexer) -> Result<bool> {
    let (mut separator, mut is_first_line) = (None, true);
    while lexer.next_line()? {
        let tokens = &lexer.line().tokens;
        let label = tokens.iter().position(|token| token.gap == Gap::Colon).unwrap_or(0);
        // The gap before a line's first word is the line break.
        let first_gap = if is_first_line { label + 1 } else { 0 };
        if tokens[first_gap..].iter().any(|it| *separator.get_or_insert(it.gap) != it.gap) {
            return Ok(false);
        }
        if separator == Some(Gap::Space) && lexer.line().ending == Gap::Stop {
            return Ok(false);
        }
        is_first_line = false;
    }
    Ok(true)
}

/// Whether `words` are one try at a ladder, whatever separates them. Prose shows as two words in a
/// row that look like no neighbour, and a second try as a second `begin`.
pub fn is_one_try(words: &[Word], vocabulary: &Vocabulary) -> bool {
    let is_like_the_next =
        |at: usize| words.get(at + 1).is_some_and(|&next| vocabulary.look_alike(words[at], next));
    let is_a_stray = |at: usize| {
        let is_like_the_previous = at > 0 && is_like_the_next(at - 1);
        !(vocabulary.is_an_end(words[at]) || is_like_the_previous || is_like_the_next(at))
    };
    (1..words.len()).all(|at| {
        let is_prose = is_a_stray(at - 1) && is_a_stray(at);
        !is_prose && !vocabulary.is_begin(words[at])
    })
}

/// Whether `ladder` starts rightly and has a word that `list` lacks. To fall back on the list would
/// then give the answer a second chance.
pub fn are_two_guesses(ladder: &[Word], list: &[Word], vocabulary: &Vocabulary) -> bool {
    let mut rest = list.iter();
    let is_a_subsequence = ladder.iter().all(|word| rest.any(|other| other == word));
    !is_a_subsequence && vocabulary.is_begin(ladder[0])
}

//! Brackets, which may hold a note.

use super::Lexer;
use crate::judge::tokens::line::{Gap, Token, is_a_remark};
use crate::judge::tokens::marks::{Mark, mark_of};

/// Brackets around more bytes than this hold no note.
const LONGEST_NOTE: usize = 400;

/// A bracket that is open on this line.
pub struct Bracket {
    at: usize,
    first_token: usize,
    gap_before: Gap,
    is_round: bool,
}

impl Lexer<'_, '_> {
    pub(super) fn open(&mut self, bracket: char) -> Gap {
        let (at, first_token) = (self.before().len(), self.line.tokens.len());
        self.bracket =
            Some(Bracket { at, first_token, gap_before: self.gap, is_round: bracket != '[' });
        Gap::Space
    }

    /// Drops a note: whatever round brackets hold straight after a word, or a remark.
    pub(super) fn close(&mut self) {
        let at = self.before().len();
        let Some(open) = self.bracket.take().filter(|open| at - open.at <= LONGEST_NOTE) else {
            return self.gap = self.gap.max(Gap::Close);
        };
        let (inside, vocabulary) = (&self.line.tokens[open.first_token..], &*self.vocabulary);
        let follows_a_word = open.first_token > 0 && open.gap_before == Gap::Space;
        let is_a_note = if open.is_round {
            follows_a_word || is_a_remark(inside, vocabulary)
        } else {
            follows_a_word
                && (is_a_remark(inside, vocabulary)
                    || self.is_prose
                        && !inside.iter().any(|it| vocabulary.has_a_likely_length(it.word)))
        };
        let starts_a_ladder = |three: &[Token]| {
            let is_linked =
                three[1].gap.is_a_link() || vocabulary.look_alike(three[0].word, three[1].word);
            vocabulary.is_begin(three[0].word) && is_linked && three[1].gap == three[2].gap
        };
        if inside.is_empty() {
            self.gap = open.gap_before.max(self.gap.min(Gap::Number));
        } else if self.is_prose && inside.windows(3).any(starts_a_ladder) {
            (self.line.tokens[open.first_token].gap, self.gap) = (Gap::Stop, Gap::Stop);
        } else if is_a_note {
            self.line.tokens.truncate(open.first_token);
            // The arrow after the note in "cold → (L to R) → cord" is not a second one.
            let has_its_own = self
                .rest
                .trim_start_matches(' ')
                .starts_with(|it| matches!(mark_of(it), Mark::Gap(Gap::Arrow | Gap::Hyphen)));
            self.gap = if has_its_own { Gap::Space } else { open.gap_before };
        } else if inside.len() > 1 {
            self.gap = self.gap.max(Gap::Close);
        }
    }
}

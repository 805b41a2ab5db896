//! Brackets, which may hold a note.

use super::line::{Draft, Token, is_a_remark};
use super::marks::{Gap, Mark, mark_of};
use crate::judge::vocabulary::Vocabulary;

/// Brackets around more bytes than this hold no note.
const LONGEST_NOTE: usize = 400;

/// A bracket that is open on this line.
pub struct Bracket {
    /// The bytes of the text after it.
    bytes_left: usize,
    first_token: usize,
    gap_before: Gap,
    is_round: bool,
}

impl Bracket {
    pub fn open(character: char, draft: &Draft, rest: &str) -> Self {
        Self {
            bytes_left: rest.len(),
            first_token: draft.line.tokens.len(),
            gap_before: draft.gap,
            is_round: character != '[',
        }
    }

    pub fn could_hold_a_note(&self, rest: &str) -> bool {
        self.bytes_left - rest.len() <= LONGEST_NOTE
    }

    /// Drops what it holds from `draft` if that is a note. `rest` follows the closing bracket.
    pub fn close(self, draft: &mut Draft, rest: &str, is_prose: bool, vocabulary: &Vocabulary) {
        let inside = &draft.line.tokens[self.first_token..];
        if inside.is_empty() {
            draft.gap = self.gap_before.max(draft.gap.min(Gap::Number));
        } else if is_prose && inside.windows(3).any(|three| starts_a_ladder(three, vocabulary)) {
            (draft.line.tokens[self.first_token].gap, draft.gap) = (Gap::Stop, Gap::Stop);
        } else if self.holds_a_note(inside, is_prose, vocabulary) {
            draft.line.tokens.truncate(self.first_token);
            // The arrow after the note in "cold → (L to R) → cord" is not a second one.
            let is_a_link = |it| matches!(mark_of(it), Mark::Gap(Gap::Arrow | Gap::Hyphen));
            let has_its_own = rest.trim_start_matches(' ').starts_with(is_a_link);
            draft.gap = if has_its_own { Gap::Space } else { self.gap_before };
        } else if inside.len() > 1 {
            draft.widen_gap(Gap::Close);
        }
    }

    /// Round brackets hold one straight after a word, or around a remark. Square ones also hold
    /// lists, so they need both.
    fn holds_a_note(&self, inside: &[Token], is_prose: bool, vocabulary: &Vocabulary) -> bool {
        let follows_a_word = self.first_token > 0 && self.gap_before == Gap::Space;
        if self.is_round {
            return follows_a_word || is_a_remark(inside, vocabulary);
        }
        let has_no_rung = || !inside.iter().any(|it| vocabulary.has_a_likely_length(it.word));
        follows_a_word && (is_a_remark(inside, vocabulary) || (is_prose && has_no_rung()))
    }
}

fn starts_a_ladder(three: &[Token], vocabulary: &Vocabulary) -> bool {
    let is_linked = three[1].gap.is_a_link() || vocabulary.look_alike(three[0].word, three[1].word);
    vocabulary.is_begin(three[0].word) && is_linked && three[1].gap == three[2].gap
}

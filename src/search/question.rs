//! What a search is asked.

use crate::words::letters;
use crate::words::normalize::without_line_ending;

#[derive(Clone, Copy)]
pub struct Ends<'a> {
    pub begin: &'a str,
    pub end: &'a str,
}

impl Ends<'_> {
    /// `None` if they are empty or differ in length, so that no move is possible.
    #[inline(always)]
    pub fn length(self) -> Option<usize> {
        let length = letters::count(self.begin);
        (length > 0 && length == letters::count(self.end)).then_some(length)
    }

    pub fn without_line_endings(self) -> Self {
        Self { begin: without_line_ending(self.begin), end: without_line_ending(self.end) }
    }
}

/// Which of the shortest ladders.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    First,
    All,
}

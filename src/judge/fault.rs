//! The first thing that is wrong with a ladder, as data.

use std::borrow::Cow;

use crate::moves::Moves;
use crate::support::error::Result;
use crate::support::watch::Watch;
use crate::words::Node;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Empty,
    WrongBegin,
    NotAWord,
    NotAMove,
    WrongEnd,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FaultAt {
    pub fault: Fault,
    pub position: usize,
}

/// A word of an answer, or one that the answer should begin or end with.
#[derive(Clone, PartialEq, Eq)]
pub enum Word<'a> {
    Listed(Node, &'a str),
    Unlisted(Cow<'a, str>),
    /// A string that is not text, and so can be no word.
    Unreadable,
}

impl Word<'_> {
    fn letters(&self) -> Option<&str> {
        match self {
            Self::Listed(_, letters) => Some(letters),
            Self::Unlisted(letters) => Some(letters),
            Self::Unreadable => None,
        }
    }
}

/// `None` if `ladder` leads from `begin` to `end`. Only a first word that moves on may be unlisted.
pub fn first_fault(
    moves: Moves,
    ladder: &[Word],
    begin: &Word,
    end: &Word,
    watch: &Watch,
) -> Result<Option<FaultAt>> {
    let found = |fault, position| Ok(Some(FaultAt { fault, position }));
    let Some(first) = ladder.first() else { return found(Fault::Empty, 0) };
    if first != begin {
        return found(Fault::WrongBegin, 0);
    }
    let Some(mut previous) = first.letters() else { return found(Fault::NotAWord, 0) };
    if let [Word::Unlisted(_)] = ladder {
        return found(Fault::NotAWord, 0);
    }
    for (position, word) in ladder.iter().enumerate().skip(1) {
        let &Word::Listed(_, word) = word else { return found(Fault::NotAWord, position) };
        watch.spend(word.len())?;
        if !moves.allow(previous, word)? {
            return found(Fault::NotAMove, position);
        }
        previous = word;
    }
    let last = ladder.len() - 1;
    if ladder[last] == *end { Ok(None) } else { found(Fault::WrongEnd, last) }
}

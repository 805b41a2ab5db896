//! The first thing that is wrong with a ladder, as data.

use super::vocabulary::{Vocabulary, Word};
use crate::support::error::Result;
use crate::support::watch::Watch;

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

/// `None` if `ladder` leads from `begin` to `end`. Only a first word that moves on may be unlisted.
pub fn first_fault(
    vocabulary: &Vocabulary,
    ladder: &[Word],
    watch: &Watch,
) -> Result<Option<FaultAt>> {
    let found = |fault, position| Ok(Some(FaultAt { fault, position }));
    let Some(&first) = ladder.first() else { return found(Fault::Empty, 0) };
    if !vocabulary.is_begin(first) {
        return found(Fault::WrongBegin, 0);
    }
    let Some(mut previous) = vocabulary.letters(first) else { return found(Fault::NotAWord, 0) };
    if ladder.len() == 1 && vocabulary.node(first).is_none() {
        return found(Fault::NotAWord, 0);
    }
    for (position, &word) in ladder.iter().enumerate().skip(1) {
        let Some(node) = vocabulary.node(word) else { return found(Fault::NotAWord, position) };
        let word = vocabulary.graph.lexicon().word(node);
        watch.spend(word.len())?;
        if !vocabulary.graph.moves.allow(previous, word)? {
            return found(Fault::NotAMove, position);
        }
        previous = word;
    }
    let last = ladder.len() - 1;
    if vocabulary.is_end(ladder[last]) { Ok(None) } else { found(Fault::WrongEnd, last) }
}

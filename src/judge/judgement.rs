//! All the facts that a verdict is made from.

use super::vocabulary::{Vocabulary, Word};
use crate::support::error::Result;
use crate::support::watch::Watch;
use crate::traverse::Start;

pub struct Judgement {
    pub fault: Option<FaultAt>,
    /// The steps in a shortest ladder.
    pub par: Option<u32>,
    /// Partial credit, from 0 to 1.
    pub progress: f64,
}

/// If `begin` or `end` was not given, the ladder's first or last word is used.
pub fn judge(vocabulary: &mut Vocabulary, ladder: &[Word], watch: &Watch) -> Result<Judgement> {
    // Otherwise any word would be a shortest ladder from itself to itself.
    let lacks_an_end = vocabulary.begin.is_none() || vocabulary.end.is_none();
    if lacks_an_end && ladder.len() == 1 {
        let fault = Some(FaultAt { fault: Fault::Empty, position: 0 });
        return Ok(Judgement { fault, par: None, progress: 0.0 });
    }
    vocabulary.begin = vocabulary.begin.or(ladder.first().copied());
    vocabulary.end = vocabulary.end.or(ladder.last().copied());
    let steps_from = |word: Option<Word>, most| match word {
        Some(word) => steps_to_end(vocabulary, word, most, watch),
        None => Ok(None),
    };
    let Some(found) = first_fault(vocabulary, ladder, watch)? else {
        // Only a shorter ladder can change par, which spares the search its largest level.
        let steps = u32::try_from(ladder.len() - 1).unwrap_or(u32::MAX);
        let shorter = steps_from(vocabulary.begin, steps.saturating_sub(1))?;
        return Ok(Judgement { fault: None, par: shorter.or(Some(steps)), progress: 1.0 });
    };
    let par = steps_from(vocabulary.begin, u32::MAX)?;
    let last_legal = match found.fault {
        Fault::WrongEnd => Some(found.position),
        _ => found.position.checked_sub(1),
    };
    let left = steps_from(last_legal.map(|position| ladder[position]), u32::MAX)?;
    let credit = |(par, left): (u32, u32)| f64::from(par.saturating_sub(left)) / f64::from(par + 1);
    Ok(Judgement { fault: Some(found), par, progress: par.zip(left).map_or(0.0, credit) })
}

fn steps_to_end(
    vocabulary: &Vocabulary,
    from: Word,
    most: u32,
    watch: &Watch,
) -> Result<Option<u32>> {
    let Some(end) = vocabulary.end.and_then(|end| vocabulary.node(end)) else { return Ok(None) };
    let start = match (vocabulary.node(from), vocabulary.letters(from)) {
        (Some(node), _) => Start::Word(node),
        (None, Some(letters)) => vocabulary.graph.start(letters, watch)?,
        (None, None) => return Ok(None),
    };
    vocabulary.graph.distance_within(&start, end, most, watch)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It has no words, or only one and the task has no two ends.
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

/// `None` if `ladder` leads from `begin` to `end`. Only the first word may be unlisted, and only if
/// another follows it.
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

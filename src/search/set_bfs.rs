//! Two-ended BFS over the dictionary, finding neighbours by substituting letters.

use multiversion::multiversion;

use super::filter::{self, Filter, Substitutes, Window};
use super::lanes::add;
use super::lazy_set::{FROM_BEGIN, FROM_END, LazySet, UNREACHED};
use super::question::Wanted;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;

/// Words whose substitutes are gathered before any is probed, so that the probes overlap.
const BATCH: usize = 16;
/// Words that a side has room for at first. Growing from nothing is a tenth of a short search.
const USUAL_REACH: usize = 256;
const NO_PLACE: u8 = u8::MAX;

#[derive(Clone, Copy)]
pub struct Reached<const N: usize> {
    pub word: [u64; N],
    /// The place at which it was just changed.
    changed: u8,
}

/// The words that the search has reached from one end.
pub struct Side<const N: usize> {
    mark: u64,
    /// Nearest first, and the index at which each level starts.
    reached: Vec<Reached<N>>,
    level_starts: Vec<usize>,
}

impl<const N: usize> Side<N> {
    fn new(word: [u64; N], mark: u64) -> Self {
        let (mut reached, mut level_starts) =
            (Vec::with_capacity(USUAL_REACH), Vec::with_capacity(16));
        reached.push(Reached { word, changed: NO_PLACE });
        level_starts.push(0);
        Self { mark, reached, level_starts }
    }

    pub fn depth(&self) -> usize {
        self.level_starts.len() - 1
    }

    pub fn level(&self, depth: usize) -> &[Reached<N>] {
        let end = self.level_starts.get(depth + 1).copied().unwrap_or(self.reached.len());
        &self.reached[self.level_starts[depth]..end]
    }

    fn frontier(&self) -> &[Reached<N>] {
        self.level(self.depth())
    }
}

/// Two sides whose frontiers are one move apart.
pub struct Meeting<const N: usize> {
    pub near: Side<N>,
    pub far: Side<N>,
    /// Words of the far frontier that the near one touches.
    pub touched: Vec<[u64; N]>,
}

impl<const N: usize> Meeting<N> {
    pub fn steps(&self) -> u32 {
        (self.near.depth() + 1 + self.far.depth()) as u32
    }
}

/// `begin` and `end` differ, and have `length` letters.
pub struct Goal<const N: usize> {
    pub begin: [u64; N],
    pub end: [u64; N],
    pub length: usize,
    pub wanted: Wanted,
}

/// `None` if there is no ladder of at most `most_steps`. `words` includes the goal's two ends.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
pub fn meet<const N: usize>(
    goal: &Goal<N>,
    words: &[[u64; N]],
    most_steps: u32,
    watch: &Watch,
) -> Result<Option<Meeting<N>>> {
    let &Goal { begin, end, length, wanted } = goal;
    let mut dictionary = LazySet::new(words, watch)?;
    dictionary.admit_around([begin, end].into_iter(), watch)?;
    dictionary.mark(begin, FROM_BEGIN);
    dictionary.mark(end, FROM_END);
    let (mut near, mut far) = (Side::new(begin, FROM_BEGIN), Side::new(end, FROM_END));
    let mut proposer = Proposer::new(filter::windows(words, length));
    let (mut next, mut touched) = (Vec::with_capacity(USUAL_REACH), Vec::new());
    for _ in 0..most_steps {
        if near.frontier().len() > far.frontier().len() {
            std::mem::swap(&mut near, &mut far);
        }
        if near.frontier().is_empty() {
            return Ok(None);
        }
        for batch in near.frontier().chunks(BATCH) {
            dictionary.admit_around(batch.iter().map(|reached| reached.word), watch)?;
            let candidates = proposer.candidates(batch, &dictionary.filter);
            watch.spend(candidates.len() + BATCH * length)?;
            // A branch on whether a word is new would be unpredictable. So every word is written,
            // and the count advances only for new ones.
            let mut kept = next.len();
            next.try_reserve(candidates.len())?;
            next.extend_from_slice(candidates);
            for &candidate in candidates {
                let Some(marks) = dictionary.mark(candidate.word, near.mark) else { continue };
                if marks == far.mark {
                    memory::push(&mut touched, candidate.word)?;
                }
                next[kept] = candidate;
                kept += usize::from(marks == UNREACHED);
            }
            next.truncate(kept);
            if wanted == Wanted::First && !touched.is_empty() {
                break;
            }
        }
        if !touched.is_empty() {
            return Ok(Some(Meeting { near, far, touched }));
        }
        memory::push(&mut near.level_starts, near.reached.len())?;
        near.reached.try_reserve(next.len())?;
        near.reached.append(&mut next);
    }
    Ok(None)
}

/// Turns the filter's bit masks into words, in loops with no unpredictable branch.
struct Proposer<const N: usize> {
    windows: Vec<Window>,
    pending: Vec<Substitutes<N>>,
    candidates: Vec<Reached<N>>,
}

impl<const N: usize> Proposer<N> {
    fn new(windows: Vec<Window>) -> Self {
        let none = Substitutes { base: [0; N], place: 0, letters: 0 };
        Self {
            pending: vec![none; BATCH * windows.len()],
            windows,
            candidates: Vec::with_capacity(512),
        }
    }

    #[inline(always)]
    fn candidates(&mut self, batch: &[Reached<N>], filter: &Filter) -> &[Reached<N>] {
        let pending = &mut self.pending[..];
        let mut live = 0;
        for reached in batch {
            let around = filter.around(reached.word);
            for &window in &self.windows {
                let substitutes = around.substitutes(window);
                // The word that this one came from has tried every letter at that place.
                let is_untried = window.place != reached.changed;
                pending[live] = substitutes;
                live += usize::from((substitutes.letters != 0) & is_untried);
            }
        }
        self.candidates.clear();
        // Each round takes the lowest letter from every mask that has any left.
        while live > 0 {
            self.candidates.extend(pending[..live].iter().map(|each| Reached {
                word: add(&each.base, each.place, each.letters.trailing_zeros().into()),
                changed: each.place,
            }));
            for index in 0..std::mem::take(&mut live) {
                let each = pending[index];
                let without_lowest = each.letters & (each.letters - 1);
                pending[live] = Substitutes { letters: without_lowest, ..each };
                live += usize::from(without_lowest != 0);
            }
        }
        &self.candidates
    }
}

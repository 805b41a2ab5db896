//! Two-ended BFS over an `FxHashSet` of packed words, finding neighbours by substituting letters.

use std::cell::Cell;
use std::hash::{Hash, Hasher};

use multiversion::multiversion;
use rustc_hash::FxHashSet;

use super::filter::{Filter, add};
use super::packed::LETTER_BITS;
use crate::support::error::Result;
use crate::support::watch::Watch;

/// Marks, in bits that no letter uses, for the side that has reached a word.
const FROM_BEGIN: u64 = 0x80;
const FROM_END: u64 = 0x8000;

/// Words whose substitutes are gathered before any is probed, so that the probes overlap.
const BATCH: usize = 16;

/// A word and its mark, which equality and the hash ignore. One probe thus tells whether a word
/// exists, whether it is new, and whether the two sides have met.
struct Entry<const N: usize>(Cell<[u64; N]>);

impl<const N: usize> Entry<N> {
    #[inline(always)]
    fn new(word: [u64; N]) -> Self {
        Self(Cell::new(word))
    }

    #[inline(always)]
    fn word(&self) -> [u64; N] {
        self.0.get().map(|lane| lane & LETTER_BITS)
    }

    /// Adds a mark and returns those that were there.
    #[inline(always)]
    fn mark(&self, mark: u64) -> u64 {
        let mut lanes = self.0.get();
        let before = lanes[0] & !LETTER_BITS;
        lanes[0] |= mark;
        self.0.set(lanes);
        before
    }
}

impl<const N: usize> PartialEq for Entry<N> {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        self.word() == other.word()
    }
}

impl<const N: usize> Eq for Entry<N> {}

impl<const N: usize> Hash for Entry<N> {
    #[inline(always)]
    fn hash<H: Hasher>(&self, state: &mut H) {
        // FxHash picks a bucket from bits that a lane's last letters never reach. Mix first.
        for lane in self.word() {
            let product = u128::from(lane) * 0x9e37_79b9_7f4a_7c15;
            state.write_u64(product as u64 ^ (product >> 64) as u64);
        }
    }
}

/// A word, and the place at which it was just changed.
type Reached<const N: usize> = ([u64; N], u8);

/// The steps from `begin` to `end`, which differ, if at most `limit`. `words` includes both.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
#[allow(clippy::mutable_key_type, reason = "the mark is no part of the key")]
pub fn steps<const N: usize>(
    begin: [u64; N],
    end: [u64; N],
    words: &[[u64; N]],
    length: usize,
    limit: u32,
    watch: &Watch,
) -> Result<Option<u32>> {
    let mut dictionary = FxHashSet::default();
    // The spare room keeps most probes to one group of buckets.
    dictionary.try_reserve(words.len() * 3 / 2)?;
    for chunk in words.chunks(4096) {
        watch.spend(chunk.len())?;
        for &word in chunk {
            dictionary.insert(Entry::new(word));
        }
    }
    let filter = Filter::<N>::new(words, length, watch)?;

    let [mut near, mut far] = [(begin, FROM_BEGIN), (end, FROM_END)].map(|(word, mark)| {
        dictionary.get(&Entry::new(word)).map(|entry| entry.mark(mark));
        (vec![(word, u8::MAX)], mark)
    });
    let mut next = Vec::new();
    let mut substitutes = Substitutes::new(filter.windows.len());
    for steps in 1..=limit {
        if near.0.len() > far.0.len() {
            std::mem::swap(&mut near, &mut far);
        }
        if near.0.is_empty() {
            break;
        }
        for batch in near.0.chunks(BATCH) {
            let candidates = substitutes.of(batch, &filter);
            watch.spend(candidates.len() + BATCH * length)?;
            let mut len = next.len();
            next.try_reserve(candidates.len())?;
            next.extend_from_slice(candidates);
            for &candidate in candidates {
                if let Some(entry) = dictionary.get(&Entry::new(candidate.0)) {
                    let marks = entry.mark(near.1);
                    if marks == far.1 {
                        return Ok(Some(steps));
                    }
                    next[len] = candidate;
                    len += usize::from(marks == 0);
                }
            }
            next.truncate(len);
        }
        std::mem::swap(&mut near.0, &mut next);
        next.clear();
    }
    Ok(None)
}

/// Turns the filter's bit masks into words, in loops with no unpredictable branch.
struct Substitutes<const N: usize> {
    masks: Vec<(Reached<N>, u32)>,
    words: Vec<Reached<N>>,
}

impl<const N: usize> Substitutes<N> {
    fn new(windows: usize) -> Self {
        Self { masks: vec![(([0; N], 0), 0); BATCH * windows], words: Vec::with_capacity(512) }
    }

    #[inline(always)]
    fn of(&mut self, batch: &[Reached<N>], filter: &Filter<N>) -> &[Reached<N>] {
        let masks = &mut self.masks[..];
        let mut live = 0;
        for &(word, changed) in batch {
            for &window in &filter.windows {
                let (first, letters) = filter.substitutes(&word, window);
                masks[live] = ((first, window.place), letters);
                // The word that this one came from has tried every letter at that place.
                live += usize::from((letters != 0) & (window.place != changed));
            }
        }
        self.words.clear();
        // Each round takes one letter from every mask that has any left.
        while live > 0 {
            let lowest = |&((first, place), letters): &(Reached<N>, u32)| {
                (add(&first, place, letters.trailing_zeros().into()), place)
            };
            self.words.extend(masks[..live].iter().map(lowest));
            for index in 0..std::mem::take(&mut live) {
                let (first, letters) = masks[index];
                let rest = letters & (letters - 1);
                masks[live] = (first, rest);
                live += usize::from(rest != 0);
            }
        }
        &self.words
    }
}

#[cfg(test)]
mod tests {
    use std::hash::BuildHasher;

    use super::*;

    #[test]
    fn words_that_differ_at_any_two_places_spread_over_the_buckets() {
        let mut worst = usize::MAX;
        for (first, second) in
            (0..16).flat_map(|second| (0..second).map(move |first| (first, second)))
        {
            let bucket = |pair: u64| {
                let word =
                    add(&add(&[0x6161_6161_6161_6161; 2], first, pair / 26), second, pair % 26);
                rustc_hash::FxBuildHasher.hash_one(Entry::new(word)) % 1024
            };
            worst = worst.min((0..676).map(bucket).collect::<FxHashSet<_>>().len());
        }
        // A random hash fills 495 buckets; with no mixing, the last two places of a lane fill 1.
        assert!(worst >= 400, "{worst}");
    }
}

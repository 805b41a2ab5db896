//! BFS on a short list, where a set of words is a bit mask: no set-up, but quadratic.
//!
//! A word is compared with all the others at once, in a loop that is vectorised. A word of several
//! lanes is first compared by its sketch, their bytewise sum: words one letter apart have sketches
//! one byte apart.

use std::borrow::Cow;

use multiversion::multiversion;

use super::lanes::{LETTER_BITS, differences, one_letter_apart};
use super::packed::{ENDS, Packed};
use super::question::Wanted;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;

/// Beyond about this many words, the set search is faster.
const FEW_WORDS: usize = 200;
const BLOCK: usize = 64;
const MOST_BLOCKS: usize = 33;
/// The two ends included.
pub const MOST_WORDS: usize = BLOCK * MOST_BLOCKS;

#[inline]
pub fn are_few(words: &Packed) -> bool {
    words.word_count() <= FEW_WORDS + ENDS
}

/// The steps between the two ends of `words`, which differ.
pub fn steps(words: &Packed, watch: &Watch) -> Result<Option<u32>> {
    let row = Row::of(words)?;
    match words.word_count().div_ceil(BLOCK) {
        1 => meet::<1>(&row, watch),
        2 => meet::<2>(&row, watch),
        3 | 4 => meet::<4>(&row, watch),
        _ => meet::<MOST_BLOCKS>(&row, watch),
    }
}

/// The indexes of the words on the `wanted` shortest ladders, from `begin` to `end`. There are
/// at most `FEW_WORDS` besides those two.
pub fn ladder_words(words: &Packed, wanted: Wanted, watch: &Watch) -> Result<Option<Vec<usize>>> {
    let row = Row::of(words)?;
    const { assert!(FEW_WORDS + ENDS <= 4 * BLOCK) };
    match words.word_count().div_ceil(BLOCK) {
        1 => descend::<1>(&row, wanted, watch),
        _ => descend::<4>(&row, wanted, watch),
    }
}

/// Grows the smaller of the two frontiers until it touches the other.
#[multiversion(targets("x86_64+avx2+bmi1+popcnt"))]
fn meet<const BLOCKS: usize>(row: &Row, watch: &Watch) -> Result<Option<u32>> {
    let [mut near, mut far] = row.words.ends().map(WordMask::<BLOCKS>::of);
    let mut unreached = WordMask::ALL.without(&near).without(&far);
    let mut steps = 0;
    while !near.is_empty() {
        steps += 1;
        if near.count() > far.count() {
            std::mem::swap(&mut near, &mut far);
        }
        let mut next = WordMask::NONE;
        for word in near.words() {
            watch.spend(row.cost_of_a_word())?;
            let neighbours = row.neighbours(word, &unreached.with(&far));
            if neighbours.touches(&far) {
                return Ok(Some(steps));
            }
            next = next.with(&neighbours);
        }
        unreached = unreached.without(&next);
        near = next;
    }
    Ok(None)
}

/// Finds the levels around `end`, and then goes down them from `begin`.
#[multiversion(targets("x86_64+avx2+bmi1+popcnt"))]
fn descend<const BLOCKS: usize>(
    row: &Row,
    wanted: Wanted,
    watch: &Watch,
) -> Result<Option<Vec<usize>>> {
    let [begin, end] = row.words.ends();
    let beside_begin = row.neighbours::<BLOCKS>(begin, &WordMask::ALL);
    let (mut level, mut levels) = (WordMask::of(end), memory::reserved(16)?);
    let mut unreached = WordMask::ALL;
    loop {
        memory::push(&mut levels, level)?;
        if level.touches(&beside_begin) {
            break;
        }
        unreached = unreached.without(&level);
        level = row.around(level, &unreached, watch)?;
        if level.is_empty() {
            return Ok(None);
        }
    }

    let (mut on_ladders, mut found) = (WordMask::of(begin), memory::reserved(row.sketches.len())?);
    found.push(begin);
    for level in levels.iter().rev() {
        on_ladders = row.around(on_ladders, level, watch)?;
        if wanted == Wanted::First {
            on_ladders = row.alphabetically_first(on_ladders);
        }
        found.extend(on_ladders.words());
    }
    Ok(Some(found))
}

struct Row<'a> {
    words: &'a Packed,
    /// A word of one lane is its own sketch.
    sketches: Cow<'a, [u64]>,
}

impl<'a> Row<'a> {
    #[inline]
    fn of(words: &'a Packed) -> Result<Self> {
        if words.width() == 1 {
            return Ok(Self { words, sketches: Cow::Borrowed(&words.lanes) });
        }
        let sketch = |word: &[u64]| word.iter().fold(0, |sum, lane| (sum + lane) & LETTER_BITS);
        let sketches = memory::collect(words.lanes.chunks_exact(words.width()).map(sketch))?;
        Ok(Self { words, sketches: Cow::Owned(sketches) })
    }

    fn cost_of_a_word(&self) -> usize {
        self.sketches.len() + self.words.width()
    }

    /// Those of `wanted` that are one letter from `word`. Its own copies may be among them, which
    /// makes no ladder shorter.
    #[inline(always)]
    fn neighbours<const BLOCKS: usize>(
        &self,
        word: usize,
        wanted: &WordMask<BLOCKS>,
    ) -> WordMask<BLOCKS> {
        let (sketch, mut found) = (self.sketches[word], WordMask::NONE);
        for ((found, &wanted), others) in
            found.0.iter_mut().zip(&wanted.0).zip(self.sketches.chunks(BLOCK))
        {
            if wanted != 0 {
                *found = at_most_a_byte_apart(sketch, others) & wanted;
            }
        }
        if self.words.width() == 1 { found } else { self.confirmed(word, found) }
    }

    /// Those of `wanted` that are one letter from any of `words`.
    #[inline(always)]
    fn around<const BLOCKS: usize>(
        &self,
        words: WordMask<BLOCKS>,
        wanted: &WordMask<BLOCKS>,
        watch: &Watch,
    ) -> Result<WordMask<BLOCKS>> {
        let mut found = WordMask::NONE;
        for word in words.words() {
            watch.spend(self.cost_of_a_word())?;
            found = found.with(&self.neighbours(word, wanted));
        }
        Ok(found)
    }

    fn alphabetically_first<const BLOCKS: usize>(
        &self,
        words: WordMask<BLOCKS>,
    ) -> WordMask<BLOCKS> {
        let letters = |word| self.words.letters_of(word);
        words
            .words()
            .min_by(|&a, &b| letters(a).cmp(letters(b)))
            .map_or(WordMask::NONE, WordMask::of)
    }

    /// Different changes may cancel in a sketch.
    fn confirmed<const BLOCKS: usize>(
        &self,
        word: usize,
        close: WordMask<BLOCKS>,
    ) -> WordMask<BLOCKS> {
        let mut confirmed = WordMask::NONE;
        for other in close.words() {
            if one_letter_apart(self.words.word(word), self.words.word(other)) {
                confirmed.insert(other);
            }
        }
        confirmed
    }
}

/// In vectorised code, a table of bits is cheaper than a shift.
const BITS: [u64; BLOCK] = {
    let (mut bits, mut index) = ([0; BLOCK], 0);
    while index < BLOCK {
        bits[index] = 1 << index;
        index += 1;
    }
    bits
};

/// A bit for each of up to 64 `others`.
#[inline(always)]
fn at_most_a_byte_apart(sketch: u64, others: &[u64]) -> u64 {
    let mut close = 0;
    for (&other, &bit) in others.iter().zip(&BITS) {
        let differing = differences(sketch, other);
        let beyond_the_first = differing & differing.wrapping_sub(1);
        close |= if beyond_the_first == 0 { bit } else { 0 };
    }
    close
}

/// A set of words, by their indexes.
#[derive(Clone, Copy)]
struct WordMask<const BLOCKS: usize>([u64; BLOCKS]);

impl<const BLOCKS: usize> WordMask<BLOCKS> {
    const NONE: Self = Self([0; BLOCKS]);
    const ALL: Self = Self([u64::MAX; BLOCKS]);

    #[inline(always)]
    fn of(word: usize) -> Self {
        let mut mask = Self::NONE;
        mask.insert(word);
        mask
    }

    #[inline(always)]
    fn insert(&mut self, word: usize) {
        self.0[word / BLOCK] |= 1 << (word % BLOCK);
    }

    #[inline(always)]
    fn words(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let (block, bits) = self.0.iter_mut().enumerate().find(|(_, bits)| **bits != 0)?;
            let lowest = bits.trailing_zeros() as usize;
            *bits &= *bits - 1;
            Some(BLOCK * block + lowest)
        })
    }

    #[inline(always)]
    fn count(&self) -> u32 {
        self.0.iter().map(|bits| bits.count_ones()).sum()
    }

    #[inline(always)]
    fn is_empty(&self) -> bool {
        !self.touches(self)
    }

    #[inline(always)]
    fn touches(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).fold(0, |shared, (a, b)| shared | a & b) != 0
    }

    #[inline(always)]
    fn with(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|block| self.0[block] | other.0[block]))
    }

    #[inline(always)]
    fn without(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|block| self.0[block] & !other.0[block]))
    }
}

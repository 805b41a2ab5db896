//! Says which letters could stand at one place of a word, so that few probes of the set miss.
//!
//! It is a Bloom filter with a layout made for this question. The places of a word are dealt into
//! parts. For each part, the letters outside it pick a 64-bit slot and the sum of all the letters
//! picks the bit. Changing one letter thus stays within a slot and moves along it by as much as
//! the letter changed: one rotation tests a whole alphabet at once.

use super::lanes::{add, hash_ignoring, letter};
use crate::support::error::Result;
use crate::support::memory;

/// More parts make a sharper filter that takes longer to fill.
const PARTS: usize = 3;
/// The bytes of a lane that belong to each part.
const INSIDE: [u64; PARTS] = [0x00ff_0000_ff00_00ff, 0xff00_00ff_0000_ff00, 0x0000_ff00_00ff_0000];

/// A page of 32 consecutive letters, such as a to z, at one place.
#[derive(Clone, Copy)]
pub struct Window {
    pub place: u8,
    page: u8,
    /// A bit for each letter of the page that may stand there in some word.
    letters: u32,
    /// The part that `place` is in.
    part: u8,
}

/// Between them, they cover every letter that stands anywhere in `words`.
#[inline(always)]
pub fn windows<const N: usize>(words: &[[u64; N]], length: usize) -> Vec<Window> {
    let (mut in_some, mut in_all) = ([0; N], [u64::MAX; N]);
    for word in words {
        in_some = std::array::from_fn(|lane| in_some[lane] | word[lane]);
        in_all = std::array::from_fn(|lane| in_all[lane] & word[lane]);
    }
    let mut windows = Vec::with_capacity(length);
    for place in 0..length as u8 {
        // No letter is below the bits that all have, or above the bits that any has.
        let (lowest, highest) = (letter(&in_all, place), letter(&in_some, place));
        let letters = (u32::MAX << (lowest % 32)) & (u32::MAX >> (31 - highest % 32));
        let part = place % 8 % PARTS as u8;
        let pages = lowest / 32..=highest / 32;
        windows.extend(pages.map(|page| Window { place, page, letters, part }));
    }
    windows
}

/// The words that might be made by changing the letter at one place.
#[derive(Clone, Copy)]
pub struct Substitutes<const N: usize> {
    /// The word with the first letter of a page at `place`.
    pub base: [u64; N],
    pub place: u8,
    /// A bit for each letter, from that one on, that might stand there.
    pub letters: u32,
}

pub struct Filter {
    slots: Vec<u64>,
    shift: u32,
}

impl Filter {
    pub fn with_room_for(words: usize) -> Result<Self> {
        let size = (words * PARTS / 4).max(2).next_power_of_two();
        Ok(Self { slots: memory::filled(0, size)?, shift: 64 - size.ilog2() })
    }

    #[inline(always)]
    pub fn insert<const N: usize>(&mut self, word: &[u64; N]) {
        let bit = 1 << (letter_sum(word) % 64);
        for inside in INSIDE {
            self.slots[(hash_ignoring(word, inside) >> self.shift) as usize] |= bit;
        }
    }

    #[inline(always)]
    pub fn around<const N: usize>(&self, word: [u64; N]) -> Around<N> {
        let slot = |inside| self.slots[(hash_ignoring(&word, inside) >> self.shift) as usize];
        Around { word, slots: INSIDE.map(slot), letter_sum: letter_sum(&word) }
    }
}

/// What the filter knows of the neighbours of one word.
pub struct Around<const N: usize> {
    word: [u64; N],
    slots: [u64; PARTS],
    letter_sum: u32,
}

impl<const N: usize> Around<N> {
    #[inline(always)]
    pub fn substitutes(&self, window: Window) -> Substitutes<N> {
        let (word, slot) = (&self.word, self.slots[usize::from(window.part)]);
        let own = letter(word, window.place);
        let sum_of_the_others = self.letter_sum - u32::from(own % 32);
        let possible = slot.rotate_right(sum_of_the_others) as u32 & window.letters;
        let own_bit = if own / 32 == window.page { 1 << (own % 32) } else { 0 };
        let to_first_of_page = u64::from(32 * window.page).wrapping_sub(own.into());
        Substitutes {
            base: add(word, window.place, to_first_of_page),
            place: window.place,
            letters: possible & !own_bit,
        }
    }
}

/// The sum of the letters' indexes within their pages. Multiplying adds the bytes into the top one.
#[inline(always)]
fn letter_sum<const N: usize>(word: &[u64; N]) -> u32 {
    const ONES: u64 = 0x0101_0101_0101_0101;
    word.iter().map(|lane| ((lane & (31 * ONES)).wrapping_mul(ONES) >> 56) as u32).sum()
}

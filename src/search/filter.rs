//! Says which letters could stand at one place of a word, so that few probes of the set miss.
//!
//! It is a Bloom filter with a layout made for this question. The places of a word are dealt into
//! parts. For each part, the letters outside it pick a 64-bit slot and the sum of all the letters
//! picks the bit. Changing one letter thus stays within a slot and moves along it by as much as
//! the letter changed: one rotation tests a whole alphabet at once.

use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;

/// More parts make a sharper filter that takes longer to fill.
const PARTS: usize = 3;

/// A page of 32 consecutive letters, such as a to z, at one place.
#[derive(Clone, Copy)]
pub struct Window {
    pub place: u8,
    page: u8,
    /// A bit for each letter of the page that may stand there in some word.
    letters: u32,
    /// The part that `place` is in.
    inside: u64,
}

pub struct Filter<const N: usize> {
    slots: Vec<u64>,
    shift: u32,
    /// Between them, they cover every letter that stands anywhere.
    pub windows: Vec<Window>,
}

impl<const N: usize> Filter<N> {
    /// The bytes of a lane that belong to each part.
    const INSIDE: [u64; PARTS] = {
        let (mut inside, mut byte) = ([0; PARTS], 0);
        while byte < 8 {
            inside[byte % PARTS] |= 0xff << (8 * byte);
            byte += 1;
        }
        inside
    };

    #[inline(always)]
    pub fn new(words: &[[u64; N]], length: usize, watch: &Watch) -> Result<Self> {
        let size = (words.len() * PARTS / 4).max(2).next_power_of_two();
        let (mut slots, shift) = (memory::filled(0, size)?, 64 - size.ilog2());
        let (mut in_some, mut in_all) = ([0; N], [u64::MAX; N]);
        for chunk in words.chunks(4096) {
            watch.spend(chunk.len())?;
            for word in chunk {
                let bit = 1 << (letter_sum(word) % 64);
                for inside in Self::INSIDE {
                    slots[(hash(word, inside) >> shift) as usize] |= bit;
                }
            }
            for word in chunk {
                in_some = std::array::from_fn(|lane| in_some[lane] | word[lane]);
                in_all = std::array::from_fn(|lane| in_all[lane] & word[lane]);
            }
        }
        let mut windows = Vec::with_capacity(length);
        for place in 0..length as u8 {
            // No letter is below the bits that all have, or above the bits that any has.
            let (lowest, highest) = (letter(&in_all, place), letter(&in_some, place));
            let letters = (u32::MAX << (lowest % 32)) & (u32::MAX >> (31 - highest % 32));
            let inside = Self::INSIDE[usize::from(place) % 8 % PARTS];
            windows.extend((lowest / 32..=highest / 32).map(|page| Window {
                place,
                page,
                letters,
                inside,
            }));
        }
        Ok(Self { slots, shift, windows })
    }

    /// `word` with the first letter of `window` in place, and a bit for each letter from that one
    /// on that might make another word.
    #[inline(always)]
    pub fn substitutes(&self, word: &[u64; N], window: Window) -> ([u64; N], u32) {
        let slot = self.slots[(hash(word, window.inside) >> self.shift) as usize];
        let own = letter(word, window.place);
        let letters =
            slot.rotate_right(letter_sum(word) - u32::from(own % 32)) as u32 & window.letters;
        let offset = u64::from(32 * window.page).wrapping_sub(own.into());
        (
            add(word, window.place, offset),
            letters & !(u32::from(own / 32 == window.page) << (own % 32)),
        )
    }
}

/// `word` with `offset` added to the letter at `place`.
#[inline(always)]
pub fn add<const N: usize>(word: &[u64; N], place: u8, offset: u64) -> [u64; N] {
    let mut word = *word;
    let lane = &mut word[usize::from(place / 8) % N];
    *lane = lane.wrapping_add(offset << (place % 8 * 8));
    word
}

#[inline(always)]
fn letter<const N: usize>(word: &[u64; N], place: u8) -> u8 {
    (word[usize::from(place / 8) % N] >> (place % 8 * 8)) as u8
}

/// The sum of the letters' indexes within their pages.
#[inline(always)]
fn letter_sum<const N: usize>(word: &[u64; N]) -> u32 {
    const ONES: u64 = 0x0101_0101_0101_0101;
    word.iter().map(|lane| ((lane & (31 * ONES)).wrapping_mul(ONES) >> 56) as u32).sum()
}

#[inline(always)]
fn hash<const N: usize>(word: &[u64; N], ignored: u64) -> u64 {
    word.iter().fold(0, |hash: u64, lane| {
        (hash.rotate_left(29) ^ (lane | ignored)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    })
}

//! Words of one length, packed eight letters to a `u64`, seven bits a letter.

use super::lanes::{self, LETTER_BITS, lane_of};
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;
use crate::words::WordList;
use crate::words::letters::{self, Letter};

const CODES: usize = 128;
const NO_CODE: u8 = u8::MAX;

/// The words of a question as they are read.
pub struct Packed {
    pub length: usize,
    /// Each word is `width()` lanes.
    pub lanes: Vec<u64>,
    /// The words beyond ASCII, end to end, until `encode` gives their letters codes.
    foreign: Vec<Letter>,
    /// The letter that each code stands for, unless that is ASCII's.
    decoded: Option<Box<[Letter; CODES]>>,
}

impl Packed {
    /// `expected` words is a hint.
    pub fn new(length: usize, expected: usize) -> Self {
        // A list of long words may hold far fewer of this length than the hint says.
        let lanes = memory::reserved(expected).unwrap_or_default();
        Self { length, lanes, foreign: Vec::new(), decoded: None }
    }

    pub fn width(&self) -> usize {
        self.length.div_ceil(8)
    }

    pub fn word_count(&self) -> usize {
        self.lanes.len() / self.width()
    }

    /// In lanes, about.
    pub fn size(&self) -> usize {
        self.lanes.len() + self.foreign.len() / 8
    }

    pub fn contains(&self, word: &[u64]) -> bool {
        self.lanes.chunks_exact(word.len()).any(|other| other.iter().eq(word))
    }

    /// `word` has `length` letters, as for the other ways to push one.
    #[inline(always)]
    pub fn push(&mut self, word: &str) -> Result<()> {
        if word.len() == self.length {
            return self.push_latin_1(word.as_bytes());
        }
        self.push_foreign(letters::of(word))
    }

    #[inline(always)]
    pub fn push_latin_1(&mut self, word: &[u8]) -> Result<()> {
        if word.len() <= 8 && lane_of(word) & !LETTER_BITS == 0 {
            return memory::push(&mut self.lanes, lane_of(word));
        }
        self.push_long_or_accented(word)
    }

    /// Each lane is a whole word of ASCII.
    pub fn push_lanes(&mut self, lanes: &[u64]) -> Result<()> {
        self.lanes.try_reserve(lanes.len())?;
        self.lanes.extend_from_slice(lanes);
        Ok(())
    }

    /// False if one of the code points is no letter, such as a lone surrogate.
    #[inline]
    pub fn push_code_points(&mut self, word: impl Iterator<Item = u32> + Clone) -> Result<bool> {
        let is_ascii = word.clone().fold(0, |all, point| all | point) < CODES as u32;
        if is_ascii && self.length <= 8 {
            let lane =
                word.enumerate().fold(0, |lane, (at, point)| lane | u64::from(point) << (8 * at));
            memory::push(&mut self.lanes, lane)?;
            return Ok(true);
        }
        if !word.clone().all(|point| Letter::from_u32(point).is_some()) {
            return Ok(false);
        }
        self.push_foreign(word.map(|point| Letter::from_u32(point).unwrap_or_default()))?;
        Ok(true)
    }

    fn push_long_or_accented(&mut self, word: &[u8]) -> Result<()> {
        if word.is_ascii() {
            return push_codes(&mut self.lanes, word);
        }
        self.push_foreign(word.iter().map(|&byte| Letter::from(byte)))
    }

    fn push_foreign(&mut self, word: impl Iterator<Item = Letter>) -> Result<()> {
        self.foreign.try_reserve(self.length)?;
        self.foreign.extend(word);
        Ok(())
    }

    /// Packs the foreign words too, giving their letters the codes that no ASCII letter here has.
    /// Returns the lanes of `ends`, or `None` if there are too few codes.
    pub fn encode(&mut self, ends: [&str; 2], watch: &Watch) -> Result<Option<Vec<u64>>> {
        let mut end_lanes = memory::reserved(2 * self.width())?;
        if self.foreign.is_empty() && ends.iter().all(|word| word.is_ascii()) {
            ends.iter().try_for_each(|word| push_codes(&mut end_lanes, word.as_bytes()))?;
            return Ok(Some(end_lanes));
        }
        let end_letters = memory::collect(ends.iter().flat_map(|word| letters::of(word)))?;
        let Some(codes) = self.assign_codes(&end_letters, watch)? else { return Ok(None) };
        let foreign = std::mem::take(&mut self.foreign);
        for (letters, lanes) in [(&end_letters, &mut end_lanes), (&foreign, &mut self.lanes)] {
            for word in letters.chunks(self.length) {
                watch.spend(word.len())?;
                for part in word.chunks(8) {
                    let with =
                        |lane: u64, &letter: &Letter| lane << 8 | u64::from(codes[letter as usize]);
                    memory::push(lanes, part.iter().rev().fold(0, with))?;
                }
            }
        }
        Ok(Some(end_lanes))
    }

    /// The code of each letter in use, indexed by its code point.
    fn assign_codes(&mut self, ends: &[Letter], watch: &Watch) -> Result<Option<Vec<u8>>> {
        const IN_USE: u8 = 0;
        let highest = self.foreign.iter().chain(ends).max().map_or(0, |&letter| letter as usize);
        let mut codes = memory::filled(NO_CODE, highest.max(u8::MAX.into()) + 1)?;
        for chunk in self.lanes.chunks(4096) {
            watch.spend(chunk.len())?;
            chunk
                .iter()
                .flat_map(|lane| lane.to_le_bytes())
                .for_each(|code| codes[usize::from(code)] = IN_USE);
        }
        for chunk in self.foreign.chunks(4096).chain([ends]) {
            watch.spend(chunk.len())?;
            chunk.iter().for_each(|&letter| codes[letter as usize] = IN_USE);
        }
        let (ascii, beyond) = codes.split_at_mut(CODES);
        // From the top, so that accented letters land near a to z and the filter's range is narrow.
        let mut free = (0..CODES).rev().filter(|&code| ascii[code] == NO_CODE);
        let mut decoded = Box::new(std::array::from_fn(|code| Letter::from(code as u8)));
        for (code, point) in
            beyond.iter_mut().zip(CODES as u32..).filter(|(code, _)| **code == IN_USE)
        {
            let Some(unused) = free.next() else { return Ok(None) };
            *code = unused as u8;
            decoded[unused] = Letter::from_u32(point).unwrap_or_default();
        }
        ascii.iter_mut().zip(0..).for_each(|(code, own)| *code = own);
        self.decoded = Some(decoded);
        Ok(Some(codes))
    }

    /// All the words as text again.
    pub fn unpack(&self, watch: &Watch) -> Result<WordList> {
        let mut words = self.spell(&self.lanes, watch)?;
        for word in self.foreign.chunks(self.length) {
            watch.spend(self.length)?;
            words.push_letters(word.iter().copied(), self.length)?;
        }
        Ok(words)
    }

    /// Some packed words as text.
    pub fn spell(&self, lanes: &[u64], watch: &Watch) -> Result<WordList> {
        let letter = |code: u8| match &self.decoded {
            Some(decoded) => decoded[usize::from(code)],
            None => Letter::from(code),
        };
        let mut words = WordList::new();
        for word in lanes.chunks(self.width()) {
            watch.spend(self.length)?;
            words.push_letters(lanes::codes(word, self.length).map(letter), self.length)?;
        }
        Ok(words)
    }
}

fn push_codes(lanes: &mut Vec<u64>, codes: &[u8]) -> Result<()> {
    codes.chunks(8).try_for_each(|codes| memory::push(lanes, lane_of(codes)))
}

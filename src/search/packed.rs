//! Words of one length, packed eight letters to a `u64`, seven bits a letter.

use rustc_hash::FxHashMap;

use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;
use crate::words::WordList;

/// The bits of a lane that letters use.
pub const LETTER_BITS: u64 = 0x7f7f_7f7f_7f7f_7f7f;

/// The words of a question as they are read.
pub struct Packed {
    pub length: usize,
    /// Each word is `width()` lanes, first letter lowest, padded with zeros.
    pub lanes: Vec<u64>,
    /// The words beyond ASCII, end to end, until `encode` gives their letters codes.
    foreign: String,
}

impl Packed {
    /// `expected` words is a hint.
    pub fn new(length: usize, expected: usize) -> Self {
        // A list of long words may hold far fewer of this length than the hint says.
        let lanes = memory::reserved(expected).unwrap_or_default();
        Self { length, lanes, foreign: String::new() }
    }

    pub fn width(&self) -> usize {
        self.length.div_ceil(8)
    }

    pub fn word_count(&self) -> usize {
        self.lanes.len() / self.width()
    }

    pub fn bytes(&self) -> usize {
        8 * self.lanes.len() + self.foreign.len()
    }

    pub fn contains(&self, word: &[u64]) -> bool {
        match word {
            [lane] => self.lanes.contains(lane),
            _ => self.lanes.chunks_exact(word.len()).any(|other| other.iter().eq(word)),
        }
    }

    /// `word` has `length` letters.
    #[inline(always)]
    pub fn push(&mut self, word: &str) -> Result<()> {
        if word.len() == self.length {
            self.push_ascii(word.as_bytes())
        } else {
            self.push_foreign(word)
        }
    }

    #[inline(always)]
    pub fn push_ascii(&mut self, word: &[u8]) -> Result<()> {
        if word.len() <= 8 {
            memory::push(&mut self.lanes, lane(word))
        } else {
            push_codes(&mut self.lanes, word)
        }
    }

    fn push_foreign(&mut self, word: &str) -> Result<()> {
        self.foreign.try_reserve(word.len())?;
        self.foreign.push_str(word);
        Ok(())
    }

    /// Packs the foreign words too, giving their letters the codes that no ASCII letter here has.
    /// Returns the lanes of `words`, or `None` if there are too few codes.
    pub fn encode(&mut self, words: [&str; 2], watch: &Watch) -> Result<Option<Vec<u64>>> {
        let mut lanes = memory::reserved(2 * self.width())?;
        if self.foreign.is_empty() && words.iter().all(|word| word.is_ascii()) {
            words.iter().try_for_each(|word| push_codes(&mut lanes, word.as_bytes()))?;
            return Ok(Some(lanes));
        }
        let mut taken = [false; 256];
        let texts = [words[0], words[1], &self.foreign];
        let bytes = self
            .lanes
            .iter()
            .flat_map(|lane| lane.to_le_bytes())
            .chain(texts.iter().flat_map(|text| text.bytes()));
        bytes.for_each(|byte| taken[usize::from(byte)] = true);
        // From the top, so that accented letters land near a to z and the filter's range is narrow.
        let mut free = (0..128u8).rev().filter(|&code| !taken[usize::from(code)]);
        let mut assigned = FxHashMap::default();
        let mut code = |letter: char| match assigned.get(&letter) {
            _ if letter.is_ascii() => Some(letter as u8),
            Some(&code) => Some(code),
            None => free.next().inspect(|&code| _ = assigned.insert(letter, code)),
        };
        let mut codes = memory::reserved(self.foreign.len() + 2 * self.length)?;
        for letter in texts.iter().flat_map(|text| text.chars()) {
            watch.spend(1)?;
            let Some(code) = code(letter) else { return Ok(None) };
            codes.push(code);
        }
        for (index, word) in codes.chunks(self.length).enumerate() {
            push_codes(if index < 2 { &mut lanes } else { &mut self.lanes }, word)?;
        }
        self.foreign.clear();
        Ok(Some(lanes))
    }

    /// The words as text again, with codes for letters if they have been encoded.
    pub fn unpack(&self, watch: &Watch) -> Result<WordList> {
        let (mut words, mut word) = (WordList::new(), String::new());
        for lanes in self.lanes.chunks(self.width()) {
            watch.spend(self.length)?;
            word.clear();
            word.extend(letters(lanes, self.length));
            words.push(&word)?;
        }
        let mut foreign = self.foreign.chars();
        while !foreign.as_str().is_empty() {
            watch.spend(self.length)?;
            word.clear();
            word.extend(foreign.by_ref().take(self.length));
            words.push(&word)?;
        }
        Ok(words)
    }
}

/// The top bit of each byte in which two lanes differ.
#[inline(always)]
pub fn differences(a: u64, b: u64) -> u64 {
    ((a ^ b) + LETTER_BITS) & !LETTER_BITS
}

pub fn letters(lanes: &[u64], length: usize) -> impl Iterator<Item = char> {
    lanes.iter().flat_map(|lane| lane.to_le_bytes()).take(length).map(char::from)
}

fn push_codes(lanes: &mut Vec<u64>, codes: &[u8]) -> Result<()> {
    codes.chunks(8).try_for_each(|codes| memory::push(lanes, lane(codes)))
}

/// Up to eight codes as a number. Two loads that overlap beat a loop or a `memcpy`.
#[inline(always)]
fn lane(codes: &[u8]) -> u64 {
    match (codes.first_chunk(), codes.last_chunk()) {
        (Some(&first), Some(&last)) => {
            u64::from(u32::from_le_bytes(first))
                | u64::from(u32::from_le_bytes(last)) << (8 * (codes.len() - 4))
        }
        _ => codes.iter().rev().fold(0, |lane, &code| lane << 8 | u64::from(code)),
    }
}

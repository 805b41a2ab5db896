//! Words of one length, packed eight letters to a `u64`, seven bits a letter.

use multiversion::multiversion;

use super::lanes::{self, LETTER_BITS, lane_of};
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;
use crate::words::WordList;
use crate::words::letters::{self, Letter};

/// `begin` and `end` are packed after the words, so that each has an index.
pub const ENDS: usize = 2;
const CODES: usize = 128;
const NO_CODE: u8 = u8::MAX;

/// The words of a question as they are read.
pub struct Packed {
    pub length: usize,
    /// Each word is `width()` lanes. After `finish_with`, the question's two ends are the last.
    pub lanes: Vec<u64>,
    /// The words beyond ASCII, end to end, until `finish_with` gives their letters codes.
    foreign: Vec<Letter>,
    /// The letter that each code stands for, unless that is ASCII's.
    decoded: Option<Box<[Letter; CODES]>>,
}

impl Packed {
    /// `expected` words is a hint.
    pub fn new(length: usize, expected: usize) -> Self {
        // A list of long words may hold far fewer of this length than the hint says.
        let lanes_each = if length <= 8 { 1 } else { 2 };
        let room = (expected + ENDS).saturating_mul(lanes_each);
        let lanes = memory::reserved(room).unwrap_or_default();
        Self { length, lanes, foreign: Vec::new(), decoded: None }
    }

    pub fn width(&self) -> usize {
        self.length.div_ceil(8)
    }

    #[inline]
    pub fn word_count(&self) -> usize {
        // A division is a fair part of the time that a short list takes.
        if self.length <= 8 { self.lanes.len() } else { self.lanes.len() / self.width() }
    }

    #[inline]
    pub fn word(&self, index: usize) -> &[u64] {
        &self.lanes[index * self.width()..][..self.width()]
    }

    /// The indexes of `begin` and `end`.
    #[inline]
    pub fn ends(&self) -> [usize; 2] {
        let count = self.word_count();
        [count - 2, count - 1]
    }

    /// In lanes, about.
    pub fn size(&self) -> usize {
        self.lanes.len() + self.foreign.len() / 8
    }

    /// Whether `end` is also among the words that were read.
    #[inline]
    pub fn has_the_end(&self) -> bool {
        let [begin, end] = self.ends();
        let (listed, end) = (&self.lanes[..begin * self.width()], self.word(end));
        match end {
            &[lane] => has_lane(listed, lane),
            _ => listed.chunks_exact(end.len()).any(|word| word[0] == end[0] && word == end),
        }
    }

    /// Whether it has at least `count` words, and none of the first that many ends as a line does.
    #[inline(always)]
    pub fn starts_with_no_line(&self, count: usize) -> bool {
        let (width, last) = (self.width(), self.length - 1);
        if let Some(lanes) = self.lanes.get(..count * width) {
            let last_letter = |index| (lanes[index * width + width - 1] >> (8 * (last % 8))) as u8;
            return !(0..count).any(|index| letters::is_line_break(last_letter(index).into()));
        }
        let foreign = self.foreign.chunks(self.length).take(count);
        foreign.filter(|word| !letters::is_line_break(word[last].into())).count() == count
    }

    /// `word` is ASCII, of at most eight letters.
    pub fn has_short_word(&self, word: &str) -> bool {
        word.len() == self.length && has_lane(&self.lanes, lane_of(word.as_bytes()))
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

    /// Lends `fill` room for `most` words of ASCII, and keeps as many as it says that it wrote.
    /// False if it gave up.
    #[inline(always)]
    pub fn push_keys<const N: usize>(
        &mut self,
        most: usize,
        fill: impl FnOnce(&mut [[u64; N]]) -> Option<usize>,
    ) -> Result<bool> {
        let start = self.lanes.len();
        self.lanes.try_reserve(N * most)?;
        self.lanes.resize(start + N * most, 0);
        let count = fill(self.lanes[start..].as_chunks_mut().0);
        self.lanes.truncate(start + N * count.unwrap_or(0));
        Ok(count.is_some())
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

    /// Packs the foreign words, giving their letters the codes that no ASCII letter here has, and
    /// then `ends`. False, with nothing changed, if there are too few codes.
    #[inline]
    pub fn finish_with(&mut self, ends: [&str; 2], watch: &Watch) -> Result<bool> {
        if self.foreign.is_empty() && ends.iter().all(|word| word.len() == self.length) {
            ends.iter().try_for_each(|word| self.push(word))?;
            return Ok(true);
        }
        self.encode_foreign(ends, watch)
    }

    fn encode_foreign(&mut self, ends: [&str; 2], watch: &Watch) -> Result<bool> {
        let end_letters = memory::collect(ends.iter().flat_map(|word| letters::of(word)))?;
        let Some(codes) = self.assign_codes(&end_letters, watch)? else { return Ok(false) };
        let with = |lane: u64, &letter: &Letter| lane << 8 | u64::from(codes[letter as usize]);
        for letters in [std::mem::take(&mut self.foreign), end_letters] {
            for word in letters.chunks(self.length) {
                watch.spend(word.len())?;
                for part in word.chunks(8) {
                    memory::push(&mut self.lanes, part.iter().rev().fold(0, with))?;
                }
            }
        }
        Ok(true)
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

    /// The same two ends, with `lanes` in the place of the other words.
    pub fn with_only(&self, mut lanes: Vec<u64>) -> Result<Self> {
        let ends = &self.lanes[self.lanes.len() - ENDS * self.width()..];
        lanes.try_reserve(ends.len())?;
        lanes.extend_from_slice(ends);
        Ok(Self { length: self.length, lanes, foreign: Vec::new(), decoded: self.decoded.clone() })
    }

    #[inline]
    pub fn letters_of(&self, index: usize) -> impl Iterator<Item = Letter> {
        lanes::codes(self.word(index), self.length).map(|code| match &self.decoded {
            Some(decoded) => decoded[usize::from(code)],
            None => Letter::from(code),
        })
    }

    /// All the words as text again.
    pub fn unpack(&self, watch: &Watch) -> Result<WordList> {
        let mut words = self.spell(&memory::collect(0..self.word_count())?, watch)?;
        for word in self.foreign.chunks(self.length) {
            watch.spend(self.length)?;
            words.push_letters(word.iter().copied(), self.length)?;
        }
        Ok(words)
    }

    /// Some of the packed words as text.
    pub fn spell(&self, indexes: &[usize], watch: &Watch) -> Result<WordList> {
        let spare_bytes = size_of::<Letter>() * self.length;
        let mut words =
            WordList::with_room(indexes.len(), indexes.len() * self.length + spare_bytes)?;
        for &index in indexes {
            watch.spend(self.length)?;
            words.push_letters(self.letters_of(index), self.length)?;
        }
        Ok(words)
    }

    /// Every `gap`th packed word, as one text with a line for each.
    pub fn lines(&self, gap: usize) -> Result<String> {
        let count = self.word_count().div_ceil(gap);
        let mut codes = memory::reserved(count * (8 * self.width() + 1))?;
        for word in self.lanes.chunks_exact(self.width()).step_by(gap) {
            let start = codes.len();
            word.iter().for_each(|lane| codes.extend_from_slice(&lane.to_le_bytes()));
            codes.truncate(start + self.length);
            codes.push(b'\n');
        }
        let Some(decoded) = &self.decoded else {
            return Ok(String::from_utf8(codes).expect("a code has seven bits"));
        };
        let mut text = String::new();
        text.try_reserve_exact(size_of::<Letter>() * codes.len())?;
        for line in codes.chunks(self.length + 1) {
            text.extend(line[..self.length].iter().map(|&code| decoded[usize::from(code)]));
            text.push('\n');
        }
        Ok(text)
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn has_lane(lanes: &[u64], wanted: u64) -> bool {
    // A loop that cannot stop early is vectorised.
    lanes.chunks(256).any(|chunk| chunk.iter().fold(false, |any, &lane| any | (lane == wanted)))
}

fn push_codes(lanes: &mut Vec<u64>, codes: &[u8]) -> Result<()> {
    codes.chunks(8).try_for_each(|codes| memory::push(lanes, lane_of(codes)))
}

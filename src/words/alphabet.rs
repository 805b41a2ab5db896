//! Gives each letter of a script one `char` as its code, which is all that the algorithms see.

use hashbrown::HashTable;

use super::lexicon::hash;
use super::{Script, WordList};
use crate::support::error::{Error, Result};
use crate::support::memory;
use crate::support::watch::Watch;

const SURROGATES: std::ops::Range<u32> = 0xd800..0xe000;
const MAX_LETTERS: u64 = char::MAX as u64 - 0x800;

/// Letters, numbered in the order in which they were first seen.
pub struct Alphabet {
    letters: WordList,
    table: HashTable<u32>,
    /// Spares the letters of one byte a hash.
    ascii: [Option<u32>; 128],
}

impl Alphabet {
    pub fn new() -> Self {
        Self { letters: WordList::new(), table: HashTable::new(), ascii: [None; 128] }
    }

    /// The alphabet of `words`, and each of them in its codes.
    pub fn of(words: &WordList, script: &Script, watch: &Watch) -> Result<(Self, WordList)> {
        let (mut alphabet, mut coded, mut codes) = (Self::new(), WordList::new(), Vec::new());
        for index in 0..words.len() {
            let word = words.get(index);
            watch.spend(1 + word.len())?;
            script
                .split(word, |letter, _| memory::push(&mut codes, code(alphabet.add(letter)?)?))?;
            let count = codes.len();
            coded.push_letters(codes.drain(..), count)?;
        }
        Ok((alphabet, coded))
    }

    /// A letter that is not in this alphabet joins `strangers`. Words that are to be compared with
    /// each other must share those.
    pub fn encode(&self, word: &str, script: &Script, strangers: &mut Self) -> Result<String> {
        let mut coded = String::new();
        script.split(word, |letter, _| {
            let number = match self.number_of(letter) {
                Some(number) => number,
                None => self.letters.len() as u32 + strangers.add(letter)?,
            };
            coded.try_reserve(size_of::<char>())?;
            coded.push(code(number)?);
            Ok(())
        })?;
        Ok(coded)
    }

    /// Whether no letter of a word that [`Self::encode`] gave is a stranger.
    pub fn spells(&self, coded: &str) -> bool {
        let first_stranger = code(self.letters.len() as u32).unwrap_or(char::MAX);
        coded.chars().all(|letter| letter < first_stranger)
    }

    #[inline]
    fn number_of(&self, letter: &str) -> Option<u32> {
        if let &[byte] = letter.as_bytes() {
            return self.ascii[usize::from(byte)];
        }
        let is_it =
            |&number: &u32| self.letters.bytes_of(number as usize).iter().eq(letter.as_bytes());
        self.table.find(hash(letter.as_bytes()), is_it).copied()
    }

    #[inline]
    fn add(&mut self, letter: &str) -> Result<u32> {
        self.number_of(letter).map_or_else(|| self.add_new(letter), Ok)
    }

    #[cold]
    fn add_new(&mut self, letter: &str) -> Result<u32> {
        let number = self.letters.len() as u32;
        self.letters.push(letter)?;
        if let &[byte] = letter.as_bytes() {
            self.ascii[usize::from(byte)] = Some(number);
        }
        let hash_of = |&number: &u32| hash(self.letters.bytes_of(number as usize));
        self.table.try_reserve(1, hash_of).map_err(|_| Error::OutOfMemory)?;
        self.table.insert_unique(hash_of(&number), number, hash_of);
        Ok(number)
    }
}

/// The first letters get one byte each, and so the fast paths of ASCII.
#[inline]
fn code(number: u32) -> Result<char> {
    let skipped = if number < SURROGATES.start { 0 } else { SURROGATES.len() as u32 };
    char::from_u32(number + skipped)
        .ok_or(Error::TooLarge { what: "different letters", limit: MAX_LETTERS })
}

//! Gathers the distinct words of a file, in their order, so that memory follows those alone.

use hashbrown::HashTable;

use super::lexicon::hash;
use super::normalize::{Normalize, is_space};
use super::word_list::WordList;
use crate::support::error::{Error, Result};

/// With its hash, so that the table grows, and most probes fail, without reading a word.
#[derive(Clone, Copy)]
struct Entry {
    hash: u32,
    index: u32,
}

impl Entry {
    /// The table takes a bucket from a hash's low bits and a tag from its high bits.
    fn table_hash(&self) -> u64 {
        u64::from(self.hash).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }
}

pub struct DistinctWords {
    pub words: WordList,
    table: HashTable<Entry>,
    normalize: Normalize,
    keeps_names: bool,
    pub names_left_out: usize,
}

impl DistinctWords {
    pub fn new(normalize: Normalize, keeps_names: bool) -> Self {
        Self {
            words: WordList::new(),
            table: HashTable::new(),
            normalize,
            keeps_names,
            names_left_out: 0,
        }
    }

    /// The index of the word that `text` normalises to, or `None` if that is empty or left out.
    #[inline]
    pub fn add(&mut self, text: &str) -> Result<Option<usize>> {
        if !self.keeps_names && text.contains(marks_a_name) {
            self.names_left_out += 1;
            return Ok(None);
        }
        // The space around an entry is the file's layout, even where its form is to be kept.
        let is_exact = matches!(self.normalize, Normalize::Off);
        let word =
            self.normalize.apply(if is_exact { text.trim_matches(is_space) } else { text })?;
        if word.is_empty() {
            return Ok(None);
        }
        let new = Entry { hash: hash(word.as_bytes()) as u32, index: self.words.len() as u32 };
        let is_same = |old: &Entry| {
            old.hash == new.hash && self.words.bytes_of(old.index as usize) == word.as_bytes()
        };
        if let Some(old) = self.table.find(new.table_hash(), is_same) {
            return Ok(Some(old.index as usize));
        }
        self.words.push(&word)?;
        self.table.try_reserve(1, Entry::table_hash).map_err(|_| Error::OutOfMemory)?;
        self.table.insert_unique(new.table_hash(), new, Entry::table_hash);
        Ok(Some(new.index as usize))
    }
}

/// As in Rome, MP3 and Al's.
fn marks_a_name(character: char) -> bool {
    let is_capital = character.is_uppercase() || !character.to_lowercase().eq([character]);
    is_capital || character.is_numeric() || matches!(character, '\'' | '’')
}

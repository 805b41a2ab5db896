//! Gathers the distinct words of a file, in their order, so that memory follows those alone.

use hashbrown::HashTable;

use super::lexicon::hash;
use super::normalize::{Normalize, is_space};
use super::word_list::WordList;
use crate::support::error::{Error, Result};
use crate::support::memory;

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
    /// The index of the word of each entry that may have a count.
    counted: Vec<Option<u32>>,
}

impl DistinctWords {
    pub fn new(normalize: Normalize, keeps_names: bool) -> Self {
        Self {
            words: WordList::new(),
            table: HashTable::new(),
            normalize,
            keeps_names,
            names_left_out: 0,
            counted: Vec::new(),
        }
    }

    /// Adds an entry whose count, if it has one, is given to `rarity` later.
    pub fn add_counted(&mut self, text: &str) -> Result<()> {
        let index = self.add(text)?;
        memory::push(&mut self.counted, index.map(|index| index as u32))
    }

    /// The rank of each word by its highest count, from 0 for the commonest. Equal counts share a
    /// rank, and NaN is the lowest.
    pub fn rarity(&self, counts: &[f64]) -> Result<Vec<u32>> {
        let lowest = (f64::NEG_INFINITY, 0);
        let mut highest = memory::filled(lowest, self.words.len())?;
        for (&index, &count) in self.counted.iter().zip(counts) {
            if let Some(index) = index {
                let (so_far, _) = highest[index as usize];
                highest[index as usize] = (so_far.max(count), index);
            }
        }
        highest.sort_unstable_by(|(first, _), (second, _)| second.total_cmp(first));
        let mut rarity = memory::filled(0, highest.len())?;
        let ties = highest.chunk_by(|(first, _), (second, _)| first == second);
        for (rank, tie) in ties.enumerate() {
            tie.iter().for_each(|&(_, index)| rarity[index as usize] = rank as u32);
        }
        Ok(rarity)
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

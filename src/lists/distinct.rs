//! Gathers words in their order, and drops the repeats among them.

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use crate::support::error::{Error, Result};
use crate::support::memory;
use crate::support::watch::Watch;
use crate::words::{WordList, hash};

/// Beyond this many words, repeats are dropped as they come, so that they take little memory.
const MOST_UNCHECKED: usize = 1 << 20;
/// With more bits, fewer words share one by chance.
const BITS_A_WORD: usize = 16;

#[derive(Default)]
pub struct Gathered {
    pub words: WordList,
    /// Empty, or the highest count of each word.
    pub counts: Vec<f64>,
    /// How many words there were when repeats were last dropped.
    distinct: usize,
}

impl Gathered {
    /// Either every word has a count, or none has.
    #[inline]
    pub fn push(&mut self, word: &str, count: Option<f64>, watch: &Watch) -> Result<()> {
        self.words.push(word)?;
        count.map_or(Ok(()), |count| memory::push(&mut self.counts, count))?;
        if self.words.len() >= MOST_UNCHECKED + 2 * self.distinct {
            self.drop_repeats(watch)?;
        }
        Ok(())
    }

    /// Whether it has been so long that repeats were dropped, and so may be mostly repeats.
    pub fn has_been_long(&self) -> bool {
        self.distinct > 0
    }

    pub fn drop_repeats(&mut self, watch: &Watch) -> Result<()> {
        let repeats = repeats_in(&self.words, watch)?;
        self.distinct = self.words.len() - repeats.len();
        if repeats.is_empty() {
            return Ok(());
        }
        if !self.counts.is_empty() {
            for &Repeat { index, first } in &repeats {
                self.counts[first as usize] =
                    self.counts[first as usize].max(self.counts[index as usize]);
            }
        }
        let (mut words, mut counts) = (WordList::with_room_for(&self.words)?, Vec::new());
        let mut repeats = repeats.iter().peekable();
        for index in 0..self.words.len() {
            watch.spend(1)?;
            if repeats.next_if(|repeat| repeat.index as usize == index).is_none() {
                words.push(self.words.get(index))?;
                self.counts.get(index).map_or(Ok(()), |&count| memory::push(&mut counts, count))?;
            }
        }
        (self.words, self.counts) = (words, counts);
        Ok(())
    }
}

/// The word at `index` is the one at `first` again.
struct Repeat {
    index: u32,
    first: u32,
}

/// In their order. Most words are alone with their bit of a sieve, which is far cheaper to fill
/// than a table of them all.
fn repeats_in(words: &WordList, watch: &Watch) -> Result<Vec<Repeat>> {
    let hash_of = |&index: &usize| hash(words.bytes_of(index));
    let size = (BITS_A_WORD * words.len()).clamp(64, 1 << 30).next_power_of_two();
    let (mut once, mut again) =
        (memory::filled(0u64, size / 64)?, memory::filled(0u64, size / 64)?);
    let mut bits = memory::reserved(words.len())?;
    for index in 0..words.len() {
        watch.spend(1)?;
        let bit = hash_of(&index) as u32 as usize & (size - 1);
        again[bit / 64] |= once[bit / 64] & 1 << (bit % 64);
        once[bit / 64] |= 1 << (bit % 64);
        bits.push(bit as u32);
    }

    let (mut firsts, mut repeats) = (HashTable::new(), Vec::new());
    for (index, bit) in bits.into_iter().enumerate() {
        if again[bit as usize / 64] >> (bit % 64) & 1 == 0 {
            continue;
        }
        watch.spend(8)?;
        firsts.try_reserve(1, hash_of).map_err(|_| Error::OutOfMemory)?;
        let is_same = |&other: &usize| words.bytes_of(other) == words.bytes_of(index);
        match firsts.entry(hash_of(&index), is_same, hash_of) {
            Entry::Occupied(first) => memory::push(
                &mut repeats,
                Repeat { index: index as u32, first: *first.get() as u32 },
            )?,
            Entry::Vacant(place) => _ = place.insert(index),
        }
    }
    Ok(repeats)
}

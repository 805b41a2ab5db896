//! Puts words in code point order, which for UTF-8 is the order of their bytes.

use std::cmp::Ordering;

use super::{Node, WordList};
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;

/// Fewer words than this are sorted faster by comparing them.
const FEWEST_FOR_RADIX: usize = 256;

/// A word, with eight of its bytes, which settle most comparisons.
#[derive(Clone, Copy)]
struct Keyed {
    key: u64,
    index: u32,
}

/// The words in order without repeats, and the node that each word became.
pub fn sorted(list: WordList, watch: &Watch) -> Result<(WordList, Vec<Node>)> {
    let keyed = (0..list.len()).map(|at| Keyed { key: list.eight_bytes(at, 0), index: at as u32 });
    let compare = |a: &Keyed, b: &Keyed| -> Ordering {
        let bytes = |word: &Keyed| list.bytes_of(word.index as usize);
        a.key.cmp(&b.key).then_with(|| bytes(a).cmp(bytes(b)))
    };
    let mut nodes = memory::collect((0..list.len()).map(Node::new))?;
    if keyed.clone().is_sorted_by(|a, b| compare(a, b).is_lt()) {
        return Ok((list, nodes));
    }
    let mut order = sorted_by_key(memory::collect(keyed)?, watch)?;
    let mut words = WordList::with_room_for(&list)?;
    for ties in order.chunk_by_mut(|a, b| a.key == b.key) {
        watch.spend(ties.len())?;
        if ties.len() > 1 {
            ties.iter_mut().for_each(|word| word.key = list.eight_bytes(word.index as usize, 8));
            watch.sort_by(ties, compare)?;
        }
        for same in ties.chunk_by(|a, b| compare(a, b).is_eq()) {
            same.iter().for_each(|word| nodes[word.index as usize] = Node::new(words.len()));
            words.push(list.get(same[0].index as usize))?;
        }
    }
    Ok((words, nodes))
}

/// A radix sort, from the last byte of the keys to the first.
fn sorted_by_key(mut words: Vec<Keyed>, watch: &Watch) -> Result<Vec<Keyed>> {
    if words.len() < FEWEST_FOR_RADIX {
        words.sort_unstable_by_key(|word| word.key);
        return Ok(words);
    }
    let varying = words.iter().fold(0, |bits, word| bits | (word.key ^ words[0].key));
    let mut spare = watch.filled(words[0], words.len())?;
    for shift in (0..64).step_by(8).filter(|shift| (varying >> shift) as u8 != 0) {
        watch.spend(words.len())?;
        let byte = |word: &Keyed| usize::from((word.key >> shift) as u8);
        let mut places = [0u32; 256];
        words.iter().for_each(|word| places[byte(word)] += 1);
        let mut before = 0;
        for place in &mut places {
            before += std::mem::replace(place, before);
        }
        for word in &words {
            let place = &mut places[byte(word)];
            spare[*place as usize] = *word;
            *place += 1;
        }
        std::mem::swap(&mut words, &mut spare);
    }
    Ok(words)
}

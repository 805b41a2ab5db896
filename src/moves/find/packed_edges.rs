//! Finds the one-letter changes among short words of a to z, which is most of most dictionaries.
//!
//! Such a word fits a `u64` exactly and its cliques are small, so this lists edges directly, with
//! no sorting and no look at the letters. `cliques.rs` takes all other words.

use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;
use crate::words::{Lexicon, Node};

const BITS: usize = 5;
const NONE: u32 = 0;

/// The keys of words of `length` letters, if they all fit.
pub fn keys(lexicon: &Lexicon, nodes: &[Node], length: usize) -> Result<Option<Vec<u64>>> {
    if length * BITS > 64 {
        return Ok(None);
    }
    let mut highest = 0;
    let mut pack = |key: u64, byte: &u8| {
        let letter = byte.wrapping_sub(b'a');
        highest = highest.max(letter);
        key << BITS | u64::from(letter)
    };
    let keys = memory::collect(
        nodes.iter().map(|&node| lexicon.bytes_of(node).iter().fold(0, &mut pack)),
    )?;
    Ok((highest < 26).then_some(keys))
}

/// Buffers that one thread reuses. Rows are counted from 1, so that 0 is none.
#[derive(Default)]
pub struct Chains {
    /// The last row that fell in each slot, and the row that fell there before each row.
    last: Vec<u32>,
    previous: Vec<u32>,
    /// Rows to compare.
    pairs: Vec<(u32, u32)>,
}

impl Chains {
    /// Adds an edge for each two keys that differ only in letter `at`, counted from the right.
    pub fn add_edges(
        &mut self,
        nodes: &[Node],
        keys: &[u64],
        at: usize,
        edges: &mut Vec<[Node; 2]>,
        watch: &Watch,
    ) -> Result<()> {
        let kept = !(31 << (BITS * at));
        let slots = (2 * keys.len()).next_power_of_two();
        let shift = 64 - slots.ilog2();
        memory::refill(&mut self.last, NONE, slots)?;
        memory::refill(&mut self.previous, NONE, keys.len())?;
        memory::refill(&mut self.pairs, (NONE, NONE), keys.len())?;
        let (last, previous, pairs) =
            (&mut self.last[..], &mut self.previous[..], &mut self.pairs[..]);

        // Whether a word has company is a coin toss, so these loops count rather than branch.
        let mut live = 0;
        for ((row, key), previous) in (1..).zip(keys).zip(&mut *previous) {
            let slot = (key & kept).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> shift;
            *previous = std::mem::replace(&mut last[slot as usize], row);
            pairs[live] = (row, *previous);
            live += usize::from(*previous != NONE);
        }
        watch.spend(keys.len())?;
        while live > 0 {
            watch.spend(live)?;
            let mut len = edges.len();
            edges.try_reserve(live)?;
            edges.resize(len + live, [Node(0); 2]);
            for index in 0..std::mem::take(&mut live) {
                let (row, other) = pairs[index];
                let (a, b) = (row as usize - 1, other as usize - 1);
                edges[len] = [nodes[a], nodes[b]];
                len += usize::from((keys[a] ^ keys[b]) & kept == 0);
                pairs[live] = (row, previous[b]);
                live += usize::from(previous[b] != NONE);
            }
            edges.truncate(len);
        }
        Ok(())
    }
}

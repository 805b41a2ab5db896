//! How one word differs from another, for whoever has to say so or draw it.

use super::{Move, Moves};
use crate::support::error::Result;
use crate::support::memory;
use crate::words::letters;

pub struct Difference {
    /// The move that it would be if every kind were allowed.
    pub as_move: Option<Move>,
    /// The places of the second word that stand out: those that changed, or where it grew by one.
    pub marked: Vec<usize>,
    /// The letters that the second word has more than the first.
    pub growth: isize,
}

impl Difference {
    pub fn between(from: &str, to: &str) -> Result<Self> {
        let growth = letters::count(to) as isize - letters::count(from) as isize;
        let marked = match growth {
            0 => {
                let pairs = letters::of(from).zip(letters::of(to)).enumerate();
                memory::collect(
                    pairs.filter_map(|(place, (old, new))| (old != new).then_some(place)),
                )?
            }
            1 => {
                let (shared, ..) = letters::after_shared_start(from, to);
                vec![shared]
            }
            _ => Vec::new(),
        };
        Ok(Self { as_move: Moves::ALL.between(from, to)?, marked, growth })
    }
}

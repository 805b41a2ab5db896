//! How rare the words of a ladder are, in a form that can be compared.

use crate::support::error::Result;
use crate::support::memory;

/// Only this many rarities, the rarest, are compared. That keeps very long ladders linear.
const RARITIES_COMPARED: usize = 32;

/// How many words of a ladder have one rarity.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Share {
    rarity: u32,
    words: u32,
}

/// Where a ladder's shares lie in `Tallies`. They come rarest first, so that lower is better.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    start: usize,
    end: usize,
}

/// The tallies of many ladders, in one allocation.
pub struct Tallies(Vec<Share>);

impl Tallies {
    pub fn new() -> Result<Self> {
        Ok(Self(memory::reserved(128)?))
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    #[inline]
    pub fn shares(&self, tally: Tally) -> &[Share] {
        &self.0[tally.start..tally.end]
    }

    /// A copy of `tally` with one more word of `rarity`.
    #[inline]
    pub fn with_word(&mut self, tally: Tally, rarity: u32) -> Result<Tally> {
        let Self(shares) = self;
        let start = shares.len();
        shares.try_reserve(RARITIES_COMPARED + 1)?;
        shares.extend_from_within(tally.start..tally.end);
        let rarer = shares[start..].iter().take_while(|share| share.rarity > rarity).count();
        match shares.get_mut(start + rarer) {
            Some(share) if share.rarity == rarity => share.words += 1,
            _ => shares.insert(start + rarer, Share { rarity, words: 1 }),
        }
        shares.truncate(start + RARITIES_COMPARED);
        Ok(Tally { start, end: shares.len() })
    }
}

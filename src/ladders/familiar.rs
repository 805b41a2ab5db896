//! The most familiar of the shortest ladders.
//!
//! Of two ladders, the better has the commoner rarest word; then fewer words that rare; then the
//! same for the next rarity, and so on. A tie goes to the alphabetically first.

use crate::ladders::Ladders;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;
use crate::words::Node;

/// The best way from one spot to the end.
#[derive(Clone, Copy)]
struct Way {
    /// The spots of its first word, and of its second.
    first: u32,
    second: Option<u32>,
    tally: Tally,
}

impl Ladders {
    /// The best ladder of `usable` words alone. `rarity` is empty when no commonness is known.
    pub fn most_familiar(
        &self,
        rarity: &[u32],
        usable: impl Fn(Node) -> bool,
        watch: &Watch,
    ) -> Result<Option<Vec<Node>>> {
        let end = self.words.len() - 1;
        let mut ways = memory::filled(None::<Way>, end + 1)?;
        let mut tallies = Tallies::new()?;
        ways[end] = Some(Way { first: end as u32, second: None, tally: Tally::default() });
        for spot in (0..end).rev().filter(|&spot| self.words[spot].is_none_or(&usable)) {
            watch.spend(8 * self.next.row(spot).len())?;
            let onward = self.next.row(spot).iter().filter_map(|&next| ways[next as usize]);
            let Some(best) = onward.min_by_key(|way| (tallies.shares(way.tally), way.first)) else {
                continue;
            };
            let Some(word) = self.words[spot] else {
                ways[spot] = Some(best);
                continue;
            };
            let tally = match rarity.get(word.index()) {
                Some(&rarity) => tallies.with_word(best.tally, rarity)?,
                None => best.tally,
            };
            ways[spot] = Some(Way { first: spot as u32, second: Some(best.first), tally });
        }
        if ways[0].is_none() {
            return Ok(None);
        }
        let mut ladder = memory::reserved(self.steps as usize + 1)?;
        let onward = std::iter::successors(ways[0], |way| ways[way.second? as usize]);
        ladder.extend(onward.filter_map(|way| self.words[way.first as usize]));
        Ok(Some(ladder))
    }
}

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

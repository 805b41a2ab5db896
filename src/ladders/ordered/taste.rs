//! Which word a search tries first, so that its first ladder is one that a person might have made.

use crate::support::splitmix::splitmix;
use crate::words::Node;

/// A word that is a shortcut to an earlier one, as in bat, cat, fat, costs more than the rarest.
const PER_SHORTCUT: u64 = 64;
const RAREST: u64 = 48;
/// Coming close to the goal long before it is due uses up the ways in.
const CROWDING: u64 = 96;
/// A third of `RAREST`: it reorders words that are about as familiar, and no others.
pub const FIRST_NOISE: u64 = 16;
/// Each search that fails raises the noise by this, so that the next strays further from it.
pub const MORE_NOISE: u64 = 4;

#[derive(Clone, Copy)]
pub struct Taste<'a> {
    pub rarity: &'a [u32],
    pub highest_rarity: u32,
    pub seed: u64,
    /// The most that chance adds to a cost.
    pub most_noise: u64,
}

/// What is known of a word that could come next.
pub struct Prospect {
    pub word: Node,
    pub shortcuts: u32,
    pub steps_to_goal: u32,
    /// The steps that the ladder would still have to spend beyond the fewest.
    pub steps_to_spare: u32,
}

impl Taste<'_> {
    pub fn cost(&self, prospect: &Prospect) -> u32 {
        let rarity = self.rarity.get(prospect.word.index()).copied().unwrap_or(0);
        let strangeness = RAREST * u64::from(rarity) / (u64::from(self.highest_rarity) + 1);
        let is_crowding = prospect.steps_to_goal <= 2 && prospect.steps_to_spare > 6;
        let noise = splitmix(self.seed, prospect.word.0.into()) % self.most_noise;
        let cost = PER_SHORTCUT * u64::from(prospect.shortcuts)
            + strangeness
            + if is_crowding { CROWDING } else { 0 }
            + noise;
        u32::try_from(cost).unwrap_or(u32::MAX)
    }
}

//! Exact counts of shortest ladders.

use num_bigint::BigUint;

use crate::ladders::Ladders;
use crate::support::error::{Result, check_limit};
use crate::support::memory;
use crate::support::watch::Watch;

/// A count can have as many bits as a ladder has steps, so counts can outgrow the graph.
const MAX_COUNT_BYTES: u64 = 1 << 30;

/// Counts may grow by 8 MiB before memory is checked again.
const BITS_BETWEEN_CHECKS: u64 = 8 * (8 << 20);

/// The number of ladders onward from each spot.
pub type Counts = Vec<BigUint>;

enum Keep {
    All,
    /// A count is dropped once the last spot that needs it has read it.
    Needed,
}

impl Ladders {
    pub fn total(&self, watch: &Watch) -> Result<BigUint> {
        match self.small_total()? {
            u64::MAX => Ok(self.count(Keep::Needed, watch)?.swap_remove(0)),
            total => Ok(total.into()),
        }
    }

    pub fn counts(&self, watch: &Watch) -> Result<Counts> {
        self.count(Keep::All, watch)
    }

    /// The total, or `u64::MAX` if it is larger.
    pub fn small_total(&self) -> Result<u64> {
        let mut counts = memory::filled(1, self.words.len())?;
        for spot in (0..counts.len() - 1).rev() {
            let onward = self.next.row(spot).iter().map(|&next| counts[next as usize]);
            counts[spot] = onward.fold(0, u64::saturating_add);
        }
        Ok(counts[0])
    }

    fn count(&self, keep: Keep, watch: &Watch) -> Result<Counts> {
        let readers_besides_spots = match keep {
            Keep::All => 1,
            Keep::Needed => 0,
        };
        let mut readers = memory::filled(readers_besides_spots, self.words.len())?;
        self.next.items.iter().for_each(|&spot| readers[spot as usize] += 1);
        let mut counts = memory::filled(BigUint::ZERO, self.words.len())?;
        counts[self.words.len() - 1] = 1u32.into();
        let (mut bits, mut checked) = (1, 0);
        for spot in (0..counts.len() - 1).rev() {
            let mut count = BigUint::ZERO;
            for next in self.next.row(spot).iter().map(|&next| next as usize) {
                watch.spend(8 + counts[next].bits() as usize / 64)?;
                count += &counts[next];
                readers[next] -= 1;
                if readers[next] == 0 {
                    bits -= std::mem::take(&mut counts[next]).bits();
                }
            }
            bits += count.bits();
            check_limit("bytes of ladder counts", bits / 8, MAX_COUNT_BYTES)?;
            if bits > checked + BITS_BETWEEN_CHECKS {
                memory::check_headroom()?;
                checked = bits;
            }
            counts[spot] = count;
        }
        Ok(counts)
    }
}

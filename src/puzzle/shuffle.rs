//! A seeded permutation of `0..len` that gives any place, either way, without being stored.
//!
//! It is a Feistel network with SplitMix64 as its round function. A value that lands beyond `len`
//! goes through again. A seed's puzzles depend on every detail.

use crate::support::splitmix::splitmix;

const ROUNDS: usize = 6;
/// With narrower halves, a Feistel network favours some orders.
const MIN_BITS: u32 = 10;

pub struct Shuffle {
    len: u64,
    keys: [u64; ROUNDS],
    low_bits: u32,
    high_bits: u32,
}

impl Shuffle {
    pub fn new(len: u64, seed: u64) -> Self {
        let bits = len.next_power_of_two().ilog2().max(MIN_BITS);
        let keys = std::array::from_fn(|round| splitmix(seed, round as u64));
        Self { len, keys, low_bits: bits / 2, high_bits: bits - bits / 2 }
    }

    pub fn item_at(&self, place: u64) -> u64 {
        self.permute(place, 0..ROUNDS)
    }

    pub fn place_of(&self, item: u64) -> u64 {
        self.permute(item, (0..ROUNDS).rev())
    }

    #[inline]
    fn permute(&self, value: u64, rounds: impl Iterator<Item = usize> + Clone) -> u64 {
        let (mut high, mut low) = (value >> self.low_bits, value & ((1 << self.low_bits) - 1));
        loop {
            for round in rounds.clone() {
                if round % 2 == 0 {
                    high ^= splitmix(self.keys[round], low) >> (64 - self.high_bits);
                } else {
                    low ^= splitmix(self.keys[round], high) >> (64 - self.low_bits);
                }
            }
            let value = high << self.low_bits | low;
            if value < self.len {
                return value;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn place_of_undoes_item_at() {
        for len in [1, 2, 3, 1023, 1024, 1025, 5000] {
            let shuffle = Shuffle::new(len, len);
            assert!((0..len).all(|place| shuffle.item_at(place) < len
                && shuffle.place_of(shuffle.item_at(place)) == place));
        }
    }
}

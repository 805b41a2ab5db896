//! SplitMix64 (Steele, Lea and Flood, 2014). Seeded puzzles and splits depend on it.

/// Output number `index`, from 0, of the generator started at `seed`.
#[inline]
pub fn splitmix(seed: u64, index: u64) -> u64 {
    let mut z = seed.wrapping_add(index.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ (z >> 31)
}

#[cfg(test)]
mod tests {
    #[test]
    fn matches_the_published_outputs() {
        // The widely published test vector for this seed.
        let published = [6457827717110365317, 3203168211198807973, 9817491932198370423];
        assert_eq!([0, 1, 2].map(|i| super::splitmix(1234567, i)), published);
    }
}

//! A set of the searches in one sweep.

/// The searches in one sweep.
pub const WIDTH: usize = 512;

/// A set of searches.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct SearchSet(pub [u64; WIDTH / 64]);

impl SearchSet {
    pub fn of(searches: &[usize]) -> Self {
        let mut bits = Self::default();
        searches.iter().for_each(|search| bits.0[search / 64] |= 1 << (search % 64));
        bits
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.0.iter().enumerate().flat_map(|(index, &part)| {
            // Clear the lowest set bit repeatedly, and report the position of each.
            let rests = std::iter::successors(Some(part), |rest| Some(rest & rest.wrapping_sub(1)));
            rests
                .take_while(|&rest| rest != 0)
                .map(move |rest| 64 * index + rest.trailing_zeros() as usize)
        })
    }

    #[inline(always)]
    pub fn has(&self, search: usize) -> bool {
        self.0[search / 64] & (1 << (search % 64)) != 0
    }

    #[inline(always)]
    pub fn count(&self) -> u32 {
        self.0.iter().map(|part| part.count_ones()).sum()
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, part| any | part) == 0
    }

    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        self.0 = std::array::from_fn(|part| self.0[part] | other.0[part]);
    }

    #[inline(always)]
    pub fn without(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|part| self.0[part] & !other.0[part]))
    }
}

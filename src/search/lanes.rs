//! A word as `u64` lanes: a byte for each letter, the first lowest, padded with zeros.

/// The bits of a lane that letters use.
pub const LETTER_BITS: u64 = 0x7f7f_7f7f_7f7f_7f7f;

/// Up to eight codes as a lane. Two loads that overlap beat a loop or a `memcpy`.
#[inline(always)]
pub fn lane_of(codes: &[u8]) -> u64 {
    match (codes.first_chunk(), codes.last_chunk()) {
        (Some(&first), Some(&last)) => {
            let last_starts_at = 8 * (codes.len() - 4);
            u64::from(u32::from_le_bytes(first))
                | u64::from(u32::from_le_bytes(last)) << last_starts_at
        }
        _ => codes.iter().rev().fold(0, |lane, &code| lane << 8 | u64::from(code)),
    }
}

/// A word whose codes take `N` lanes.
#[inline(always)]
pub fn key_of<const N: usize>(codes: &[u8]) -> [u64; N] {
    if N == 1 {
        return [lane_of(codes); N];
    }
    // The last lane is loaded whole, and the codes of the lane before it are shifted out.
    let whole =
        |start: usize| u64::from_le_bytes(std::array::from_fn(|at| codes[start..start + 8][at]));
    let repeated = 8 * N - codes.len();
    std::array::from_fn(|lane| {
        if lane + 1 < N { whole(8 * lane) } else { whole(codes.len() - 8) >> (8 * repeated) }
    })
}

#[inline]
pub fn codes(word: &[u64], length: usize) -> impl Iterator<Item = u8> {
    (0..length).map(|place| (word[place / 8] >> (place % 8 * 8)) as u8)
}

#[inline(always)]
pub fn letter<const N: usize>(word: &[u64; N], place: u8) -> u8 {
    // The remainder changes nothing, but spares a bounds check.
    (word[usize::from(place / 8) % N] >> (place % 8 * 8)) as u8
}

/// `word` with `offset` added to the letter at `place`.
#[inline(always)]
pub fn add<const N: usize>(word: &[u64; N], place: u8, offset: u64) -> [u64; N] {
    let mut word = *word;
    let lane = &mut word[usize::from(place / 8) % N];
    *lane = lane.wrapping_add(offset << (place % 8 * 8));
    word
}

/// The top bit of each byte in which two lanes differ: adding 127 carries into it unless the
/// difference is 0.
#[inline(always)]
pub fn differences(a: u64, b: u64) -> u64 {
    ((a ^ b) + LETTER_BITS) & !LETTER_BITS
}

#[inline]
pub fn one_letter_apart(a: &[u64], b: &[u64]) -> bool {
    let mut differing = a.iter().zip(b).filter(|(a, b)| a != b);
    differing.next().is_some_and(|(&a, &b)| differences(a, b).is_power_of_two())
        && differing.next().is_none()
}

/// A hash of the bytes that are not `ignored`, whose high bits are the good ones.
#[inline(always)]
pub fn hash_ignoring<const N: usize>(word: &[u64; N], ignored: u64) -> u64 {
    word.iter().fold(0, |hash: u64, lane| {
        (hash.rotate_left(29) ^ (lane | ignored)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    })
}

//! Finds the lines of a text, 64 bytes at a time.
//!
//! Words are so short that searching for each line's end costs more than reading the word. Here
//! each block of the text becomes two masks, and a line's letters are counted from their bits.

use multiversion::multiversion;
use wide::i8x16;

use crate::support::error::Result;
use crate::support::watch::Watch;

const BLOCK: usize = 64;
/// The bytes that are scanned before the lines found in them are handed over.
const BATCH: usize = 32 * BLOCK;

/// Calls `take` with the number, from 0, and the text of each line. With a `length`, only those of
/// that many code points are taken. A carriage return stays in its line, but is not counted.
#[inline(always)]
pub fn for_each<'a>(
    text: &'a str,
    length: Option<usize>,
    watch: &Watch,
    mut take: impl FnMut(usize, &'a str) -> Result<()>,
) -> Result<()> {
    let (mut open, mut found) = (OpenLine::default(), [Line::default(); BATCH]);
    let mut scan = |offset: usize, blocks: &[[u8; BLOCK]]| {
        watch.spend(BATCH / 4)?;
        let count = find_lines(blocks, offset, length, &mut open, &mut found);
        // The padding after the text holds only empty lines.
        let mut lines = found[..count].iter().filter(|line| line.start < text.len());
        lines.try_for_each(|line| take(line.number, &text[line.start..line.end]))
    };
    let (blocks, rest) = text.as_bytes().as_chunks::<BLOCK>();
    for (index, batch) in blocks.chunks(BATCH / BLOCK).enumerate() {
        scan(index * BATCH, batch)?;
    }
    let mut last = [b'\n'; BLOCK];
    last[..rest.len()].copy_from_slice(rest);
    scan(text.len() - rest.len(), &[last])
}

#[derive(Clone, Copy, Default)]
struct Line {
    number: usize,
    start: usize,
    end: usize,
}

/// The line whose end has not been reached.
#[derive(Clone, Copy, Default)]
struct OpenLine {
    number: usize,
    start: usize,
    letters: usize,
}

/// Writes the wanted lines that end in `blocks` to the start of `found`, and returns how many.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn find_lines(
    blocks: &[[u8; BLOCK]],
    offset: usize,
    length: Option<usize>,
    open: &mut OpenLine,
    found: &mut [Line; BATCH],
) -> usize {
    let (mut line, mut count) = (*open, 0);
    for (index, block) in blocks.iter().enumerate() {
        let Masks { mut ends, mut letters } = Masks::of(block);
        while ends != 0 {
            let end = offset + index * BLOCK + ends.trailing_zeros() as usize;
            let up_to_the_end = ends ^ (ends - 1);
            line.letters += (letters & up_to_the_end).count_ones() as usize;
            // Whether a line is wanted is hard to predict, so it is written and then perhaps kept.
            found[count % BATCH] = Line { number: line.number, start: line.start, end };
            count += usize::from(length.is_none_or(|length| line.letters == length));
            line = OpenLine { number: line.number + 1, start: end + 1, letters: 0 };
            letters &= !up_to_the_end;
            ends &= ends - 1;
        }
        line.letters += letters.count_ones() as usize;
    }
    *open = line;
    count
}

/// A bit for each byte of a block.
struct Masks {
    ends: u64,
    /// The first byte of each code point, other than a line's end or a carriage return.
    letters: u64,
}

impl Masks {
    #[inline(always)]
    fn of(block: &[u8; BLOCK]) -> Self {
        let (mut ends, mut others) = (0, 0);
        for (index, part) in block.as_chunks::<16>().0.iter().enumerate() {
            let bytes = i8x16::new(part.map(u8::cast_signed));
            let is = |byte: u8| bytes.simd_eq(i8x16::splat(byte.cast_signed()));
            let is_a_later_byte = bytes.simd_lt(i8x16::splat(0b1100_0000_u8.cast_signed()));
            ends |= u64::from(is(b'\n').to_bitmask()) << (16 * index);
            others |= u64::from((is(b'\r') | is_a_later_byte).to_bitmask()) << (16 * index);
        }
        Self { ends, letters: !(ends | others) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::splitmix::splitmix;

    #[test]
    fn the_lines_are_those_of_the_standard_library() {
        let pieces = ["\n", "\n", "\r\n", "a", "bc", "é", "山", "😀", &"long".repeat(20)];
        for seed in 0..300 {
            let piece = |at| pieces[splitmix(seed, at) as usize % pieces.len()];
            let text: String = (0..seed * seed / 100).map(piece).collect();
            for length in [None, Some(0), Some(1), Some(3), Some(81)] {
                let mut found = Vec::new();
                let take = |number, line| {
                    found.push((number, line));
                    Ok(())
                };
                for_each(&text, length, &Watch::never(), take).unwrap();
                let letters = |line: &str| line.chars().filter(|&letter| letter != '\r').count();
                let all = text.split_terminator('\n').enumerate();
                let wanted = all.filter(|(_, line)| length.is_none_or(|n| letters(line) == n));
                assert_eq!(found, wanted.collect::<Vec<_>>());
            }
        }
    }
}

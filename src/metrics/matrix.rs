//! The distance from each of some words to each of others.
//!
//! A sweep searches from a stripe of columns. It keeps the distances as binary digits, a bit for
//! each search, so that a visit costs a few ORs and each row of the stripe is written only once.

use std::ops::Add;
use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashMap;

use crate::graph::Graph;
use crate::support::error::Result;
use crate::support::watch::Watch;
use crate::support::{memory, parallel};
use crate::traverse::all_pairs::AllPairs;
use crate::traverse::sweep::{Bits, Sweep, WIDTH};
use crate::words::Node;

pub trait Entry: Copy + Send + Sync + From<i8> + TryFrom<u32> + Add<Output = Self> {}
impl Entry for i16 {}
impl Entry for i32 {}

/// Fills `matrix` row by row, with -1 where there is no ladder or a word is `None`. Returns false,
/// and leaves it unusable, if some distance does not fit an entry.
pub fn distance_matrix<T: Entry>(
    graph: &Graph,
    rows: &[Option<Node>],
    columns: &[Option<Node>],
    matrix: &mut [T],
    workers: usize,
    watch: &Watch,
) -> Result<bool> {
    if matrix.is_empty() {
        return Ok(true);
    }
    let mut has_a_column = memory::filled(false, graph.components.members.len())?;
    columns
        .iter()
        .flatten()
        .for_each(|&word| has_a_column[graph.components.of[word] as usize] = true);
    let is_in_reach = |word: &Node| has_a_column[graph.components.of[*word] as usize];
    let components = graph.components.members.iter().filter(|members| is_in_reach(&members[0]));
    let all = AllPairs::new(&graph.links, components, |_| false, watch)?;
    let numbers = graph.links.numbers_of(&all.words)?;
    let renumbered = |words: &[Option<Node>]| {
        memory::collect(words.iter().map(|word| word.filter(is_in_reach).map(|word| numbers[word])))
    };
    let (rows, columns) = (renumbered(rows)?, renumbered(columns)?);
    let mut is_row = memory::filled(false, all.words.len())?;
    rows.iter().flatten().for_each(|&word| is_row[word] = true);

    let stripes = stripes(matrix, columns.len(), watch)?;
    let sources = memory::collect(columns.chunks(WIDTH))?;
    let by_thread = parallel::fold(
        stripes.len(),
        workers,
        watch,
        |watch| Ok((Sweep::new(&all.links, watch)?, Digits::new(all.words.len(), watch)?)),
        |(sweep, digits), task, watch| {
            digits.measure(sweep, sources[task], &is_row, watch)?;
            let mut stripe = stripes[task].lock().unwrap_or_else(PoisonError::into_inner);
            digits.write(&rows, &mut stripe, watch)
        },
    )?;
    Ok(by_thread.iter().all(|(_, digits)| T::try_from(digits.greatest).is_ok()))
}

/// For each `WIDTH` columns, their part of every row. Only one task ever locks a stripe.
fn stripes<'a, T>(
    matrix: &'a mut [T],
    width: usize,
    watch: &Watch,
) -> Result<Vec<Mutex<Vec<&'a mut [T]>>>> {
    let mut stripes = memory::collect((0..width.div_ceil(WIDTH)).map(|_| Vec::new()))?;
    for row in matrix.chunks_mut(width) {
        watch.spend(stripes.len())?;
        for (stripe, part) in stripes.iter_mut().zip(row.chunks_mut(WIDTH)) {
            memory::push(stripe, part)?;
        }
    }
    memory::collect(stripes.into_iter().map(Mutex::new))
}

/// The distances from one stripe of columns.
struct Digits {
    /// By word: the searches that reached it.
    reached: Vec<Bits>,
    /// By binary digit, lowest first, and by word: the searches whose distance has a 1 there.
    planes: Vec<Vec<Bits>>,
    /// Over all stripes so far.
    greatest: u32,
}

impl Digits {
    fn new(words: usize, watch: &Watch) -> Result<Self> {
        Ok(Self { reached: watch.filled(Bits::default(), words)?, planes: Vec::new(), greatest: 0 })
    }

    fn measure(
        &mut self,
        sweep: &mut Sweep,
        sources: &[Option<Node>],
        is_row: &[bool],
        watch: &Watch,
    ) -> Result<()> {
        for plane in self.planes.iter_mut().chain([&mut self.reached]) {
            watch.spend(plane.len())?;
            plane.fill(Bits::default());
        }
        // A word may be in several columns.
        let mut starts = FxHashMap::<Node, Bits>::default();
        for (search, source) in sources.iter().enumerate() {
            if let Some(word) = *source {
                self.reached[word].add(&Bits::of(&[search]));
                starts.insert(word, self.reached[word]);
            }
        }
        sweep.run(starts.into_iter(), u32::MAX, watch, |word, steps, searches| {
            if is_row[word] { self.record(word, steps, searches, watch) } else { Ok(()) }
        })
    }

    #[inline(always)]
    fn record(&mut self, word: Node, steps: u32, searches: &Bits, watch: &Watch) -> Result<()> {
        self.greatest = self.greatest.max(steps);
        while steps >> self.planes.len() != 0 {
            self.planes.push(watch.filled(Bits::default(), self.reached.len())?);
        }
        self.reached[word].add(searches);
        for (digit, plane) in self.planes.iter_mut().enumerate() {
            if steps & (1 << digit) != 0 {
                plane[word].add(searches);
            }
        }
        Ok(())
    }

    fn write<T: Entry>(
        &self,
        rows: &[Option<Node>],
        stripe: &mut [&mut [T]],
        watch: &Watch,
    ) -> Result<()> {
        if T::try_from(self.greatest).is_err() {
            return Ok(());
        }
        let bits_of_byte: [[T; 8]; 256] =
            std::array::from_fn(|byte| std::array::from_fn(|bit| T::from((byte >> bit & 1) as i8)));
        for (row, part) in rows.iter().zip(stripe) {
            watch.spend(WIDTH / 8)?;
            let Some(word) = row.filter(|&word| !self.reached[word].is_empty()) else {
                part.fill(T::from(-1));
                continue;
            };
            let mut entries = [T::from(0); WIDTH];
            for plane in self.planes.iter().rev() {
                update(&mut entries, &plane[word], &bits_of_byte, |entry, bit| entry + entry + bit);
            }
            let or_none = |entry, is_reached| entry + T::from(-1) + is_reached;
            update(&mut entries, &self.reached[word], &bits_of_byte, or_none);
            part.copy_from_slice(&entries[..part.len()]);
        }
        Ok(())
    }
}

/// Combines each entry with its search's bit, eight at a time so that the loop is vectorised.
#[inline(always)]
fn update<T: Entry>(
    entries: &mut [T; WIDTH],
    bits: &Bits,
    bits_of_byte: &[[T; 8]; 256],
    combine: impl Fn(T, T) -> T,
) {
    let bytes = bits.0.map(u64::to_le_bytes);
    for (eight, &byte) in entries.as_chunks_mut::<8>().0.iter_mut().zip(bytes.as_flattened()) {
        let bits = bits_of_byte[usize::from(byte)];
        *eight = std::array::from_fn(|at| combine(eight[at], bits[at]));
    }
}

//! The distance from each of some words to each of others.
//!
//! A sweep searches from a stripe of columns. It keeps the distances as binary digits, a bit for
//! each search, so that a visit costs a few ORs and each row of the stripe is written only once.

use std::ops::Add;
use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashMap;

use crate::graph::{Graph, Start};
use crate::links::OUTSIDE;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;
use crate::traverse::all_pairs::AllPairs;
use crate::traverse::bits::{Bits, WIDTH};
use crate::traverse::sweep::Sweep;
use crate::words::Node;

pub trait Entry: Copy + Ord + Send + Sync + From<i8> + TryFrom<u32> + Add<Output = Self> {}
impl Entry for i16 {}
impl Entry for i32 {}

/// Up to `WIDTH` columns, and their part of every row. Only one task ever locks that.
struct Stripe<'a, T> {
    columns: &'a [Start],
    parts: Mutex<Vec<&'a mut [T]>>,
}

/// Fills `matrix` row by row, with -1 where there is no ladder. Returns false, and leaves it
/// unusable, if some distance does not fit an entry.
///
/// Distances are symmetric, so the outsiders may be among the rows or among the columns.
pub fn distance_matrix<T: Entry>(
    graph: &Graph,
    rows: &[Start],
    columns: &[Start],
    matrix: &mut [T],
    workers: usize,
    watch: &Watch,
) -> Result<bool> {
    if matrix.is_empty() {
        return Ok(true);
    }
    let mut has_a_column = memory::filled(false, graph.components.members.len())?;
    for &word in columns.iter().flat_map(Start::sources) {
        has_a_column[graph.components.of[word] as usize] = true;
    }
    let components = graph.components.members.iter().zip(has_a_column);
    let in_reach = components.filter_map(|(members, has_a_column)| has_a_column.then_some(members));
    let all = AllPairs::new(&graph.links, in_reach, |_| false, watch)?;
    let numbers = graph.links.numbers_of(&all.words)?;
    let (rows, columns) =
        (renumbered(rows, &numbers, watch)?, renumbered(columns, &numbers, watch)?);
    let mut is_row = memory::filled(false, all.words.len())?;
    rows.iter().flat_map(Start::sources).for_each(|&word| is_row[word] = true);

    let takes_a_step_first = |start: &Start| start.lead() > 0 && !start.sources().is_empty();
    let lead = u32::from(rows.iter().chain(&columns).any(takes_a_step_first));
    let fit = |digits: &Digits| T::try_from(digits.greatest + lead).is_ok();
    let by_thread = all.sweep_each(
        &stripes(matrix, &columns, watch)?,
        workers,
        watch,
        |watch| Digits::new(all.words.len(), watch),
        |digits, sweep, stripe, watch| {
            digits.measure(sweep, stripe.columns, &is_row, watch)?;
            if fit(digits) { digits.write(&rows, stripe, watch) } else { Ok(()) }
        },
    )?;
    Ok(by_thread.iter().all(fit))
}

/// A word that has no number becomes an outsider with no neighbours.
fn renumbered(starts: &[Start], numbers: &[Node], watch: &Watch) -> Result<Vec<Start>> {
    let mut renumbered = memory::reserved(starts.len())?;
    for start in starts {
        watch.spend(start.sources().len())?;
        let sources = start.sources().iter().map(|&word| numbers[word]);
        renumbered.push(match start {
            &Start::Word(word) if numbers[word] != OUTSIDE => Start::Word(numbers[word]),
            _ => Start::Outsider(memory::collect(sources.filter(|&number| number != OUTSIDE))?),
        });
    }
    Ok(renumbered)
}

fn stripes<'a, T>(
    matrix: &'a mut [T],
    columns: &'a [Start],
    watch: &Watch,
) -> Result<Vec<Stripe<'a, T>>> {
    let mut parts = memory::collect(columns.chunks(WIDTH).map(|_| Vec::new()))?;
    for row in matrix.chunks_mut(columns.len()) {
        watch.spend(parts.len())?;
        for (stripe, part) in parts.iter_mut().zip(row.chunks_mut(WIDTH)) {
            memory::push(stripe, part)?;
        }
    }
    let stripes = columns.chunks(WIDTH).zip(parts);
    memory::collect(stripes.map(|(columns, parts)| Stripe { columns, parts: Mutex::new(parts) }))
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
        columns: &[Start],
        is_row: &[bool],
        watch: &Watch,
    ) -> Result<()> {
        for plane in self.planes.iter_mut().chain([&mut self.reached]) {
            watch.spend(plane.len())?;
            plane.fill(Bits::default());
        }
        // A word may be in several columns.
        let mut starts = FxHashMap::<Node, Bits>::default();
        for (search, column) in columns.iter().enumerate() {
            watch.spend(column.sources().len())?;
            starts.try_reserve(column.sources().len())?;
            for &word in column.sources() {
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

    fn write<T: Entry>(&self, rows: &[Start], stripe: &Stripe<T>, watch: &Watch) -> Result<()> {
        let bits_of_byte: [[T; 8]; 256] =
            std::array::from_fn(|byte| std::array::from_fn(|bit| T::from((byte >> bit & 1) as i8)));
        let (none, one) = (T::from(-1), T::from(1));
        let outsiders = stripe.columns.iter().enumerate().filter(|(_, column)| column.lead() > 0);
        let outsiders = memory::collect(outsiders.map(|(search, _)| search))?;
        let mut parts = stripe.parts.lock().unwrap_or_else(PoisonError::into_inner);
        for (row, part) in rows.iter().zip(parts.iter_mut()) {
            watch.spend(WIDTH / 8 * (1 + row.sources().len()))?;
            match *row {
                Start::Word(word) if !self.reached[word].is_empty() => {
                    part.copy_from_slice(&self.entries(word, &bits_of_byte)[..part.len()]);
                    for &search in
                        outsiders.iter().filter(|&&search| self.reached[word].has(search))
                    {
                        part[search] = part[search] + one;
                    }
                }
                Start::Word(_) => part.fill(none),
                Start::Outsider(ref neighbours) => {
                    part.fill(none);
                    for &neighbour in neighbours {
                        for (least, steps) in
                            part.iter_mut().zip(self.entries(neighbour, &bits_of_byte))
                        {
                            if steps != none && (*least == none || steps < *least) {
                                *least = steps + one;
                            }
                        }
                    }
                }
            }
        }
        Ok(())
    }

    /// The steps from each search's sources to `word`.
    #[inline(always)]
    fn entries<T: Entry>(&self, word: Node, bits_of_byte: &[[T; 8]; 256]) -> [T; WIDTH] {
        let mut entries = [T::from(0); WIDTH];
        for plane in self.planes.iter().rev() {
            update(&mut entries, &plane[word], bits_of_byte, |entry, bit| entry + entry + bit);
        }
        let or_none = |entry, is_reached| entry + T::from(-1) + is_reached;
        update(&mut entries, &self.reached[word], bits_of_byte, or_none);
        entries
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

//! The distance from each of some words to each of others.
//!
//! A sweep searches from a stripe of columns. It keeps the distances as binary digits, a bit for
//! each search, so that a visit costs a few ORs and each row of the stripe is written only once.

use std::ops::{Add, Shl};
use std::sync::{Mutex, PoisonError};

use multiversion::multiversion;
use rustc_hash::FxHashMap;

use crate::graph::Graph;
use crate::links::Links;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;
use crate::traverse::Start;
use crate::traverse::all_pairs::AllPairs;
use crate::traverse::search_set::{SearchSet, WIDTH};
use crate::traverse::sweep::Sweep;
use crate::words::Node;

/// The bytes of a `SearchSet`.
const BYTES: usize = WIDTH / 8;
/// The lowest bit of each byte.
const LOWEST_BITS: u64 = 0x0101_0101_0101_0101;

pub trait Entry:
    Copy
    + Ord
    + Send
    + Sync
    + From<i8>
    + From<u8>
    + TryFrom<u32>
    + Add<Output = Self>
    + Shl<u8, Output = Self>
{
    /// The length of the longest ladder that fits has wrapped, and this brings it back.
    fn one_less(self) -> Self;
}

impl Entry for i16 {
    fn one_less(self) -> Self {
        self.wrapping_sub(1)
    }
}

impl Entry for i32 {
    fn one_less(self) -> Self {
        self.wrapping_sub(1)
    }
}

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
    for component in columns.iter().flat_map(|column| graph.components_of(column)) {
        has_a_column[component as usize] = true;
    }
    let components = graph.components.members.iter().zip(has_a_column);
    let in_reach = components.filter_map(|(members, has_a_column)| has_a_column.then_some(members));
    let all = AllPairs::new(&graph.links, in_reach, |_| false, watch)?;
    let (rows, columns) = (renumbered(rows, &all, watch)?, renumbered(columns, &all, watch)?);
    let mut is_needed = memory::filled(false, all.links.node_count())?;
    for node in rows.iter().flat_map(Start::nodes) {
        if !std::mem::replace(&mut is_needed[*node], true) {
            all.links.words_at(node).iter().for_each(|&word| is_needed[word] = true);
        }
    }

    let takes_a_step_first = |row: &Start| row.lead() > 0 && !row.nodes().is_empty();
    let lead = u32::from(rows.iter().any(takes_a_step_first));
    let fit = |digits: &Digits| T::try_from(digits.greatest + lead).is_ok();
    let by_thread = all.sweep_each(
        &stripes(matrix, &columns, watch)?,
        workers,
        watch,
        |_| Ok(Digits::new(all.words.len())),
        |digits, sweep, stripe, watch| {
            digits.measure(sweep, stripe.columns, &is_needed, watch)?;
            if fit(digits) { write(digits, &all.links, &rows, stripe, watch) } else { Ok(()) }
        },
    )?;
    Ok(by_thread.iter().all(fit))
}

fn renumbered(starts: &[Start], all: &AllPairs, watch: &Watch) -> Result<Vec<Start>> {
    let mut renumbered = memory::reserved(starts.len())?;
    for start in starts {
        watch.spend(start.nodes().len())?;
        renumbered.push(all.renumbered(start)?);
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

/// The lengths of the ladders from one stripe of columns: one more than the steps, or 0 for none.
struct Digits {
    word_count: usize,
    /// By binary digit, lowest first, and by word: the searches whose length has a 1 there.
    planes: Vec<Vec<SearchSet>>,
    /// The most steps, over all stripes so far.
    greatest: u32,
}

impl Digits {
    fn new(word_count: usize) -> Self {
        Self { word_count, planes: Vec::new(), greatest: 0 }
    }

    fn measure(
        &mut self,
        sweep: &mut Sweep,
        columns: &[Start],
        is_needed: &[bool],
        watch: &Watch,
    ) -> Result<()> {
        for plane in &mut self.planes {
            watch.spend(plane.len())?;
            plane.fill(SearchSet::default());
        }
        let searches = columns.iter().enumerate().map(|(index, column)| (search_of(index), column));
        for (search, column) in searches.clone() {
            if let Start::Word(word) = *column {
                self.record(word, 0, &SearchSet::of(&[search]), watch)?;
            }
        }
        sweep.run_from(
            searches,
            watch,
            // Only if it is inlined does it get the sweep's wide vectors.
            #[inline(always)]
            |word, steps, searches| {
                if is_needed[word] { self.record(word, steps, searches, watch) } else { Ok(()) }
            },
        )
    }

    #[inline(always)]
    fn record(
        &mut self,
        word: Node,
        steps: u32,
        searches: &SearchSet,
        watch: &Watch,
    ) -> Result<()> {
        self.greatest = self.greatest.max(steps);
        let mut ones = steps + 1;
        if ones >> self.planes.len() != 0 {
            self.make_room_for(ones, watch)?;
        }
        while ones != 0 {
            self.planes[ones.trailing_zeros() as usize][word].add(searches);
            ones &= ones - 1;
        }
        Ok(())
    }

    #[cold]
    fn make_room_for(&mut self, length: u32, watch: &Watch) -> Result<()> {
        while length >> self.planes.len() != 0 {
            self.planes.push(watch.filled(SearchSet::default(), self.word_count)?);
        }
        Ok(())
    }

    #[inline(always)]
    fn has_reached(&self, word: Node) -> bool {
        self.planes.iter().any(|plane| !plane[word].is_empty())
    }

    /// The steps from each column to `word`, for as many columns as there are `entries`.
    #[inline(always)]
    fn unpack<T: Entry>(&self, word: Node, entries: &mut [T]) {
        for (bit, entries) in entries.chunks_mut(BYTES).enumerate() {
            let mut lengths = [T::from(0u8); BYTES];
            for eight_planes in self.planes.chunks(8).rev() {
                let highest_first = eight_planes.iter().rev().map(|plane| &plane[word]);
                for (length, byte) in lengths.iter_mut().zip(gathered(highest_first, bit)) {
                    *length = (*length << 8) + T::from(byte);
                }
            }
            for (entry, length) in entries.iter_mut().zip(lengths) {
                *entry = length.one_less();
            }
        }
    }

    /// Lowers each of `least` to the steps from its column to `word`, where those are fewer.
    #[inline(always)]
    fn keep_nearest<T: Entry>(&self, word: Node, least: &mut [T]) {
        let steps = &mut [T::from(0u8); WIDTH][..least.len()];
        self.unpack(word, steps);
        keep_least(least, steps);
    }
}

/// The first 64 columns take the lowest bit of each byte, the next 64 the second bit, and so on.
/// One shift and one mask then unpack 64 columns that lie side by side.
fn search_of(column: usize) -> usize {
    8 * (column % BYTES) + column / BYTES
}

/// For each byte, the number whose binary digits are its `bit` in each of up to eight `planes`.
#[inline(always)]
fn gathered<'a>(planes: impl Iterator<Item = &'a SearchSet>, bit: usize) -> [u8; BYTES] {
    let mut numbers = [0; BYTES / 8];
    for plane in planes {
        numbers = std::array::from_fn(|at| numbers[at] << 1 | plane.0[at] >> bit & LOWEST_BITS);
    }
    let bytes = numbers.map(u64::to_le_bytes);
    std::array::from_fn(|at| bytes.as_flattened()[at])
}

/// Fills the stripe's part of every row.
#[multiversion(targets("x86_64+avx2"))]
fn write<T: Entry>(
    digits: &Digits,
    links: &Links,
    rows: &[Start],
    stripe: &Stripe<T>,
    watch: &Watch,
) -> Result<()> {
    let none = T::from(-1i8);
    // Many outsiders may share a hub, which has many members.
    let mut by_hub = FxHashMap::<Node, [T; WIDTH]>::default();
    let mut parts = stripe.parts.lock().unwrap_or_else(PoisonError::into_inner);
    for (row, part) in rows.iter().zip(parts.iter_mut()) {
        watch.spend(WIDTH / 8 * (1 + row.nodes().len()))?;
        match *row {
            Start::Word(word) if digits.has_reached(word) => digits.unpack(word, part),
            Start::Word(_) => part.fill(none),
            Start::Outsider(ref nodes) => {
                part.fill(none);
                for &node in nodes {
                    if !links.is_hub(node) {
                        digits.keep_nearest(node, part);
                        continue;
                    }
                    if !by_hub.contains_key(&node) {
                        let mut least = [none; WIDTH];
                        for &member in links.of(node) {
                            watch.spend(WIDTH / 8)?;
                            digits.keep_nearest(member, &mut least[..part.len()]);
                        }
                        by_hub.try_reserve(1)?;
                        by_hub.insert(node, least);
                    }
                    keep_least(part, &by_hub[&node]);
                }
                part.iter_mut().for_each(|steps| *steps = one_step_more(*steps));
            }
        }
    }
    Ok(())
}

#[inline(always)]
fn one_step_more<T: Entry>(steps: T) -> T {
    steps + T::from(i8::from(steps != T::from(-1i8)))
}

#[inline(always)]
fn keep_least<T: Entry>(least: &mut [T], others: &[T]) {
    let none = T::from(-1i8);
    for (least, &other) in least.iter_mut().zip(others) {
        // -1 is below every distance, so it loses to any by being the lesser.
        let (lesser, greater) = (other.min(*least), other.max(*least));
        *least = if lesser == none { greater } else { lesser };
    }
}

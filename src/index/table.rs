//! The index of one component.

use multiversion::multiversion;
use rustc_hash::FxHashMap;

use super::block::{self, Block};
use super::labels::Labeller;
use super::landmarks::Landmarks;
use crate::links::OUTSIDE;
use crate::support::error::Result;
use crate::support::rows::Rows;
use crate::traverse::Start;
use crate::words::Node;

pub struct Table {
    /// The number here of each of the component's nodes.
    numbers: FxHashMap<Node, Node>,
    landmarks: Landmarks,
    labels: Rows<Block>,
}

impl Table {
    pub fn new(finished: Labeller) -> Result<Self> {
        let (labels, mut numbers) = (finished.labels()?, FxHashMap::default());
        numbers.try_reserve(labels.len())?;
        let numbered = (0..).map(Node).zip(finished.all.numbers);
        numbers.extend(numbered.filter(|&(_, number)| number != OUTSIDE));
        Ok(Self { numbers, landmarks: finished.landmarks, labels })
    }

    /// `end` is in the component.
    #[inline]
    pub fn distance(&self, start: &Start, end: Node) -> Option<u32> {
        let end = self.numbers[&end];
        let inside = start.nodes().iter().filter_map(|node| self.numbers.get(node));
        let halves = inside.map(|&node| halves_between(self, node, end)).min()?;
        // A hub is half a step further than its nearest member, so this rounds down.
        Some(u32::from(halves / 2) + start.lead())
    }
}

#[multiversion(targets("x86_64+avx512bw+avx512vl", "x86_64+avx2"))]
fn halves_between(table: &Table, a: Node, b: Node) -> u16 {
    let (ours, theirs) = (table.labels.row(a.index()), table.labels.row(b.index()));
    table.landmarks.halves_between(a, b).min(block::halves_through(ours, theirs))
}

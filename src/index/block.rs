//! A node's labels as they are kept: in blocks that vector instructions compare all at once.

use std::array::from_fn;

/// In one block.
pub const LABELS: usize = 16;
/// More halves of a step than any ladder through a landmark has.
pub const FAR: u16 = 1000;

/// The distance to one root. Roots are numbered in the order in which they were searched from.
#[derive(Clone, Copy)]
pub struct Label {
    pub root: u16,
    pub halves: u16,
}

/// Labels in the order of their roots.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Block {
    roots: [u16; LABELS],
    halves: [u16; LABELS],
}

impl Block {
    #[inline(always)]
    fn halves_through(&self, other: &Self) -> u16 {
        // A block has no root twice, so each of ours finds at most one of the other's.
        let mut others = [FAR; LABELS];
        for (&root, &halves) in other.roots.iter().zip(&other.halves) {
            others = from_fn(|at| if self.roots[at] == root { halves } else { others[at] });
        }
        self.halves.iter().zip(others).map(|(ours, other)| ours + other).fold(FAR, u16::min)
    }
}

pub fn blocks(labels: &[Label]) -> impl ExactSizeIterator<Item = Block> {
    labels.chunks(LABELS).map(|labels| {
        let label = |at| labels.get(at).copied().unwrap_or(Label { root: u16::MAX, halves: FAR });
        Block { roots: from_fn(|at| label(at).root), halves: from_fn(|at| label(at).halves) }
    })
}

/// The halves in the shortest ladder through a root that both have; `FAR` if there is none.
#[inline(always)]
pub fn halves_through(ours: &[Block], theirs: &[Block]) -> u16 {
    let (mut least, mut our_place, mut their_place) = (FAR, 0, 0);
    while let (Some(our), Some(their)) = (ours.get(our_place), theirs.get(their_place)) {
        least = least.min(our.halves_through(their));
        // As in a merge, the block that ends first is done with.
        let ours_ends_first = our.roots[LABELS - 1] < their.roots[LABELS - 1];
        our_place += usize::from(ours_ends_first);
        their_place += usize::from(!ours_ends_first);
    }
    least
}

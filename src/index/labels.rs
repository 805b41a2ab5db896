//! Pruned labels (Akiba, Iwata and Yoshida, "Fast Exact Shortest-Path Distance Queries on Large
//! Networks by Pruned Landmark Labeling", 2013), for the shortest ladders that pass no landmark.
//!
//! Each node in turn is the root of a search, which labels what it reaches with its distance, and
//! stops wherever the landmarks and the earlier labels already give that distance. Any two nodes
//! then have a landmark or a root in common on one of their shortest ladders.
//!
//! Distances here are in halves of a step, since word, hub, word is one step.

use multiversion::multiversion;

use super::block::{Block, FAR, LABELS, Label, blocks};
use super::landmarks::Landmarks;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::rows::Rows;
use crate::support::watch::Watch;
use crate::traverse::all_pairs::AllPairs;
use crate::words::Node;

/// To look at a node costs about as much as for a plain search to reach this many words,
const WORK_PER_NODE: usize = 6;
/// and one more for so many of its labels.
const LABELS_PER_WORK: usize = 4;
/// The mark of a landmark or of an earlier root: every ladder through it is known.
const DONE: u16 = u16::MAX;

/// An index in the making.
pub struct Labeller {
    pub all: AllPairs,
    pub landmarks: Landmarks,
    /// Those still to be searched from, last first.
    roots: Vec<Node>,
    labels: Vec<Vec<Label>>,
    /// What the labels so far will fill.
    blocks: usize,
    /// What they have cost, in words reached by a plain search.
    pub work: u64,
    /// The number of this search and of its root, from 1, and the last search to reach each node.
    search: u16,
    reached_by: Vec<u16>,
    /// From this root to each earlier one that it has a label of.
    halves_to_roots: Vec<u16>,
    /// The nodes at this distance from the root, half a step further, and a step further.
    levels: [Vec<Node>; 3],
}

impl Labeller {
    pub fn new(all: AllPairs, landmarks: Landmarks, watch: &Watch) -> Result<Self> {
        let (links, nodes) = (&all.links, all.links.node_count());
        let (known, others) = Landmarks::split(&all);
        let mut reached_by = memory::filled(0, nodes)?;
        known.iter().for_each(|&word| reached_by[word] = DONE);
        // Hubs come first: until a clique's hub is a root, each member labels all the others.
        let mut hubs = memory::collect((links.word_count..nodes).map(Node::new))?;
        watch.sort_by(&mut hubs, |&a, &b| links.of(b).len().cmp(&links.of(a).len()))?;
        Ok(Self {
            roots: memory::collect(hubs.iter().chain(others).rev().copied())?,
            labels: memory::filled(Vec::new(), nodes)?,
            blocks: 0,
            work: 0,
            search: 0,
            reached_by,
            halves_to_roots: memory::filled(FAR, nodes)?,
            levels: [memory::reserved(nodes)?, memory::reserved(nodes)?, memory::reserved(nodes)?],
            all,
            landmarks,
        })
    }

    /// False if every node has been a root. After an error, the labeller is of no more use.
    pub fn search_from_the_next_root(&mut self, watch: &Watch) -> Result<bool> {
        let Some(root) = self.roots.pop() else { return Ok(false) };
        search_from(self, root, watch).map(|()| true)
    }

    /// What the rows and the labels so far will take.
    pub fn bytes(&self) -> usize {
        self.landmarks.bytes() + self.blocks * size_of::<Block>()
    }

    pub fn labels(&self) -> Result<Rows<Block>> {
        let mut labels = Rows::with_capacity(self.labels.len(), self.blocks)?;
        self.labels.iter().try_for_each(|row| labels.push(blocks(row)))?;
        Ok(labels)
    }

    fn set_halves_to_roots(&mut self, root: Node, halves: impl Fn(&Label) -> u16) {
        for label in &self.labels[root] {
            self.halves_to_roots[usize::from(label.root)] = halves(label);
        }
    }

    #[inline(always)]
    fn is_known(&mut self, root: Node, node: Node, halves: u16) -> bool {
        self.work += (WORK_PER_NODE + self.labels[node].len() / LABELS_PER_WORK) as u64;
        let through = |label: &Label| self.halves_to_roots[usize::from(label.root)] + label.halves;
        self.landmarks.halves_between(root, node) <= halves
            || self.labels[node].iter().map(through).fold(FAR, u16::min) <= halves
    }

    /// Labels `node`, and goes on from it.
    #[inline(always)]
    fn label(&mut self, node: Node, halves: u16) -> Result<()> {
        let (links, labels) = (&self.all.links, &mut self.labels[node]);
        self.blocks += usize::from(labels.len().is_multiple_of(LABELS));
        memory::push(labels, Label { root: self.search, halves })?;
        for &next in links.of(node) {
            if self.reached_by[next] < self.search {
                self.reached_by[next] = self.search;
                let is_half_a_step = links.is_hub(node) || links.is_hub(next);
                self.levels[if is_half_a_step { 1 } else { 2 }].push(next);
            }
        }
        Ok(())
    }
}

#[multiversion(targets("x86_64+avx512bw", "x86_64+avx2"))]
fn search_from(labeller: &mut Labeller, root: Node, watch: &Watch) -> Result<()> {
    labeller.search += 1;
    labeller.reached_by[root] = DONE;
    labeller.set_halves_to_roots(root, |label| label.halves);
    labeller.levels[0].push(root);
    let mut halves = 0;
    while labeller.levels.iter().any(|level| !level.is_empty()) {
        while let Some(node) = labeller.levels[0].pop() {
            watch.spend(16)?;
            if !labeller.is_known(root, node, halves) {
                labeller.label(node, halves)?;
            }
        }
        labeller.levels.rotate_left(1);
        halves += 1;
    }
    labeller.set_halves_to_roots(root, |_| FAR);
    Ok(())
}

//! Each node's steps to the best-linked words of its component. Most shortest ladders pass one.

use crate::support::error::Result;
use crate::support::watch::Watch;
use crate::traverse::all_pairs::AllPairs;
use crate::traverse::search_set::WIDTH;
use crate::traverse::sweep::one_search_each;
use crate::words::Node;

/// Two such distances add up within a byte.
const MOST_STEPS: u8 = 127;

/// A place that no landmark has holds `MOST_STEPS`. A hub has the steps of its nearest member.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([u8; WIDTH]);

pub struct Landmarks {
    rows: Vec<Row>,
    word_count: usize,
}

impl Landmarks {
    /// The words that are landmarks, and the others. The best-linked of each come first.
    pub fn split(all: &AllPairs) -> (&[Node], &[Node]) {
        all.by_degree.items.split_at(all.words.len().min(WIDTH))
    }

    /// `None` if some word is more than `MOST_STEPS` from a landmark.
    pub fn new(all: &AllPairs, watch: &Watch) -> Result<Option<Self>> {
        let (landmarks, word_count) = (Self::split(all).0, all.words.len());
        let mut rows = watch.filled(Row([MOST_STEPS; WIDTH]), all.links.node_count())?;
        landmarks.iter().enumerate().for_each(|(place, &word)| rows[word].0[place] = 0);
        let (sources, too_far) = (one_search_each(landmarks), u32::from(MOST_STEPS) + 1);
        let mut deepest = 0;
        all.new_sweep(watch)?.run(sources, too_far, watch, |word, steps, searches| {
            deepest = steps;
            let row = &mut rows[word].0;
            searches.iter().for_each(|place| row[place] = steps as u8);
            watch.spend(16)
        })?;
        for hub in (word_count..rows.len()).map(Node::new) {
            for &member in all.links.of(hub) {
                watch.spend(16)?;
                rows[hub].0 = std::array::from_fn(|at| rows[hub].0[at].min(rows[member].0[at]));
            }
        }
        Ok((deepest < too_far).then_some(Self { rows, word_count }))
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.rows[..])
    }

    /// The halves of a step in the shortest ladder that passes a landmark.
    #[inline(always)]
    pub fn halves_between(&self, a: Node, b: Node) -> u16 {
        let sums = self.rows[a].0.iter().zip(&self.rows[b].0).map(|(a, b)| a + b);
        let half_if_a_hub = |node: Node| u16::from(node.index() >= self.word_count);
        2 * u16::from(sums.fold(u8::MAX, u8::min)) + half_if_a_hub(a) + half_if_a_hub(b)
    }
}

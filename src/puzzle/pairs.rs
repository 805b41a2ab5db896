//! Numbers the pairs that might be puzzles: two endpoints that common words connect.

use super::filters::Filters;
use crate::graph::Graph;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::rows::Rows;
use crate::support::watch::Watch;
use crate::traverse::components::Components;
use crate::words::Node;

pub struct Pairs {
    /// The endpoints of each component of the common words, alphabetically, where it has a pair.
    pub groups: Rows<Node>,
    /// The number of each group's first pair, and lastly the number of pairs.
    firsts: Vec<u64>,
}

/// An endpoint's group, and its index there.
#[derive(Clone, Copy)]
pub struct Seat {
    pub group: u32,
    pub index: u32,
}

impl Pairs {
    pub fn new(graph: &Graph, filters: &Filters, watch: &Watch) -> Result<Self> {
        let is_endpoint = |&word: &Node| filters.is_endpoint(graph, word);
        let mut endpoints = memory::collect(filters.endpoints.iter().filter(is_endpoint))?;
        let components = Components::new(
            &graph.links,
            endpoints.iter().copied(),
            |word| filters.is_common(word),
            watch,
        )?;
        watch
            .sort_by(&mut endpoints, |&a, &b| (components.of[a], a).cmp(&(components.of[b], b)))?;
        let are_connected = |&a: &Node, &b: &Node| components.of[a] == components.of[b];
        let (mut groups, mut firsts) = (Rows::default(), vec![0]);
        for group in endpoints.chunk_by(are_connected).filter(|group| group.len() > 1) {
            let next = firsts[groups.len()] + triangle(group.len() as u64);
            memory::push(&mut firsts, next)?;
            groups.push(group.iter().copied())?;
        }
        Ok(Self { groups, firsts })
    }

    pub fn count(&self) -> u64 {
        self.firsts[self.groups.len()]
    }

    pub fn words(&self, number: u64) -> (Node, Node) {
        let group = self.firsts.partition_point(|&first| first <= number) - 1;
        let within = number - self.firsts[group];
        // Pairs are numbered by their later word, so this undoes `triangle`.
        let later = (8 * within + 1).isqrt().div_ceil(2);
        let words = self.groups.row(group);
        (words[(within - triangle(later)) as usize], words[later as usize])
    }

    /// `a` and `b` are in one group.
    #[inline]
    pub fn number(&self, a: Seat, b: Seat) -> u64 {
        self.firsts[a.group as usize]
            + triangle(a.index.max(b.index).into())
            + u64::from(a.index.min(b.index))
    }
}

/// The pairs among `count` things.
fn triangle(count: u64) -> u64 {
    count * count.saturating_sub(1) / 2
}

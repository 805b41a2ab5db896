//! Adjacency lists whose size is linear in the letters.
//!
//! A small clique is written out edge by edge, which is fastest to search. A large one becomes a
//! hub: an extra node linked to each member. Word, hub, word is one step.

use crate::support::error::{Result, check_limit};
use crate::support::memory;
use crate::support::rows::Rows;
use crate::support::watch::Watch;
use crate::words::Node;

/// Changing a letter within a to z never makes a hub.
const LARGEST_PLAIN_CLIQUE: usize = 26;
/// The number of a node that a part of the graph does not have.
pub const OUTSIDE: Node = Node(u32::MAX);

/// What one thread found. No edge is here twice, or also in a clique.
pub struct Connections {
    pub edges: Vec<[Node; 2]>,
    pub cliques: Rows<Node>,
}

/// A row for each word, and then one for each hub.
pub struct Links {
    pub rows: Rows<Node>,
    pub word_count: usize,
}

impl Links {
    pub fn new(word_count: usize, found: &[Connections], watch: &Watch) -> Result<Self> {
        let cliques = found.iter().flat_map(|part| part.cliques.iter());
        let edges = found.iter().flat_map(|part| part.edges.chunks(4096));
        let is_hub = |clique: &[Node]| clique.len() > LARGEST_PLAIN_CLIQUE;

        // `bounds` holds each row's length, then its end, and once the row is filled its start.
        let mut bounds = memory::filled(0, word_count)?;
        let mut total = 0;
        for edges in edges.clone() {
            watch.spend(edges.len())?;
            edges.as_flattened().iter().for_each(|&word| bounds[word] += 1);
            total += 2 * edges.len() as u64;
        }
        for clique in cliques.clone() {
            watch.spend(clique.len())?;
            let each = if is_hub(clique) { 1 } else { clique.len() as u32 - 1 };
            clique.iter().for_each(|&word| bounds[word] += each);
            total += u64::from(each) * clique.len() as u64;
            if is_hub(clique) {
                memory::push(&mut bounds, clique.len() as u32)?;
                total += clique.len() as u64;
            }
        }
        check_limit("links", total, u32::MAX.into())?;
        bounds.try_reserve_exact(1)?;
        bounds.push(0);
        for row in 1..bounds.len() {
            bounds[row] += bounds[row - 1];
        }

        let mut items = watch.filled(Node(0), total as usize)?;
        let (ends, places) = (&mut bounds[..], &mut items[..]);
        let mut link = |a: Node, b: Node| {
            for (from, to) in [(a, b), (b, a)] {
                ends[from] -= 1;
                places[ends[from] as usize] = to;
            }
        };
        for edges in edges {
            watch.spend(4 * edges.len())?;
            edges.iter().for_each(|&[a, b]| link(a, b));
        }
        let mut hub = Node::new(word_count);
        for clique in cliques {
            watch.spend(4 * clique.len())?;
            for (index, &word) in clique.iter().enumerate() {
                let others = if is_hub(clique) { &[hub] } else { &clique[..index] };
                others.iter().for_each(|&other| link(word, other));
            }
            if is_hub(clique) {
                hub = Node::new(hub.index() + 1);
            }
        }
        Ok(Self { rows: Rows { bounds, items }, word_count })
    }

    pub fn node_count(&self) -> usize {
        self.rows.len()
    }

    /// The work of looking at every node and link once.
    pub fn size(&self) -> u64 {
        (self.node_count() + self.rows.items.len()) as u64
    }

    pub fn has_hubs(&self) -> bool {
        self.node_count() > self.word_count
    }

    #[inline]
    pub fn is_hub(&self, node: Node) -> bool {
        node.index() >= self.word_count
    }

    /// A word's hubs and plain neighbours, or a hub's members, in no fixed order.
    #[inline]
    pub fn of(&self, node: Node) -> &[Node] {
        self.rows.row(node.index())
    }

    #[inline]
    pub fn hubs_of(&self, word: Node) -> impl Iterator<Item = Node> {
        self.of(word).iter().copied().filter(|&node| self.is_hub(node))
    }

    /// A hub's members, or else the word itself.
    #[inline]
    pub fn words_at<'a>(&'a self, node: &'a Node) -> &'a [Node] {
        if self.is_hub(*node) { self.of(*node) } else { std::slice::from_ref(node) }
    }

    /// Each neighbour of `word` once, in no fixed order.
    pub fn neighbours(&self, word: Node) -> impl Iterator<Item = Node> {
        // With no hub to look out for, a loop over the row is a plain one.
        let row = self.of(word);
        let (plain, mixed) = if self.has_hubs() { (&[][..], row) } else { (row, &[][..]) };
        let behind_mixed = mixed.iter().flat_map(|node| self.words_at(node));
        plain.iter().chain(behind_mixed.filter(move |&&other| other != word)).copied()
    }

    /// How many neighbours `word` has, without listing them.
    pub fn degree(&self, word: Node) -> u64 {
        let behind =
            |&node: &Node| if self.is_hub(node) { self.of(node).len() as u64 - 1 } else { 1 };
        self.of(word).iter().map(behind).sum()
    }

    pub fn edge_count(&self) -> u64 {
        let plain_ends = u64::from(self.rows.bounds[self.word_count]);
        let hub_sizes = self.rows.iter().skip(self.word_count).map(|members| members.len() as u64);
        // Each member of a hub has `size - 1` edges there, and one link in `plain_ends` for them.
        let ends_within_hubs: u64 = hub_sizes.map(|size| size * (size - 1) - size).sum();
        (plain_ends + ends_within_hubs) / 2
    }

    /// The links among `words`, with `words[i]` renumbered `i`. Links to other words are dropped.
    /// An outsider, given by its neighbours in order, becomes one more word after them. With the
    /// links comes each node's new number, or else `OUTSIDE`.
    pub fn among(
        &self,
        words: &[Node],
        outsiders_neighbours: Option<&[Node]>,
        watch: &Watch,
    ) -> Result<(Self, Vec<Node>)> {
        let mut numbers = memory::filled(OUTSIDE, self.node_count())?;
        words.iter().zip(0..).for_each(|(&word, number)| numbers[word] = Node(number));
        let outsider = Node::new(words.len());
        let word_count = words.len() + usize::from(outsiders_neighbours.is_some());
        let mut hubs = Vec::new();
        for hub in words.iter().filter(|_| self.has_hubs()).flat_map(|&word| self.hubs_of(word)) {
            if numbers[hub] == OUTSIDE {
                numbers[hub] = Node::new(word_count + hubs.len());
                memory::push(&mut hubs, hub)?;
            }
        }

        let inside = |node: &Node| Some(numbers[*node]).filter(|&number| number != OUTSIDE);
        let link_count = words.iter().map(|&word| self.of(word).len()).sum();
        let mut rows = Rows::with_capacity(word_count + hubs.len(), link_count)?;
        for word in words {
            watch.spend(self.of(*word).len())?;
            if outsiders_neighbours.is_some_and(|neighbours| neighbours.binary_search(word).is_ok())
            {
                memory::push(&mut rows.items, outsider)?;
            }
            rows.push(self.of(*word).iter().filter_map(inside))?;
        }
        for row in outsiders_neighbours.into_iter().chain(hubs.iter().map(|&hub| self.of(hub))) {
            watch.spend(row.len())?;
            rows.push(row.iter().filter_map(inside))?;
        }
        Ok((Self { rows, word_count }, numbers))
    }
}

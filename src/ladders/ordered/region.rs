//! The part of a graph that an order could use, renumbered as a graph of its own.

use super::reach::words_in_reach;
use super::{Order, blocks};
use crate::graph::Graph;
use crate::links::{Links, OUTSIDE};
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;
use crate::traverse::bfs::{Bfs, Side};
use crate::words::Node;

pub struct Region {
    pub links: Links,
    /// The graph's own number for each word. An outsider comes after them, and has none.
    pub words: Vec<Node>,
    /// The words that the ladder must stand on, in order: its begin, those of `via`, and its end.
    pub stops: Vec<Node>,
    /// For each word, its index among the stops, if it is one.
    pub stop_at: Vec<Option<u32>>,
    /// Words that lie on no path between the ends.
    pub dead_ends: Vec<Node>,
    /// If every ladder's steps are even, 0; if they are all odd, 1.
    parity: Option<u32>,
}

impl Region {
    /// `None` if some stop is plainly out of reach.
    pub fn new(graph: &Graph, order: &Order, watch: &Watch) -> Result<Option<Self>> {
        let words = words_in_reach(graph, order, watch)?;
        let sources = order.start.sources(&graph.links)?;
        let outsiders_neighbours = order.start.word().is_none().then_some(&sources[..]);
        let (links, numbers) = graph.links.among(&words, outsiders_neighbours, watch)?;
        let begin = order.start.word().map_or(Node::new(words.len()), |word| numbers[word]);
        let later = order.via.iter().chain([&order.end]).map(|&word| numbers[word]);
        let stops = memory::collect([begin].into_iter().chain(later))?;
        if stops.contains(&OUTSIDE) {
            return Ok(None);
        }

        let mut stop_at = memory::filled(None, links.word_count)?;
        stops.iter().zip(0..).for_each(|(&stop, index)| stop_at[stop] = Some(index));
        Ok(Some(Self { links, words, stops, stop_at, dead_ends: Vec::new(), parity: None }))
    }

    /// Finds the dead ends and the parity, which an easy order can do without. False if a stop
    /// turns out to be a dead end.
    pub fn find_dead_ends(&mut self, watch: &Watch) -> Result<bool> {
        let (begin, end) = (self.stops[0], self.stops[self.stops.len() - 1]);
        let is_on_a_path = blocks::on_some_path(&self.links, begin, end, watch)?;
        if !self.stops.iter().all(|&stop| is_on_a_path[stop]) {
            return Ok(false);
        }
        let words = (0..self.links.word_count).map(Node::new);
        self.dead_ends = memory::collect(words.filter(|&word| !is_on_a_path[word]))?;
        self.parity = parity(&self.links, &self.dead_ends, begin, end, watch)?;
        Ok(true)
    }

    /// No ladder can take more steps than this.
    pub fn most_steps(&self) -> u32 {
        (self.links.word_count - self.dead_ends.len() - 1) as u32
    }

    pub fn has_the_parity_for(&self, steps: u32) -> bool {
        self.parity.is_none_or(|parity| steps % 2 == parity)
    }

    /// A ladder in the graph's own numbers, without its first word if that is an outsider.
    pub fn in_the_graph(&self, ladder: impl Iterator<Item = Node>) -> impl Iterator<Item = Node> {
        ladder.filter_map(|word| self.words.get(word.index()).copied())
    }
}

/// Where every move goes between an even and an odd distance from `begin`, as in a hypercube, all
/// ladders have the parity of the shortest.
fn parity(
    links: &Links,
    dead_ends: &[Node],
    begin: Node,
    end: Node,
    watch: &Watch,
) -> Result<Option<u32>> {
    if links.has_hubs() {
        return Ok(None);
    }
    let parity_within = |steps: u32| {
        Bfs::with(links, |bfs| {
            bfs.leave_out(dead_ends.iter().copied());
            bfs.flood(links, &[begin], steps, watch)?;
            let stays_level = |&word: &Node| {
                let is_level = |&other: &Node| bfs.is_at(other, Side::Begin, bfs.depth_of(word));
                links.of(word).iter().any(is_level)
            };
            let is_layered = !bfs.flooded().iter().any(stays_level);
            Ok(is_layered.then(|| if bfs.has_reached(end) { bfs.depth_of(end) % 2 } else { 0 }))
        })
    };
    // Among real words, two neighbours of `begin` are nearly always neighbours of each other.
    if parity_within(1)?.is_none() { Ok(None) } else { parity_within(u32::MAX) }
}

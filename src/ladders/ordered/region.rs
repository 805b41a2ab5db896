//! The part of a graph that an order could use, renumbered as a graph of its own.

use super::reach::words_in_reach;
use super::{Order, blocks};
use crate::graph::{Graph, Start};
use crate::links::Links;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::rows::Rows;
use crate::support::watch::Watch;
use crate::traverse::bfs::Bfs;
use crate::words::Node;

const OUTSIDE: Node = Node(u32::MAX);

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
        let mut numbers = memory::filled(OUTSIDE, graph.links.node_count())?;
        words.iter().zip(0..).for_each(|(&word, number)| numbers[word] = Node(number));
        let (begin, outsiders_neighbours) = match order.start {
            Start::Word(word) => (numbers[*word], None),
            Start::Outsider(neighbours) => (Node::new(words.len()), Some(&neighbours[..])),
        };
        let later = order.via.iter().chain([&order.end]).map(|&word| numbers[word]);
        let stops = memory::collect([begin].into_iter().chain(later))?;
        if stops.contains(&OUTSIDE) {
            return Ok(None);
        }

        let links = links_among(&graph.links, &words, outsiders_neighbours, numbers, watch)?;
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
    pub fn in_the_graph(&self, ladder: impl Iterator<Item = Node>) -> Result<Vec<Node>> {
        memory::collect(ladder.filter_map(|word| self.words.get(word.index()).copied()))
    }
}

/// The links among `words`, which have their `numbers`. An outsider and the hubs come after them.
fn links_among(
    links: &Links,
    words: &[Node],
    outsiders_neighbours: Option<&[Node]>,
    mut numbers: Vec<Node>,
    watch: &Watch,
) -> Result<Links> {
    let outsider = Node::new(words.len());
    let word_count = words.len() + usize::from(outsiders_neighbours.is_some());
    let mut hubs = Vec::new();
    for hub in words.iter().filter(|_| links.has_hubs()).flat_map(|&word| links.hubs_of(word)) {
        if numbers[hub] == OUTSIDE {
            numbers[hub] = Node::new(word_count + hubs.len());
            memory::push(&mut hubs, hub)?;
        }
    }
    let inside = |node: &Node| Some(numbers[*node]).filter(|&number| number != OUTSIDE);
    let link_count = words.iter().map(|&word| links.of(word).len()).sum();
    let mut rows = Rows::with_capacity(word_count + hubs.len(), link_count)?;
    for word in words {
        watch.spend(links.of(*word).len())?;
        if outsiders_neighbours.is_some_and(|neighbours| neighbours.binary_search(word).is_ok()) {
            memory::push(&mut rows.items, outsider)?;
        }
        rows.push(links.of(*word).iter().filter_map(inside))?;
    }
    for row in outsiders_neighbours.into_iter().chain(hubs.iter().map(|&hub| links.of(hub))) {
        rows.push(row.iter().filter_map(inside))?;
    }
    Ok(Links { rows, word_count })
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
    Bfs::with(links, |bfs| {
        bfs.leave_out(dead_ends.iter().copied());
        bfs.flood(links, &[begin], u32::MAX, watch)?;
        let stays_level = |&word: &Node| {
            let is_level = |&other: &Node| {
                !bfs.is_left_out(other) && bfs.depth_of(other) == bfs.depth_of(word)
            };
            links.of(word).iter().any(is_level)
        };
        Ok((!bfs.flooded().iter().any(stays_level)).then(|| bfs.depth_of(end) % 2))
    })
}

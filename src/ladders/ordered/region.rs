//! The part of a graph that an order could use, renumbered as a graph of its own.

use super::{Order, blocks};
use crate::graph::{Graph, Start};
use crate::links::{Links, Moves};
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
        let mut moves = moves_among(&graph.links, &words, &numbers, watch)?;

        let (begin, count) = match order.start {
            Start::Word(word) => (numbers[*word], words.len()),
            Start::Outsider(neighbours) => {
                let outsider = Node::new(words.len());
                for &word in neighbours.iter().filter(|&&word| numbers[word] != OUTSIDE) {
                    memory::push(&mut moves.edges, [outsider, numbers[word]])?;
                }
                (outsider, words.len() + 1)
            }
        };
        let later = order.via.iter().chain([&order.end]).map(|&word| numbers[word]);
        let stops = memory::collect([begin].into_iter().chain(later))?;
        if stops.contains(&OUTSIDE) {
            return Ok(None);
        }

        let links = Links::new(count, &[moves], watch)?;
        let end = numbers[order.end];
        let is_on_a_path = blocks::on_some_path(&links, begin, end, watch)?;
        if !stops.iter().all(|&stop| is_on_a_path[stop]) {
            return Ok(None);
        }
        let dead_ends =
            memory::collect((0..count).map(Node::new).filter(|&word| !is_on_a_path[word]))?;
        let mut stop_at = memory::filled(None, count)?;
        stops.iter().zip(0..).for_each(|(&stop, index)| stop_at[stop] = Some(index));
        let parity = parity(&links, &dead_ends, begin, end, watch)?;
        Ok(Some(Self { links, words, stops, stop_at, dead_ends, parity }))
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

/// The usable words that are near enough to the end.
fn words_in_reach(graph: &Graph, order: &Order, watch: &Watch) -> Result<Vec<Node>> {
    let mut named = memory::collect(order.via.iter().copied())?;
    if let Start::Word(begin) = order.start {
        memory::push(&mut named, *begin)?;
    }
    named.sort_unstable();
    let left_out = order.left_out(graph)?;
    Bfs::with(&graph.links, |bfs| {
        bfs.leave_out(left_out.into_iter().filter(|word| named.binary_search(word).is_err()));
        bfs.flood(&graph.links, &[order.end], *order.steps.end(), watch)?;
        memory::collect(bfs.flooded().iter().copied())
    })
}

fn moves_among(links: &Links, words: &[Node], numbers: &[Node], watch: &Watch) -> Result<Moves> {
    let mut moves = Moves { edges: Vec::new(), cliques: Rows::default() };
    let mut is_copied = memory::filled(false, links.node_count() - links.word_count)?;
    for &word in words {
        watch.spend(links.of(word).len())?;
        for &other in links.of(word) {
            if !links.is_hub(other) {
                // `OUTSIDE` is above every number, so this also drops the links that leave.
                if numbers[other] < numbers[word] {
                    memory::push(&mut moves.edges, [numbers[word], numbers[other]])?;
                }
            } else if !std::mem::replace(&mut is_copied[other.index() - links.word_count], true) {
                let members = links.of(other).iter().map(|&member| numbers[member]);
                moves.cliques.push(members.filter(|&member| member != OUTSIDE))?;
            }
        }
    }
    Ok(moves)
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

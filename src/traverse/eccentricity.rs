//! Bounds on how far each word is from the furthest of a set of targets (Takes and Kosters,
//! "Determining the Diameter of Small World Networks", 2011).
//!
//! One search gives that distance, the eccentricity, for its source. The triangle inequality then
//! bounds it for every other word.

use std::cmp::Reverse;

use crate::graph::Graph;
use crate::links::Links;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;
use crate::traverse::bfs::Bfs;
use crate::words::Node;

pub struct Candidate {
    pub word: Node,
    pub low: u32,
    pub high: u32,
}

pub struct Bounds<'a> {
    links: &'a Links,
    targets: &'a [Node],
    /// The targets still of interest, in their order. The caller removes the others.
    pub candidates: Vec<Candidate>,
    from_edge: bool,
}

impl<'a> Bounds<'a> {
    /// `targets` are all in one component.
    pub fn new(graph: &'a Graph, targets: &'a [Node]) -> Result<Self> {
        let candidates = memory::collect(targets.iter().map(|&word| Candidate {
            word,
            low: 0,
            high: u32::MAX,
        }))?;
        Ok(Self { links: &graph.links, targets, candidates, from_edge: false })
    }

    /// Searches from one candidate, in turn the most central and the most remote, and returns it
    /// with its eccentricity.
    pub fn tighten(&mut self, watch: &Watch) -> Result<Option<(Node, u32)>> {
        let degree = |candidate: &Candidate| self.links.of(candidate.word).len();
        let source = match self.from_edge {
            true => self.candidates.iter().max_by_key(|word| (word.high, Reverse(word.word))),
            false => self.candidates.iter().min_by_key(|word| (word.low, Reverse(degree(word)))),
        };
        let Some(&Candidate { word: source, .. }) = source else { return Ok(None) };
        self.from_edge = !self.from_edge;
        Bfs::with(self.links, |bfs| {
            bfs.flood(self.links, &[source], u32::MAX, watch)?;
            let eccentricity =
                self.targets.iter().map(|&word| bfs.depth_of(word)).fold(0, u32::max);
            for candidate in &mut self.candidates {
                let steps = bfs.depth_of(candidate.word);
                candidate.low = candidate.low.max(steps).max(eccentricity - steps);
                candidate.high = candidate.high.min(eccentricity + steps);
            }
            Ok(Some((source, eccentricity)))
        })
    }
}

impl Graph {
    /// Those of `targets`, all in one component, that a few searches cannot show to be within
    /// fewer than `steps` of all the others.
    pub fn far_reaching(&self, targets: &[Node], steps: u32, watch: &Watch) -> Result<Vec<Node>> {
        let mut reaching = memory::reserved(targets.len())?;
        let mut bounds = Bounds::new(self, targets)?;
        let searches = if steps > 1 { (targets.len() / 64).min(16) } else { 0 };
        for _ in 0..searches {
            bounds.tighten(watch)?;
            reaching.extend(
                bounds.candidates.extract_if(.., |word| word.low >= steps).map(|word| word.word),
            );
            bounds.candidates.retain(|word| word.high >= steps);
        }
        reaching.extend(bounds.candidates.iter().map(|word| word.word));
        Ok(reaching)
    }
}

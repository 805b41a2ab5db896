//! Bounds on how far each word is from the furthest of a set of targets (Takes and Kosters,
//! "Determining the Diameter of Small World Networks", 2011).
//!
//! One search gives that distance, the eccentricity, for its source. The triangle inequality then
//! bounds it for every other word.

use std::cmp::Reverse;

use crate::links::Links;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;
use crate::traverse::bfs::Bfs;
use crate::words::Node;

/// A word whose eccentricity is from `low` to `high`.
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
    /// Whether the next search starts from the most remote candidate, or the most central.
    from_edge: bool,
}

impl<'a> Bounds<'a> {
    /// `targets` are all in one component.
    pub fn new(links: &'a Links, targets: &'a [Node]) -> Result<Self> {
        let candidates = memory::collect(targets.iter().map(|&word| Candidate {
            word,
            low: 0,
            high: u32::MAX,
        }))?;
        Ok(Self { links, targets, candidates, from_edge: false })
    }

    /// Searches from one candidate, in turn the most central and the most remote, and returns it
    /// with its eccentricity.
    pub fn tighten(&mut self, watch: &Watch) -> Result<Option<(Node, u32)>> {
        let degree = |candidate: &Candidate| self.links.of(candidate.word).len();
        let source = if self.from_edge {
            self.candidates.iter().max_by_key(|each| (each.high, Reverse(each.word)))
        } else {
            self.candidates.iter().min_by_key(|each| (each.low, Reverse(degree(each))))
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

/// Those of `targets`, all in one component, that may be `steps` or more from another. A few
/// searches rule out the rest.
pub fn far_reaching(
    links: &Links,
    targets: &[Node],
    steps: u32,
    watch: &Watch,
) -> Result<Vec<Node>> {
    let mut reaching = memory::reserved(targets.len())?;
    let mut bounds = Bounds::new(links, targets)?;
    let searches = if steps > 1 { (targets.len() / 64).min(16) } else { 0 };
    for _ in 0..searches {
        bounds.tighten(watch)?;
        let certain = bounds.candidates.extract_if(.., |each| each.low >= steps);
        reaching.extend(certain.map(|each| each.word));
        bounds.candidates.retain(|each| each.high >= steps);
    }
    reaching.extend(bounds.candidates.iter().map(|each| each.word));
    Ok(reaching)
}

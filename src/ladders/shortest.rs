//! All the shortest ladders between two words, as a layered graph with no dead ends.

use std::ops::RangeInclusive;

use crate::graph::Graph;
use crate::links::Links;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::rows::Rows;
use crate::support::watch::Watch;
use crate::traverse::Start;
use crate::traverse::bfs::{Bfs, Side};
use crate::words::Node;

/// A ladder is a path of spots from spot 0 to the last. Links lead only to higher spots, and the
/// words of a layer are in alphabetical order.
pub struct Ladders {
    /// The word at each spot. Spot 0 and the hubs have none, and take no step.
    pub(super) words: Vec<Option<Node>>,
    pub(super) next: Rows<u32>,
    pub steps: u32,
}

/// Which ladders a search may find.
pub struct Limits<'a> {
    /// A shortest ladder of any other length counts as none.
    pub steps: RangeInclusive<u32>,
    /// Words that no ladder may pass through. A ladder may still begin or end on one.
    pub left_out: &'a [Node],
}

impl Limits<'_> {
    pub const NONE: Self = Self { steps: 0..=u32::MAX, left_out: &[] };
}

impl Ladders {
    /// The shortest ladders, if there are any. They lack the first word when that is an outsider.
    pub fn between(
        graph: &Graph,
        start: &Start,
        end: Node,
        limits: &Limits,
        watch: &Watch,
    ) -> Result<Option<Self>> {
        if !graph.connects(start, end) {
            return Ok(None);
        }
        Bfs::with(&graph.links, |bfs| {
            bfs.leave_out(limits.left_out.iter().copied().filter(|&word| word != end));
            let mut sources = start.sources(&graph.links)?;
            if start.word().is_none() {
                sources.to_mut().retain(|&word| !bfs.is_left_out(word));
            }
            let sources = &sources[..];
            let steps = bfs.meet(&graph.links, sources, end, *limits.steps.end(), watch)?;
            let is_allowed = |steps: &u32| limits.steps.contains(&(steps + start.lead()));
            let Some(steps) = steps.filter(is_allowed) else { return Ok(None) };
            let mut tracer =
                Tracer { links: &graph.links, bfs, watch, hubs: Vec::new(), found: Vec::new() };
            tracer.extend_end_side(steps)?;
            let (words, next) = tracer.layers(sources, steps)?;
            Ok(Some(Self { words, next, steps: steps + start.lead() }))
        })
    }

    pub fn size(&self) -> usize {
        self.words.len()
    }

    /// The words that can stand at each step, alphabetically.
    pub fn layers(&self) -> Result<Rows<Node>> {
        let mut layers = Rows::default();
        let mut spots = 0..1;
        while spots.end < self.words.len() {
            // Every word of a layer is linked from the one before, directly or through a hub.
            let furthest =
                |spot: usize| self.next.row(spot).iter().max().map_or(0, |&next| next as usize);
            let hubs = self.words[spots.end..].iter().take_while(|word| word.is_none()).count();
            let first = spots.end + hubs;
            spots = first..(spots.start..first).map(furthest).max().unwrap_or(0) + 1;
            layers.push(self.words[spots.clone()].iter().flatten().copied())?;
        }
        Ok(layers)
    }
}

/// Reads the ladders off the marks of a search whose two sides have met.
struct Tracer<'a> {
    links: &'a Links,
    bfs: &'a mut Bfs,
    watch: &'a Watch<'a>,
    hubs: Vec<Node>,
    found: Vec<Node>,
}

impl Tracer<'_> {
    /// Gives each word of the begin side that lies on a ladder its depth from the end instead.
    /// After that, any path down the end side's depths is a shortest ladder.
    fn extend_end_side(&mut self, steps: u32) -> Result<()> {
        if steps == 0 {
            return Ok(());
        }
        let mut layer = memory::collect(self.bfs.frontier(self.bfs.meeting_side).iter().copied())?;
        if let Side::Begin = self.bfs.meeting_side {
            self.step(&layer, Side::End, self.bfs.depth(Side::End))?;
            std::mem::swap(&mut layer, &mut self.found);
        }
        for depth in self.bfs.depth(Side::End) + 1..=steps {
            self.step(&layer, Side::Begin, steps - depth)?;
            self.found.iter().for_each(|&word| self.bfs.mark(word, Side::End, depth));
            std::mem::swap(&mut layer, &mut self.found);
        }
        Ok(())
    }

    /// The word at each spot, and the spots that each leads to.
    fn layers(&mut self, sources: &[Node], steps: u32) -> Result<(Vec<Option<Node>>, Rows<u32>)> {
        let on_ladder = |word: &Node| self.bfs.is_at(*word, Side::End, steps);
        let mut layer = memory::collect(sources.iter().copied().filter(on_ladder))?;
        let (mut words, mut next) = (memory::reserved(64)?, Rows::with_capacity(64, 128)?);
        words.push(None);
        next.push(1..=layer.len() as u32)?;
        for depth in (0..steps).rev() {
            self.step(&layer, Side::End, depth)?;
            let first_hub = words.len() + layer.len();
            let first_found = first_hub + self.hubs.len();
            let spot = |&node: &Node| {
                if self.links.is_hub(node) {
                    Some((first_hub + self.hubs.binary_search(&node).ok()?) as u32)
                } else if self.bfs.is_at(node, Side::End, depth) {
                    Some((first_found + self.found.binary_search(&node).ok()?) as u32)
                } else {
                    None
                }
            };
            for &node in layer.iter().chain(&self.hubs) {
                self.watch.spend(4 * self.links.of(node).len())?;
                memory::push(&mut words, (!self.links.is_hub(node)).then_some(node))?;
                next.push(self.links.of(node).iter().filter_map(spot))?;
            }
            std::mem::swap(&mut layer, &mut self.found);
        }
        memory::push(&mut words, Some(layer[0]))?;
        next.push([])?;
        Ok((words, next))
    }

    /// Sets `found` to the neighbours of `layer` at `depth` of `side`, and `hubs` to the hubs that
    /// lead to some of them, both sorted. A hub is read once, however many words share it.
    fn step(&mut self, layer: &[Node], side: Side, depth: u32) -> Result<()> {
        self.hubs.clear();
        self.found.clear();
        for &word in layer {
            self.watch.spend(self.links.of(word).len())?;
            let links = self.links.of(word);
            if self.links.has_hubs() {
                self.hubs.try_reserve(links.len())?;
                self.hubs.extend(self.links.hubs_of(word));
            }
            self.found.try_reserve(links.len())?;
            let (is_at, word_count) = (self.bfs.at(side, depth), self.links.word_count);
            self.found
                .extend(links.iter().filter(|&&node| is_at(node) && node.index() < word_count));
        }
        self.watch.sort_by(&mut self.hubs, Node::cmp)?;
        self.hubs.dedup();
        self.found.try_reserve(self.hubs.iter().map(|&hub| self.links.of(hub).len()).sum())?;
        self.hubs.retain(|&hub| {
            let before = self.found.len();
            self.found.extend(
                self.links.of(hub).iter().filter(|&&word| self.bfs.is_at(word, side, depth)),
            );
            self.found.len() > before
        });
        self.watch.sort_by(&mut self.found, Node::cmp)?;
        self.found.dedup();
        Ok(())
    }
}

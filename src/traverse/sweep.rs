//! Hundreds of breadth-first searches at once, one bit each (Then et al., "The More the Merrier:
//! Efficient Multi-Source Graph Traversal", 2014).

use multiversion::multiversion;

use super::bits::Bits;
use crate::links::Links;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;
use crate::words::Node;

pub fn one_search_each(sources: &[Node]) -> impl Iterator<Item = (Node, Bits)> {
    sources.iter().enumerate().map(|(search, &word)| (word, Bits::of(&[search])))
}

/// The buffers of one thread, clean between sweeps.
pub struct Sweep<'a> {
    links: &'a Links,
    /// The searches that have arrived at each node, and those that have also gone on from it.
    arrived: Vec<Bits>,
    passed: Vec<Bits>,
    /// The last depth at which a search arrived at each node; 0 if none has.
    depths: Vec<u32>,
    /// The nodes at which a search has arrived at this depth.
    touched: Vec<Node>,
    frontier: Vec<Node>,
    /// The nodes to clean afterwards, as a list and by node.
    dirty: Vec<Node>,
    is_dirty: Vec<bool>,
}

impl<'a> Sweep<'a> {
    pub fn new(links: &'a Links, watch: &Watch) -> Result<Self> {
        let nodes = links.node_count();
        Ok(Self {
            links,
            arrived: watch.filled(Bits::default(), nodes)?,
            passed: watch.filled(Bits::default(), nodes)?,
            depths: memory::filled(0, nodes)?,
            touched: memory::filled(Node(0), nodes + 1)?,
            frontier: memory::reserved(nodes)?,
            dirty: memory::reserved(nodes)?,
            is_dirty: memory::filled(false, nodes)?,
        })
    }

    /// Runs searches from `sources`, to depth `limit`. `visit(word, depth, searches)` hears of the
    /// searches that first reach a word at a depth above 0, and may remove some to stop them there.
    pub fn run(
        &mut self,
        sources: impl Iterator<Item = (Node, Bits)>,
        limit: u32,
        watch: &Watch,
        visit: impl FnMut(Node, u32, &mut Bits) -> Result<()>,
    ) -> Result<()> {
        self.frontier.clear();
        for (word, bits) in sources {
            self.frontier.push(word);
            self.dirty.push(word);
            (self.arrived[word], self.passed[word], self.is_dirty[word]) = (bits, bits, true);
        }
        spread(self, limit, watch, visit)?;
        for node in self.dirty.drain(..) {
            watch.spend(4)?;
            (self.arrived[node], self.passed[node]) = Default::default();
            (self.depths[node], self.is_dirty[node]) = Default::default();
        }
        Ok(())
    }
}

#[multiversion(targets("x86_64+avx2+popcnt"))]
fn spread<V: FnMut(Node, u32, &mut Bits) -> Result<()>>(
    sweep: &mut Sweep,
    limit: u32,
    watch: &Watch,
    mut visit: V,
) -> Result<()> {
    let Sweep { links, arrived, passed, depths, touched, frontier, dirty, is_dirty } = sweep;
    for depth in 1..=limit {
        let mut level = Level { arrived, depths, touched, depth, len: 0 };
        for chunk in frontier.chunks(256) {
            watch.spend(16 * chunk.len())?;
            for &word in chunk {
                level.send(passed[word], links.of(word));
            }
        }
        // A search crosses a hub within the step that reaches it.
        let may_be_hubs = if links.has_hubs() { level.len } else { 0 };
        for index in 0..may_be_hubs {
            let node = level.touched[index];
            if links.is_hub(node) {
                watch.spend(links.of(node).len())?;
                level.send(level.arrived[node], links.of(node));
            }
        }
        let len = level.len;
        frontier.clear();
        for chunk in touched[..len].chunks(256) {
            watch.spend(16 * chunk.len())?;
            for &node in chunk {
                if !std::mem::replace(&mut is_dirty[node], true) {
                    dirty.push(node);
                }
                let mut new = arrived[node].without(&passed[node]);
                if !new.is_empty() && !links.is_hub(node) {
                    visit(node, depth, &mut new)?;
                    passed[node].add(&new);
                    arrived[node] = passed[node];
                    if !new.is_empty() {
                        frontier.push(node);
                    }
                }
            }
        }
        if frontier.is_empty() {
            break;
        }
    }
    Ok(())
}

/// The nodes that searches arrive at, at one depth.
struct Level<'a> {
    arrived: &'a mut [Bits],
    depths: &'a mut [u32],
    touched: &'a mut [Node],
    depth: u32,
    len: usize,
}

impl Level<'_> {
    #[inline(always)]
    fn send(&mut self, bits: Bits, nodes: &[Node]) {
        for &node in nodes {
            self.arrived[node].add(&bits);
            // Whether a node is new at this depth is a coin toss, so this counts, not branches.
            self.touched[self.len] = node;
            self.len += usize::from(self.depths[node] != self.depth);
            self.depths[node] = self.depth;
        }
    }
}

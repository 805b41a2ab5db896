//! Counts the shortest ladders from one word to every other.

use crate::links::Links;
use crate::support::error::Result;
use crate::support::watch::Watch;
use crate::traverse::bfs::Bfs;
use crate::words::Node;

/// The shortest ladders from a source to a node.
#[derive(Clone, Copy, Default)]
pub struct Ways {
    pub count: u64,
    /// Whether one of them has only common words.
    pub is_fair: bool,
}

impl Ways {
    fn add(&mut self, other: Self) {
        self.count = self.count.saturating_add(other.count);
        self.is_fair |= other.is_fair;
    }
}

/// The buffer of one thread, clean between sources.
pub struct Counter<'a> {
    links: &'a Links,
    common: &'a [bool],
    ways: Vec<Ways>,
}

impl<'a> Counter<'a> {
    pub fn new(links: &'a Links, common: &'a [bool], watch: &Watch) -> Result<Self> {
        Ok(Self { links, common, ways: watch.filled(Ways::default(), links.node_count())? })
    }

    /// Calls `visit(word, steps, ways)` for each word within `limit` steps of `source`.
    pub fn run(
        &mut self,
        source: Node,
        limit: u32,
        watch: &Watch,
        mut visit: impl FnMut(Node, u32, Ways) -> Result<()>,
    ) -> Result<()> {
        let (links, ways) = (self.links, &mut self.ways);
        Bfs::with(links, |bfs| {
            bfs.flood(links, &[source], limit, watch)?;
            let is_at = |node: Node, depth| bfs.has_reached(node) && bfs.depth_of(node) == depth;
            ways[source] = Ways { count: 1, is_fair: true };
            for &word in bfs.flooded() {
                watch.spend(links.of(word).len())?;
                let (steps, mut here) = (bfs.depth_of(word), ways[word]);
                // A hub has the depth of its further members, and collects from the nearer.
                for hub in links.hubs_of(word).filter(|&hub| is_at(hub, steps)) {
                    here.add(ways[hub]);
                }
                here.is_fair &= self.common[word];
                for &next in links.of(word) {
                    ways[next].add(if is_at(next, steps + 1) { here } else { Ways::default() });
                }
                visit(word, steps, here)?;
            }
            for &word in bfs.flooded() {
                ways[word] = Ways::default();
                links.hubs_of(word).for_each(|hub| ways[hub] = Ways::default());
            }
            Ok(())
        })
    }
}

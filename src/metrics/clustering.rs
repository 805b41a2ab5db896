//! How many of a word's neighbours are neighbours of each other.

use crate::links::Links;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;
use crate::words::Node;

/// The buffers of one thread, clean between words.
pub struct Clustering {
    /// Of a word: 1 if it is a neighbour that was already met. Of a hub: how many of those it has.
    met: Vec<u32>,
    touched: Vec<Node>,
}

impl Clustering {
    pub fn new(links: &Links) -> Result<Self> {
        let nodes = links.node_count();
        Ok(Self { met: memory::filled(0, nodes)?, touched: memory::reserved(nodes)? })
    }

    /// The degree and the clustering coefficient of a word with these `neighbours`. A hub is
    /// counted, never listed, so that a clique takes quadratic time in all.
    pub fn measure(
        &mut self,
        links: &Links,
        neighbours: impl Iterator<Item = Node>,
        watch: &Watch,
    ) -> Result<(u32, f64)> {
        let (mut degree, mut joined_pairs) = (0u32, 0u64);
        for neighbour in neighbours {
            watch.spend(links.of(neighbour).len())?;
            for &node in links.of(neighbour) {
                joined_pairs += u64::from(self.met[node]);
                if links.is_hub(node) {
                    self.meet(node);
                }
            }
            self.meet(neighbour);
            degree += 1;
        }
        self.touched.drain(..).for_each(|node| self.met[node] = 0);
        let pairs = u64::from(degree) * u64::from(degree.saturating_sub(1)) / 2;
        Ok((degree, joined_pairs as f64 / pairs.max(1) as f64))
    }

    fn meet(&mut self, node: Node) {
        if self.met[node] == 0 {
            self.touched.push(node);
        }
        self.met[node] += 1;
    }
}

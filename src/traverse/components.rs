//! The sets of words that ladders connect.

use crate::links::Links;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::rows::Rows;
use crate::support::watch::Watch;
use crate::traverse::bfs::Bfs;
use crate::words::Node;

/// Numbered in the order of their first seeds.
pub struct Components {
    /// Each component in breadth-first order, which keeps neighbours close together.
    pub members: Rows<Node>,
    /// The component of each word.
    pub of: Vec<u32>,
}

impl Components {
    /// The components that hold `seeds`, among the words that are `kept`. Others belong to none.
    pub fn new(
        links: &Links,
        seeds: impl Iterator<Item = Node>,
        kept: impl Fn(Node) -> bool,
        watch: &Watch,
    ) -> Result<Self> {
        let mut members = Rows::default();
        members.items.try_reserve_exact(links.word_count)?;
        let mut of = memory::filled(u32::MAX, links.word_count)?;
        let words = (0..links.word_count).map(Node::new);
        Bfs::with(links, |bfs| {
            bfs.leave_out(words.filter(|&word| !kept(word)));
            for word in seeds {
                if links.of(word).is_empty() {
                    of[word] = members.len() as u32;
                    members.push([word])?;
                } else if !bfs.has_reached(word) {
                    bfs.flood(links, &[word], u32::MAX, watch)?;
                    bfs.flooded().iter().for_each(|&word| of[word] = members.len() as u32);
                    members.push(bfs.flooded().iter().copied())?;
                }
            }
            Ok(())
        })?;
        Ok(Self { members, of })
    }

    pub fn around(&self, word: Node) -> &[Node] {
        self.members.row(self.of[word] as usize)
    }

    /// Components of equal size keep their order.
    pub fn largest_first(&self, watch: &Watch) -> Result<Vec<&[Node]>> {
        let mut components = memory::collect(self.members.iter())?;
        watch.sort_by(&mut components, |a, b| b.len().cmp(&a.len()).then(a[0].cmp(&b[0])))?;
        Ok(components)
    }

    /// Largest first, each in alphabetical order.
    pub fn alphabetical(&self, watch: &Watch) -> Result<Rows<Node>> {
        let mut rows = Rows::default();
        for members in self.largest_first(watch)? {
            let start = rows.items.len();
            rows.push(members.iter().copied())?;
            watch.sort_by(&mut rows.items[start..], Node::cmp)?;
        }
        Ok(rows)
    }
}

//! The words that make a fair pair with one other.

use crate::links::Links;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;
use crate::traverse::Start;
use crate::traverse::bfs::Bfs;
use crate::words::{Node, WordSet};

/// The common words that are as near to `fixed` through common words as through all, with their
/// steps, in no fixed order.
pub fn fair_partners(
    links: &Links,
    fixed: &Start,
    common: &WordSet,
    watch: &Watch,
) -> Result<Vec<(Node, u32)>> {
    let sources = fixed.sources(links)?;
    Bfs::with(links, |bfs| {
        bfs.flood(links, &sources, u32::MAX, watch)?;
        let in_reach =
            memory::collect(bfs.flooded().iter().map(|&word| (word, bfs.depth_of(word))))?;
        let is_usable = |word: Node| common.contains(word) || fixed.word() == Some(word);
        bfs.restart();
        bfs.leave_out(in_reach.iter().map(|&(word, _)| word).filter(|&word| !is_usable(word)));
        let sources = memory::collect(sources.iter().copied().filter(|&word| is_usable(word)))?;
        bfs.flood(links, &sources, u32::MAX, watch)?;
        let partners = in_reach.into_iter().filter(|&(word, depth)| {
            let is_partner = common.contains(word) && fixed.word() != Some(word);
            is_partner && bfs.has_reached(word) && bfs.depth_of(word) == depth
        });
        memory::collect(partners.map(|(word, depth)| (word, depth + fixed.lead())))
    })
}

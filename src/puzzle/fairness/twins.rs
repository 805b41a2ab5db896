//! Fair pairs from a sweep, in which each source has two searches: one through all words, and its
//! twin through common words.

use crate::support::error::Result;
use crate::support::watch::Watch;
use crate::traverse::search_set::{SearchSet, WIDTH};
use crate::traverse::sweep::Sweep;
use crate::words::Node;

/// The most sources in one sweep.
pub const SOURCES: usize = WIDTH / 2;

/// The searches that first reach a word at one depth, by the indexes of their sources.
pub struct Arrivals {
    pub all: SearchSet,
    /// Those whose source makes a fair pair with the word. A word that is not common makes none.
    pub fair: SearchSet,
}

/// `visit(word, steps, arrivals)` hears of the `sources` that are `steps` from `word`.
#[inline]
pub fn sweep_fair_pairs(
    sweep: &mut Sweep,
    sources: &[Node],
    common: &[bool],
    limit: u32,
    watch: &Watch,
    mut visit: impl FnMut(Node, u32, Arrivals) -> Result<()>,
) -> Result<()> {
    let twins = |(search, &word)| (word, SearchSet::of(&[search, SOURCES + search]));
    sweep.run(sources.iter().enumerate().map(twins), limit, watch, |word, steps, searches| {
        // A search through common words goes on only while it keeps up with its twin.
        let (through_all, through_common) = searches.0.split_at_mut(SOURCES / 64);
        let (mut all, mut fair) = (SearchSet::default(), SearchSet::default());
        for (part, through_common) in through_common.iter_mut().enumerate() {
            *through_common &= if common[word] { through_all[part] } else { 0 };
            (all.0[part], fair.0[part]) = (through_all[part], *through_common);
        }
        visit(word, steps, Arrivals { all, fair })
    })
}

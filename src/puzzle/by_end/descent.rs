//! Counts the shortest ladders down to one end, and finds the most familiar of common words. What
//! is learnt about a word serves every later ladder through it.

use super::levels::Levels;
use crate::ladders::{Tallies, Tally};
use crate::puzzle::territory::Territory;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;
use crate::words::Node;

/// The shortest ladders from one word.
#[derive(Clone, Copy, Default)]
struct Onward {
    /// The end that they lead to.
    end: Option<Node>,
    /// It stops at `u64::MAX`.
    total: u64,
    best: Option<Best>,
}

/// The most familiar ladder of common words from one word.
#[derive(Clone, Copy)]
struct Best {
    steps: u32,
    next: Node,
    tally: Tally,
}

pub struct Descent<'a> {
    territory: &'a Territory,
    rarity: &'a [Option<u32>],
    end: Option<Node>,
    search: usize,
    ways: Vec<Onward>,
    tallies: Tallies,
    /// The nearer neighbours of each word that is being looked into.
    pending: Vec<Node>,
}

impl<'a> Descent<'a> {
    pub fn new(territory: &'a Territory, rarity: &'a [Option<u32>]) -> Result<Self> {
        let ways = memory::filled(Onward::default(), rarity.len())?;
        let tallies = Tallies::new()?;
        Ok(Self { territory, rarity, end: None, search: 0, ways, tallies, pending: Vec::new() })
    }

    /// Each end is turned to only once.
    pub fn turn_to(&mut self, end: Node, search: usize) {
        (self.end, self.search) = (Some(end), search);
        self.tallies.clear();
        let best = Some(Best { steps: 0, next: end, tally: Tally::default() });
        self.ways[end] = Onward { end: self.end, total: 1, best };
    }

    /// The best ladder, in the graph's own numbers, and how many there are. `begin` is fair.
    pub fn ladders_from(
        &mut self,
        begin: Node,
        levels: &Levels,
        watch: &Watch,
    ) -> Result<(Vec<Node>, u64)> {
        if self.ways[begin].end != self.end {
            self.look_into(begin, levels, watch)?;
        }
        let best = |word: Node| self.ways[word].best.expect("a fair word has a best ladder");
        let length = best(begin).steps as usize + 1;
        let mut ladder = memory::reserved(length)?;
        let onward = std::iter::successors(Some(begin), |&word| Some(best(word).next));
        ladder.extend(onward.take(length).map(|word| self.territory.all.words[word]));
        Ok((ladder, self.ways[begin].total))
    }

    fn look_into(&mut self, word: Node, levels: &Levels, watch: &Watch) -> Result<()> {
        let Territory { all, common, .. } = self.territory;
        let (links, is_nearer) = (all.links.of(word), levels.nearer_than(word, self.search));
        watch.spend(links.len())?;
        // Whether a neighbour is nearer is a coin toss, so this counts, not branches.
        let first = self.pending.len();
        self.pending.try_reserve(links.len())?;
        self.pending.extend_from_slice(links);
        let mut last = first;
        for &neighbour in links {
            self.pending[last] = neighbour;
            last += usize::from(is_nearer(neighbour));
        }
        self.pending.truncate(last);

        let (mut total, mut best) = (0_u64, None::<Best>);
        for place in first..last {
            let next = self.pending[place];
            if self.ways[next].end != self.end {
                self.look_into(next, levels, watch)?;
            }
            total = total.saturating_add(self.ways[next].total);
            let Some(onward) = self.ways[next].best.filter(|_| common[word]) else { continue };
            let way = Best { steps: onward.steps + 1, next, tally: onward.tally };
            let rank = |way: Best| (self.tallies.shares(way.tally), all.words[way.next]);
            if best.is_none_or(|best| rank(way) < rank(best)) {
                best = Some(way);
            }
        }
        self.pending.truncate(first);
        if let (Some(best), Some(rarity)) = (&mut best, self.rarity[word]) {
            best.tally = self.tallies.with_word(best.tally, rarity)?;
        }
        self.ways[word] = Onward { end: self.end, total, best };
        Ok(())
    }
}

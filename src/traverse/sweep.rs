//! Hundreds of breadth-first searches at once, one bit each (Then et al., "The More the Merrier:
//! Efficient Multi-Source Graph Traversal", 2014).
//!
//! A narrow frontier pushes its bits to its neighbours. From a wide one, every word of its
//! components pulls them instead, which only reads (Beamer et al., "Direction-Optimizing
//! Breadth-First Search", 2012). A long, thin component never has a wide frontier.

use std::ops::Range;

use multiversion::multiversion;

use super::Start;
use super::search_set::SearchSet;
use crate::links::Links;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::rows::Rows;
use crate::support::watch::Watch;
use crate::words::Node;

/// For one word to push costs about as much as for this many to pull.
const PULLS_PER_PUSH: usize = 4;

/// `visit(word, depth, searches)` hears of the searches that first reach a word at a depth above
/// 0, and may remove some to stop them there.
pub trait Visit: FnMut(Node, u32, &mut SearchSet) -> Result<()> {}
impl<V: FnMut(Node, u32, &mut SearchSet) -> Result<()>> Visit for V {}

pub fn one_search_each(sources: &[Node]) -> impl Iterator<Item = (Node, SearchSet)> {
    sources.iter().enumerate().map(|(search, &word)| (word, SearchSet::of(&[search])))
}

/// The buffers of one thread, clean between sweeps.
pub struct Sweep<'a> {
    links: &'a Links,
    /// The words of each component, which are numbered together, in the order in which they pull.
    components: &'a Rows<Node>,
    /// All that are running.
    searches: SearchSet,
    /// The searches that have arrived at each node, and those that have also gone on from it.
    arrived: Vec<SearchSet>,
    passed: Vec<SearchSet>,
    /// The last depth at which a search was pushed to each node; 0 if none was.
    depths: Vec<u32>,
    /// The nodes at which a search has arrived at this depth.
    touched: Vec<Node>,
    /// How many of those outsiders have touched, ahead of the first push.
    entered: usize,
    frontier: Vec<Node>,
    /// The nodes to clean afterwards, as a list and by node.
    dirty: Vec<Node>,
    is_dirty: Vec<bool>,
    /// Those that have pulled are cleaned too.
    pulled: Range<usize>,
}

impl<'a> Sweep<'a> {
    pub fn new(links: &'a Links, components: &'a Rows<Node>, watch: &Watch) -> Result<Self> {
        let nodes = links.node_count();
        Ok(Self {
            links,
            components,
            searches: SearchSet::default(),
            arrived: watch.filled(SearchSet::default(), nodes)?,
            passed: watch.filled(SearchSet::default(), nodes)?,
            depths: memory::filled(0, nodes)?,
            touched: memory::filled(Node(0), nodes + 1)?,
            entered: 0,
            frontier: memory::reserved(nodes)?,
            dirty: memory::reserved(nodes)?,
            is_dirty: memory::filled(false, nodes)?,
            pulled: 0..0,
        })
    }

    /// Runs searches from `sources`, to depth `limit`.
    pub fn run(
        &mut self,
        sources: impl Iterator<Item = (Node, SearchSet)>,
        limit: u32,
        watch: &Watch,
        visit: impl Visit,
    ) -> Result<()> {
        self.frontier.clear();
        for (word, bits) in sources {
            if !std::mem::replace(&mut self.is_dirty[word], true) {
                self.frontier.push(word);
                self.dirty.push(word);
            }
            self.passed[word].add(&bits);
            self.searches.add(&bits);
        }
        spread(self, limit, watch, visit)?;
        self.searches = SearchSet::default();
        let pulled = std::mem::take(&mut self.pulled).map(Node::new);
        for node in self.dirty.drain(..).chain(pulled) {
            watch.spend(4)?;
            (self.arrived[node], self.passed[node]) = Default::default();
            (self.depths[node], self.is_dirty[node]) = Default::default();
        }
        Ok(())
    }

    /// As `run`, to any depth, with one search from each of `starts`, which has that search's number.
    pub fn run_from<'s>(
        &mut self,
        starts: impl Iterator<Item = (usize, &'s Start)> + Clone,
        watch: &Watch,
        visit: impl Visit,
    ) -> Result<()> {
        let searches = starts.map(|(search, start)| (start, SearchSet::of(&[search])));
        for (start, bits) in searches.clone() {
            if let Start::Outsider(nodes) = start {
                watch.spend(nodes.len())?;
                self.searches.add(&bits);
                let Self { arrived, depths, touched, entered, .. } = self;
                let mut level = Level { arrived, depths, touched, depth: 1, len: *entered };
                level.send(bits, nodes);
                *entered = level.len;
            }
        }
        let words = searches.filter_map(|(start, bits)| Some((start.word()?, bits)));
        self.run(words, u32::MAX, watch, visit)
    }

    /// The numbers of the words in the frontier's components, if it is cheaper for all to pull.
    #[inline(always)]
    fn words_to_pull(&self) -> Option<Range<usize>> {
        if self.links.has_hubs() || self.entered > 0 {
            return None;
        }
        let numbers = self.frontier.iter().map(|word| word.0);
        let (first, last) = (numbers.clone().min()?, numbers.max()?);
        let bounds = &self.components.bounds;
        let after = |word: u32| bounds.partition_point(|&bound| bound <= word);
        let words = bounds[after(first) - 1] as usize..bounds[after(last)] as usize;
        (words.len() < PULLS_PER_PUSH * self.frontier.len()).then_some(words)
    }

    #[inline(always)]
    fn pull(
        &mut self,
        words: Range<usize>,
        depth: u32,
        watch: &Watch,
        visit: &mut impl Visit,
    ) -> Result<()> {
        // A frontier never enters another component, so the first words to pull include the rest.
        if self.pulled.is_empty() {
            self.pulled = words.clone();
        }
        self.frontier.clear();
        let (passed, arrived) = (&self.passed[..], &mut self.arrived[..]);
        let (links, searches) = (self.links, self.searches);
        for chunk in self.components.items[words].chunks(256) {
            watch.spend(16 * chunk.len())?;
            for &word in chunk {
                if searches.without(&passed[word]).is_empty() {
                    arrived[word] = searches;
                    continue;
                }
                let mut around = SearchSet::default();
                links.of(word).iter().for_each(|&other| around.add(&passed[other]));
                let mut new = around.without(&passed[word]);
                if !new.is_empty() {
                    visit(word, depth, &mut new)?;
                    if !new.is_empty() {
                        self.frontier.push(word);
                    }
                }
                new.add(&passed[word]);
                arrived[word] = new;
            }
        }
        // Words that did not pull are never read again, so it does not matter what they now hold.
        std::mem::swap(&mut self.passed, &mut self.arrived);
        Ok(())
    }

    #[inline(always)]
    fn push(&mut self, depth: u32, watch: &Watch, visit: &mut impl Visit) -> Result<()> {
        let len = std::mem::take(&mut self.entered);
        let Self { links, arrived, passed, depths, touched, frontier, dirty, is_dirty, .. } = self;
        let mut level = Level { arrived, depths, touched, depth, len };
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
        Ok(())
    }
}

#[multiversion(targets("x86_64+avx512f+avx512vl+avx512vpopcntdq+popcnt", "x86_64+avx2+popcnt"))]
fn spread<V: Visit>(sweep: &mut Sweep, limit: u32, watch: &Watch, mut visit: V) -> Result<()> {
    for depth in 1..=limit {
        match sweep.words_to_pull() {
            Some(words) => sweep.pull(words, depth, watch, &mut visit)?,
            None => sweep.push(depth, watch, &mut visit)?,
        }
        if sweep.frontier.is_empty() {
            break;
        }
    }
    Ok(())
}

/// The nodes that searches arrive at, at one depth.
struct Level<'a> {
    arrived: &'a mut [SearchSet],
    depths: &'a mut [u32],
    touched: &'a mut [Node],
    depth: u32,
    len: usize,
}

impl Level<'_> {
    #[inline(always)]
    fn send(&mut self, bits: SearchSet, nodes: &[Node]) {
        for &node in nodes {
            self.arrived[node].add(&bits);
            // A branch on whether a node is new would be unpredictable, so this adds 0 or 1
            // instead.
            self.touched[self.len] = node;
            self.len += usize::from(self.depths[node] != self.depth);
            self.depths[node] = self.depth;
        }
    }
}

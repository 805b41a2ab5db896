//! A word graph, built once and asked many questions.

use crate::dictionary::{Dictionary, SetName};
use crate::index::{Account, Index};
use crate::links::Links;
use crate::moves::{AnagramIndex, Moves, find_moves, links_of_outsider};
use crate::support::error::Result;
use crate::support::memory;
use crate::support::rows::Rows;
use crate::support::watch::Watch;
use crate::traverse::Start;
use crate::traverse::bfs::Bfs;
use crate::traverse::components::Components;
use crate::words::{Lexicon, Node};

pub struct Graph {
    pub dictionary: Dictionary,
    pub moves: Moves,
    pub links: Links,
    pub components: Components,
    index: Index,
    anagrams: AnagramIndex,
}

impl Graph {
    pub fn new(dictionary: Dictionary, moves: Moves, watch: &Watch) -> Result<Self> {
        let lexicon = &dictionary.lexicon;
        let links = Links::new(lexicon.len(), &find_moves(lexicon, moves, watch)?, watch)?;
        let components = Components::new(&links, lexicon.nodes(), |_| true, watch)?;
        let index = Index::new(&components)?;
        Ok(Self { dictionary, moves, links, components, index, anagrams: AnagramIndex::default() })
    }

    #[cfg(test)]
    pub fn of(words: &[impl AsRef<str>]) -> Self {
        let (mut list, watch) = (crate::words::WordList::new(), &Watch::never());
        words.iter().for_each(|word| list.push(word.as_ref()).unwrap());
        Self::new(Dictionary::plain(list, watch).unwrap(), Moves::default(), watch).unwrap()
    }

    #[inline]
    pub fn lexicon(&self) -> &Lexicon {
        &self.dictionary.lexicon
    }

    /// `word` is in the codes of the lexicon.
    pub fn start(&self, word: &str, watch: &Watch) -> Result<Start> {
        Ok(match self.lexicon().find(word) {
            Some(node) => Start::Word(node),
            None => {
                let Self { links, moves, anagrams, .. } = self;
                let lexicon = self.lexicon();
                Start::Outsider(links_of_outsider(word, lexicon, links, *moves, anagrams, watch)?)
            }
        })
    }

    /// In alphabetical order.
    pub fn neighbours(&self, start: &Start) -> Result<Vec<Node>> {
        let mut neighbours = match start {
            Start::Word(word) => memory::collect(self.links.neighbours(*word))?,
            Start::Outsider(_) => start.sources(&self.links)?.into_owned(),
        };
        neighbours.sort_unstable();
        Ok(neighbours)
    }

    /// Every word's neighbours, written out.
    pub fn adjacency(&self, watch: &Watch) -> Result<Rows<Node>> {
        let mut rows =
            Rows::with_capacity(self.lexicon().len(), 2 * self.links.edge_count() as usize)?;
        for word in self.lexicon().nodes() {
            let neighbours = self.neighbours(&Start::Word(word))?;
            watch.spend(8 + 4 * neighbours.len())?;
            rows.push(neighbours)?;
        }
        Ok(rows)
    }

    /// The words in reach of `word` that are not usable.
    pub fn unusable_around(
        &self,
        word: Node,
        is_usable: impl Fn(Node) -> bool,
    ) -> Result<Vec<Node>> {
        memory::collect(
            self.components.around(word).iter().copied().filter(|&other| !is_usable(other)),
        )
    }

    /// The words in reach of `word` that no puzzle or hint may show.
    pub fn unshown_around(&self, word: Node, watch: &Watch) -> Result<Vec<Node>> {
        let unshown = self.dictionary.puzzle_sets(watch)?.get(SetName::Unshown);
        unshown
            .map_or(Ok(Vec::new()), |set| self.unusable_around(word, |other| !set.contains(other)))
    }

    /// The components that ladders from `start` can enter, some perhaps more than once.
    #[inline]
    pub fn components_of(&self, start: &Start) -> impl Iterator<Item = u32> {
        start.nodes().iter().filter_map(|node| self.components.of.get(node.index()).copied())
    }

    #[inline]
    pub fn connects(&self, start: &Start, end: Node) -> bool {
        self.components_of(start).any(|component| component == self.components.of[end])
    }

    /// The steps in a shortest ladder.
    pub fn distance(&self, start: &Start, end: Node, watch: &Watch) -> Result<Option<u32>> {
        self.distance_within(start, end, u32::MAX, watch)
    }

    /// As `distance`, but it may give `None` for more than `most` steps.
    #[inline]
    pub fn distance_within(
        &self,
        start: &Start,
        end: Node,
        most: u32,
        watch: &Watch,
    ) -> Result<Option<u32>> {
        if !self.connects(start, end) {
            return Ok(None);
        }
        let account = self.settled_account(end, watch)?;
        if let Some(table) = account.and_then(Account::table) {
            return Ok(table.distance(start, end));
        }
        let sources = start.sources(&self.links)?;
        Bfs::with(&self.links, |bfs| {
            let steps = bfs.meet(&self.links, &sources, end, most, watch)?;
            account.inspect(|account| account.charge(bfs.reached()));
            Ok(steps.map(|steps| steps + start.lead()))
        })
    }

    /// Of the component of `word`, if that could have an index.
    #[inline]
    pub fn account(&self, word: Node) -> Option<&Account> {
        self.index.account(self.components.of[word])
    }

    /// As `account`, after any work on the index that is due.
    #[inline]
    pub fn settled_account(&self, word: Node, watch: &Watch) -> Result<Option<&Account>> {
        let account = self.account(word);
        if let Some(account) = account.filter(|account| account.is_due()) {
            account.build(&self.links, self.components.around(word), watch)?;
        }
        Ok(account)
    }

    /// The steps to each word that a ladder reaches: nearest first, then alphabetical.
    pub fn distances_from(&self, start: &Start, watch: &Watch) -> Result<Vec<(u32, Node)>> {
        let (sources, lead) = (&start.sources(&self.links)?, start.lead());
        let mut distances = Bfs::with(&self.links, |bfs| {
            bfs.flood(&self.links, sources, u32::MAX, watch)?;
            memory::collect(bfs.flooded().iter().map(|&word| (bfs.depth_of(word) + lead, word)))
        })?;
        watch.sort_by(&mut distances, Ord::cmp)?;
        Ok(distances)
    }
}

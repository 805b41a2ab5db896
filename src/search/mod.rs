//! One question on one list, with nothing built beyond what the answer needs.

mod corridor;
mod filter;
pub mod lanes;
mod lazy_set;
mod packed;
mod scan;
mod set_bfs;
mod shelves;
mod trace;

pub use packed::Packed;

use self::set_bfs::{Goal, Meeting, Touches};
use crate::dictionary::Dictionary;
use crate::graph::Graph;
use crate::moves::Moves;
use crate::support::error::Result;
use crate::support::watch::Watch;
use crate::words::WordList;

/// The longest word that the set holds.
const LONGEST_KEY: usize = 32;
/// About where the set overtakes the scan.
const SCAN_BEFORE_SET: usize = 200;
/// Up to here, comparing pairs of long words costs a bounded amount for each letter.
const SCAN_BEFORE_GRAPH: usize = 2048;

#[derive(Clone, Copy)]
pub enum Method {
    Scan,
    Set,
    /// Linear for any alphabet and any length, and taken when the method asked for cannot work.
    Graph,
}

impl Method {
    fn best_for(words: &Packed) -> Self {
        match (words.word_count(), words.length) {
            (..=SCAN_BEFORE_SET, _) => Self::Scan,
            (_, ..=LONGEST_KEY) => Self::Set,
            (..=SCAN_BEFORE_GRAPH, _) => Self::Scan,
            _ => Self::Graph,
        }
    }
}

/// `begin` and `end` have `words.length` letters, at least one.
pub struct Question<'a> {
    pub begin: &'a str,
    pub end: &'a str,
    pub words: Packed,
    /// `None` leaves the choice to the search.
    pub method: Option<Method>,
}

/// What the set search found. `usable` is packed, and is empty unless all touches were wanted.
struct Found {
    steps: u32,
    usable: Vec<u64>,
}

impl Question<'_> {
    /// The steps in a shortest ladder.
    pub fn steps(mut self, watch: &Watch) -> Result<Option<u32>> {
        let Some(ends) = self.encode(watch)? else { return self.steps_by_graph(watch) };
        let (begin, end) = ends.split_at(self.words.width());
        match self.method() {
            Method::Set => {
                Ok(self.by_set(begin, end, Touches::First, watch)?.map(|found| found.steps))
            }
            _ if !self.words.contains(end) => Ok(None),
            _ if self.begin == self.end => Ok(Some(0)),
            Method::Scan => scan::steps(begin, end, &self.words.lanes, watch),
            Method::Graph => self.steps_by_graph(watch),
        }
    }

    /// Words among which the shortest ladders are the same as among all, and usually few.
    pub fn usable_words(mut self, watch: &Watch) -> Result<WordList> {
        match self.encode(watch)? {
            Some(ends) if matches!(self.method(), Method::Set) => {
                let (begin, end) = ends.split_at(self.words.width());
                let found = self.by_set(begin, end, Touches::All, watch)?;
                self.words.spell(&found.map(|found| found.usable).unwrap_or_default(), watch)
            }
            _ => self.words.unpack(watch),
        }
    }

    /// The lanes of the two ends, if the letters are few enough to pack.
    fn encode(&mut self, watch: &Watch) -> Result<Option<Vec<u64>>> {
        // A shortest ladder never returns to `begin`, so listing it changes nothing.
        if self.begin != self.end {
            self.words.push(self.begin)?;
        }
        self.words.encode([self.begin, self.end], watch)
    }

    fn method(&self) -> Method {
        match self.method.unwrap_or_else(|| Method::best_for(&self.words)) {
            _ if self.begin == self.end => Method::Scan,
            Method::Set if self.words.length > LONGEST_KEY => Method::Graph,
            method => method,
        }
    }

    fn by_set(
        &self,
        begin: &[u64],
        end: &[u64],
        wanted: Touches,
        watch: &Watch,
    ) -> Result<Option<Found>> {
        let search = match self.words.width() {
            1 => by_set::<1>,
            2 => by_set::<2>,
            3 => by_set::<3>,
            _ => by_set::<4>,
        };
        search(begin, end, &self.words, wanted, watch)
    }

    fn steps_by_graph(&self, watch: &Watch) -> Result<Option<u32>> {
        let dictionary = Dictionary::plain(self.words.unpack(watch)?, watch)?;
        let graph = Graph::new(dictionary, Moves::default(), watch)?;
        let Some(end) = graph.lexicon().find(self.end) else { return Ok(None) };
        graph.distance(&graph.start(self.begin, watch)?, end, watch)
    }
}

fn by_set<const N: usize>(
    begin: &[u64],
    end: &[u64],
    words: &Packed,
    wanted: Touches,
    watch: &Watch,
) -> Result<Option<Found>> {
    let key = |word: &[u64]| std::array::from_fn(|lane| word[lane]);
    let goal = Goal::<N> { begin: key(begin), end: key(end), length: words.length, wanted };
    let Some(meeting) = meet(&goal, words.lanes.as_chunks().0, watch)? else { return Ok(None) };
    let usable = match wanted {
        Touches::First => Vec::new(),
        Touches::All => trace::usable_words(&meeting, watch)?.into_flattened(),
    };
    Ok(Some(Found { steps: meeting.steps(), usable }))
}

/// Tries the corridor first, and then all the words.
fn meet<const N: usize>(
    goal: &Goal<N>,
    words: &[[u64; N]],
    watch: &Watch,
) -> Result<Option<Meeting<N>>> {
    let steps = corridor::steps_worth_trying(goal.length);
    // The corridor holds every ladder of `steps`. If there is none, a ladder of one step more is a
    // shortest too, though others like it may lie outside.
    let trusted = match goal.wanted {
        Touches::First => steps + 1,
        Touches::All => steps,
    };
    if goal.length <= corridor::LONGEST_WORD
        && let Some(near) =
            corridor::within(steps, goal.begin[0], goal.end[0], words.as_flattened())?
        && let Some(meeting) = set_bfs::meet(goal, near.as_chunks().0, trusted, watch)?
    {
        return Ok(Some(meeting));
    }
    set_bfs::meet(goal, words, u32::MAX, watch)
}

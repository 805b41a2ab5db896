//! One question on one list, with nothing built beyond what the answer needs.

mod corridor;
mod filter;
pub mod lanes;
mod lazy_set;
mod mask_bfs;
mod packed;
mod set_bfs;
mod shelves;
mod trace;

pub use packed::Packed;

use self::packed::ENDS;
use self::set_bfs::{Goal, Meeting};
use crate::dictionary::{Dictionary, language};
use crate::graph::Graph;
use crate::ladders::{Ladders, Limits, Walk};
use crate::moves::Moves;
use crate::support::error::Result;
use crate::support::watch::Watch;
use crate::words::WordList;

/// The longest word that the set holds.
const LONGEST_KEY: usize = 32;
/// About where the set overtakes the masks.
const FEW_WORDS: usize = 200;

#[derive(Clone, Copy)]
enum Method {
    Masks,
    Set,
    /// Linear for any alphabet and any length, and taken when the method asked for cannot work.
    Graph,
}

/// Which of the shortest ladders.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    First,
    All,
}

enum Plan {
    EndIsUnlisted,
    EndIsBegin,
    Search(Method),
}

/// `begin` and `end` have `words.length` letters, at least one.
pub struct Question<'a> {
    begin: &'a str,
    end: &'a str,
    words: Packed,
    has_seen_the_end: bool,
}

pub struct LadderWords {
    pub words: WordList,
    /// Words of the list, a line each, that tell its language.
    pub among: String,
}

/// What the set search found. `usable` is packed, and is empty unless all ladders were wanted.
struct Found {
    steps: u32,
    usable: Vec<u64>,
}

impl<'a> Question<'a> {
    pub fn new(begin: &'a str, end: &'a str, words: Packed) -> Self {
        Self { begin, end, words, has_seen_the_end: false }
    }

    /// About how much work it is.
    pub fn size(&self) -> usize {
        self.words.size()
    }

    /// Once it has been answered: whether `end` is among the words.
    pub fn has_seen_the_end(&self) -> bool {
        self.has_seen_the_end
    }

    /// The words in a shortest ladder, or 0 if there is none.
    #[inline(always)]
    pub fn length(&mut self, watch: &Watch) -> Result<u32> {
        Ok(self.steps(watch)?.map_or(0, |steps| steps + 1))
    }

    fn steps(&mut self, watch: &Watch) -> Result<Option<u32>> {
        match self.plan(watch)? {
            Plan::EndIsUnlisted => Ok(None),
            Plan::EndIsBegin => Ok(Some(0)),
            Plan::Search(Method::Masks) => mask_bfs::steps(&self.words, watch),
            Plan::Search(Method::Set) => {
                Ok(self.by_set(Wanted::First, watch)?.map(|found| found.steps))
            }
            Plan::Search(Method::Graph) => {
                let graph = self.graph(watch)?;
                let Some(end) = graph.lexicon().find(self.end) else { return Ok(None) };
                graph.distance(&graph.start(self.begin, watch)?, end, watch)
            }
        }
    }

    /// The alphabetically first shortest ladder. For all of them, words among which the shortest
    /// ladders are the same as among all, and usually few. `None` means that there is no ladder.
    pub fn ladder_words(&mut self, wanted: Wanted, watch: &Watch) -> Result<Option<LadderWords>> {
        let method = match self.plan(watch)? {
            Plan::EndIsUnlisted => return Ok(None),
            Plan::EndIsBegin => {
                let words = self.words.spell(&self.words.ends()[..1], watch)?;
                return Ok(Some(LadderWords { words, among: self.language_sample()? }));
            }
            Plan::Search(method) => method,
        };
        // The search narrows the list, so this is taken first.
        let among = self.language_sample()?;
        let may_use_masks = match method {
            Method::Set => {
                let Some(found) = self.by_set(Wanted::All, watch)? else { return Ok(None) };
                self.words.narrow_to(found.usable)?;
                true
            }
            Method::Masks => true,
            Method::Graph => false,
        };
        if may_use_masks && self.has_few_words() {
            let Some(found) = mask_bfs::ladder_words(&self.words, wanted, watch)? else {
                return Ok(None);
            };
            let words = self.words.spell(&found, watch)?;
            return Ok(Some(LadderWords { words, among }));
        }
        let words = match wanted {
            Wanted::First => self.first_ladder_by_graph(watch)?,
            Wanted::All => Some(self.words.unpack(watch)?),
        };
        Ok(words.map(|words| LadderWords { words, among }))
    }

    /// As a `Dictionary` is judged, but by the words of this length alone.
    fn language_sample(&self) -> Result<String> {
        if self.has_few_words() {
            return self.words.lines(1);
        }
        match language::telltales_among(|word| self.words.has_short_word(word)) {
            Some(telltales) => Ok(telltales.join("\n")),
            None => self.words.lines(self.words.word_count().div_ceil(language::SAMPLE_SIZE)),
        }
    }

    #[inline(always)]
    fn plan(&mut self, watch: &Watch) -> Result<Plan> {
        // A shortest ladder never returns to `begin`, so listing it changes nothing.
        if !self.words.finish_with([self.begin, self.end], watch)? {
            return Ok(Plan::Search(Method::Graph));
        }
        self.has_seen_the_end = self.words.has_the_end();
        if !self.has_seen_the_end {
            return Ok(Plan::EndIsUnlisted);
        }
        if self.begin == self.end {
            return Ok(Plan::EndIsBegin);
        }
        let fits_the_set = self.words.length <= LONGEST_KEY;
        let fits_the_masks = self.words.word_count() <= mask_bfs::MOST_WORDS;
        Ok(Plan::Search(if self.has_few_words() {
            Method::Masks
        } else if fits_the_set {
            Method::Set
        } else if fits_the_masks {
            Method::Masks
        } else {
            Method::Graph
        }))
    }

    fn has_few_words(&self) -> bool {
        self.words.word_count() <= FEW_WORDS + ENDS
    }

    fn by_set(&self, wanted: Wanted, watch: &Watch) -> Result<Option<Found>> {
        let search = match self.words.width() {
            1 => by_set::<1>,
            2 => by_set::<2>,
            3 => by_set::<3>,
            _ => by_set::<4>,
        };
        search(&self.words, wanted, watch)
    }

    fn graph(&self, watch: &Watch) -> Result<Graph> {
        let dictionary = Dictionary::plain(self.words.unpack(watch)?, watch)?;
        Graph::new(dictionary, Moves::default(), watch)
    }

    fn first_ladder_by_graph(&self, watch: &Watch) -> Result<Option<WordList>> {
        let graph = self.graph(watch)?;
        let Some(end) = graph.lexicon().find(self.end) else { return Ok(None) };
        let start = graph.start(self.begin, watch)?;
        let Some(ladders) = Ladders::between(&graph, &start, end, &Limits::NONE, watch)? else {
            return Ok(None);
        };
        let mut words = WordList::new();
        if start.word().is_none() {
            words.push(self.begin)?;
        }
        for word in Walk::first(&ladders)?.words(&ladders) {
            words.push(graph.lexicon().word(word))?;
        }
        Ok(Some(words))
    }
}

fn by_set<const N: usize>(words: &Packed, wanted: Wanted, watch: &Watch) -> Result<Option<Found>> {
    let keys = words.lanes.as_chunks::<N>().0;
    let [begin, end] = words.ends().map(|index| keys[index]);
    let goal = Goal { begin, end, length: words.length, wanted };
    let Some(meeting) = meet(&goal, keys, watch)? else { return Ok(None) };
    let usable = match wanted {
        Wanted::First => Vec::new(),
        Wanted::All => trace::usable_words(&meeting, watch)?.into_flattened(),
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
        Wanted::First => steps + 1,
        Wanted::All => steps,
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

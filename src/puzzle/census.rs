//! Finds every pair that qualifies. This is how many puzzles, rare ones or too many are asked for.

use super::Request;
use super::pairs::{Pairs, Seat};
use super::shuffle::Shuffle;
use crate::graph::Graph;
use crate::links::Links;
use crate::support::error::Result;
use crate::support::watch::Watch;
use crate::support::{memory, parallel};
use crate::traverse::bfs::Bfs;
use crate::traverse::sweep::{Bits, Sweep, WIDTH};
use crate::words::Node;

/// Each source takes two searches of a sweep: one through all words, one through common words.
const SOURCES: usize = WIDTH / 2;

/// The shortest ladders from a source to a node, and whether one has only common words.
type Ways = (u64, bool);
const NO_WAYS: Ways = (0, false);

/// The components that hold endpoints far enough from others, renumbered.
pub struct Census<'a> {
    request: &'a Request<'a>,
    pairs: &'a Pairs,
    links: Links,
    common: Vec<bool>,
    seats: Vec<Option<Seat>>,
    /// The words that have a seat.
    sources: Vec<Node>,
    /// About how many words a plain search from every source would visit.
    visits: u64,
}

/// The qualifying pairs that one thread has seen.
struct Tally<'a> {
    shuffle: &'a Shuffle,
    count: u64,
    /// Their places in the shuffle; at least the `wanted` lowest.
    places: Vec<u64>,
    wanted: usize,
    cutoff: u64,
}

impl Tally<'_> {
    fn add(&mut self, pair: u64) -> Result<()> {
        self.count += 1;
        if self.wanted > 0
            && let place = self.shuffle.place_of(pair)
            && place < self.cutoff
        {
            memory::push(&mut self.places, place)?;
            if self.places.len() / 2 > self.wanted {
                self.cutoff = *self.places.select_nth_unstable(self.wanted).1;
                self.places.truncate(self.wanted);
            }
        }
        Ok(())
    }
}

impl<'a> Census<'a> {
    pub fn new(
        graph: &Graph,
        request: &'a Request,
        pairs: &'a Pairs,
        watch: &Watch,
    ) -> Result<Self> {
        let mut seats = memory::filled(None, graph.lexicon.len())?;
        let mut is_needed = memory::filled(false, graph.components.members.len())?;
        let mut visits = 0;
        for (words, group) in pairs.groups.iter().zip(0..) {
            for word in graph.far_reaching(words, *request.steps.start(), watch)? {
                let index = words.partition_point(|&other| other < word) as u32;
                seats[word] = Some(Seat { group, index });
                is_needed[graph.components.of[word] as usize] = true;
                visits += graph.components.around(word).len() as u64;
            }
        }
        let needed =
            graph.components.members.iter().zip(is_needed).filter(|&(_, is_needed)| is_needed);
        let words = memory::collect(needed.flat_map(|(members, _)| members).copied())?;
        let seats = memory::collect(words.iter().map(|&word| seats[word]))?;
        Ok(Self {
            request,
            pairs,
            links: graph.links.renumbered(&words, watch)?,
            common: memory::collect(words.iter().map(|&word| request.common[word]))?,
            sources: memory::collect(
                (0..words.len()).map(Node::new).filter(|&word| seats[word].is_some()),
            )?,
            seats,
            visits,
        })
    }

    /// About what `run` costs, in words visited by a plain search.
    pub fn cost(&self) -> u64 {
        if self.request.max_solutions.is_some() { self.visits } else { self.visits / 8 }
    }

    /// How many pairs qualify, and the places in `shuffle` of the first `wanted`, in order.
    pub fn run(&self, shuffle: &Shuffle, wanted: usize, watch: &Watch) -> Result<(u64, Vec<u64>)> {
        let batches = memory::collect(self.sources.chunks(SOURCES))?;
        let tally = || Tally { shuffle, count: 0, places: Vec::new(), wanted, cutoff: u64::MAX };
        let (tasks, workers) = (batches.len(), parallel::ALL_CORES);
        let tallies: Vec<Tally> = if let Some(most) = self.request.max_solutions {
            let new_state =
                |watch: &Watch| Ok((watch.filled(NO_WAYS, self.links.node_count())?, tally()));
            let states =
                parallel::fold(tasks, workers, watch, new_state, |(ways, tally), task, watch| {
                    self.count_ladders(batches[task], most, ways, tally, watch)
                })?;
            states.into_iter().map(|(_, tally)| tally).collect()
        } else {
            let new_state = |watch: &Watch| Ok((Sweep::new(&self.links, watch)?, tally()));
            let states =
                parallel::fold(tasks, workers, watch, new_state, |(sweep, tally), task, watch| {
                    self.sweep(batches[task], sweep, tally, watch)
                })?;
            states.into_iter().map(|(_, tally)| tally).collect()
        };
        let mut places = memory::collect(tallies.iter().flat_map(|tally| &tally.places).copied())?;
        watch.sort_by(&mut places, u64::cmp)?;
        places.truncate(wanted);
        Ok((tallies.iter().map(|tally| tally.count).sum(), places))
    }

    /// Counts a pair that common words connect in its least `steps`, from its earlier word only.
    #[inline]
    fn offer(&self, source: Node, word: Node, steps: u32, tally: &mut Tally) -> Result<()> {
        match (self.seats[source], self.seats[word]) {
            (Some(a), Some(b)) if source < word && self.request.steps.contains(&steps) => {
                tally.add(self.pairs.number(a, b))
            }
            _ => Ok(()),
        }
    }

    fn sweep(
        &self,
        batch: &[Node],
        sweep: &mut Sweep,
        tally: &mut Tally,
        watch: &Watch,
    ) -> Result<()> {
        let sources = batch
            .iter()
            .enumerate()
            .map(|(search, &word)| (word, Bits::of(&[search, SOURCES + search])));
        sweep.run(sources, *self.request.steps.end(), watch, |word, steps, searches| {
            // A search through common words goes on only while it keeps up with its twin.
            let (through_all, through_common) = searches.0.split_at_mut(SOURCES / 64);
            let mut fair = Bits::default();
            for (part, through_common) in through_common.iter_mut().enumerate() {
                *through_common &= if self.common[word] { through_all[part] } else { 0 };
                fair.0[part] = *through_common;
            }
            if word <= batch[0]
                || self.seats[word].is_none()
                || !self.request.steps.contains(&steps)
            {
                return Ok(());
            }
            if tally.wanted == 0 && word > batch[batch.len() - 1] {
                tally.count += u64::from(fair.count());
            } else {
                fair.iter().try_for_each(|search| self.offer(batch[search], word, steps, tally))?;
                watch.spend(fair.count() as usize)?;
            }
            Ok(())
        })
    }

    /// A sweep cannot count ladders, so this searches from one source at a time.
    fn count_ladders(
        &self,
        batch: &[Node],
        most: u64,
        ways: &mut [Ways],
        tally: &mut Tally,
        watch: &Watch,
    ) -> Result<()> {
        let links = &self.links;
        let join = |a: Ways, b: Ways| (a.0.saturating_add(b.0), a.1 | b.1);
        for &source in batch {
            Bfs::with(links, |bfs| {
                bfs.flood(links, &[source], *self.request.steps.end(), watch)?;
                ways[source] = (1, true);
                for &word in bfs.flooded() {
                    watch.spend(links.of(word).len())?;
                    let (steps, mut here) = (bfs.depth_of(word), ways[word]);
                    // A hub has the depth of its further members, and collects from the nearer.
                    let is_at =
                        |node: Node, depth| bfs.has_reached(node) && bfs.depth_of(node) == depth;
                    for &hub in links
                        .of(word)
                        .iter()
                        .filter(|&&node| links.is_hub(node) && is_at(node, steps))
                    {
                        here = join(here, ways[hub]);
                    }
                    here.1 &= self.common[word];
                    for &next in links.of(word) {
                        ways[next] =
                            join(ways[next], if is_at(next, steps + 1) { here } else { NO_WAYS });
                    }
                    if here.1 && here.0 <= most {
                        self.offer(source, word, steps, tally)?;
                    }
                }
                for &word in bfs.flooded() {
                    ways[word] = NO_WAYS;
                    links
                        .of(word)
                        .iter()
                        .filter(|&&node| links.is_hub(node))
                        .for_each(|&hub| ways[hub] = NO_WAYS);
                }
                Ok(())
            })?;
        }
        Ok(())
    }
}

//! One ladder of an order, with the fewest steps, and as pleasant as a short search can find.

use super::guide::Guide;
use super::pockets::has_an_impassable_stop;
use super::region::Region;
use super::search::{Outcome, Search};
use super::taste::{FIRST_NOISE, MORE_NOISE, Taste};
use super::{Order, WORK_LIMIT};
use crate::dictionary::{Dictionary, SetName};
use crate::graph::Graph;
use crate::ladders::{Ladders, Limits};
use crate::support::error::{Error, Result};
use crate::support::memory;
use crate::support::splitmix::splitmix;
use crate::support::watch::Watch;
use crate::words::{Node, WordSet};

/// A search that goes wrong early rarely recovers, so several short ones beat one long one.
const SHORT_TRIES: usize = 3;
const SHORT_TRY_WORK: u64 = 12_000;
/// About what listing the choices of one rung costs, so that a first try can reach a long ladder's
/// end.
const WORK_PER_STEP: u64 = 200;

/// It has a word that puzzles never show only if the order names it, or if no ladder
/// without one can be found. That may take more than the fewest steps.
pub fn choose(
    graph: &Graph,
    order: &Order,
    seed: Option<u64>,
    watch: &Watch,
) -> Result<Option<Vec<Node>>> {
    let Some(ladder) = with_fewest_steps(graph, order, seed, watch)? else { return Ok(None) };
    let Some(unshown) = graph.dictionary.sets.get(SetName::Unshown) else {
        return Ok(Some(ladder));
    };
    let named =
        WordSet::of(order.via.iter().copied().chain(order.start.word()).chain([order.end]))?;
    let is_unwanted = |word: &Node| unshown.contains(*word) && !named.contains(*word);
    if !ladder.iter().any(is_unwanted) {
        return Ok(Some(ladder));
    }
    let avoid =
        memory::collect(unshown.iter().filter(is_unwanted).chain(order.avoid.iter().copied()))?;
    match with_fewest_steps(graph, &Order { avoid: &avoid, ..order.clone() }, seed, watch) {
        Ok(None) | Err(Error::SearchLimit) => Ok(Some(ladder)),
        outcome => outcome,
    }
}

fn with_fewest_steps(
    graph: &Graph,
    order: &Order,
    seed: Option<u64>,
    watch: &Watch,
) -> Result<Option<Vec<Node>>> {
    if order.via.is_empty() {
        let limits = Limits { steps: 0..=*order.steps.end(), left_out: &order.left_out(graph)? };
        let Some(shortest) = Ladders::between(graph, order.start, order.end, &limits, watch)?
        else {
            return Ok(None);
        };
        if seed.is_none() && order.steps.contains(&shortest.steps) {
            return shortest.most_familiar(&graph.dictionary.rarity, |_| true, watch);
        }
    }
    let Some(mut region) = Region::new(graph, order, watch)? else { return Ok(None) };
    let Some(guide) = Guide::new(&region, std::iter::empty(), watch)? else { return Ok(None) };
    let strange = strange_words(&graph.dictionary, &region)?;
    let mut familiar_guide = Guide::new(&region, strange.into_iter(), watch)?;
    let rarities = region.words.iter().filter_map(|word| graph.dictionary.rarity.get(word.index()));
    let highest_rarity = rarities.copied().max().unwrap_or(0);
    let taste = Taste {
        rarity: &graph.dictionary.rarity,
        highest_rarity,
        seed: seed.unwrap_or(0),
        most_noise: FIRST_NOISE,
    };

    // Most orders are easy, and are met in familiar words without the cost of finding dead ends.
    let mut tries = Tries { region: &region, taste, work_left: WORK_LIMIT, watch };
    if let (Some(steps), Some(guide)) =
        (guide.possible(&order.steps, &region).next(), &mut familiar_guide)
        && let Some(ladder) = tries.briefly_without_shortcuts(guide, steps)?
    {
        return Ok(Some(ladder));
    }
    let taste = tries.taste;
    if !region.find_dead_ends(watch)? || has_an_impassable_stop(&region, order, watch)? {
        return Ok(None);
    }
    let Some(mut guide) = Guide::new(&region, std::iter::empty(), watch)? else { return Ok(None) };
    let mut tries = Tries { region: &region, taste, work_left: WORK_LIMIT, watch };
    let possible = guide.possible(&order.steps, &region);
    for steps in possible.filter(|&steps| region.has_the_parity_for(steps)) {
        for guide in familiar_guide.iter_mut().chain([&mut guide]) {
            if let Some(ladder) = tries.briefly_without_shortcuts(guide, steps)? {
                return Ok(Some(ladder));
            }
        }
        match tries.until_settled(&mut guide, steps, order.allows_shortcuts)? {
            Try::Found(ladder) => return Ok(Some(ladder)),
            Try::NoneThisLong => {}
            Try::NoneAtAll => break,
            Try::Undecided => return Err(Error::SearchLimit),
        }
    }
    Ok(None)
}

/// The words to do without if that is easy: those that are not common, or else the rarer half.
fn strange_words(dictionary: &Dictionary, region: &Region) -> Result<Vec<Node>> {
    let numbers = (0..region.words.len()).map(Node::new);
    if let Some(common) = dictionary.sets.get(SetName::Common) {
        return memory::collect(numbers.filter(|&word| !common.contains(region.words[word])));
    }
    let rarity = &dictionary.rarity;
    if rarity.is_empty() {
        return Ok(Vec::new());
    }
    let mut rarities = memory::collect(region.words.iter().map(|&word| rarity[word]))?;
    let (_, &mut median, _) = rarities.select_nth_unstable(region.words.len() / 2);
    memory::collect(numbers.filter(|&word| rarity[region.words[word]] > median))
}

enum Try {
    Found(Vec<Node>),
    NoneThisLong,
    /// Nor any longer.
    NoneAtAll,
    Undecided,
}

struct Tries<'r, 'a> {
    region: &'r Region,
    taste: Taste<'a>,
    work_left: u64,
    watch: &'a Watch<'a>,
}

impl Tries<'_, '_> {
    fn briefly_without_shortcuts(
        &mut self,
        guide: &mut Guide,
        steps: u32,
    ) -> Result<Option<Vec<Node>>> {
        if guide.least_after[0] > steps {
            return Ok(None);
        }
        guide.prepare(self.region, 1, self.watch)?;
        let later_floods = (self.region.stops.len() as u64 - 2) * self.region.links.size();
        for _ in 0..SHORT_TRIES {
            match self.once(guide, steps, false, SHORT_TRY_WORK + later_floods)? {
                Try::Found(ladder) => return Ok(Some(ladder)),
                Try::Undecided => {}
                Try::NoneThisLong | Try::NoneAtAll => break,
            }
        }
        Ok(None)
    }

    /// Restarts the search repeatedly, each time with a larger budget and more randomness.
    fn until_settled(
        &mut self,
        guide: &mut Guide,
        steps: u32,
        allows_shortcuts: bool,
    ) -> Result<Try> {
        let mut work = SHORT_TRY_WORK + WORK_PER_STEP * u64::from(steps);
        while self.work_left > 0 {
            match self.once(guide, steps, allows_shortcuts, work)? {
                Try::Undecided => work += work / 2,
                settled => return Ok(settled),
            }
            self.taste.most_noise += MORE_NOISE;
        }
        Ok(Try::Undecided)
    }

    fn once(
        &mut self,
        guide: &mut Guide,
        steps: u32,
        allows_shortcuts: bool,
        work: u64,
    ) -> Result<Try> {
        self.taste.seed = splitmix(self.taste.seed, 0);
        let mut search = Search::new(self.region, steps, allows_shortcuts, true)?;
        let limit = search.work + work.min(self.work_left);
        let outcome = search.advance(self.region, guide, Some(&self.taste), limit, self.watch)?;
        self.work_left = self.work_left.saturating_sub(search.work);
        Ok(match outcome {
            Outcome::Found => {
                Try::Found(memory::collect(self.region.in_the_graph(search.ladder()))?)
            }
            Outcome::Exhausted if search.ran_short_of_steps => Try::NoneThisLong,
            Outcome::Exhausted => Try::NoneAtAll,
            Outcome::OutOfWork => Try::Undecided,
        })
    }
}

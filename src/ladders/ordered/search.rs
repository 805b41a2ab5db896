//! Depth-first search for the ladders of exactly so many steps. It has a stack of its own, so it
//! can pause, and no ladder is too long for it.

use super::guide::{Guide, OUT_OF_REACH};
use super::region::Region;
use super::taste::{Prospect, Taste};
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;
use crate::traverse::bfs::Bfs;
use crate::words::Node;

/// A rung lists only its best choices at first, so that memory stays linear in a large clique.
const CHOICES_HELD: usize = 32;
/// After this many floods' worth of work without a result, the search checks for a trap: whether
/// the ladder has walled off its own goal. A check costs some floods, so it cannot come sooner.
const FLOODS_BETWEEN_TRAP_CHECKS: u64 = 4;
/// A check looks this many legs ahead, so that its cost does not grow with `via`.
const LEGS_CHECKED: usize = 8;

pub enum Outcome {
    /// `ladder` has it.
    Found,
    Exhausted,
    OutOfWork,
}

/// Lower is tried first. Ties go by the graph's own number, since links come in no fixed order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Choice {
    cost: u32,
    in_the_graph: Node,
    word: Node,
}

/// A rung of the ladder so far, and where the search stands among the choices from it.
struct Foothold {
    word: Node,
    /// The leg that goes on from it.
    leg: usize,
    /// Its choices are those of the shared stack from here on, best last.
    choices_from: usize,
    last_tried: Option<Choice>,
    has_unlisted_choices: bool,
}

pub struct Search {
    pub steps: u32,
    allows_shortcuts: bool,
    rungs: Vec<Foothold>,
    /// The last two words of the ladder just found, if they left no choice and were not climbed.
    ending: Option<[Node; 2]>,
    choices: Vec<Choice>,
    /// Room for the neighbours of one word.
    near: Vec<Node>,
    is_used: Vec<bool>,
    /// For each word, how many rungs it is one move from. Empty if that does not matter.
    touches: Vec<u32>,
    /// Links looked at so far, and at how many to check for a trap.
    pub work: u64,
    next_trap_check: u64,
    /// Whether a way was given up for lack of steps. If none was, no longer ladder exists either.
    pub ran_short_of_steps: bool,
}

impl Search {
    /// `steps` is at least 1.
    pub fn new(
        region: &Region,
        steps: u32,
        allows_shortcuts: bool,
        has_taste: bool,
    ) -> Result<Self> {
        let words = region.links.word_count;
        let mut search = Self {
            steps,
            allows_shortcuts,
            rungs: Vec::new(),
            ending: None,
            choices: Vec::new(),
            near: memory::filled(Node(0), words)?,
            is_used: memory::filled(false, words)?,
            touches: memory::filled(0, if has_taste || !allows_shortcuts { words } else { 0 })?,
            work: words as u64 / 8,
            next_trap_check: FLOODS_BETWEEN_TRAP_CHECKS * region.links.size(),
            ran_short_of_steps: false,
        };
        search.climb(region, region.stops[0], 1)?;
        Ok(search)
    }

    pub fn ladder(&self) -> impl Iterator<Item = Node> {
        self.rungs.iter().map(|rung| rung.word).chain(self.ending.iter().flatten().copied())
    }

    /// Goes on to the next ladder, or until `work` has reached `work_limit`.
    pub fn advance(
        &mut self,
        region: &Region,
        guide: &mut Guide,
        taste: Option<&Taste>,
        work_limit: u64,
        watch: &Watch,
    ) -> Result<Outcome> {
        loop {
            let work_before = self.work;
            let Some((leg, has_choices)) = self.step_down_to_a_choice(region) else {
                return Ok(Outcome::Exhausted);
            };
            if self.work >= work_limit {
                return Ok(Outcome::OutOfWork);
            } else if self.work >= self.next_trap_check {
                self.leave_any_trap(region, guide, watch)?;
            } else if !has_choices {
                self.work += guide.prepare(region, leg, watch)?;
                self.list_choices(region, guide, taste)?;
            } else if self.take_best_choice(region)? {
                self.next_trap_check = self.work + FLOODS_BETWEEN_TRAP_CHECKS * region.links.size();
                return Ok(Outcome::Found);
            }
            self.work += 2;
            watch.spend((self.work - work_before) as usize)?;
        }
    }

    /// The leg of the highest rung that may have a choice left, and whether any is listed.
    #[inline(always)]
    fn step_down_to_a_choice(&mut self, region: &Region) -> Option<(usize, bool)> {
        loop {
            let rung = self.rungs.last()?;
            let has_choices = self.choices.len() > rung.choices_from;
            if has_choices || rung.has_unlisted_choices {
                return Some((rung.leg, has_choices));
            }
            self.step_down(region);
            self.work += 2;
        }
    }

    /// True if that completes a ladder.
    fn take_best_choice(&mut self, region: &Region) -> Result<bool> {
        let (Some(choice), Some(rung)) = (self.choices.pop(), self.rungs.last_mut()) else {
            return Ok(false);
        };
        rung.last_tried = Some(choice);
        let is_stop = choice.word == region.stops[rung.leg];
        let leg = if is_stop { rung.leg + 1 } else { rung.leg };
        let last_leg = region.stops.len() - 1;
        if leg == last_leg && self.allows_shortcuts && self.rungs.len() as u32 + 1 == self.steps {
            // The choice was in time, so the end is beside it, and only the end can follow. Its
            // other neighbours might have led to longer ladders.
            self.ran_short_of_steps = true;
            self.ending = Some([choice.word, region.stops[last_leg]]);
            return Ok(true);
        }
        self.ending = None;
        self.climb(region, choice.word, leg)?;
        Ok(leg > last_leg)
    }

    #[inline(always)]
    fn climb(&mut self, region: &Region, word: Node, leg: usize) -> Result<()> {
        let choices_from = self.choices.len();
        // No leg goes on from the end.
        let has_unlisted_choices = leg < region.stops.len();
        let rung = Foothold { word, leg, choices_from, last_tried: None, has_unlisted_choices };
        memory::push(&mut self.rungs, rung)?;
        self.is_used[word] = true;
        self.count_touches(region, word, 1);
        Ok(())
    }

    #[inline(always)]
    fn step_down(&mut self, region: &Region) {
        if let Some(rung) = self.rungs.pop() {
            self.choices.truncate(rung.choices_from);
            self.is_used[rung.word] = false;
            self.count_touches(region, rung.word, -1);
        }
    }

    #[inline(always)]
    fn count_touches(&mut self, region: &Region, word: Node, change: i32) {
        if !self.touches.is_empty() {
            region.links.neighbours(word).for_each(|other| {
                self.touches[other] = self.touches[other].wrapping_add_signed(change);
                self.work += 1;
            });
        }
    }

    /// Lists the best of the top rung's choices that have not been tried.
    fn list_choices(
        &mut self,
        region: &Region,
        guide: &Guide,
        taste: Option<&Taste>,
    ) -> Result<()> {
        let top = self.rungs.len() - 1;
        let Foothold { word, leg, choices_from, last_tried, .. } = self.rungs[top];
        self.rungs[top].has_unlisted_choices = false;
        let (goal, is_last_leg) = (region.stops[leg], leg + 1 == region.stops.len());
        let (distances, steps_after) = (guide.distances(leg), self.steps - top as u32 - 1);
        // A stop that is beside this word has to come next, or it would be a shortcut.
        let must_stop = !self.allows_shortcuts && self.touches[goal] > 0;

        let is_later_stop =
            |next: Node| region.stop_at[next].is_some_and(|stop| stop as usize > leg);
        if !self.allows_shortcuts
            && !is_last_leg
            && region.links.neighbours(word).any(is_later_stop)
        {
            return Ok(());
        }

        // Once one word was too far, the others that are can be passed over unseen.
        let furthest = if self.ran_short_of_steps { steps_after } else { OUT_OF_REACH - 1 };
        let room = &mut self.near[..];
        let (seen, near) = region.links.neighbours(word).fold((0, 0), |(seen, near), next| {
            // Whether it is near is a coin toss, so this counts, not branches.
            room[near] = next;
            (seen + 1, near + usize::from(distances[next] <= furthest))
        });
        self.work += seen;
        for &next in &self.near[..near] {
            let steps_to_goal = distances[next];
            if self.is_used[next] || (must_stop && next != goal) {
                continue;
            }
            let shortcuts = self.touches.get(next.index()).map_or(0, |touches| touches - 1);
            let ends_too_soon = is_last_leg && next == goal && steps_after > 0;
            if ends_too_soon || (shortcuts > 0 && !self.allows_shortcuts) {
                continue;
            }
            let needed = steps_to_goal.saturating_add(guide.least_after[leg]);
            let Some(steps_to_spare) = steps_after.checked_sub(needed) else {
                self.ran_short_of_steps = true;
                continue;
            };
            let in_the_graph = region.words[next];
            let prospect =
                Prospect { word: in_the_graph, shortcuts, steps_to_goal, steps_to_spare };
            let cost = taste.map_or(0, |taste| taste.cost(&prospect));
            let choice = Choice { cost, in_the_graph, word: next };
            if Some(choice) > last_tried {
                memory::push(&mut self.choices, choice)?;
            }
        }

        let listed = &mut self.choices[choices_from..];
        self.work += 4 * listed.len() as u64;
        if listed.len() > CHOICES_HELD {
            listed.select_nth_unstable(CHOICES_HELD);
            self.choices.truncate(choices_from + CHOICES_HELD);
            self.rungs[top].has_unlisted_choices = true;
        }
        self.choices[choices_from..].sort_unstable_by(|a, b| b.cmp(a));
        Ok(())
    }

    /// The guide does not know which words are used. So a ladder can wall off its own goal, and
    /// then wander for ever. This steps down to below the rung at which it did.
    fn leave_any_trap(&mut self, region: &Region, guide: &Guide, watch: &Watch) -> Result<()> {
        let top = self.rungs.len() - 1;
        if !self.could_finish_from(top, region, guide, watch)? {
            let (mut hopeful_below, mut trapped) = (0, top);
            while hopeful_below < trapped {
                let middle = hopeful_below.midpoint(trapped);
                if self.could_finish_from(middle, region, guide, watch)? {
                    hopeful_below = middle + 1;
                } else {
                    trapped = middle;
                }
            }
            while self.rungs.len() > trapped {
                self.step_down(region);
            }
        }
        self.next_trap_check = self.work + FLOODS_BETWEEN_TRAP_CHECKS * region.links.size();
        Ok(())
    }

    /// False only if no ladder starts with the rungs up to `height`.
    fn could_finish_from(
        &mut self,
        height: usize,
        region: &Region,
        guide: &Guide,
        watch: &Watch,
    ) -> Result<bool> {
        let (links, stops) = (&region.links, &region.stops);
        let (below, Foothold { word, leg, .. }) = (&self.rungs[..height], &self.rungs[height]);
        let (word, leg, steps_left) = (*word, *leg, self.steps - height as u32);
        let allows_shortcuts = self.allows_shortcuts;
        let leave_out_the_used = |bfs: &mut Bfs| {
            bfs.restart();
            bfs.leave_out(guide.left_out.iter().copied().chain([word]));
            bfs.leave_out(below.iter().map(|rung| rung.word));
            if !allows_shortcuts {
                bfs.leave_out(below.iter().flat_map(|rung| links.neighbours(rung.word)));
            }
        };
        let last_checked = (leg + LEGS_CHECKED).min(stops.len() - 1);
        self.work += (last_checked - leg + 1) as u64 * links.size();
        let least_steps = Bfs::with(links, |bfs| {
            if leg == stops.len() - 1 {
                leave_out_the_used(bfs);
                bfs.flood(links, &[word], u32::MAX, watch)?;
                if bfs.flooded().len() < steps_left as usize {
                    return Ok(None);
                }
            }
            let mut least_steps = guide.least_after[last_checked];
            for next in leg..=last_checked {
                leave_out_the_used(bfs);
                let from = if next == leg { word } else { stops[next - 1] };
                let Some(steps) = bfs.meet(links, &[from], stops[next], u32::MAX, watch)? else {
                    return Ok(None);
                };
                least_steps = least_steps.saturating_add(steps);
            }
            Ok(Some(least_steps))
        })?;
        self.ran_short_of_steps |= least_steps > Some(steps_left);
        Ok(least_steps.is_some_and(|least| least <= steps_left))
    }
}

//! Lists shortest ladders in alphabetical order, from any place in that order.

use num_bigint::BigUint;

use crate::ladders::{Counts, Ladders};
use crate::support::error::Result;
use crate::support::memory;
use crate::words::Node;

/// Stands on one ladder, like an odometer on one number.
pub struct Walk {
    /// The spots that could stand at each step, given the steps before; one step after another.
    choices: Vec<u32>,
    steps: Vec<Step>,
}

/// Indexes into `choices`.
struct Step {
    first: usize,
    chosen: usize,
}

impl Walk {
    pub fn first(ladders: &Ladders) -> Result<Self> {
        Self::new(ladders, |_| true)
    }

    /// The walk that stands on ladder number `index`, or on the last if there are fewer.
    pub fn at(ladders: &Ladders, counts: &Counts, mut index: BigUint) -> Result<Self> {
        Self::new(ladders, |spot| {
            let is_within = index < counts[spot as usize];
            if !is_within {
                index -= &counts[spot as usize];
            }
            is_within
        })
    }

    fn new(ladders: &Ladders, choose: impl FnMut(u32) -> bool) -> Result<Self> {
        let mut walk =
            Self { choices: Vec::new(), steps: memory::reserved(ladders.steps as usize + 1)? };
        walk.descend(ladders, 0, choose)?;
        Ok(walk)
    }

    pub fn words(&self, ladders: &Ladders) -> impl Iterator<Item = Node> {
        let word = |step: &Step| ladders.words[self.choices[step.chosen] as usize];
        self.steps.iter().map(move |step| word(step).expect("a choice is never a hub"))
    }

    /// Moves to the next ladder, if there is one.
    pub fn advance(&mut self, ladders: &Ladders) -> Result<bool> {
        while let Some(step) = self.steps.last_mut() {
            step.chosen += 1;
            if let Some(&spot) = self.choices.get(step.chosen) {
                self.descend(ladders, spot, |_| true)?;
                return Ok(true);
            }
            self.choices.truncate(step.first);
            self.steps.pop();
        }
        Ok(false)
    }

    /// Goes on from `spot` to the end, by the first choice at each step that `choose` accepts.
    fn descend(
        &mut self,
        ladders: &Ladders,
        mut spot: u32,
        mut choose: impl FnMut(u32) -> bool,
    ) -> Result<()> {
        while !ladders.next.row(spot as usize).is_empty() {
            let first = self.choices.len();
            for next in ladders.next.row(spot as usize) {
                let words = match ladders.words[*next as usize] {
                    Some(_) => std::slice::from_ref(next),
                    None => ladders.next.row(*next as usize),
                };
                self.choices.try_reserve(words.len())?;
                self.choices.extend_from_slice(words);
            }
            self.choices[first..].sort_unstable();
            let last = self.choices.len() - 1;
            let chosen = (first..last).find(|&choice| choose(self.choices[choice])).unwrap_or(last);
            self.steps.push(Step { first, chosen });
            spot = self.choices[chosen];
        }
        Ok(())
    }
}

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
            ladders.append_choices(spot, &mut self.choices)?;
            let last = self.choices.len() - 1;
            let chosen = (first..last).find(|&choice| choose(self.choices[choice])).unwrap_or(last);
            self.steps.push(Step { first, chosen });
            spot = self.choices[chosen];
        }
        Ok(())
    }
}

impl Ladders {
    /// The place of `ladder` in alphabetical order, if it is one of the ladders.
    pub fn index_of(&self, ladder: &[Node], counts: &Counts) -> Result<Option<BigUint>> {
        let (mut index, mut spot, mut choices) = (BigUint::ZERO, 0, Vec::new());
        for &word in ladder {
            choices.clear();
            self.append_choices(spot, &mut choices)?;
            let is_word = |&choice: &u32| self.words[choice as usize] == Some(word);
            let Some(chosen) = choices.iter().position(is_word) else { return Ok(None) };
            choices[..chosen].iter().for_each(|&earlier| index += &counts[earlier as usize]);
            spot = choices[chosen];
        }
        Ok((spot as usize == self.words.len() - 1).then_some(index))
    }

    /// Appends the spots of the words that can follow `spot`, in alphabetical order.
    fn append_choices(&self, spot: u32, choices: &mut Vec<u32>) -> Result<()> {
        let first = choices.len();
        for next in self.next.row(spot as usize) {
            let words = match self.words[*next as usize] {
                Some(_) => std::slice::from_ref(next),
                None => self.next.row(*next as usize),
            };
            choices.try_reserve(words.len())?;
            choices.extend_from_slice(words);
        }
        choices[first..].sort_unstable();
        Ok(())
    }
}

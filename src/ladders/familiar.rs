//! The most familiar of the shortest ladders.
//!
//! Of two ladders, the better has the commoner rarest word; then fewer words that rare; then the
//! same for the next rarity, and so on. A tie goes to the alphabetically first.

use crate::ladders::Ladders;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;
use crate::words::Node;

/// Only this many rarities, the rarest, are compared. That keeps very long ladders linear.
const RARITIES_COMPARED: usize = 32;

/// The best way from one spot to the end.
#[derive(Clone, Copy)]
struct Way {
    /// The spot of its first word.
    first: u32,
    next: u32,
    /// Where its tally lies: `(rarity, words)`, rarest first, so that lower is better.
    tally: (usize, usize),
}

impl Ladders {
    /// The best ladder of `usable` words alone. `rarity` is empty when no commonness is known.
    pub fn most_familiar(
        &self,
        rarity: &[u32],
        usable: impl Fn(Node) -> bool,
        watch: &Watch,
    ) -> Result<Option<Vec<Node>>> {
        let end = self.words.len() - 1;
        let mut ways = memory::filled(None::<Way>, end + 1)?;
        let mut tallies = memory::reserved::<(u32, u32)>(128)?;
        ways[end] = Some(Way { first: end as u32, next: end as u32, tally: (0, 0) });
        for spot in (0..end).rev().filter(|&spot| self.words[spot].is_none_or(&usable)) {
            watch.spend(8 * self.next.row(spot).len())?;
            let onward = self.next.row(spot).iter().filter_map(|&next| ways[next as usize]);
            let Some(best) =
                onward.min_by_key(|way| (&tallies[way.tally.0..way.tally.1], way.first))
            else {
                continue;
            };
            ways[spot] = Some(match self.words[spot] {
                None => best,
                Some(word) => Way {
                    first: spot as u32,
                    next: best.first,
                    tally: match rarity.get(word.index()) {
                        Some(&rarity) => with_word(&mut tallies, best.tally, rarity)?,
                        None => best.tally,
                    },
                },
            });
        }
        if ways[0].is_none() {
            return Ok(None);
        }
        let mut ladder = memory::reserved(self.steps as usize + 1)?;
        let way = std::iter::successors(ways[0], |way| {
            ways[way.next as usize].filter(|_| way.next != way.first)
        });
        ladder.extend(way.filter_map(|way| self.words[way.first as usize]));
        Ok(Some(ladder))
    }
}

/// Appends a copy of `tally` with one more word of `rarity`, and says where it lies.
fn with_word(
    tallies: &mut Vec<(u32, u32)>,
    tally: (usize, usize),
    rarity: u32,
) -> Result<(usize, usize)> {
    let start = tallies.len();
    tallies.try_reserve(RARITIES_COMPARED + 1)?;
    tallies.extend_from_within(tally.0..tally.1);
    let at = start + tallies[start..].iter().take_while(|entry| entry.0 > rarity).count();
    match tallies.get_mut(at) {
        Some(entry) if entry.0 == rarity => entry.1 += 1,
        _ => tallies.insert(at, (rarity, 1)),
    }
    tallies.truncate(start + RARITIES_COMPARED);
    Ok((start, tallies.len()))
}

//! The moves: `rule` states what one is, and the rest finds them fast.

mod anagrams;
mod difference;
mod edits;
mod find;
mod outsider;
mod rule;

pub use anagrams::AnagramIndex;
pub use difference::Difference;
pub use edits::detour;
pub use find::find_moves;
pub use outsider::links_of_outsider;
pub use rule::{Move, Moves};

#[cfg(test)]
mod tests;

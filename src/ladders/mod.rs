//! Ladders between two words.

mod count;
mod familiar;
pub mod ordered;
mod shortest;
mod walk;

pub use count::Counts;
pub use familiar::{Tallies, Tally};
pub use shortest::{Ladders, Limits};
pub use walk::Walk;

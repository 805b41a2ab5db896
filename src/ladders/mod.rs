//! Ladders between two words.

mod count;
mod familiar;
pub mod ordered;
mod shortest;
pub mod tallies;
mod walk;

pub use count::Counts;
pub use shortest::{Ladders, Limits};
pub use walk::Walk;

//! Figures about the whole network of words.

mod batch;
mod hardest;
mod histogram;

pub use batch::{Pair, distances};
pub use hardest::hardest_pair;
pub use histogram::histogram;

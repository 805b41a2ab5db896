//! Figures about the whole network of words.

mod hardest;
mod histogram;

pub use hardest::hardest_pair;
pub use histogram::histogram;

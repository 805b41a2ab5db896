//! Figures about the whole network of words.

mod batch;
mod clustering;
mod hardest;
mod histogram;
mod matrix;
mod neighbourhoods;
mod word_stats;

pub use batch::{Pair, distances};
pub use hardest::hardest_pair;
pub use histogram::histogram;
pub use matrix::{Entry, distance_matrix};
pub use neighbourhoods::{Frequencies, Neighbourhood, Stimulus, neighbourhoods};
pub use word_stats::word_stats;

//! Fair puzzles: drawn evenly and without repeats, or dealt out to the days of a calendar.

mod calendar;
mod census;
mod filters;
mod pairs;
mod pool;
mod sequence;
mod shuffle;
mod split;
mod tally;
mod ways;

pub use calendar::{Schedule, calendar};
pub use filters::{Filters, FixedBegin, Puzzle};
pub use sequence::generate;
pub use split::split_of;

//! Fair puzzles: drawn evenly and without repeats, or dealt out to the days of a calendar.

mod calendar;
mod census;
mod pairs;
mod pool;
mod request;
mod sequence;
mod shuffle;
mod split;
mod tally;
mod ways;

pub use calendar::{Plan, calendar};
pub use request::{FixedBegin, Puzzle, Request};
pub use sequence::generate;
pub use split::split_of;

//! Fair puzzles: drawn evenly and without repeats, or dealt out to the days of a calendar.

mod by_end;
mod calendar;
mod census;
mod chosen;
mod fairness;
mod filters;
mod hint;
mod pairs;
mod pool;
mod sequence;
mod shuffle;
mod split;
mod territory;

pub use calendar::{KeptDay, Schedule, calendar};
pub use chosen::chosen;
pub use filters::{Filters, FixedBegin, Puzzle};
pub use hint::way_to_show;
pub use sequence::generate;
pub use split::split_of;

//! Reads ladders from tokens. `docs/evaluation.md` has a sketch of the grammar.
//!
//! The examples in this folder are answers to the task from cold to warm. " / " ends a line.

mod all_words;
mod chain;
mod column;
mod entry;
mod last_ladder;
mod run;
mod sides;

pub use all_words::all_words;
pub use last_ladder::{Found, last_ladder};

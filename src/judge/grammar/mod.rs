//! Reads ladders from tokens. `docs/evaluation.md` gives the grammar.

mod all_words;
mod column;
mod entry;
mod last_ladder;
mod run;

pub use all_words::all_words;
pub use last_ladder::last_ladder;

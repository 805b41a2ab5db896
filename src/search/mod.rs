//! One question on one list, with nothing built beyond what the answer needs.
//!
//! Start at `ladder_length.rs`. It picks one of three searches: `mask_bfs.rs` for a short list,
//! `set_bfs.rs` for a long one, and `by_graph.rs` for words that neither of those can hold.

mod by_graph;
mod by_set;
mod corridor;
mod filter;
mod ladder_length;
mod ladder_words;
pub mod lanes;
mod lazy_set;
mod mask_bfs;
mod packed;
mod plan;
mod question;
mod set_bfs;
mod shelves;
mod trace;

pub use ladder_length::{ladder_length, ladder_length_among};
pub use ladder_words::ladder_words;
pub use packed::Packed;
pub use question::{Ends, Wanted};

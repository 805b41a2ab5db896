//! Judging a ladder.

mod fault;
mod judgement;
mod plain_text;

pub use fault::{Fault, Word};
pub use judgement::{Answer, Judgement};
pub use plain_text::{is_plain, is_separator, plain_words};

//! Judging an answer: finding its words, and then its first fault.

mod grammar;
mod judgement;
mod reading;
mod tokens;
mod vocabulary;

pub use judgement::{Fault, Judgement, judge};
pub use reading::{Extract, Reading};
pub use tokens::Signs;
pub use vocabulary::{Vocabulary, Word};

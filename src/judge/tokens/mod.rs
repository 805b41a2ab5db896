//! Cuts text into lines of words, each with the kind of gap before it. Only marks, markup,
//! numbering, the keys of JSON and notes in brackets are dropped.
//!
//! Each module imports only from those in the groups before its own.

mod marks;

mod line;
mod markup;
mod signs;

mod words;

mod brackets;
mod gaps;
mod numbering;

mod lexer;

pub use lexer::Lexer;
pub use line::{Line, Shape, Token, is_a_remark, look_like_rungs};
pub use marks::Gap;
pub use markup::strip_any_case;
pub use signs::Signs;

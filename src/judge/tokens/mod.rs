//! Cuts text into lines of words, each with the kind of gap before it. Only marks, markup,
//! numbering, the keys of JSON and notes in brackets are dropped.

mod lexer;
mod line;
mod marks;
mod markup;
mod recent;
mod signs;
mod words;

pub use lexer::Lexer;
pub use line::{Gap, Line, Shape, Token, is_a_remark, look_like_rungs};
pub use markup::strip_any_case;
pub use signs::Signs;

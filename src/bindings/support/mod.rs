//! What the bindings of every area share.
//!
//! No Python code may run beneath a Rust frame. Before Python 3.14, a daemon thread that runs any
//! while the interpreter exits is killed where it stands, and unwinding it through Rust aborts the
//! process. So Rust reads only built-in containers, takes no callbacks, and holds off finalisers.

pub mod errors;
pub mod finalisers;
pub mod input;
pub mod output;
pub mod run;

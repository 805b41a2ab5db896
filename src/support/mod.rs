//! What every other folder leans on. Nothing here knows what a word is.

pub mod error;
pub mod memory;
pub mod parallel;
pub mod rows;
pub mod splitmix;
pub mod watch;

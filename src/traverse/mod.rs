//! Ways to search links. They know nodes, and nothing of spelling.

pub mod all_pairs;
pub mod bfs;
pub mod components;
pub mod eccentricity;
pub mod search_set;
mod start;
pub mod sweep;

pub use start::Start;

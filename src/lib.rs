//! Word ladders, fast. `docs/design.md` is the map.

mod bindings;
mod error;
mod graph;
mod memory;
mod parallel;
mod puzzle;
mod search;
mod splitmix;
mod watch;

//! Word ladders, fast. `docs/design.md` is the map.
//!
//! Each module imports only from those that are listed before it.

mod support;

mod words;

mod dictionary;

mod lists;

mod links;

mod traverse;

mod index;

mod moves;

mod graph;

mod ladders;

mod metrics;

mod search;

mod list_sample;

mod puzzle;

mod judge;

#[cfg(target_os = "linux")]
mod confinement;

mod bindings;

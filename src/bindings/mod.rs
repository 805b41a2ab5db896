//! The module `wordladder._native`. Bindings convert, call and convert back.

mod graph;
mod in_place;
mod ladders;
mod puzzles;
mod results;
mod run;
mod search;
mod words;

#[pyo3::pymodule(gil_used = false)]
mod _native {
    #[pymodule_export]
    use super::graph::Graph;
    #[pymodule_export]
    use super::ladders::{Ladders, Walk};
    #[pymodule_export]
    use super::puzzles::puzzles;
    #[pymodule_export]
    use super::search::{ladder_length, words_of_length};
}

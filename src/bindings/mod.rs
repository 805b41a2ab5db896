//! The module `wordladder._native`. Bindings convert, call and convert back.
//!
//! Each module imports only from those that are listed before it.

mod support;

mod spelling;
mod strings;

mod graph;

mod files;
mod sets;

mod build;
#[cfg(target_os = "linux")]
mod confinement;
mod difference;
mod distances;
mod english;
mod judge;
mod ladders;
mod matrix;
mod metrics;
mod neighbourhoods;
mod ordered;
mod puzzles;
mod search;

#[pyo3::pymodule(gil_used = false)]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use super::build::{build, build_english, build_from_file, with_words, without};
    #[cfg(target_os = "linux")]
    #[pymodule_export]
    use super::confinement::confine_this_thread;
    #[pymodule_export]
    use super::difference::Difference;
    #[pymodule_export]
    use super::distances::{distance, distances, distances_from, neighbors};
    #[pymodule_export]
    use super::english::{is_offensive, looks_english};
    #[pymodule_export]
    use super::files::{Counts, FileWords, table_columns};
    #[pymodule_export]
    use super::graph::Graph;
    #[pymodule_export]
    use super::judge::{AfterReasoning, check, check_all};
    #[pymodule_export]
    use super::ladders::{Ladders, Walk, shortest_ladders};
    #[pymodule_export]
    use super::matrix::fill_matrix;
    #[pymodule_export]
    use super::metrics::{adjacency, components, hardest_pair, histogram, word_stats};
    #[pymodule_export]
    use super::neighbourhoods::neighborhoods;
    #[pymodule_export]
    use super::ordered::{Listing, find_ladder, find_ladders};
    #[pymodule_export]
    use super::puzzles::{calendar, chosen_puzzle, puzzles, split_of, way_to_show};
    #[pymodule_export]
    use super::search::{
        are_lines, ladder_length, ladder_length_in_english, ladder_length_in_file, ladder_words,
    };
    #[pymodule_export]
    use super::sets::{Selection, named_sets, puzzle_set, word_set, words_to_show};
    #[pymodule_export]
    use super::spelling::Spelling;
    #[pymodule_export]
    use super::support::errors::{SearchLimitError, TooFewPuzzlesError};
    #[pymodule_export]
    use super::support::run::Job;

    /// Maturin gives the wheel this number too.
    #[pymodule_export]
    #[allow(non_upper_case_globals)]
    const __version__: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        super::support::finalisers::find_collector(module.py())
    }
}

//! Turns an `Error` into an exception that carries its facts as attributes.

use pyo3::create_exception;
use pyo3::exceptions::{PyKeyboardInterrupt, PyMemoryError, PyRuntimeError, PyValueError};
use pyo3::prelude::*;

use super::finalisers::while_allocating;
use crate::support::error::Error;

create_exception!(
    wordladder,
    TooFewPuzzlesError,
    PyValueError,
    "More puzzles were asked for than exist. `available` says how many there are.

>>> try:
...     WordGraph([\"cat\", \"cot\", \"cog\"]).puzzles(9)
... except TooFewPuzzlesError as error:
...     print(error.available)
3
"
);

create_exception!(
    wordladder,
    SearchLimitError,
    PyRuntimeError,
    "A search for a ladder to order gave up, so whether there is one is not known.

>>> issubclass(SearchLimitError, RuntimeError)
True
"
);

impl From<Error> for PyErr {
    fn from(error: Error) -> Self {
        match error {
            Error::Stopped => PyKeyboardInterrupt::new_err(()),
            Error::OutOfMemory => PyMemoryError::new_err(()),
            Error::TooLarge { what, limit } => {
                let message = format!("too many {what}: the limit is {limit}");
                with_fact(PyMemoryError::new_err(message), "limit", limit)
            }
            Error::SearchLimit => SearchLimitError::new_err(
                "the search gave up, and there may or may not be such a ladder: try fewer steps, \
                 fewer required words, or more words to choose from",
            ),
            Error::TooFewPuzzles { available } => {
                let message = format!(
                    "start + count is more than the number of puzzles that qualify, \
                     which is {available}"
                );
                with_fact(TooFewPuzzlesError::new_err(message), "available", available)
            }
        }
    }
}

fn with_fact(error: PyErr, name: &str, value: u64) -> PyErr {
    let outcome =
        Python::attach(|py| while_allocating(py, || error.value(py).setattr(name, value)));
    outcome.err().unwrap_or(error)
}

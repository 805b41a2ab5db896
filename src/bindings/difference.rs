//! How two words differ.

use pyo3::prelude::*;

use super::spelling::Spelling;
use crate::moves::{self, Move};
use crate::words::Alphabet;

#[pyclass(frozen, get_all, module = "wordladder._native")]
pub struct Difference {
    /// The name and the place of the move that it would be if every kind were allowed.
    kind: Option<&'static str>,
    place: Option<usize>,
    marked: Vec<usize>,
    growth: isize,
}

#[pymethods]
impl Difference {
    #[new]
    fn new(before: &str, after: &str, spelling: &Spelling) -> PyResult<Self> {
        let (known, letters) = (Alphabet::new(), &mut Alphabet::new());
        let before = known.encode(before, &spelling.0.script, letters)?;
        let after = known.encode(after, &spelling.0.script, letters)?;
        let moves::Difference { as_move, marked, growth } =
            moves::Difference::between(&before, &after)?;
        Ok(Self {
            kind: as_move.map(Move::name),
            place: as_move.and_then(Move::place),
            marked,
            growth,
        })
    }
}

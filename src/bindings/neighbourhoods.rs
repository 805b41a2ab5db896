//! The table of neighbourhoods.

use pyo3::prelude::*;
use pyo3::types::PyList;

use super::graph::Graph;
use super::support::run::run;
use super::support::{input, output};
use crate::metrics::{self, Frequencies, Neighbourhood, Stimulus};
use crate::support::memory;
use crate::words::Alphabet;

/// About, in a real dictionary.
const LINKS_READ_FOR_A_WORD: usize = 100;

/// The columns of `WordGraph.neighborhoods`, in its order. `frequency` is some words, and a `float`
/// for each.
#[pyfunction]
pub fn neighborhoods<'py>(
    graph: &Graph,
    words: &Bound<'py, PyAny>,
    frequency: Option<(Bound<'py, PyAny>, Bound<'py, PyList>)>,
) -> PyResult<Bound<'py, PyList>> {
    let (py, strangers) = (words.py(), &mut Alphabet::new());
    let (mut spelled, mut stimuli) = (Vec::new(), Vec::new());
    input::for_each(words, "words", |word, place| {
        let word = graph.find(word, place)?;
        memory::push(&mut spelled, graph.string_of(py, &word)?)?;
        let letters = graph.letters_of(&word, strangers)?;
        Ok(memory::push(&mut stimuli, Stimulus { start: graph.begin_at(word)?.start, letters })?)
    })?;
    let size = LINKS_READ_FOR_A_WORD * stimuli.len();
    let found = run(py, size, |watch| metrics::neighbourhoods(&graph.core, &stimuli, watch))?;
    let mut columns = vec![
        output::list(py, spelled.iter().map(Ok)),
        output::list(py, stimuli.iter().map(|stimulus| Ok(stimulus.start.word().is_some()))),
        output::list(py, found.iter().map(|row| Ok(row.neighbours.len()))),
        output::list(py, found.iter().map(|row| Ok(row.clustering))),
        output::list(py, found.iter().map(|row| Ok(row.spread))),
        output::list(
            py,
            found.iter().map(|row| graph.word_list(py, row.neighbours.iter().copied())),
        ),
    ];
    if let Some((words, values)) = frequency {
        let mut frequencies = Frequencies::default();
        input::for_each(&words, "frequency.keys()", |word, place| {
            let letters = graph.letters_of(&graph.find(word, place)?, strangers)?;
            Ok(frequencies.add(letters, values.get_item(place.1)?.extract()?)?)
        })?;
        let around = run(py, size, |watch| {
            let mut around = memory::reserved(found.len())?;
            for (stimulus, Neighbourhood { neighbours, .. }) in stimuli.iter().zip(&found) {
                watch.spend(1 + 8 * neighbours.len())?;
                around.push(frequencies.around(&graph.core, &stimulus.letters, neighbours));
            }
            Ok(around)
        })?;
        columns.push(output::list(py, around.iter().map(|&(mean, _)| Ok(mean))));
        columns.push(output::list(py, around.iter().map(|&(_, commoner)| Ok(commoner))));
    }
    output::list(py, columns)
}

//! Finds every move between two words, once.

mod classes;
mod cliques;
mod packed_edges;

use std::ops::Range;

use hashbrown::HashTable;

use self::classes::{Class, classes, hash, term, weights};
use self::cliques::Finder;
use self::packed_edges::Chains;
use crate::links::Connections;
use crate::moves::Moves;
use crate::support::error::{Error, Result};
use crate::support::watch::Watch;
use crate::support::{memory, parallel};
use crate::words::{Lexicon, Node};

/// Letters in a task. A smaller graph is built on one thread.
const TASK_LETTERS: usize = 1 << 16;

/// The results and buffers of one thread.
#[derive(Default)]
struct Findings {
    edges: Vec<[Node; 2]>,
    chains: Chains,
    finder: Finder,
}

enum Task<'a> {
    Changes(&'a Class, Range<usize>),
    Anagrams(&'a Class),
    Removals { from: &'a Class, to: &'a Class },
}

/// The moves come in no fixed order.
pub fn find_moves(lexicon: &Lexicon, moves: Moves, watch: &Watch) -> Result<Vec<Connections>> {
    let classes = classes(lexicon, moves, watch)?;
    let mut tasks = Vec::new();
    for (index, class) in classes.iter().enumerate() {
        let span = TASK_LETTERS.div_ceil(class.nodes.len());
        let starts = (0..class.length).step_by(span);
        tasks.extend(
            starts.map(|start| Task::Changes(class, start..class.length.min(start + span))),
        );
        if moves.anagram {
            tasks.push(Task::Anagrams(class));
        }
        if moves.add_remove
            && let Some(from) = classes.get(index + 1)
            && from.length == class.length + 1
        {
            tasks.push(Task::Removals { from, to: class });
        }
    }
    let run = |Findings { edges, chains, finder }: &mut Findings, task: usize, watch: &Watch| {
        match &tasks[task] {
            Task::Changes(class, places) => places.clone().try_for_each(|at| match &class.keys {
                Some(keys) => chains.add_edges(&class.nodes, keys, at, edges, watch),
                None => finder.changes(class, at, watch),
            }),
            Task::Anagrams(class) => finder.anagrams(class, watch),
            Task::Removals { from, to } => removals(from, to, edges, watch),
        }
    };
    let workers = lexicon.bytes() / TASK_LETTERS;
    let states = parallel::fold(tasks.len(), workers, watch, |_| Ok(Findings::default()), run)?;
    Ok(states
        .into_iter()
        .map(|Findings { edges, finder, .. }| Connections { edges, cliques: finder.cliques })
        .collect())
}

/// Links each word of `from` to the words of `to` that are left when it loses a letter.
fn removals(from: &Class, to: &Class, edges: &mut Vec<[Node; 2]>, watch: &Watch) -> Result<()> {
    let weights = weights(to.length)?;
    // The low bits of a weighted sum depend only on the low bits of the letters.
    let spread = |hash: u64| hash ^ hash >> 32;
    let hash_of = |row: &u32| spread(to.hashes[*row as usize]);
    let mut shorter = HashTable::new();
    shorter.try_reserve(to.nodes.len(), hash_of).map_err(|_| Error::OutOfMemory)?;
    for row in 0..to.nodes.len() as u32 {
        watch.spend(1)?;
        shorter.insert_unique(hash_of(&row), row, hash_of);
    }
    for (word, &node) in from.letters.chunks_exact(from.length).zip(&from.nodes) {
        // The hash of the word without letter `at`. Moving `at` on swaps one letter of it.
        let mut rest = hash(&word[1..], &weights);
        for at in 0..word.len() {
            watch.spend(1)?;
            if at > 0 {
                if word[at] == word[at - 1] {
                    continue; // Either o of "cood" gives "cod": one edge.
                }
                rest = rest.wrapping_add(term(word[at - 1], weights[at - 1]));
                rest = rest.wrapping_sub(term(word[at], weights[at - 1]));
            }
            let is_rest = |&row: &u32| {
                to.hashes[row as usize] == rest
                    && to.word(row as usize).split_at(at) == (&word[..at], &word[at + 1..])
            };
            if let Some(&row) = shorter.find(spread(rest), is_rest) {
                memory::push(edges, [node, to.nodes[row as usize]])?;
            }
        }
    }
    Ok(())
}

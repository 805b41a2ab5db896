//! The index against a plain search.

use super::*;
use crate::graph::Graph;
use crate::support::splitmix::splitmix;
use crate::traverse::Start;

fn letter(number: u64) -> char {
    char::from_u32(0x4E00 + number as u32).unwrap()
}

fn corridor(count: u64) -> Vec<String> {
    (0..count).map(|n| String::from_iter([letter(n / 2), letter(n.div_ceil(2))])).collect()
}

/// `count` words whose letters take as many values as `alphabets` says.
fn drawn(count: u64, alphabets: &[u64]) -> Vec<String> {
    let letter_of = |word, (place, size)| letter(splitmix(splitmix(word, 0), place) % size);
    (0..count).map(|n| (1..).zip(alphabets.to_vec()).map(|at| letter_of(n, at)).collect()).collect()
}

fn largest_component(graph: &Graph) -> &[Node] {
    graph.components.largest_first(&Watch::never()).unwrap()[0]
}

fn labeller(graph: &Graph) -> Option<Box<Labeller>> {
    start(&graph.links, largest_component(graph), &Watch::never()).unwrap()
}

/// Built in many instalments.
fn table(graph: &Graph) -> Table {
    let mut unfinished = labeller(graph).unwrap();
    loop {
        match carry_on(unfinished, 1000, usize::MAX, &Watch::never()).unwrap() {
            Outcome::Finished(table) => return table,
            Outcome::Unfinished(labeller) => unfinished = labeller,
            Outcome::TooLarge => panic!("there is no cap"),
        }
    }
}

#[test]
fn a_table_agrees_with_a_search() {
    let watch = &Watch::never();
    let fewer_words_than_landmarks = drawn(300, &[9, 9, 9]);
    let (sparse, with_hubs) = (drawn(900, &[7, 7, 7, 7]), drawn(800, &[500, 5, 6]));
    let wide_and_sparse = [sparse.clone(), drawn(200, &[150, 2, 1, 2])].concat();
    for words in [fewer_words_than_landmarks, sparse, with_hubs, wide_and_sparse, corridor(128)] {
        let graph = Graph::of(&words);
        let (table, component) = (table(&graph), largest_component(&graph));
        let changed = |word: &String| format!("z{}", &word[3..]);
        for begin in words.iter().step_by(97).flat_map(|word| [word.clone(), changed(word)]) {
            let start = graph.start(&begin, watch).unwrap();
            for (steps, end) in graph.distances_from(&start, watch).unwrap() {
                if graph.components.of[end] == graph.components.of[component[0]] {
                    assert_eq!(table.distance(&start, end), Some(steps), "{begin}");
                }
            }
        }
    }
}

#[test]
fn what_is_too_long_or_too_large_is_refused() {
    assert!(labeller(&Graph::of(&corridor(129))).is_none());
    let labeller = labeller(&Graph::of(&drawn(900, &[7, 7, 7, 7]))).unwrap();
    let rows_alone = labeller.bytes();
    let outcome = carry_on(labeller, u64::MAX, rows_alone, &Watch::never());
    assert!(matches!(outcome, Ok(Outcome::TooLarge)));
}

#[test]
fn searches_buy_the_index_and_a_stopped_build_is_tried_again() {
    let graph = Graph::of(&drawn(650, &[9, 9, 9, 3]));
    let (component, watch) = (largest_component(&graph), &Watch::never());
    let (start, end) = (Start::Word(component[0]), component[component.len() - 1]);
    let (account, steps) = (graph.account(end).unwrap(), graph.distance(&start, end, watch));
    let ask_until_due = || {
        while !account.is_due() {
            assert_eq!(graph.distance(&start, end, watch), steps);
        }
    };
    ask_until_due();
    assert_eq!(graph.distance(&start, end, &Watch::new(&|_| false)), Err(Error::Stopped));
    ask_until_due();
    assert!(account.table().is_none());
    assert_eq!(graph.distance(&start, end, watch), steps);
    assert!(account.table().is_some() && !account.is_due());
}

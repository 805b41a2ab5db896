//! Each fast path against the statement.

use std::collections::BTreeSet;

use super::*;
use crate::ladders::Limits;
use crate::support::splitmix::splitmix;
use crate::traverse::all_pairs::AllPairs;

/// A source, a word and the steps between them.
type Pairs = BTreeSet<(Node, Node, u32)>;

/// The first letter takes 40 values, so there are hubs as well as plain links.
fn graph_and_common(seed: u64) -> (Graph, WordSet) {
    let spell = |n: u32| [n % 40, n / 40 % 5, n / 200].map(|n| char::from(b'0' + n as u8));
    let words = (0..1000).filter(|&n| n < 60 || splitmix(seed, n.into()).is_multiple_of(9));
    let graph = Graph::of(&words.map(|n| String::from_iter(spell(n))).collect::<Vec<_>>());
    assert!(graph.links.has_hubs());
    let is_common = |word: &Node| !splitmix(!seed, word.0.into()).is_multiple_of(3);
    let common = WordSet::of(graph.lexicon().nodes().filter(is_common)).unwrap();
    (graph, common)
}

fn by_the_statement(graph: &Graph, start: &Start, common: &WordSet) -> BTreeSet<(Node, u32)> {
    let watch = &Watch::never();
    let if_fair = |end| {
        let ladders = Ladders::between(graph, start, end, &Limits::NONE, watch).unwrap()?;
        fair_solution(graph, start, &ladders, common, watch).unwrap().map(|_| (end, ladders.steps))
    };
    common.iter().filter(|&end| start.word() != Some(end)).filter_map(if_fair).collect()
}

#[test]
fn partners_are_the_fair_pairs_of_any_first_word() {
    let ((graph, common), watch) = (graph_and_common(1), &Watch::never());
    let outsiders = ["z00", "1z1", "22z"].map(|word| graph.start(word, watch).unwrap());
    for start in graph.lexicon().nodes().map(Start::Word).chain(outsiders) {
        let partners = fair_partners(&graph.links, &start, &common, watch).unwrap();
        assert_eq!(BTreeSet::from_iter(partners), by_the_statement(&graph, &start, &common));
    }
}

#[test]
fn counting_ways_and_sweeping_find_the_fair_pairs_of_common_words() {
    let ((graph, common), watch) = (graph_and_common(2), &Watch::never());
    let sources = Vec::from_iter(common.iter());
    let is_common = Vec::from_iter(graph.lexicon().nodes().map(|word| common.contains(word)));
    let (mut stated, mut counted, mut swept) = (Pairs::new(), Pairs::new(), Pairs::new());

    let mut counter = Counter::new(&graph.links, &is_common, watch).unwrap();
    for &source in &sources {
        let fair = by_the_statement(&graph, &Start::Word(source), &common);
        stated.extend(fair.into_iter().map(|(word, steps)| (source, word, steps)));
        let count = counter.run(source, u32::MAX, watch, |word, steps, ways| {
            counted.extend((ways.is_fair && steps > 0).then_some((source, word, steps)));
            Ok(())
        });
        count.unwrap();
    }
    let all = AllPairs::new(
        &graph.links,
        graph.components.members.iter(),
        |word| common.contains(word),
        watch,
    )
    .unwrap();
    let visit = |word, steps, twins::Arrivals { fair, .. }| {
        let pair = |search: usize| (all.words[all.sources[search]], all.words[word], steps);
        swept.extend(fair.iter().map(pair));
        Ok(())
    };
    let is_common = all.column(|word| common.contains(word)).unwrap();
    let sweep = &mut all.new_sweep(watch).unwrap();
    twins::sweep_fair_pairs(sweep, &all.sources, &is_common, u32::MAX, watch, visit).unwrap();

    let all_pairs = sources.len() * (sources.len() - 1);
    assert!((all_pairs / 4..all_pairs).contains(&stated.len()), "some pairs must be unfair");
    assert_eq!(counted, stated);
    assert_eq!(swept, stated);
}

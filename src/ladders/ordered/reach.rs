//! The words that an order allows, and that are near enough to both of its ends.

use super::Order;
use crate::graph::Graph;
use crate::links::Links;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;
use crate::traverse::Start;
use crate::traverse::bfs::{Bfs, Side};
use crate::words::Node;

pub fn words_in_reach(graph: &Graph, order: &Order, watch: &Watch) -> Result<Vec<Node>> {
    let mut named = memory::collect(order.via.iter().copied())?;
    if let Start::Word(begin) = order.start {
        memory::push(&mut named, *begin)?;
    }
    named.sort_unstable();
    let left_out = order.left_out(graph)?;
    let (links, most_steps) = (&graph.links, *order.steps.end());
    Bfs::with(links, |from_end| {
        from_end.leave_out(left_out.into_iter().filter(|word| named.binary_search(word).is_err()));
        from_end.flood(links, &[order.end], most_steps, watch)?;
        let has_steps_for_any_detour = from_end.depth(Side::Begin) < most_steps / 2;
        if has_steps_for_any_detour {
            return memory::collect(from_end.flooded().iter().copied());
        }
        in_time(links, order, from_end, watch)
    })
}

/// Goes out from the begin, but only to words from which the end can be reached in time.
fn in_time(links: &Links, order: &Order, from_end: &Bfs, watch: &Watch) -> Result<Vec<Node>> {
    let most_steps = *order.steps.end();
    let mut is_kept = memory::filled(false, links.node_count())?;
    let mut words = memory::reserved(from_end.flooded().len())?;
    let mut offer = |words: &mut Vec<Node>, word: Node, steps: u32| {
        let is_in_time = from_end.has_reached(word)
            && !from_end.is_left_out(word)
            && steps + from_end.depth_of(word) <= most_steps;
        if is_in_time && !std::mem::replace(&mut is_kept[word], true) {
            words.push(word);
        }
    };
    let mut steps = order.start.lead();
    order.start.sources(links)?.iter().for_each(|&word| offer(&mut words, word, steps));
    let mut is_crossed = memory::filled(false, links.node_count() - links.word_count)?;
    let mut level = 0..words.len();
    while !level.is_empty() {
        steps += 1;
        for index in level.clone() {
            watch.spend(links.of(words[index]).len())?;
            for &next in links.of(words[index]) {
                if !links.is_hub(next) {
                    offer(&mut words, next, steps);
                } else if !std::mem::replace(&mut is_crossed[next.index() - links.word_count], true)
                {
                    links.of(next).iter().for_each(|&member| offer(&mut words, member, steps));
                }
            }
        }
        level = level.end..words.len();
    }
    Ok(words)
}

//! Finds the words that can lie on a path between two others, with no word repeated.
//!
//! A part of the graph that hangs by a single word can be entered but not left. A depth-first
//! search finds those parts (Hopcroft and Tarjan, 1973), here with a stack of its own.

use crate::links::Links;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;
use crate::words::Node;

const UNSEEN: u32 = 0;

struct Visit {
    node: Node,
    /// How many of its links have been followed.
    followed: usize,
    /// The earliest arrival that it, or a node below it, links back to.
    earliest: u32,
    /// Where it stands among the nodes kept.
    kept_at: usize,
}

/// For each node. It may wrongly say yes beside a hub, which a path can cross many times.
pub fn on_some_path(links: &Links, begin: Node, end: Node, watch: &Watch) -> Result<Vec<bool>> {
    // The search starts as if by a link from `end` to `begin`, which makes each path a cycle.
    let mut arrival = memory::filled(UNSEEN, links.node_count())?;
    (arrival[end], arrival[begin]) = (1, 2);
    let mut clock = 2;
    let mut kept = memory::reserved(links.node_count())?;
    kept.extend([end, begin]);
    let mut stack = memory::reserved(links.node_count())?;
    stack.push(Visit { node: begin, followed: 0, earliest: 2, kept_at: 1 });

    while let Some(mut visit) = stack.pop() {
        watch.spend(8)?;
        let mut unseen = None;
        for &next in &links.of(visit.node)[visit.followed..] {
            visit.followed += 1;
            if arrival[next] == UNSEEN {
                unseen = Some(next);
                break;
            }
            visit.earliest = visit.earliest.min(arrival[next]);
        }
        if let Some(node) = unseen {
            clock += 1;
            arrival[node] = clock;
            stack
                .extend([visit, Visit { node, followed: 0, earliest: clock, kept_at: kept.len() }]);
            kept.push(node);
            continue;
        }
        let Some(above) = stack.last_mut() else {
            let reaches_the_end = visit.earliest == arrival[end];
            kept.truncate(if reaches_the_end { kept.len() } else { 0 });
            break;
        };
        let hangs_by_one_word = visit.earliest >= arrival[above.node] && !links.is_hub(above.node);
        if hangs_by_one_word {
            kept.truncate(visit.kept_at);
        }
        above.earliest = above.earliest.min(visit.earliest);
    }
    let mut is_kept = memory::filled(false, links.node_count())?;
    kept.iter().for_each(|&node| is_kept[node] = true);
    Ok(is_kept)
}

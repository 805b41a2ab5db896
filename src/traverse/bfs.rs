//! Breadth-first search on a graph, from one end or from both.
//!
//! A node's mark says which side reached it and at what depth. Each search counts from above the
//! marks of the last, and each thread keeps its buffers, so a search allocates and clears nothing.

use std::cell::Cell;
use std::hint::select_unpredictable;
use std::ops::Range;

use crate::links::Links;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;
use crate::words::Node;

/// Words whose links are gathered and then visited in one loop. A loop for each word would end
/// where the processor cannot predict.
const BATCH: usize = 32;
/// A row of up to this many links is gathered by one copy of a fixed size.
const SHORT_ROW: usize = 16;
/// A mark that no node has.
const NO_GOAL: u32 = u32::MAX;

#[derive(Clone, Copy, Default)]
pub enum Side {
    #[default]
    Begin,
    End,
}

#[derive(Default)]
struct Queue {
    /// Room for every node. `..end` are the words reached, and `start..end` the deepest level.
    words: Vec<Node>,
    start: usize,
    end: usize,
    depth: u32,
}

#[derive(Default)]
pub struct Bfs {
    marks: Vec<u32>,
    /// Marks below this one belong to earlier searches. This one marks the words left out.
    floor: u32,
    /// No mark is this high.
    ceiling: u32,
    queues: [Queue; 2],
    gathered: Vec<Node>,
    /// The side that touched the other. Its frontier is cut to the words that may touch it too.
    pub meeting_side: Side,
}

thread_local! {
    static SPARE: Cell<Option<Box<Bfs>>> = const { Cell::new(None) };
}

impl Bfs {
    /// Lends the thread's buffers. They are taken, not borrowed: a signal handler may search too.
    pub fn with<T>(links: &Links, search: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let mut bfs = SPARE.take().unwrap_or_default();
        if bfs.marks.len() <= links.node_count() {
            let room = links.node_count() + 1;
            bfs.gathered = memory::filled(Node(0), BATCH * SHORT_ROW)?;
            bfs.marks = memory::filled(0, room)?;
            for queue in &mut bfs.queues {
                queue.words = memory::filled(Node(0), room)?;
            }
        }
        bfs.restart();
        let outcome = search(&mut bfs);
        SPARE.set(Some(bfs));
        outcome
    }

    /// Forgets every node reached.
    pub fn restart(&mut self) {
        if self.ceiling > u32::MAX / 2 {
            self.marks.fill(0);
            self.ceiling = 0;
        }
        self.floor = self.ceiling + 1;
        self.ceiling = self.floor + 1;
    }

    /// Keeps the search off `words`, which then count as reached. It may still start or end on one.
    pub fn leave_out(&mut self, words: impl IntoIterator<Item = Node>) {
        words.into_iter().for_each(|word| self.marks[word] = self.floor);
    }

    pub fn is_left_out(&self, word: Node) -> bool {
        self.marks[word] == self.floor
    }

    fn mark_for(&self, side: Side, depth: u32) -> u32 {
        self.floor + 1 + 2 * depth + side as u32
    }

    pub fn mark(&mut self, node: Node, side: Side, depth: u32) {
        self.marks[node] = self.mark_for(side, depth);
        self.ceiling = self.ceiling.max(self.marks[node] + 1);
    }

    pub fn is_at(&self, node: Node, side: Side, depth: u32) -> bool {
        self.marks[node] == self.mark_for(side, depth)
    }

    /// As `is_at`, for a loop: it works out the mark only once.
    #[inline]
    pub fn at(&self, side: Side, depth: u32) -> impl Fn(Node) -> bool {
        let (marks, mark) = (&self.marks[..], self.mark_for(side, depth));
        move |node| marks[node] == mark
    }

    pub fn has_reached(&self, node: Node) -> bool {
        self.marks[node] >= self.floor
    }

    /// The depth at which `node` was reached.
    pub fn depth_of(&self, node: Node) -> u32 {
        (self.marks[node] - self.floor - 1) / 2
    }

    pub fn depth(&self, side: Side) -> u32 {
        self.queues[side as usize].depth
    }

    /// The words of the deepest level.
    pub fn frontier(&self, side: Side) -> &[Node] {
        let queue = &self.queues[side as usize];
        &queue.words[queue.start..queue.end]
    }

    /// About how many words the last `meet` reached.
    pub fn reached(&self) -> usize {
        self.queues.iter().map(|queue| queue.end).sum()
    }

    /// The words that the last flood reached, nearest first.
    pub fn flooded(&self) -> &[Node] {
        let queue = &self.queues[Side::Begin as usize];
        &queue.words[..queue.end]
    }

    /// Reaches all that lies within `limit` steps of `sources`, except through nodes reached
    /// before.
    pub fn flood(
        &mut self,
        links: &Links,
        sources: &[Node],
        limit: u32,
        watch: &Watch,
    ) -> Result<()> {
        self.seed(Side::Begin, sources);
        while !self.frontier(Side::Begin).is_empty() && self.depth(Side::Begin) < limit {
            self.advance(links, Side::Begin, NO_GOAL, watch)?;
        }
        Ok(())
    }

    /// The steps from the nearest of `sources` to `end`, if at most `limit`. When they are not 0,
    /// they are the two sides' depths and one more, and every level up to those depths is whole.
    pub fn meet(
        &mut self,
        links: &Links,
        sources: &[Node],
        end: Node,
        limit: u32,
        watch: &Watch,
    ) -> Result<Option<u32>> {
        self.seed(Side::Begin, sources);
        self.seed(Side::End, &[end]);
        if sources.contains(&end) {
            return Ok(Some(0));
        }
        for steps in 1..=limit {
            let begin_is_smaller =
                self.frontier(Side::Begin).len() <= self.frontier(Side::End).len();
            let (side, other) =
                if begin_is_smaller { (Side::Begin, Side::End) } else { (Side::End, Side::Begin) };
            if self.frontier(side).is_empty() {
                break;
            }
            let other_frontier = self.mark_for(other, self.depth(other));
            if self.advance(links, side, other_frontier, watch)? {
                self.meeting_side = side;
                return Ok(Some(steps));
            }
        }
        Ok(None)
    }

    fn seed(&mut self, side: Side, words: &[Node]) {
        words.iter().for_each(|&word| self.mark(word, side, 0));
        let queue = &mut self.queues[side as usize];
        queue.words[..words.len()].copy_from_slice(words);
        (queue.start, queue.end, queue.depth) = (0, words.len(), 0);
    }

    /// Takes `side` one level deeper, unless it touches a node marked `goal`: then it says so.
    fn advance(&mut self, links: &Links, side: Side, goal: u32, watch: &Watch) -> Result<bool> {
        let (floor, mark) = (self.floor, self.mark_for(side, self.depth(side) + 1));
        self.ceiling = self.ceiling.max(mark + 1);
        let queue = &mut self.queues[side as usize];
        let mut level = Level {
            marks: &mut self.marks,
            words: &mut queue.words,
            end: queue.end,
            floor,
            mark,
            goal,
        };
        for start in (queue.start..queue.end).step_by(BATCH) {
            let batch = start..queue.end.min(start + BATCH);
            watch.spend(8 * batch.len())?;
            if level.expand(links, batch, &mut self.gathered) {
                // The earlier words have no plain link to a goal, but may have one through a hub.
                if !links.has_hubs() {
                    queue.start = start;
                }
                return Ok(true);
            }
        }
        // Each new hub gives its place in the level to its members.
        let mut index = queue.end;
        while links.has_hubs() && index < level.end {
            let node = level.words[index];
            if !links.is_hub(node) {
                index += 1;
                continue;
            }
            watch.spend(links.of(node).len())?;
            level.end -= 1;
            level.words[index] = level.words[level.end];
            if level.visit(links.of(node)) {
                return Ok(true);
            }
        }
        (queue.start, queue.end, queue.depth) = (queue.end, level.end, queue.depth + 1);
        Ok(false)
    }
}

/// A level as it is added to a queue.
struct Level<'a> {
    marks: &'a mut [u32],
    words: &'a mut [Node],
    end: usize,
    floor: u32,
    mark: u32,
    goal: u32,
}

impl Level<'_> {
    /// Visits the links of the words at `batch`, or says that one is to a goal.
    #[inline(always)]
    fn expand(&mut self, links: &Links, batch: Range<usize>, gathered: &mut [Node]) -> bool {
        let mut count = 0;
        for index in batch {
            let row = links.rows.range(self.words[index].index());
            match links.rows.items[row.start..].first_chunk::<SHORT_ROW>() {
                Some(padded) if row.len() <= SHORT_ROW => {
                    gathered[count..count + SHORT_ROW].copy_from_slice(padded);
                    count += row.len();
                }
                _ if self.visit(&links.rows.items[row]) => return true,
                _ => {}
            }
        }
        self.visit(&gathered[..count])
    }

    /// Adds the new ones of `nodes`, or says that one is a goal.
    #[inline(always)]
    fn visit(&mut self, nodes: &[Node]) -> bool {
        for &node in nodes {
            let old = self.marks[node];
            if old == self.goal {
                return true;
            }
            // Whether a node is new is a coin toss, so this does not branch on it.
            self.marks[node] = select_unpredictable(old < self.floor, self.mark, old);
            self.words[self.end] = node;
            self.end += usize::from(old < self.floor);
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::links::Connections;

    /// Two ways from node 0 to node 2: through 1, or through 3 and 4.
    fn ring() -> Links {
        let edges = [[0, 1], [1, 2], [0, 3], [3, 4], [4, 2]].map(|edge| edge.map(Node)).to_vec();
        Links::new(5, &[Connections { edges, cliques: Default::default() }], &Watch::never())
            .unwrap()
    }

    #[test]
    fn a_search_goes_round_the_words_left_out_and_the_next_forgets_them() {
        let links = ring();
        for (left_out, steps) in [(&[1][..], Some(3)), (&[1, 4], None), (&[], Some(2))] {
            let found = Bfs::with(&links, |bfs| {
                bfs.leave_out(left_out.iter().copied().map(Node));
                bfs.meet(&links, &[Node(0)], Node(2), 9, &Watch::never())
            });
            assert_eq!(found, Ok(steps));
        }
    }

    #[test]
    fn marks_start_again_before_they_overflow() {
        let links = ring();
        let search = |bfs: &mut Bfs| {
            bfs.ceiling = u32::MAX / 2 - 20;
            for _ in 0..20 {
                bfs.restart();
                assert_eq!(bfs.meet(&links, &[Node(0)], Node(2), 9, &Watch::never())?, Some(2));
            }
            Ok(bfs.ceiling)
        };
        assert!(Bfs::with(&links, search).unwrap() < 200);
    }
}

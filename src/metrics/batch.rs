//! The distances of many pairs: one question each, or a sweep from all their first words.

use rustc_hash::FxHashMap;

use crate::graph::Graph;
use crate::support::error::{Result, check_limit};
use crate::support::watch::Watch;
use crate::support::{memory, parallel};
use crate::traverse::Start;
use crate::traverse::all_pairs::AllPairs;
use crate::traverse::search_set::WIDTH;
use crate::words::Node;

/// On real words, a sweep of a component costs about as much as this many two-ended searches in it.
const SEARCHES_PER_SWEEP: usize = 300;
/// Or, for each word of the component, as much as for a search to reach this many.
const SWEEP_PER_WORD: usize = 16;
/// In a smaller component, a search costs less than joining a sweep.
const SMALLEST_SWEPT: usize = 64;

pub struct Pair {
    pub start: Start,
    /// `None` if it is not in the graph.
    pub end: Option<Node>,
}

/// A pair that a sweep could answer.
#[derive(Clone, Copy)]
struct Question {
    index: u32,
    /// Its place among the starts of its group.
    start: u32,
    end: Node,
}

/// The questions within one component.
#[derive(Default)]
struct Group<'a> {
    /// The place of each, by when it was first seen.
    starts: FxHashMap<&'a Start, u32>,
    questions: Vec<Question>,
}

pub fn distances(
    graph: &Graph,
    pairs: &[Pair],
    workers: usize,
    watch: &Watch,
) -> Result<Vec<Option<u32>>> {
    check_limit("pairs", pairs.len() as u64, u32::MAX.into())?;
    let mut groups = groups(graph, pairs, watch)?;
    groups.retain(|_, group| {
        group.questions.len() > SEARCHES_PER_SWEEP * group.starts.len().div_ceil(WIDTH)
    });
    let is_swept = |start: &Start, end| {
        groups.contains_key(&graph.components.of[end]) && start.word() != Some(end)
    };
    let mut found = parallel::map(pairs, 256, workers, watch, |pair, watch| match pair.end {
        Some(end) if !is_swept(&pair.start, end) => graph.distance(&pair.start, end, watch),
        _ => Ok(None),
    })?;
    for (&component, group) in &groups {
        let members = graph.components.members.row(component as usize);
        let all = AllPairs::new(&graph.links, [members], |_| false, watch)?;
        for (index, steps) in by_sweeping(&all, group, workers, watch)? {
            found[index as usize] = Some(steps);
        }
        let work = SWEEP_PER_WORD * members.len() * group.starts.len().div_ceil(WIDTH);
        graph.settled_account(members[0], watch)?.inspect(|account| account.charge(work));
    }
    Ok(found)
}

/// By component.
fn groups<'a>(
    graph: &Graph,
    pairs: &'a [Pair],
    watch: &Watch,
) -> Result<FxHashMap<u32, Group<'a>>> {
    let mut groups = FxHashMap::<u32, Group>::default();
    if pairs.len() <= SEARCHES_PER_SWEEP {
        return Ok(groups);
    }
    for (Pair { start, end }, index) in pairs.iter().zip(0..) {
        watch.spend(4)?;
        let Some(end) = *end else { continue };
        if is_quick(graph, end) || start.word() == Some(end) || !graph.connects(start, end) {
            continue;
        }
        groups.try_reserve(1)?;
        let Group { starts, questions } = groups.entry(graph.components.of[end]).or_default();
        starts.try_reserve(1)?;
        let next_place = starts.len() as u32;
        let start = *starts.entry(start).or_insert(next_place);
        memory::push(questions, Question { index, start, end })?;
    }
    Ok(groups)
}

fn is_quick(graph: &Graph, end: Node) -> bool {
    graph.components.around(end).len() < SMALLEST_SWEPT
        || graph.account(end).is_some_and(|account| account.table().is_some())
}

/// The index and the steps of each question.
fn by_sweeping(
    all: &AllPairs,
    group: &Group,
    workers: usize,
    watch: &Watch,
) -> Result<impl Iterator<Item = (u32, u32)> + use<>> {
    let (starts, questions) = in_sweeping_order(all, group, watch)?;
    let batch_of = |question: &Question| question.start as usize / WIDTH;
    let batches = memory::collect(questions.chunk_by(|a, b| batch_of(a) == batch_of(b)))?;
    let by_thread = all.sweep_each(
        &batches,
        workers,
        watch,
        |_| Ok((Vec::new(), memory::filled(0..0, all.words.len())?)),
        |(found, waiting_at), sweep, batch, watch| {
            let mut waiting = memory::collect(batch.iter().copied())?;
            let mut start = 0;
            for run in waiting.chunk_by(|a, b| a.end == b.end) {
                waiting_at[run[0].end] = start..start + run.len();
                start += run.len();
            }
            found.try_reserve(waiting.len())?;
            let starts = starts.chunks(WIDTH).nth(batch_of(&batch[0])).unwrap_or_default();
            sweep.run_from(starts.iter().enumerate(), watch, |word, steps, searches| {
                // An answered question leaves the range, so every range ends the sweep empty.
                let range = &mut waiting_at[word];
                for at in range.clone() {
                    if searches.has(waiting[at].start as usize % WIDTH) {
                        found.push((waiting[at].index, steps));
                        waiting.swap(at, range.start);
                        range.start += 1;
                    }
                }
                Ok(())
            })
        },
    )?;
    Ok(by_thread.into_iter().flat_map(|(found, _)| found))
}

/// The group, with its words renumbered for the sweep. Each batch's questions are sorted by end.
fn in_sweeping_order(
    all: &AllPairs,
    group: &Group,
    watch: &Watch,
) -> Result<(Vec<Start>, Vec<Question>)> {
    let mut starts = memory::reserved(group.starts.len())?;
    for (start, &place) in &group.starts {
        starts.push((all.renumbered(start)?, place));
    }
    watch.sort_by(&mut starts, |(a, _), (b, _)| a.nodes().cmp(b.nodes()))?;
    let mut new_places = memory::filled(0, starts.len())?;
    starts.iter().zip(0..).for_each(|((_, place), new)| new_places[*place as usize] = new);

    let mut questions = memory::collect(group.questions.iter().map(|question| Question {
        index: question.index,
        start: new_places[question.start as usize],
        end: all.numbers[question.end],
    }))?;
    let key = |question: &Question| {
        u64::from(question.start / WIDTH as u32) << 32 | u64::from(question.end.0)
    };
    watch.sort_by(&mut questions, |a, b| key(a).cmp(&key(b)))?;
    Ok((memory::collect(starts.into_iter().map(|(start, _)| start))?, questions))
}

//! Counts as spreadsheets write them, and the order of commonness that they give.

use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;
use crate::words::normalize::is_space;

/// What stands in a cell that has no count, in any case.
pub const MISSING: [&str; 8] = ["", "-", "na", "n/a", "#n/a", "nan", "null", "none"];

/// The marks between thousands and before a fraction.
#[derive(Clone, Copy)]
struct Convention {
    group: char,
    point: char,
}

struct Column {
    values: Vec<f64>,
    unread: usize,
    has_fractions: bool,
}

/// The value of each line: minus infinity if it is missing, and NaN if it cannot be read.
///
/// The column follows one convention, the one that reads the most of it. Where 1,234 could be a
/// fraction or a thousand, counts are whole numbers.
pub fn parse(cells: &str, watch: &Watch) -> Result<Vec<f64>> {
    let english = read(cells, Convention { group: ',', point: '.' }, usize::MAX, watch)?;
    if english.unread == 0 && !english.has_fractions {
        return Ok(english.values);
    }
    let continental = read(cells, Convention { group: '.', point: ',' }, english.unread, watch)?;
    let faults = |column: &Column| (column.unread, column.has_fractions);
    Ok(if faults(&continental) < faults(&english) { continental } else { english }.values)
}

/// It stops once more than `most_unread` cells cannot be read.
fn read(cells: &str, convention: Convention, most_unread: usize, watch: &Watch) -> Result<Column> {
    let mut column = Column { values: Vec::new(), unread: 0, has_fractions: false };
    for cell in cells.split_terminator('\n') {
        watch.spend(8 + cell.len())?;
        let value = if let Ok(whole) = cell.parse::<u64>() {
            whole as f64
        } else if let Some(value) = number(cell.trim_matches(is_space), convention)? {
            column.has_fractions |= cell.contains(convention.point);
            value
        } else if MISSING.iter().any(|mark| cell.trim_matches(is_space).eq_ignore_ascii_case(mark))
        {
            f64::NEG_INFINITY
        } else {
            column.unread += 1;
            f64::NAN
        };
        if column.unread > most_unread {
            break;
        }
        memory::push(&mut column.values, value)?;
    }
    Ok(column)
}

fn number(cell: &str, Convention { group, point }: Convention) -> Result<Option<f64>> {
    let unsigned = cell.strip_prefix(['+', '-', '−']).unwrap_or(cell);
    if !unsigned.trim_start_matches(point).starts_with(|first: char| first.is_ascii_digit()) {
        return Ok(None);
    }
    // Spaces and apostrophes can only part thousands.
    let mut plain = memory::copy(unsigned.strip_suffix('%').unwrap_or(unsigned))?;
    plain.retain(|mark| !matches!(mark, '\'' | '’' | ' ' | '\u{a0}' | '\u{202f}'));
    let (whole, rest) = plain.split_at(plain.find([point, 'e', 'E']).unwrap_or(plain.len()));
    if rest.contains(group) || (whole.contains(group) && !is_grouped(whole, group)) {
        return Ok(None);
    }
    plain.retain(|mark| mark != group);
    let size = if point == '.' { plain.parse() } else { plain.replace(point, ".").parse::<f64>() };
    Ok(size.ok().map(|size| if cell.starts_with(['-', '−']) { -size } else { size }))
}

/// As 1,234,567 is, and India's 12,34,567.
fn is_grouped(whole: &str, group: char) -> bool {
    let mut sizes = whole.split(group).map(str::len);
    !whole.starts_with('0')
        && matches!(sizes.next(), Some(1..=3))
        && sizes.next_back() == Some(3)
        && sizes.all(|size| matches!(size, 2 | 3))
}

/// Whether the last of at least three counts is the sum of the others, as in a row of totals.
pub fn ends_with_their_sum(counts: &[f64]) -> bool {
    let [above @ .., last] = counts else { return false };
    let sum: f64 = above.iter().filter(|count| count.is_finite()).sum();
    above.len() > 1 && last.is_finite() && (sum - last).abs() <= 1e-4 * last.abs()
}

/// The rank of each count, from 0 for the highest. Equal counts share one, and NaN is the lowest.
pub fn ranks(counts: &[f64], watch: &Watch) -> Result<Vec<u32>> {
    let numbers = counts.iter().map(|count| count.max(f64::NEG_INFINITY));
    let mut order = memory::collect(numbers.zip(0u32..counts.len() as u32))?;
    watch.sort_by(&mut order, |(first, _), (second, _)| second.total_cmp(first))?;
    let mut ranks = memory::filled(0, counts.len())?;
    for (tie, rank) in order.chunk_by(|(first, _), (second, _)| first == second).zip(0..) {
        tie.iter().for_each(|&(_, index)| ranks[index as usize] = rank);
    }
    Ok(ranks)
}

//! Takes the words and the counts out of a table whose layout is known.
//!
//! It reads only rows that have one meaning. For any other table it gives `None`, and the general
//! reader decides what the rows mean or says what is wrong with them.

use super::append_line;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;
use crate::words::lines;
use crate::words::normalize::is_space;

pub struct Layout {
    /// A space stands for any run of white space.
    pub delimiter: u8,
    /// The cells in a row.
    pub width: usize,
    /// The rows above the first word, without any empty ones.
    pub rows_above: usize,
    /// A later row with these cells is skipped too, since joined exports repeat their header.
    pub header: Option<Vec<String>>,
    pub word_at: usize,
    pub count_at: Option<usize>,
}

/// Each has a line for each row. `counts` is empty if the layout has none.
#[derive(Default)]
pub struct Columns {
    pub words: String,
    pub counts: String,
    rows_seen: usize,
}

pub fn columns(text: &str, layout: &Layout, watch: &Watch) -> Result<Option<Columns>> {
    if layout.delimiter == b' ' {
        return spaced(text, layout, watch);
    }
    if !has_simple_quotes(text, layout.delimiter, watch)? {
        return Ok(None);
    }
    // The `csv` crate aborts if it cannot grow its buffers, which may have to hold a huge row.
    memory::check_room(2 * text.len())?;
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(layout.delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut columns, mut row) = (Columns::default(), csv::StringRecord::new());
    while let Ok(has_a_row) = reader.read_record(&mut row) {
        if !has_a_row {
            return Ok(Some(columns));
        }
        watch.spend(16 + row.as_slice().len())?;
        if row.as_slice().contains(|letter| !is_space(letter)) {
            columns.add(row.iter(), layout)?;
        }
    }
    Ok(None)
}

/// A row with more cells than the others may hold a phrase.
fn spaced(text: &str, layout: &Layout, watch: &Watch) -> Result<Option<Columns>> {
    let (mut columns, mut row, mut is_regular) = (Columns::default(), Vec::new(), true);
    lines::for_each(text, None, watch, |_, line| {
        row.clear();
        let cells = line.split(is_space).filter(|cell| !cell.is_empty());
        row.extend(cells.take(layout.width + 1));
        is_regular &= row.is_empty() || row.len() == layout.width;
        if is_regular && !row.is_empty() {
            columns.add(row.iter().copied(), layout)?;
        }
        Ok(())
    })?;
    Ok(is_regular.then_some(columns))
}

impl Columns {
    #[inline]
    fn add<'a>(
        &mut self,
        row: impl Iterator<Item = &'a str> + Clone,
        layout: &Layout,
    ) -> Result<()> {
        self.rows_seen += 1;
        let is_header =
            |header: &Vec<String>| row.clone().map(|cell| cell.trim_matches(is_space)).eq(header);
        if self.rows_seen <= layout.rows_above || layout.header.as_ref().is_some_and(is_header) {
            return Ok(());
        }
        let cell = |at| row.clone().nth(at).unwrap_or_default();
        append_line(&mut self.words, cell(layout.word_at))?;
        layout.count_at.map_or(Ok(()), |at| append_line(&mut self.counts, cell(at)))
    }
}

/// Whether every quote opens or closes a whole cell, or is doubled inside one, and no cell spans
/// lines. Readers of CSV differ on anything else.
fn has_simple_quotes(text: &str, delimiter: u8, watch: &Watch) -> Result<bool> {
    let is_boundary = |byte: Option<&u8>| byte.is_none_or(|&b| b == delimiter || b == b'\n');
    // Splitting at the quotes gives text outside them and inside them by turns.
    let mut parts = text.split('"').enumerate().peekable();
    while let Some((index, part)) = parts.next() {
        watch.spend(8)?;
        let (bytes, is_last) = (part.as_bytes(), parts.peek().is_none());
        let is_simple = if index % 2 == 1 {
            !is_last && !bytes.contains(&b'\n')
        } else {
            (index == 0 || is_boundary(bytes.first())) && (is_last || is_boundary(bytes.last()))
        };
        if !is_simple {
            return Ok(false);
        }
    }
    Ok(true)
}

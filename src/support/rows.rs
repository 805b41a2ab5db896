//! Lists of lists in one allocation.

use std::ops::Range;

use crate::support::error::{Result, check_limit};
use crate::support::memory;

/// Row `i` is `items[bounds[i]..bounds[i + 1]]`.
pub struct Rows<T> {
    pub bounds: Vec<u32>,
    pub items: Vec<T>,
}

impl<T> Default for Rows<T> {
    fn default() -> Self {
        Self { bounds: vec![0], items: Vec::new() }
    }
}

impl<T> Rows<T> {
    pub fn with_capacity(rows: usize, items: usize) -> Result<Self> {
        let mut bounds = memory::reserved(rows + 1)?;
        bounds.push(0);
        Ok(Self { bounds, items: memory::reserved(items)? })
    }

    pub fn clear(&mut self) {
        self.bounds.truncate(1);
        self.items.clear();
    }

    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[T] {
        &self.items[self.range(row)]
    }

    /// Where a row lies in `items`.
    #[inline]
    pub fn range(&self, row: usize) -> Range<usize> {
        self.bounds[row] as usize..self.bounds[row + 1] as usize
    }

    pub fn iter(&self) -> impl Iterator<Item = &[T]> + Clone {
        (0..self.len()).map(|row| self.row(row))
    }

    #[inline]
    pub fn push(&mut self, row: impl IntoIterator<Item = T>) -> Result<()> {
        for item in row {
            memory::push(&mut self.items, item)?;
        }
        check_limit("links", self.items.len() as u64, u32::MAX.into())?;
        memory::push(&mut self.bounds, self.items.len() as u32)
    }
}

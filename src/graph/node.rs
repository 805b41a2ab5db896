//! Node ids, and lists of lists in one allocation.

use std::ops::{Index, IndexMut};

use crate::error::{Result, check_limit};
use crate::memory;

/// A word, numbered in alphabetical order, or a hub, numbered after the last word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Node(pub u32);

impl Node {
    pub fn new(index: usize) -> Self {
        Self(index as u32)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

macro_rules! index_by_node {
    ($($container:ty),*) => {$(
        impl<T> Index<Node> for $container {
            type Output = T;

            #[inline]
            fn index(&self, node: Node) -> &T {
                &self[node.index()]
            }
        }

        impl<T> IndexMut<Node> for $container {
            #[inline]
            fn index_mut(&mut self, node: Node) -> &mut T {
                &mut self[node.index()]
            }
        }
    )*};
}
index_by_node!([T], Vec<T>);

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

    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[T] {
        &self.items[self.bounds[row] as usize..self.bounds[row + 1] as usize]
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

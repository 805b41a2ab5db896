//! The number that stands for a word.

use std::ops::{Index, IndexMut};

/// A word, numbered in alphabetical order, or a hub, numbered after the last word.
#[derive(Hash, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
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

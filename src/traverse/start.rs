//! Where ladders begin: on a word of the graph, or one step outside it.

use std::borrow::Cow;

use crate::links::Links;
use crate::support::error::Result;
use crate::words::Node;

#[derive(PartialEq, Eq, Hash)]
pub enum Start {
    Word(Node),
    /// A word that is not in the graph, given by the links that it would have, in ascending order.
    /// With each hub comes at least one of its members.
    Outsider(Vec<Node>),
}

impl Start {
    /// The word itself, or an outsider's links.
    #[inline]
    pub fn nodes(&self) -> &[Node] {
        match self {
            Self::Word(word) => std::slice::from_ref(word),
            Self::Outsider(nodes) => nodes,
        }
    }

    /// The first words in the graph that a ladder can stand on, in alphabetical order.
    #[inline]
    pub fn sources(&self, links: &Links) -> Result<Cow<'_, [Node]>> {
        let nodes = self.nodes();
        if nodes.last().is_none_or(|&last| !links.is_hub(last)) {
            return Ok(Cow::Borrowed(nodes));
        }
        let mut words = Vec::new();
        for node in nodes {
            words.try_reserve(links.words_at(node).len())?;
            words.extend_from_slice(links.words_at(node));
        }
        words.sort_unstable();
        words.dedup();
        Ok(Cow::Owned(words))
    }

    /// `None` for an outsider.
    pub fn word(&self) -> Option<Node> {
        match self {
            Self::Word(word) => Some(*word),
            Self::Outsider(_) => None,
        }
    }

    /// The steps that it takes to get to a source.
    pub fn lead(&self) -> u32 {
        match self {
            Self::Word(_) => 0,
            Self::Outsider(_) => 1,
        }
    }
}

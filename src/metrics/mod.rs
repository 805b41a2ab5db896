//! Figures about the whole network of words.

mod hardest;
mod histogram;

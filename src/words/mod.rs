//! Words: their letters, their spelling and lists of them.

mod alphabet;
mod distinct;
pub mod letters;
mod lexicon;
mod node;
pub mod normalize;
mod script;
mod sort;
mod word_list;

pub use alphabet::Alphabet;
pub use distinct::DistinctWords;
pub use lexicon::Lexicon;
pub use node::Node;
pub use normalize::Normalize;
pub use script::Script;
pub use word_list::WordList;

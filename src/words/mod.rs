//! Words: their letters, lists of them, and the rules of a move.

mod alphabet;
mod distinct;
pub mod edits;
pub mod letters;
mod lexicon;
mod node;
pub mod normalize;
pub mod rules;
mod script;
mod sort;
mod word_list;

pub use alphabet::Alphabet;
pub use distinct::DistinctWords;
pub use lexicon::Lexicon;
pub use node::Node;
pub use normalize::Normalize;
pub use rules::Rules;
pub use script::Script;
pub use word_list::WordList;

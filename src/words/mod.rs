//! Words: their letters, their spelling and lists of them.

mod accents;
mod alphabet;
pub mod letters;
mod lexicon;
pub mod lines;
mod node;
pub mod normalize;
mod script;
mod sort;
mod spelling;
mod word_list;
mod word_set;

pub use accents::MarkedLetters;
pub use alphabet::Alphabet;
pub use lexicon::{Lexicon, hash};
pub use node::Node;
pub use normalize::Normalize;
pub use script::Script;
pub use spelling::Spelling;
pub use word_list::WordList;
pub use word_set::WordSet;

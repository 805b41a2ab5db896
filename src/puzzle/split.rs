//! Deals words into the parts of a data set. A change would put users' test words in training.

use crate::support::splitmix::splitmix;

/// 0 for training, 1 for validation and 2 for testing, as 8 to 1 to 1.
pub fn split_of(spelling: &str) -> u8 {
    match spelling.bytes().fold(0, |hash, byte| splitmix(hash, byte.into())) % 10 {
        8 => 1,
        9 => 2,
        _ => 0,
    }
}

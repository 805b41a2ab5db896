//! What counts as a move.

/// Moves allowed besides changing one letter.
#[derive(Clone, Copy, Default)]
pub struct Rules {
    pub add_remove: bool,
    pub anagram: bool,
}

impl Rules {
    /// Whether one move turns `from` into `to`.
    pub fn allow(self, from: &str, to: &str) -> bool {
        let shared = from.chars().zip(to.chars()).take_while(|(a, b)| a == b);
        let shared: usize = shared.map(|(letter, _)| letter.len_utf8()).sum();
        let (from, to) = (&from[shared..], &to[shared..]);
        let (from_tail, to_tail) = (tail(from), tail(to));
        from != to
            && (from_tail == to_tail
                || self.add_remove && (from_tail == Some(to) || to_tail == Some(from))
                || self.anagram && are_anagrams(from, to))
    }
}

/// The word without its first letter.
pub fn tail(word: &str) -> Option<&str> {
    let mut letters = word.chars();
    letters.next().map(|_| letters.as_str())
}

pub fn are_anagrams(a: &str, b: &str) -> bool {
    let sum = |word: &str| word.bytes().map(u64::from).sum::<u64>();
    a.len() == b.len() && sum(a) == sum(b) && sorted(a.chars()) == sorted(b.chars())
}

pub fn sorted(letters: impl Iterator<Item = char>) -> Vec<char> {
    let mut letters: Vec<char> = letters.collect();
    letters.sort_unstable();
    letters
}

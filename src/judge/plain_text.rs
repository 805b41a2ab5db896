//! The words of an answer in its plainest form. Python's reader takes all other text.

/// Whether a word with this in it could be mistaken for two.
pub fn is_separator(character: char) -> bool {
    matches!(character, ',' | ' ' | '>')
}

/// `None` unless `text` is ASCII letters, parted only by commas, spaces and arrows.
pub fn plain_words(text: &str) -> Option<impl Iterator<Item = &str>> {
    let bytes = text.as_bytes();
    let is_plain = |(at, byte): (usize, &u8)| match byte {
        b'-' => bytes.get(at + 1) == Some(&b'>'),
        _ => byte.is_ascii_alphabetic() || is_separator(char::from(*byte)),
    };
    let words = text.split(|character: char| !character.is_ascii_alphabetic());
    bytes.iter().enumerate().all(is_plain).then(|| words.filter(|word| !word.is_empty()))
}

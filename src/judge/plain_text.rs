//! The words of an answer in its plainest form. Python's reader takes all other text.

/// Whether a word with this in it could be mistaken for two.
pub fn is_separator(character: char) -> bool {
    matches!(character, ',' | ' ' | '>')
}

/// Whether `text` is ASCII letters, parted only by commas, spaces and arrows.
pub fn is_plain(text: &str) -> bool {
    let bytes = text.as_bytes();
    bytes.iter().enumerate().all(|(at, &byte)| match byte {
        b'-' => bytes.get(at + 1) == Some(&b'>'),
        _ => byte.is_ascii_alphabetic() || is_separator(char::from(byte)),
    })
}

pub fn plain_words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_ascii_alphabetic()).filter(|word| !word.is_empty())
}

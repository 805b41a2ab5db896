//! What each character is to the reader.

use unicode_normalization::char::is_combining_mark;

/// What stands between two words. Of several marks, the one that comes last here counts.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    #[default]
    Space,
    /// A hyphen or a slash with no space around it.
    Hyphen,
    Dash,
    /// As in "cold 2. cord".
    Number,
    Comma,
    /// A closing bracket.
    Close,
    /// Between the cells of a table, or the values of a JSON object.
    Bar,
    Arrow,
    /// The end of a sentence, or the start of a line.
    Stop,
    Colon,
}

impl Gap {
    /// Whether a ladder can be set out with it.
    pub fn is_a_link(self) -> bool {
        !matches!(self, Self::Space | Self::Close | Self::Stop | Self::Colon)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    /// It separates words, and says this much.
    Gap(Gap),
    LineEnd,
    Quote,
    Open,
    Close,
    /// Emphasis and the like. It does not separate words: C**O**LD is one.
    Unseen,
    /// Any other sign, in any script.
    Plain,
}

#[inline]
pub fn mark_of(character: char) -> Mark {
    match character {
        '\n' | '\r' | '\x0b' | '\x0c' | '\x1c'..='\x1e' | '\u{85}' | '\u{2028}' | '\u{2029}' => {
            Mark::LineEnd
        }
        ' ' | '\t' => Mark::Gap(Gap::Space),
        '-' | '/' => Mark::Gap(Gap::Hyphen),
        '–' | '—' | '―' | '−' | '－' => Mark::Gap(Gap::Dash),
        ',' | ';' | '，' | '、' | '；' | '،' | '؛' => Mark::Gap(Gap::Comma),
        '|' | '｜' | '│' | '┃' => Mark::Gap(Gap::Bar),
        '>'
        | '»'
        | '›'
        | '＞'
        | '▶'
        | '►'
        | '\u{2190}'..='\u{21ff}'
        | '\u{2794}'..='\u{27bf}'
        | '\u{27f0}'..='\u{27ff}'
        | '\u{2b05}'..='\u{2b07}'
        | '\u{2b95}'
        | '👉' => Mark::Gap(Gap::Arrow),
        '.' | '!' | '?' | '…' | '。' | '．' | '！' | '？' | '।' | '؟' => {
            Mark::Gap(Gap::Stop)
        }
        ':' | '=' | '：' => Mark::Gap(Gap::Colon),
        '"' | '\'' | '`' | '“' | '”' | '„' | '‘' | '’' | '«' | '「' | '」' => {
            Mark::Quote
        }
        '(' | '[' | '（' => Mark::Open,
        ')' | ']' | '）' => Mark::Close,
        '*' | '_' | '{' | '}' | '$' => Mark::Unseen,
        _ if character.is_whitespace() => Mark::Gap(Gap::Space),
        _ => Mark::Plain,
    }
}

/// Control and private characters count too, so that they spoil a word and do not vanish.
#[inline]
pub fn is_letter(character: char) -> bool {
    if character.is_ascii() {
        return character.is_ascii_alphanumeric()
            || (character.is_ascii_control() && mark_of(character) == Mark::Plain);
    }
    let makes_an_emoji = matches!(character, '\u{fe00}'..='\u{fe0f}' | '\u{20e3}');
    character.is_alphanumeric()
        || (character.is_control() && !character.is_whitespace())
        || matches!(character, '\u{e000}'..='\u{f8ff}' | '\u{f0000}'..)
        || (is_combining_mark(character) && !makes_an_emoji)
}

/// Apostrophes, joiners and direction marks belong to a word when letters follow.
pub fn may_be_inside_a_word(character: char) -> bool {
    matches!(character, '\'' | '’' | '\u{ad}' | '\u{200c}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
}

/// Chinese, Japanese, Korean, Thai and their neighbours set a foreign word in with no space.
#[inline]
pub fn is_written_close(character: char) -> bool {
    matches!(character,
        '\u{e00}'..='\u{109f}' | '\u{1100}'..='\u{11ff}' | '\u{1780}'..='\u{17ff}'
        | '\u{2e80}'..='\u{a4cf}'
        | '\u{ac00}'..='\u{d7ff}' | '\u{f900}'..='\u{faff}' | '\u{ff66}'..='\u{ffdc}'
        | '\u{20000}'..='\u{3ffff}')
}

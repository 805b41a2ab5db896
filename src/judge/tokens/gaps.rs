//! What a mark between two words means where it stands, and whether a line goes on below.

use super::line::{Draft, Shape};
use super::marks::{Gap, Mark, mark_of};
use super::markup::{Elements, markup, until};

pub const DOWN_ARROWS: [char; 3] = ['↓', '⇓', '⬇'];

/// A mark that has been read, with the text on each side of it.
#[derive(Clone, Copy)]
pub struct PlacedMark<'a> {
    pub mark: Mark,
    /// Its first character.
    pub character: char,
    pub before: &'a str,
    pub rest: &'a str,
}

impl PlacedMark<'_> {
    /// The shape of a line that starts with it.
    #[inline]
    pub fn shape(self) -> Shape {
        let is_a_bullet = matches!(self.character, '-' | '*' | '+' | '•' | '–');
        match self.mark {
            Mark::Gap(Gap::Bar) => Shape::Row,
            _ if is_a_bullet && self.rest.starts_with(' ') => Shape::Bullet,
            _ => Shape::Plain,
        }
    }

    /// What it says here, if it is `usually` a gap of that kind and follows the gap `so_far`.
    #[inline]
    pub fn gap(self, usually: Gap, so_far: Gap) -> Gap {
        let follows_a_space = self.before.ends_with(' ');
        match usually {
            Gap::Hyphen if follows_a_space || self.rest.starts_with(' ') => Gap::Dash,
            // As in "cold → ___ → warm", where a rung is missing.
            Gap::Arrow if so_far == Gap::Arrow && follows_a_space => Gap::Stop,
            // As in «cold», which is quoted.
            Gap::Arrow if self.character == '»' && self.is_in_guillemets() => Gap::Space,
            _ => usually,
        }
    }

    fn is_in_guillemets(self) -> bool {
        self.before.chars().rev().take(40).find(|it| matches!(it, '«' | '»')) == Some('«')
    }
}

/// In a JSON object, the value after the key that `quote` opens, if it does open one.
pub fn value_after_a_key(quote: char, rest: &str) -> Option<&str> {
    let quote = u8::try_from(quote).ok().filter(u8::is_ascii)?;
    let (_key, after) = until(rest, b',', quote)?;
    after.trim_start_matches(' ').strip_prefix(':')
}

/// A list is no cell of a row, and no run goes into it or on from it.
pub fn gap_before_a_value(value: &str, so_far: Gap) -> Gap {
    let touches_a_list = so_far == Gap::Close || value.trim_start().starts_with('[');
    if touches_a_list { Gap::Colon } else { Gap::Bar }
}

/// A line that ends on a comma or an arrow goes on, as does one before a line that starts on an
/// arrow. `below` starts at the next line's first mark or letter.
pub fn goes_on_below(draft: &Draft, below: &str, elements: &Elements) -> bool {
    let single = |first: char| (mark_of(first), &below[first.len_utf8()..]);
    let Some((mark, after)) = markup(below, elements).or(below.chars().next().map(single)) else {
        return false;
    };
    let starts_on_an_arrow = mark == Mark::Gap(Gap::Arrow)
        && !below.starts_with('>')
        && !below.starts_with(DOWN_ARROWS)
        && !after.trim_start_matches([' ', '\u{fe0f}']).starts_with(['\n', '\r', '(']);
    let starts_anew =
        mark == Mark::LineEnd || below.starts_with(|it: char| it == '-' || it.is_ascii_digit());
    let is_joined = match draft.gap {
        Gap::Comma | Gap::Arrow => !starts_anew,
        Gap::Space => starts_on_an_arrow,
        _ => false,
    };
    is_joined && !draft.line.tokens.is_empty()
}

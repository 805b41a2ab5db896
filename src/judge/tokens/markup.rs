//! Marks of several characters: HTML, LaTeX, special tokens and drawn arrows.

use rustc_hash::FxHashSet;

use super::marks::{Gap, Mark};
use crate::support::error::Result;

/// No tag, command or argument is looked for beyond this many bytes.
const LONGEST: usize = 80;
const SPACE: Mark = Mark::Gap(Gap::Space);
const ARROW: Mark = Mark::Gap(Gap::Arrow);

#[inline]
pub fn strip_any_case<'t>(text: &'t str, start: &str) -> Option<&'t str> {
    let (head, rest) = text.split_at_checked(start.len())?;
    head.eq_ignore_ascii_case(start).then_some(rest)
}

/// The name that `text` starts with, and what follows.
fn name(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take(LONGEST).take_while(u8::is_ascii_alphabetic).count())
}

/// What lies before `closing`, and what follows it, if it comes soon and before any `opening`.
pub fn until(text: &str, opening: u8, closing: u8) -> Option<(&str, &str)> {
    let is_an_edge = |byte| byte == opening || byte == closing || byte == b'\n';
    let end = text.bytes().take(LONGEST).position(is_an_edge)?;
    (text.as_bytes()[end] == closing).then(|| (&text[..end], &text[end + 1..]))
}

/// The names of the elements that a text closes. In any other `<name>`, the name is a word.
pub struct Elements<'t>(FxHashSet<&'t str>);

impl<'t> Elements<'t> {
    pub fn of(text: &'t str) -> Result<Self> {
        let mut names = FxHashSet::default();
        if text.contains('<') {
            for (at, _) in text.match_indices("</") {
                names.try_reserve(1)?;
                names.insert(name(&text[at + 2..]).0);
            }
        }
        Ok(Self(names))
    }
}

/// The markup that `text` starts with, and what follows it.
#[inline]
pub fn markup<'t>(text: &'t str, elements: &Elements) -> Option<(Mark, &'t str)> {
    match text.as_bytes().first()? {
        b'<' => tag(&text[1..], elements),
        b'\\' => command(&text[1..]),
        b'&' => entity(&text[1..]),
        b'-' | b'=' => {
            let shaft = text.bytes().take(8).take_while(|byte| matches!(byte, b'-' | b'=')).count();
            let head = &text[shaft..];
            Some((ARROW, head.strip_prefix('>').or_else(|| head.strip_prefix("&gt;"))?))
        }
        _ => None,
    }
}

fn tag<'t>(text: &'t str, elements: &Elements) -> Option<(Mark, &'t str)> {
    let (inside, rest) = until(text, b'<', b'>')?;
    let (name, after_name) = name(inside.trim_start_matches('/'));
    let is_one_of = |names: &[&str]| names.iter().any(|known| name.eq_ignore_ascii_case(known));
    let is_a_special_token = inside.contains(['|', '｜', '_']) && !inside.contains(' ');
    let is_an_element = elements.0.contains(name) || is_one_of(&["br", "li", "p", "answer"]);
    let has_only_attributes = after_name.len() < 3 || after_name.contains('=');
    if !(is_a_special_token || (is_an_element && has_only_attributes && !name.is_empty())) {
        return None;
    }
    let mark = if is_one_of(&["b", "i", "u", "em", "strong", "code", "span", "mark", "font"]) {
        Mark::Unseen
    } else if is_one_of(&["td", "th"]) {
        Mark::Gap(Gap::Bar)
    } else {
        Mark::LineEnd
    };
    Some((mark, rest))
}

/// A command that is not known and takes no argument is a backslash before a word.
fn command(text: &str) -> Option<(Mark, &str)> {
    fn after_an_argument(text: &str) -> &str {
        text.strip_prefix('{').and_then(|inside| until(inside, b'{', b'}')).map_or(text, |it| it.1)
    }
    let (name, rest) = name(text);
    Some(match name {
        "" => match text.as_bytes().first()? {
            b'\\' => (Mark::LineEnd, &text[1..]),
            b',' | b';' | b':' | b'!' | b'(' | b')' | b'[' | b']' => (SPACE, &text[1..]),
            _ => return None,
        },
        "begin" | "end" => (SPACE, after_an_argument(after_an_argument(rest))),
        "color" | "textcolor" => (Mark::Unseen, after_an_argument(rest)),
        "xrightarrow" => (ARROW, after_an_argument(rest)),
        "to" | "mapsto" | "longmapsto" | "implies" => (ARROW, rest),
        _ if name.ends_with("arrow") => (ARROW, rest),
        "item" | "newline" => (Mark::LineEnd, rest),
        "quad" | "qquad" | "left" | "right" | "hline" | "displaystyle" | "rm" | "bf" | "tt" => {
            (SPACE, rest)
        }
        _ if rest.strip_prefix(' ').unwrap_or(rest).starts_with('{') => (Mark::Unseen, rest),
        _ => return None,
    })
}

fn entity(text: &str) -> Option<(Mark, &str)> {
    let (name, rest) = name(text);
    let mark = match name {
        "gt" | "rarr" | "rArr" | "darr" => ARROW,
        "nbsp" | "quot" | "amp" | "lt" => SPACE,
        _ => return None,
    };
    Some((mark, rest.strip_prefix(';')?))
}

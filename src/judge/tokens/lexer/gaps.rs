//! What the marks between two words add up to, and where a line ends.

use super::{DOWN_ARROWS, Lexer};
use crate::judge::tokens::line::{Gap, Shape};
use crate::judge::tokens::marks::{Mark, mark_of};
use crate::judge::tokens::markup::{markup, until};

impl Lexer<'_, '_> {
    /// `character` is the first of the mark, which has been read.
    #[inline]
    pub(super) fn mark(&mut self, mark: Mark, character: char, before: &str) {
        if self.line.tokens.is_empty() && self.line.shape == Shape::Plain {
            if mark == Mark::Gap(Gap::Bar) {
                self.line.shape = Shape::Row;
            } else if matches!(character, '-' | '*' | '+' | '•' | '–') && self.rest.starts_with(' ')
            {
                self.line.shape = Shape::Bullet;
            }
        }
        if self.drop_any_lettering(character) {
            return;
        }
        let gap = match mark {
            Mark::Gap(Gap::Hyphen) if before.ends_with(' ') || self.rest.starts_with(' ') => {
                Gap::Dash
            }
            // As in "cold → ___ → warm", where a rung is missing.
            Mark::Gap(Gap::Arrow) if self.gap == Gap::Arrow && before.ends_with(' ') => Gap::Stop,
            // As in «cold», which is quoted.
            Mark::Gap(Gap::Arrow) if character == '»' && self.is_in_guillemets(before) => {
                Gap::Space
            }
            Mark::Gap(gap) => gap,
            Mark::Quote if self.objects > 0 => self.any_key(character),
            Mark::Plain if self.objects > 0 && character == '\\' && self.rest.starts_with('n') => {
                self.rest = &self.rest[1..];
                Gap::Comma
            }
            Mark::Open => self.open(character),
            Mark::Close => return self.close(),
            _ => {
                self.objects -= usize::from(character == '}' && self.objects > 0);
                Gap::Space
            }
        };
        self.gap = self.gap.max(gap);
    }

    fn is_in_guillemets(&self, before: &str) -> bool {
        before.chars().rev().take(40).find(|it| matches!(it, '«' | '»')) == Some('«')
    }

    /// Skips the key that a `quote` opens, if it does.
    fn any_key(&mut self, quote: char) -> Gap {
        let quoted =
            u8::try_from(quote).ok().filter(u8::is_ascii).and_then(|it| until(self.rest, b',', it));
        let Some(value) =
            quoted.and_then(|(_, rest)| rest.trim_start_matches(' ').strip_prefix(':'))
        else {
            return Gap::Space;
        };
        (self.rest, self.line.shape) = (value, Shape::Row);
        // A list is no cell of a row, and no run goes into it or on from it.
        if self.gap == Gap::Close || value.trim_start().starts_with('[') {
            Gap::Colon
        } else {
            Gap::Bar
        }
    }

    /// A line that ends on a comma or an arrow goes on, as does one before a line that starts on an
    /// arrow, and one inside a JSON object. `ending` has been read.
    pub(super) fn goes_on_below(&mut self, ending: char) -> bool {
        if ending == '\r' {
            self.rest = self.rest.strip_prefix('\n').unwrap_or(self.rest);
        }
        let below = self.rest.trim_start_matches([' ', '\t', '&']);
        if below.starts_with(['\n', '\r']) && matches!(ending, '\n' | '\r') {
            self.objects = 0;
        }
        let single = |first: char| (mark_of(first), &below[first.len_utf8()..]);
        let Some((mark, after)) =
            markup(below, &self.elements).or(below.chars().next().map(single))
        else {
            return false;
        };
        let starts_on_an_arrow = mark == Mark::Gap(Gap::Arrow)
            && !below.starts_with('>')
            && !below.starts_with(DOWN_ARROWS)
            && !after.trim_start_matches([' ', '\u{fe0f}']).starts_with(['\n', '\r', '(']);
        let starts_anew =
            mark == Mark::LineEnd || below.starts_with(|it: char| it == '-' || it.is_ascii_digit());
        let is_joined = match self.gap {
            Gap::Comma | Gap::Arrow => !starts_anew,
            Gap::Space => starts_on_an_arrow,
            _ => false,
        };
        self.objects > 0 || (is_joined && !self.line.tokens.is_empty())
    }
}

//! Entries from all over a list, to judge it by.

use crate::support::error::Result;
use crate::support::memory;
use crate::support::splitmix::splitmix;

const SIZE: usize = 500;
/// A list of fewer bytes is its own sample.
const SHORT_LIST: usize = 16 * SIZE;
/// The search for an entry gives up after this many bytes, so that huge lines cost nothing.
const REACH: usize = 1000;

/// The entries are stripped, and none is empty.
pub struct Sample<'a>(pub Vec<&'a str>);

impl<'a> Sample<'a> {
    pub fn of(text: &'a str) -> Result<Self> {
        if text.len() < SHORT_LIST {
            return memory::collect(text.lines().filter_map(filled)).map(Self);
        }
        // Even strides could fall in step with the lines, as where each word comes in two cases.
        let stride = text.len() / SIZE;
        let drawn = (0..SIZE).filter_map(|part| {
            let at = part * stride + (splitmix(0, part as u64) % stride as u64) as usize;
            let start = end_of_line(text, at)? + 1;
            filled(&text[start..end_of_line(text, start)?])
        });
        memory::collect(drawn).map(Self)
    }

    /// Of the entries that pass `test`, from 0 to 1.
    pub fn share(&self, test: impl Fn(&str) -> bool) -> f64 {
        self.0.iter().filter(|entry| test(entry)).count() as f64 / self.0.len().max(1) as f64
    }
}

fn end_of_line(text: &str, from: usize) -> Option<usize> {
    let mut onward = text.as_bytes()[from..].iter().take(REACH);
    onward.position(|&byte| byte == b'\n').map(|distance| from + distance)
}

fn filled(line: &str) -> Option<&str> {
    Some(line.trim()).filter(|entry| !entry.is_empty())
}

//! What a text marks as its answer, with `<answer>` tags or a `\boxed{}`.

use std::ops::Range;

use crate::judge::tokens::strip_any_case;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;

#[derive(Clone, Copy)]
struct Tag {
    start: usize,
    end: usize,
    is_opening: bool,
}

/// From the last to the first.
fn tags(text: &str) -> impl Iterator<Item = Tag> {
    text.rmatch_indices('<').filter_map(|(start, _)| {
        let name = text[start + 1..].strip_prefix('/');
        let rest = strip_any_case(name.unwrap_or(&text[start + 1..]), "answer>")?;
        Some(Tag { start, end: text.len() - rest.len(), is_opening: name.is_none() })
    })
}

fn last_pair(text: &str) -> Option<Range<usize>> {
    let mut closed_at = None;
    for tag in tags(text) {
        if let Some(end) = closed_at.filter(|_| tag.is_opening) {
            return Some(tag.end..end);
        }
        closed_at = (!tag.is_opening).then_some(tag.start);
    }
    None
}

/// The content of the last pair of tags or the last box, whichever closes later.
pub fn last_closed(text: &str, watch: &Watch) -> Result<Option<Range<usize>>> {
    Ok(last_pair(text).into_iter().chain(last_box(text, watch)?).max_by_key(|span| span.end))
}

pub fn after_an_open_tag(text: &str) -> Option<&str> {
    tags(text).find(|tag| tag.is_opening).map(|tag| &text[tag.end..])
}

/// For text that is all answer, where a tag may have lost its partner.
pub fn within_any_tags(text: &str) -> &str {
    if let Some(span) = last_pair(text) {
        return &text[span];
    }
    let mut end = text.len();
    for tag in tags(text) {
        if tag.is_opening && text[tag.end..end].contains(char::is_alphanumeric) {
            return &text[tag.end..end];
        }
        end = tag.start;
    }
    &text[..end]
}

/// A box that holds only a small number gives the steps, and is not the ladder.
fn last_box(text: &str, watch: &Watch) -> Result<Option<Range<usize>>> {
    if !text.contains("\\boxed") {
        return Ok(None);
    }
    // For each box that is open: where its content starts, and the depth of braces around it.
    let (mut open, mut depth, mut found) = (Vec::new(), 0_usize, None);
    for (at, byte) in text.bytes().enumerate() {
        if byte == b'{' {
            watch.spend(1)?;
            let before = &text[..at];
            if before.strip_suffix(' ').unwrap_or(before).ends_with("\\boxed") {
                memory::push(&mut open, (at + 1, depth))?;
            }
            depth += 1;
        } else if byte == b'}' {
            depth = depth.saturating_sub(1);
            if let Some((start, _)) = open.pop_if(|&mut (_, around)| around == depth) {
                let is_a_number = at - start < 4 && text[start..at].trim().parse::<u16>().is_ok();
                found = if is_a_number { found } else { Some(start..at) };
            }
        }
    }
    Ok(found)
}

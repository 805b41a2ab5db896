//! Drops what the common chat templates mark as reasoning.

use std::borrow::Cow;

use crate::judge::tokens::strip_any_case;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;

/// Each opens reasoning as `<name>` and closes it as `</name>`, in any case.
const TAGS: [&str; 6] = ["think", "thinking", "thought", "reasoning", "scratchpad", "seed:think"];
/// What opens reasoning, and what starts the reply. Those without brackets are what is left of a
/// channel when its special tokens are stripped.
const MARKERS: [(&str, &str); 9] = [
    ("[THINK]", "[/THINK]"),
    ("<|channel|>analysis", "<|channel|>final"),
    ("assistantanalysis", "assistantfinal"),
    ("<|channel>thought", "<channel|>"),
    ("to=self", "to=user"),
    ("<|content_thinking|>", "<|content_text|>"),
    ("<|START_THINKING|>", "<|END_THINKING|>"),
    ("<|begin_of_thought|>", "<|end_of_thought|>"),
    ("◁think▷", "◁/think▷"),
];

/// A closing marker with no opening one hides all before it, since some prompts hold the opening.
pub fn without_reasoning<'t>(
    text: &'t str,
    starts_inside: bool,
    begin: &str,
    watch: &Watch,
) -> Result<Cow<'t, str>> {
    // A reply with no reasoning starts with the bare name of its channel too.
    let text = text
        .strip_prefix("final")
        .filter(|rest| {
            !begin.is_empty()
                && strip_any_case(rest, begin).is_some()
                && !begin.starts_with("final")
        })
        .unwrap_or(text);
    let (mut is_inside, text) = match after_a_line_of_final(text) {
        Some(reply) => (false, reply),
        None => (starts_inside || starts_in_a_bare_channel(text, begin), text),
    };
    if !may_hold_a_marker(text) {
        return Ok(if is_inside { "" } else { text }.into());
    }
    let (mut earlier, mut start) = (String::new(), 0);
    for at in (0..text.len()).filter(|&at| may_start_a_marker(&text.as_bytes()[at..])) {
        watch.spend(16)?;
        let Some((opens, rest)) = marker(&text[at..]).filter(|_| at >= start) else { continue };
        if !is_inside && opens {
            memory::append(&mut earlier, &text[start..at])?;
            memory::append(&mut earlier, "\n")?;
        } else if !is_inside {
            earlier.clear();
        }
        (is_inside, start) = (opens, text.len() - rest.len());
    }
    let last = if is_inside { "" } else { &text[start..] };
    if earlier.trim().is_empty() {
        return Ok(last.into());
    }
    memory::append(&mut earlier, last)?;
    Ok(earlier.into())
}

/// Without its special tokens, a reply starts with the bare name of its channel.
///
/// Takes "analysisWe need", and the name on a line of its own. Refuses "analysis: cold, cord".
fn starts_in_a_bare_channel(text: &str, begin: &str) -> bool {
    let is_followed_by = |name: &str, is_next: fn(char) -> bool| {
        text.trim_start().strip_prefix(name).is_some_and(|rest| rest.starts_with(is_next))
    };
    let starts_a_text = |it: char| it.is_alphanumeric() || "\n\r*#`\"<".contains(it);
    (is_followed_by("analysis", starts_a_text) && !begin.starts_with("analysis"))
        || (is_followed_by("thought", |it| matches!(it, '\n' | '\r')) && begin != "thought")
}

/// Where "analysis" has the first line to itself, a line of "final" starts the reply.
fn after_a_line_of_final(text: &str) -> Option<&str> {
    let analysis = text.trim_start().strip_prefix("analysis")?;
    let line = match analysis.chars().next()? {
        '\n' => "\nfinal\n",
        '\r' => "\nfinal\r\n",
        _ => return None,
    };
    analysis.rsplit_once(line).map(|(_, reply)| reply)
}

/// Most replies hold none, and these searches read many bytes at a time.
fn may_hold_a_marker(text: &str) -> bool {
    let is_a_sign = |byte| (byte == b'<') | (byte == b'[') | (byte == b'=');
    text.bytes().fold(false, |found, byte| found | is_a_sign(byte))
        || text.contains("assistant")
        || text.contains('◁')
}

#[inline]
fn may_start_a_marker(bytes: &[u8]) -> bool {
    match bytes {
        [b'<' | b'[', next, ..] => b"/|crst".contains(&next.to_ascii_lowercase()),
        _ => ["assi", "to=", "◁"].iter().any(|start| bytes.starts_with(start.as_bytes())),
    }
}

/// Whether the marker that `text` starts with opens reasoning, and what follows it.
fn marker(text: &str) -> Option<(bool, &str)> {
    let as_a_tag = |opens, bracket| {
        let name = text.strip_prefix(bracket)?;
        TAGS.iter().find_map(|tag| Some((opens, strip_any_case(name, tag)?.strip_prefix('>')?)))
    };
    let as_listed = |&(opening, closing): &(&str, &str)| {
        let opened = text.strip_prefix(opening).map(|rest| (true, rest));
        opened.or_else(|| Some((false, text.strip_prefix(closing)?)))
    };
    as_a_tag(true, "<")
        .or_else(|| as_a_tag(false, "</"))
        .or_else(|| MARKERS.iter().find_map(as_listed))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_checks_let_every_marker_through() {
        let tags = TAGS.iter().flat_map(|tag| [format!("<{tag}>"), format!("</{tag}>")]);
        let listed = MARKERS.iter().flat_map(|&(opening, closing)| [opening, closing]);
        for marker in tags.chain(listed.map(String::from)) {
            assert!(may_hold_a_marker(&marker), "{marker}");
            assert!(may_start_a_marker(marker.as_bytes()), "{marker}");
        }
    }
}

//! The words of a text that is all answer. Labels and notes are dropped. Prose is kept, so it makes
//! the answer invalid.

use std::ops::Range;

use super::entry::{Entry, entry, fields};
use super::run::{Link, Runs};
use super::sides::{Pair, Previous, Side};
use crate::judge::tokens::{Gap, Lexer, Line, Shape, Token, is_a_remark, look_like_rungs};
use crate::judge::vocabulary::{Vocabulary, Word};
use crate::support::error::Result;
use crate::support::memory;

pub fn all_words(mut lexer: Lexer) -> Result<Vec<Word>> {
    let (mut words, mut above) = (memory::reserved(8)?, Above::default());
    let mut previous: Option<Previous> = None;
    while lexer.next_line()? {
        let (line, vocabulary) = (lexer.line(), &*lexer.vocabulary);
        let is_begin = |&word: &Word| vocabulary.is_begin(word);
        let is_under_a_header =
            above.is_a_first_row && line.shape == Shape::Row && line.is_set_apart;
        if is_under_a_header
            && (!words.first().is_some_and(is_begin)
                || line.tokens.iter().any(|it| is_begin(&it.word)))
        {
            words.clear();
            previous = None;
        }
        let found = entry(line, previous, vocabulary);
        let is_under_an_item =
            above.shape == Shape::Numbered && line.is_indented && line.shape != Shape::Numbered;
        if is_under_an_item && found.is_none() && is_a_remark(&line.tokens, vocabulary) {
            continue;
        }

        let start = words.len();
        let last_read = if let Some(list) = list_in_a_row(line, vocabulary) {
            append(&mut words, &line.tokens[list.clone()], vocabulary)?;
            Entry::word(list.end - 1)
        } else if let Some(entry) =
            found.filter(|&it| leaves_only_labels_and_notes(line, it, vocabulary))
        {
            let mut places = entry.from.into_iter().chain([entry.to]);
            places.try_for_each(|at| memory::push(&mut words, line.tokens[at].word))?;
            entry
        } else {
            let side = side_of_a_pair(line, previous, vocabulary);
            let label = match side {
                Some(Side::First) => 0,
                Some(Side::Second) => 1,
                None => label_length(line, previous.map(|it| it.rung.word), vocabulary),
            };
            append(&mut words, &line.tokens[label..], vocabulary)?;
            Entry { side, ..Entry::word(line.tokens.len() - 1) }
        };
        if words.len() > start {
            previous = Some(last_read.as_previous(line, previous, vocabulary));
        }
        // A note counts as one for the next line, even where its words were kept.
        if let Some(previous) = &mut previous {
            previous.beside = found.and_then(|entry| line.tokens.get(entry.to + 1).copied());
        }
        let count = words.len() - start;
        let has_an_arrow = line.tokens.iter().any(|token| token.gap == Gap::Arrow);
        let repeats_a_word = start > 0 && count > 0 && words[start] == words[start - 1];
        if repeats_a_word && above.leads_into(line, count, has_an_arrow) {
            words.remove(start);
        }
        let is_a_first_row = start == 0 && line.shape == Shape::Row && !is_under_a_header;
        above = Above { shape: line.shape, is_a_pair: count == 2, has_an_arrow, is_a_first_row };
    }
    Ok(words)
}

/// What matters of the line above.
#[derive(Default)]
struct Above {
    shape: Shape,
    is_a_pair: bool,
    has_an_arrow: bool,
    is_a_first_row: bool,
}

impl Above {
    /// Whether `line`, which gave `count` words, is a move or several, and so restates a word.
    ///
    /// Takes the second line of "cold → cord / cord → card". Refuses that of "cord / cord".
    fn leads_into(&self, line: &Line, count: usize, has_an_arrow: bool) -> bool {
        let is_a_move = count == 2 && (self.is_a_pair || line.shape == Shape::Row || has_an_arrow);
        is_a_move || (self.has_an_arrow && has_an_arrow)
    }
}

/// For a line that is only two words around a colon, either of which might be a rung.
fn side_of_a_pair(
    line: &Line,
    previous: Option<Previous>,
    vocabulary: &Vocabulary,
) -> Option<Side> {
    let [first, second] = line.tokens[..] else { return None };
    let is_likely = |token: Token| vocabulary.has_a_likely_length(token.word);
    (second.gap == Gap::Colon && is_likely(first) && is_likely(second))
        .then(|| Pair { first, second, shape: line.shape, vocabulary }.side_of_the_rung(previous))
}

fn append(words: &mut Vec<Word>, body: &[Token], vocabulary: &Vocabulary) -> Result<()> {
    if let Some(series) = without_glue(body, vocabulary)? {
        return series.into_iter().try_for_each(|word| memory::push(words, word));
    }
    words.try_reserve(body.len())?;
    let is_an_arrow = |at: usize| body.get(at).is_some_and(|token| token.gap == Gap::Arrow);
    // As in "cold → cord, cord → card".
    let starts_the_next_move = |at: usize| {
        at > 1
            && body[at].word == body[at - 1].word
            && is_an_arrow(at - 1)
            && !is_an_arrow(at)
            && is_an_arrow(at + 1)
    };
    words.extend((0..body.len()).filter(|&at| !starts_the_next_move(at)).map(|at| body[at].word));
    Ok(())
}

/// The words of "cold, cord and card" or "cold to cord to card", if `body` is just such a series.
fn without_glue(body: &[Token], vocabulary: &Vocabulary) -> Result<Option<Vec<Word>>> {
    let runs = Runs { tokens: body, vocabulary, takes_any_glue: false };
    let link = body.iter().any(|token| token.may_be_glue).then(|| runs.link_after(0)).flatten();
    let Some(link @ (Link::Word(_) | Link::Mark(Gap::Comma))) = link else { return Ok(None) };
    let (words, last) = runs.follow(0, link)?;
    Ok((last == body.len() - 1).then_some(words))
}

/// The value of a JSON object that is the ladder, if its other values only name the ends or remark.
fn list_in_a_row(line: &Line, vocabulary: &Vocabulary) -> Option<Range<usize>> {
    if line.shape != Shape::Row {
        return None;
    }
    let is_an_end = |value: &[Token]| value.len() == 1 && vocabulary.is_an_end(value[0].word);
    let values = line.tokens.chunk_by(|_, next| !matches!(next.gap, Gap::Bar | Gap::Colon));
    let (mut start, mut list) = (0, None);
    for value in values {
        let is_a_phrase = match value {
            [only] => vocabulary.is_a_phrase(only.word),
            _ => value[1].gap == Gap::Space && !look_like_rungs(value, vocabulary),
        };
        if !is_an_end(value) && !is_a_phrase && !is_a_remark(value, vocabulary) {
            if list.is_some() || value.len() < 2 || !vocabulary.is_begin(value[0].word) {
                return None;
            }
            list = Some(start..start + value.len());
        }
        start += value.len();
    }
    list
}

fn leaves_only_labels_and_notes(line: &Line, entry: Entry, vocabulary: &Vocabulary) -> bool {
    let tokens = &line.tokens[..];
    if line.shape == Shape::Row {
        let is_a_rung = |field: &Range<usize>| {
            field.len() == 1 && vocabulary.has_a_likely_length(tokens[field.start].word)
        };
        let is_in_a_list = tokens.get(entry.to + 1).is_some_and(|next| next.gap == Gap::Comma);
        return fields(tokens).filter(is_a_rung).count() < 3 && !is_in_a_list;
    }
    let rung = tokens[entry.to].word;
    let (label, note) = (&tokens[..entry.first()], &tokens[entry.to + 1..]);
    let is_a_label =
        label.is_empty() || (tokens[entry.first()].gap == Gap::Colon && !has_links(label));
    let is_a_note = match note {
        [] => true,
        [note] => {
            let word = note.word;
            let is_a_phrase = vocabulary.is_a_phrase(word);
            let is_a_gloss = note.gap == Gap::Colon && line.shape != Shape::Plain;
            let could_be_a_rung =
                word != rung && (vocabulary.look_alike(rung, word) || vocabulary.is_end(word));
            matches!(note.gap, Gap::Colon | Gap::Dash)
                && (is_a_phrase || is_a_gloss)
                && !could_be_a_rung
        }
        [first, ..] => {
            matches!(first.gap, Gap::Colon | Gap::Dash)
                && is_a_remark(note, vocabulary)
                && !look_like_rungs(&note[..2], vocabulary)
        }
    };
    // A heading is a label with nothing after it.
    let may_be_a_heading = line.ending == Gap::Colon
        && !vocabulary.may_be_begin(rung)
        && (tokens.len() == 1 || !vocabulary.has_a_likely_length(rung));
    is_a_label && is_a_note && !may_be_a_heading
}

fn has_links(tokens: &[Token]) -> bool {
    tokens.iter().skip(1).any(|token| matches!(token.gap, Gap::Arrow | Gap::Comma | Gap::Bar))
}

/// The words before the line's colon, unless they are a part of the ladder.
fn label_length(line: &Line, previous: Option<Word>, vocabulary: &Vocabulary) -> usize {
    let tokens = &line.tokens[..];
    let is_a_heading = || match tokens {
        [only] => previous.is_none() || !vocabulary.has_a_likely_length(only.word),
        _ if has_links(tokens) => is_a_remark(tokens, vocabulary),
        _ => !look_like_rungs(tokens, vocabulary),
    };
    let starts_a_ladder = |at: usize| {
        tokens[at..].iter().any(|it| it.gap.is_a_link())
            || (previous.is_none() && is_linked_by_colons_from(at, tokens, vocabulary))
    };
    let mut colons = (1..tokens.len()).filter(|&at| tokens[at].gap == Gap::Colon);
    let length = match (colons.next(), colons.next()) {
        (Some(at), _) if has_links(&tokens[..at]) => 0,
        (Some(at), None) => at,
        (Some(at), Some(_)) if starts_a_ladder(at) => at,
        (None, _) if line.ending == Gap::Colon && is_a_heading() => tokens.len(),
        _ => 0,
    };
    let is_a_rung = length == 1
        && vocabulary.follows(previous, tokens[0].word)
        && !tokens.get(1).is_some_and(|it| vocabulary.is_begin(it.word));
    if is_a_rung { 0 } else { length }
}

/// Takes the place of cold in "Answer: cold = cord = card". Refuses it in "bold = cold = cord",
/// where the ladder has only started wrongly.
fn is_linked_by_colons_from(at: usize, tokens: &[Token], vocabulary: &Vocabulary) -> bool {
    let (label, first) = (tokens[at - 1].word, tokens[at].word);
    let has_a_label =
        !vocabulary.is_begin(tokens[0].word) && !vocabulary.follows(Some(label), first);
    has_a_label
        && vocabulary.may_be_begin(first)
        && tokens[at..].iter().all(|it| it.gap == Gap::Colon)
}

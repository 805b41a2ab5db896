//! The builder and the search for an outsider's neighbours, against the rule.

use std::collections::BTreeSet;

use super::*;
use crate::links::Links;
use crate::support::splitmix::splitmix;
use crate::support::watch::Watch;
use crate::words::{Lexicon, WordList};

/// Words of up to four letters, so that every kind of move is frequent.
fn random_words(seed: u64, alphabet: &[char]) -> impl Iterator<Item = String> {
    (0..300).map(move |number| {
        let draw = |place| splitmix(splitmix(seed, number), place) as usize;
        (0..draw(9) as u64 % 5).map(|place| alphabet[draw(place) % alphabet.len()]).collect()
    })
}

#[test]
fn the_fast_paths_find_exactly_the_moves_of_the_rule() {
    let watch = &Watch::never();
    // Packed keys, hashed letters, and cliques that are large enough to become hubs.
    let alphabets = [Vec::from_iter('a'..='d'), vec!['a', 'é', '語'], Vec::from_iter('0'..='Z')];
    for (alphabet, seed) in alphabets.iter().cycle().zip(0..48) {
        let is_chosen = |name: &str| name.bytes().map(u64::from).fold(seed, splitmix) >> 63 == 1;
        let moves = Moves::chosen(is_chosen);
        let mut list = WordList::new();
        random_words(seed, alphabet).for_each(|word| list.push(&word).unwrap());
        let (lexicon, _) = Lexicon::new(list, watch).unwrap();
        let found = find_moves(&lexicon, moves, watch).unwrap();
        let links = Links::new(lexicon.len(), &found, watch).unwrap();
        let anagrams = AnagramIndex::default();

        for word in random_words(seed, alphabet).chain(random_words(!seed, alphabet)) {
            let is_a_move = |&other: &_| moves.allow(&word, lexicon.word(other)).unwrap();
            let by_the_rule = Vec::from_iter(lexicon.nodes().filter(is_a_move));
            let mut neighbours = match lexicon.find(&word) {
                Some(node) => links.neighbours(node).collect(),
                None => {
                    let nodes = links_of_outsider(&word, &lexicon, &links, moves, &anagrams, watch)
                        .unwrap();
                    let words = nodes.iter().flat_map(|node| links.words_at(node));
                    Vec::from_iter(BTreeSet::from_iter(words.copied()))
                }
            };
            neighbours.sort();
            assert_eq!(neighbours, by_the_rule, "{word}");
        }
    }
}

#[test]
fn a_move_knows_its_kind_and_its_place_in_letters() {
    for (from, to, expected) in [
        ("éat", "éot", Some(Move::Change { place: 1 })),
        ("cod", "cood", Some(Move::Add { place: 2 })),
        ("cat", "at", Some(Move::Remove { place: 0 })),
        ("cat", "act", Some(Move::Rearrange)),
        ("cat", "cat", None),
        ("cat", "cost", None),
    ] {
        assert_eq!(Moves::ALL.between(from, to), Ok(expected));
    }
}

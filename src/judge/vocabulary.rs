//! The words of one answer, each with a number, and what may be asked about them.

use hashbrown::HashTable;

use crate::graph::Graph;
use crate::moves::Moves;
use crate::support::error::{Error, Result};
use crate::support::memory;
use crate::words::{Alphabet, Node, hash, letters};

/// A word of the graph has the graph's number. Those that the graph lacks come after.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Word(u32);

struct Unlisted {
    /// As the algorithms see it. `None` if it was not read, and so can be no word.
    letters: Option<String>,
    length: usize,
    /// Where that differs from its letters.
    spelled: Option<String>,
}

pub struct Vocabulary<'g> {
    pub graph: &'g Graph,
    /// The ends that the answer should have, if they were given.
    pub begin: Option<Word>,
    pub end: Option<Word>,
    unlisted: Vec<Unlisted>,
    /// Places in `unlisted`, by the hash of the letters.
    places: HashTable<u32>,
    strangers: Option<Box<Alphabet>>,
}

impl<'g> Vocabulary<'g> {
    pub fn new(graph: &'g Graph, begin: Option<&str>, end: Option<&str>) -> Result<Self> {
        let (unlisted, places) = (Vec::new(), HashTable::new());
        let mut new = Self { graph, begin: None, end: None, unlisted, places, strangers: None };
        new.begin = begin.map(|text| new.word(text)).transpose()?;
        new.end = end.map(|text| new.word(text)).transpose()?;
        Ok(new)
    }

    #[inline]
    pub fn word(&mut self, text: &str) -> Result<Word> {
        let dictionary = &self.graph.dictionary;
        let spelled = dictionary.spelling.normalized(text)?;
        if dictionary.spelling.counts_code_points() {
            return self.with_letters(&spelled, None);
        }
        let strangers = self.strangers.get_or_insert_with(|| Box::new(Alphabet::new()));
        let letters = dictionary.coded(&spelled, strangers)?;
        self.with_letters(&letters, Some(&spelled))
    }

    /// For text that is far too long to be a word of the graph.
    pub fn as_written(&mut self, text: &str) -> Result<Word> {
        self.with_letters(text, None)
    }

    #[inline]
    fn with_letters(&mut self, letters: &str, spelled: Option<&str>) -> Result<Word> {
        if let Some(node) = self.graph.lexicon().find(letters) {
            return Ok(Word(node.0));
        }
        let (unlisted, key) = (&self.unlisted, hash(letters.as_bytes()));
        let letters_at = |&place: &u32| unlisted[place as usize].letters.as_deref().unwrap_or("");
        if let Some(&place) = self.places.find(key, |place| letters_at(place) == letters) {
            return Ok(self.at(place as usize));
        }
        let rehash = |place: &u32| hash(letters_at(place).as_bytes());
        self.places.try_reserve(1, rehash).map_err(|_| Error::OutOfMemory)?;
        self.places.insert_unique(key, unlisted.len() as u32, rehash);
        let (length, spelled) = (letters::count(letters), spelled.map(memory::copy).transpose()?);
        self.add(Unlisted { letters: Some(memory::copy(letters)?), length, spelled })
    }

    /// A new word with no letters: for a string that is not text, or for words that were skipped.
    pub fn unreadable(&mut self) -> Result<Word> {
        self.add(Unlisted { letters: None, length: 0, spelled: None })
    }

    fn add(&mut self, word: Unlisted) -> Result<Word> {
        memory::push(&mut self.unlisted, word)?;
        Ok(self.at(self.unlisted.len() - 1))
    }

    fn at(&self, place: usize) -> Word {
        Word((self.graph.lexicon().len() + place) as u32)
    }

    #[inline]
    fn unlisted(&self, word: Word) -> Option<&Unlisted> {
        self.unlisted.get((word.0 as usize).checked_sub(self.graph.lexicon().len())?)
    }

    #[inline]
    pub fn node(&self, word: Word) -> Option<Node> {
        ((word.0 as usize) < self.graph.lexicon().len()).then_some(Node(word.0))
    }

    #[inline]
    pub fn letters(&self, word: Word) -> Option<&str> {
        match self.unlisted(word) {
            Some(unlisted) => unlisted.letters.as_deref(),
            None => Some(self.graph.lexicon().word(Node(word.0))),
        }
    }

    pub fn spelled(&self, word: Word) -> &str {
        match self.unlisted(word) {
            Some(word) => word.spelled.as_deref().or(word.letters.as_deref()).unwrap_or(""),
            None => self.graph.dictionary.spelled(Node(word.0)),
        }
    }

    #[inline]
    pub fn length(&self, word: Word) -> usize {
        let listed = || self.graph.lexicon().letter_count(Node(word.0));
        self.unlisted(word).map_or_else(listed, |unlisted| unlisted.length)
    }

    #[inline]
    pub fn is_begin(&self, word: Word) -> bool {
        self.begin == Some(word)
    }

    #[inline]
    pub fn is_end(&self, word: Word) -> bool {
        self.end == Some(word)
    }

    #[inline]
    pub fn is_an_end(&self, word: Word) -> bool {
        self.is_begin(word) || self.is_end(word)
    }

    /// Where spaces separate letters, a whole phrase is read as one word.
    pub fn is_a_phrase(&self, word: Word) -> bool {
        self.is_foreign(word) && self.spelled(word).contains(' ')
    }

    /// Whether it is in letters that the graph lacks, as English is among phonemes.
    fn is_foreign(&self, word: Word) -> bool {
        let has_a_stranger = |letters| self.graph.dictionary.has_a_stranger(letters);
        let unlisted = self.unlisted(word).filter(|_| !self.is_begin(word));
        unlisted.is_some_and(|word| word.letters.as_deref().is_none_or(has_a_stranger))
    }

    /// Whether the word may stand in a right answer. This may tell where a word ends, but never
    /// which word is a rung: the reader would then pick the right one of two guesses.
    pub fn knows(&self, word: Word) -> bool {
        self.node(word).is_some() || self.is_begin(word)
    }

    /// Where `begin` was not given, any word of the graph may be it.
    pub fn may_be_begin(&self, word: Word) -> bool {
        self.begin.map_or_else(|| self.knows(word), |begin| begin == word)
    }

    #[inline]
    pub fn has_a_likely_length(&self, word: Word) -> bool {
        match self.begin.filter(|_| !self.graph.moves.add_remove) {
            Some(begin) => self.length(word) == self.length(begin),
            None => self.length(word) > 1 || self.is_an_end(word),
        }
    }

    /// Whether one might have been meant as a move from the other: it is one, or at most half of
    /// its letters differ.
    #[inline]
    pub fn look_alike(&self, a: Word, b: Word) -> bool {
        let (length, other) = (self.length(a), self.length(b));
        if length.abs_diff(other) > 1 {
            return false;
        }
        let (a, b) = (self.letters(a).unwrap_or(""), self.letters(b).unwrap_or(""));
        let differing = || letters::of(a).zip(letters::of(b)).filter(|(a, b)| a != b).count();
        let moves = Moves { add_remove: true, ..self.graph.moves };
        (length == other && differing() <= length.div_ceil(2)) || moves.allow(a, b) == Ok(true)
    }

    /// Whether `word` is spelled as a move from `previous`, or else is `begin`. It may be no word.
    pub fn follows(&self, previous: Option<Word>, word: Word) -> bool {
        let Some(previous) = previous else { return self.is_begin(word) };
        let (from, to) = (self.letters(previous).unwrap_or(""), self.letters(word).unwrap_or(""));
        self.length(previous).abs_diff(self.length(word)) <= 1
            && !self.is_foreign(word)
            && self.graph.moves.allow(from, to) == Ok(true)
    }
}

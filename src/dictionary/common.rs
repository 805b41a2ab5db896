//! The words that puzzles and hints use, in a dictionary that does not say which they are.

use super::{Dictionary, NamedSets, SetName, english};
use crate::support::error::Result;
use crate::support::memory;
use crate::support::watch::Watch;
use crate::words::{Node, Normalize, WordSet};

/// About as many as an adult uses.
const COMMON_WORDS: usize = 10_000;
/// Up to this many words, searching English for each is faster than one pass over English.
const FEW_WORDS: usize = 3000;

impl Dictionary {
    /// English's own sets, or else those that counts and English suggest. Most graphs never set a
    /// puzzle, so these are worked out on first use.
    pub fn puzzle_sets(&self, watch: &Watch) -> Result<&NamedSets> {
        if self.sets.get(SetName::Common).is_some() {
            return Ok(&self.sets);
        }
        self.suggested_sets.get_or_try_init(|| self.suggest_sets(watch).map(Box::new))
    }

    /// Whether some words are known to be commoner than others.
    pub fn has_commonness(&self) -> bool {
        self.rarity.iter().any(|&rarity| rarity != self.rarity[0])
    }

    /// Of words that are equally common, the shorter and then the alphabetically first are taken.
    pub fn commonest(&self, count: usize, watch: &Watch) -> Result<WordSet> {
        let order =
            |&word: &Node| (self.rarity.get(word.index()), self.lexicon.letter_count(word), word);
        let mut words = memory::collect(self.lexicon.nodes())?;
        if count < words.len() {
            watch.spend(words.len())?;
            words.select_nth_unstable_by_key(count, order);
        }
        WordSet::of(words.into_iter().take(count))
    }

    fn suggest_sets(&self, watch: &Watch) -> Result<NamedSets> {
        let (mut sets, mut borrowed) = (NamedSets::default(), Vec::new());
        let by_counts = self.common_by_counts()?;
        if self.is_english()? {
            borrowed.push(SetName::Unshown);
        }
        if self.is_full_english() {
            borrowed.push(SetName::Inflected);
            if by_counts.is_none() && !self.is_a_short_list_with_counts() {
                borrowed.push(SetName::Common);
            }
        }
        if let Some(common) = by_counts {
            // The commonest entries of two letters in a corpus are mostly abbreviations.
            let too_short = common.iter().filter(|&word| self.spelled(word).len() <= 2);
            *sets.get_mut(SetName::Inflected) = WordSet::of(too_short)?;
            *sets.get_mut(SetName::Common) = common;
        }
        if borrowed.is_empty() {
            return Ok(sets);
        }
        borrowed.iter().for_each(|&name| _ = sets.get_mut(name));
        self.for_each_english_word(watch, |word, in_english| {
            let mut names = borrowed.iter().filter(|&&name| in_english.is_in(name));
            names.try_for_each(|&name| sets.get_mut(name).insert(word))
        })?;
        Ok(sets)
    }

    /// The commonest words of a long list, without those that tie at the cut, if that leaves any.
    fn common_by_counts(&self) -> Result<Option<WordSet>> {
        if self.rarity.len() <= COMMON_WORDS {
            return Ok(None);
        }
        let mut rarities = memory::collect(self.rarity.iter().copied())?;
        let (_, &mut first_left_out, _) = rarities.select_nth_unstable(COMMON_WORDS);
        let common = self.lexicon.nodes().filter(|&word| self.rarity[word] < first_left_out);
        Ok(Some(WordSet::of(common)?).filter(|common| !common.is_empty()))
    }

    /// Words that were added to a list are its rarest, but do not give it counts.
    fn is_a_short_list_with_counts(&self) -> bool {
        let least = self.rarity.iter().min();
        let commonest = self.rarity.iter().filter(|&rarity| Some(rarity) == least).count();
        (1..=COMMON_WORDS).contains(&self.rarity.len()) && 2 * commonest <= self.rarity.len()
    }

    /// Calls `take` with each word that English has, in any case, and with what English says of it.
    fn for_each_english_word(
        &self,
        watch: &Watch,
        mut take: impl FnMut(Node, english::Word) -> Result<()>,
    ) -> Result<()> {
        let is_in_lower_case = self.spelling.normalize.changes_case()
            || (self.coding.is_none()
                && !self.lexicon.text().bytes().any(|b| b.is_ascii_uppercase()));
        if self.lexicon.len() > FEW_WORDS && is_in_lower_case {
            return english::for_each(None, watch, |in_english| {
                self.find(in_english.text)?.map_or(Ok(()), |word| take(word, in_english))
            });
        }
        self.lexicon.nodes().try_for_each(|word| {
            watch.spend(100)?;
            let lower = Normalize::Standard.apply(self.spelled(word))?;
            english::find(&lower).map_or(Ok(()), |in_english| take(word, in_english))
        })
    }
}

//! Finds the moves between words as cliques that share no edge, in time linear in the letters.
//!
//! The words that match `c_ld` are a clique, and so is a set of anagrams. Removing a letter is a
//! clique of two. A word's hash is a weighted sum of its letters, so one subtraction blanks a
//! letter. Equal hashes only propose a clique: the letters decide.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::ops::Range;

use hashbrown::HashTable;

use super::lexicon::Lexicon;
use super::node::{Node, Rows};
use super::rules::{Rules, sorted};
use crate::error::{Error, Result};
use crate::splitmix::splitmix;
use crate::watch::Watch;
use crate::{memory, parallel};

/// Letters in a task. A smaller graph is built on one thread.
const TASK_LETTERS: usize = 1 << 16;

/// The words of one length.
#[derive(Default)]
struct Class {
    length: usize,
    nodes: Vec<Node>,
    letters: Vec<char>,
    hashes: Vec<u64>,
}

impl Class {
    fn word(&self, row: usize) -> &[char] {
        &self.letters[row * self.length..][..self.length]
    }
}

enum Task<'a> {
    Changes(&'a Class, Range<usize>),
    Anagrams(&'a Class),
    Removals { from: &'a Class, to: &'a Class },
}

/// The cliques come in several lists, in no fixed order.
pub fn find(lexicon: &Lexicon, rules: Rules, watch: &Watch) -> Result<Vec<Rows<Node>>> {
    let (classes, weights) = classes(lexicon, watch)?;
    let mut tasks = Vec::new();
    for (&length, class) in &classes {
        let span = TASK_LETTERS.div_ceil(class.nodes.len());
        let starts = (0..length).step_by(span);
        tasks.extend(starts.map(|start| Task::Changes(class, start..length.min(start + span))));
        if rules.anagram {
            tasks.push(Task::Anagrams(class));
        }
        if rules.add_remove
            && let Some(from) = classes.get(&(length + 1))
        {
            tasks.push(Task::Removals { from, to: class });
        }
    }
    let run = |finder: &mut Finder, task: usize, watch: &Watch| match &tasks[task] {
        Task::Changes(class, places) => {
            places.clone().try_for_each(|at| finder.changes(class, at, weights[at], watch))
        }
        Task::Anagrams(class) => finder.anagrams(class, watch),
        Task::Removals { from, to } => finder.removals(from, to, &weights, watch),
    };
    let workers = lexicon.bytes() / TASK_LETTERS;
    let new_finder = || Ok(Finder { cliques: Rows::new(), keys: Vec::new(), sieve: Vec::new() });
    let finders = parallel::fold(tasks.len(), workers, watch, new_finder, run)?;
    Ok(finders.into_iter().map(|finder| finder.cliques).collect())
}

/// The words by length, and the weight of each place in a hash.
fn classes(lexicon: &Lexicon, watch: &Watch) -> Result<(BTreeMap<usize, Class>, Vec<u64>)> {
    let mut classes = BTreeMap::<usize, Class>::new();
    for node in lexicon.nodes() {
        watch.spend(1)?;
        memory::push(&mut classes.entry(lexicon.letter_count(node)).or_default().nodes, node)?;
    }
    // Independent weights, not powers of a base: those collide on Thue-Morse words.
    let longest = classes.keys().last().map_or(0, |&length| length);
    let weights = memory::collect((0..longest).map(|at| splitmix(0, at as u64)))?;
    for (&length, class) in &mut classes {
        class.length = length;
        class.letters = memory::reserved(class.nodes.len() * length)?;
        class.hashes = memory::reserved(class.nodes.len())?;
        for (row, &node) in class.nodes.iter().enumerate() {
            watch.spend(length)?;
            match lexicon.word(node) {
                ascii if ascii.len() == length => {
                    class.letters.extend(ascii.bytes().map(char::from))
                }
                word => class.letters.extend(word.chars()),
            }
            class.hashes.push(hash(class.word(row), &weights));
        }
    }
    Ok((classes, weights))
}

fn term(letter: char, weight: u64) -> u64 {
    u64::from(letter).wrapping_mul(weight)
}

fn hash(word: &[char], weights: &[u64]) -> u64 {
    let terms = word.iter().zip(weights).map(|(&letter, &weight)| term(letter, weight));
    terms.fold(0, u64::wrapping_add)
}

struct Finder {
    cliques: Rows<Node>,
    /// The top half of a hash, then a row of the class.
    keys: Vec<u64>,
    /// Bits for the hashes seen once, and for those seen again.
    sieve: Vec<[u64; 2]>,
}

impl Finder {
    fn changes(&mut self, class: &Class, at: usize, weight: u64, watch: &Watch) -> Result<()> {
        let words = class.letters.chunks_exact(class.length).zip(&class.hashes);
        let hashes = words.map(|(word, hash)| hash.wrapping_sub(term(word[at], weight)));
        let around = |row| (&class.word(row)[..at], &class.word(row)[at + 1..]);
        self.group(class, hashes, |a, b| around(a).cmp(&around(b)), watch)
    }

    fn anagrams(&mut self, class: &Class, watch: &Watch) -> Result<()> {
        let letters = |row| class.word(row).iter().copied();
        let hash =
            |row| letters(row).map(|letter| splitmix(0, letter.into())).fold(0, u64::wrapping_add);
        let order = |a, b| sorted(letters(a)).cmp(&sorted(letters(b)));
        self.group(class, (0..class.nodes.len()).map(hash), order, watch)
    }

    /// Adds a clique for each set of rows that are equal by `order`. Those have equal hashes.
    fn group(
        &mut self,
        class: &Class,
        hashes: impl Iterator<Item = u64>,
        order: impl Fn(usize, usize) -> Ordering,
        watch: &Watch,
    ) -> Result<()> {
        watch.spend(class.nodes.len())?;
        self.keys.clear();
        self.keys.try_reserve(class.nodes.len())?;
        self.keys.extend(hashes.zip(0..).map(|(hash, row)| hash >> 32 << 32 | row));
        self.drop_lone_keys()?;
        watch.sort_by(&mut self.keys, u64::cmp)?;

        let row = |key: &u64| *key as u32 as usize;
        let order = |a: &u64, b: &u64| order(row(a), row(b));
        for run in self.keys.chunk_by_mut(|a, b| a >> 32 == b >> 32).filter(|run| run.len() > 1) {
            let mut is_clique = true;
            for key in &run[1..] {
                watch.spend(class.length)?;
                is_clique &= order(&run[0], key).is_eq();
            }
            if !is_clique {
                watch.sort_by(run, order)?;
            }
            for clique in
                run.chunk_by(|a, b| is_clique || order(a, b).is_eq()).filter(|run| run.len() > 1)
            {
                self.cliques.push(clique.iter().map(|key| class.nodes[row(key)]))?;
            }
        }
        Ok(())
    }

    /// Most words are alone with their hash. Sieving them out is far cheaper than sorting them.
    fn drop_lone_keys(&mut self) -> Result<()> {
        let slots = self.keys.len().div_ceil(4);
        self.sieve.clear();
        self.sieve.try_reserve(slots)?;
        self.sieve.resize(slots, [0; 2]);
        let place =
            |key: u64| ((((key >> 32) * slots as u64) >> 32) as usize, 1u64 << (key >> 32 & 63));
        for &key in &self.keys {
            let (slot, bit) = place(key);
            let [once, again] = self.sieve[slot];
            self.sieve[slot] = [once | bit, again | once & bit];
        }
        let mut kept = 0;
        for index in 0..self.keys.len() {
            let (slot, bit) = place(self.keys[index]);
            self.keys[kept] = self.keys[index];
            kept += usize::from(self.sieve[slot][1] & bit != 0);
        }
        self.keys.truncate(kept);
        Ok(())
    }

    fn removals(&mut self, from: &Class, to: &Class, weights: &[u64], watch: &Watch) -> Result<()> {
        // The low bits of a weighted sum depend only on the low bits of the letters.
        let spread = |hash: u64| hash ^ hash >> 32;
        let hash_of = |row: &u32| spread(to.hashes[*row as usize]);
        let mut shorter = HashTable::new();
        shorter.try_reserve(to.nodes.len(), hash_of).map_err(|_| Error::OutOfMemory)?;
        for row in 0..to.nodes.len() as u32 {
            watch.spend(1)?;
            shorter.insert_unique(hash_of(&row), row, hash_of);
        }
        for (word, &node) in from.letters.chunks_exact(from.length).zip(&from.nodes) {
            let mut rest = hash(&word[1..], weights);
            for at in 0..word.len() {
                watch.spend(1)?;
                if at > 0 {
                    if word[at] == word[at - 1] {
                        continue; // Either o of "cood" gives "cod": one edge.
                    }
                    rest = rest.wrapping_add(term(word[at - 1], weights[at - 1]));
                    rest = rest.wrapping_sub(term(word[at], weights[at - 1]));
                }
                let is_rest = |&row: &u32| {
                    to.hashes[row as usize] == rest
                        && to.word(row as usize).split_at(at) == (&word[..at], &word[at + 1..])
                };
                if let Some(&row) = shorter.find(spread(rest), is_rest) {
                    self.cliques.push([node, to.nodes[row as usize]])?;
                }
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colliding_hashes_make_no_false_clique() {
        let class = Class { nodes: (0..5).map(Node).collect(), ..Class::default() };
        let mut finder = Finder { cliques: Rows::new(), keys: Vec::new(), sieve: Vec::new() };
        let by_thirds = |a: usize, b: usize| (a % 3).cmp(&(b % 3));
        finder.group(&class, [7; 5].into_iter(), by_thirds, &Watch::never()).unwrap();
        let cliques =
            finder.cliques.iter().map(|clique| clique.iter().map(|node| 1 << node.0).sum());
        assert_eq!(cliques.collect::<Vec<u32>>(), [0b01001, 0b10010]);
    }
}

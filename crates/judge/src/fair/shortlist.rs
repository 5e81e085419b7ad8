//! Bounds the work on one guess, however many long answers a question has.

use std::sync::OnceLock;

use super::{question::Question, target::Target};
use crate::{fold::fold, plain::similarity_to};

/// Pairing the words of two texts costs about the product of their lengths. This allows 200 answers
/// of 15 letters against a guess of 40, or three of the longest against the longest.
const MOST_LETTER_PAIRS: usize = 120_000;

#[derive(Debug)]
struct Entry {
    written: String,
    folded: String,
    /// Made when they are first needed.
    targets: OnceLock<Vec<Target>>,
}

/// A question's answers, or its wrong ones.
#[derive(Debug)]
pub struct Entries(Vec<Entry>);

impl Entries {
    pub fn new<'a>(texts: impl Iterator<Item = &'a &'a str>) -> Self {
        let entry = |text: &&str| Entry {
            written: (*text).to_owned(),
            folded: fold(text),
            targets: OnceLock::new(),
        };
        Self(texts.map(entry).collect())
    }

    /// All of them in their order; or, if that is too much work, those that look most like the guess.
    pub fn shortlist(&self, folded_guess: &str, question: &Question) -> Vec<&Target> {
        let letters = folded_guess.chars().count();
        let cost = |entry: &Entry| entry.folded.chars().count() * letters;
        let mut entries: Vec<&Entry> = self.0.iter().collect();
        if self.0.iter().map(cost).sum::<usize>() > MOST_LETTER_PAIRS {
            let similarity = similarity_to(folded_guess);
            entries.sort_by_cached_key(|entry| (-1e6 * similarity(&entry.folded)) as i32);
            let mut spent = 0;
            entries.retain(|entry| {
                let is_first = spent == 0;
                spent += cost(entry);
                is_first || spent <= MOST_LETTER_PAIRS
            });
        }
        (entries.into_iter())
            .flat_map(|entry| entry.targets.get_or_init(|| Target::all(&entry.written, question)))
            .collect()
    }
}

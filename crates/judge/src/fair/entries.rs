//! A question's answers, or its wrong ones, with a bound on the work for one guess.

use std::sync::OnceLock;

use super::target::Target;
use crate::{
    classic::similarity_to,
    fold::{fold, spelled_out, tidy},
    question::Question,
};

/// Pairing the words of two texts costs about the product of their lengths. This allows 200 answers
/// of 15 letters against a guess of 40, or three of the longest against the longest.
const MOST_LETTER_PAIRS: usize = 120_000;

#[derive(Debug)]
struct Entry {
    written: String,
    tidy: String,
    folded: String,
    /// Made when they are first needed.
    targets: OnceLock<Vec<Target>>,
}

#[derive(Debug)]
pub struct Entries {
    entries: Vec<Entry>,
    ignores_case: bool,
}

impl Entries {
    /// Each text comes with the answer that a guess of it is told.
    pub fn new<'a>(texts: impl Iterator<Item = (&'a str, &'a str)>, ignores_case: bool) -> Self {
        let entries = texts.flat_map(|(text, written)| {
            let text = tidy(text);
            [Some(text.clone()), spelled_out(&text)].into_iter().flatten().map(|tidy| Entry {
                written: written.trim().to_owned(),
                folded: fold(&tidy),
                tidy,
                targets: OnceLock::new(),
            })
        });
        Self { entries: entries.collect(), ignores_case }
    }

    /// All of them in their order; or, if that is too much work, those that look most like the guess.
    pub fn shortlist(&self, folded_guess: &str, question: &Question) -> Vec<&Target> {
        let letters = folded_guess.chars().count();
        let cost = |entry: &Entry| entry.folded.chars().count() * letters;
        let mut entries: Vec<&Entry> = self.entries.iter().collect();
        if self.entries.iter().map(cost).sum::<usize>() > MOST_LETTER_PAIRS {
            let similarity = similarity_to(folded_guess);
            entries.sort_by_cached_key(|entry| (-1e6 * similarity(&entry.folded)) as i32);
            let mut spent = 0;
            entries.retain(|entry| {
                let is_first = spent == 0;
                spent += cost(entry);
                is_first || spent <= MOST_LETTER_PAIRS
            });
        }
        let prepare = |entry: &Entry| {
            Target::all(
                if self.ignores_case { &entry.folded } else { &entry.tidy },
                &entry.written,
                question,
            )
        };
        entries.into_iter().flat_map(|entry| entry.targets.get_or_init(|| prepare(entry))).collect()
    }
}

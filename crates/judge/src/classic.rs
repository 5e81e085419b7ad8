//! The 85% rule.

use rapidfuzz::distance::levenshtein::BatchComparator;

use crate::{
    AnswerKey, Ruling,
    fold::{fold, is_apostrophe, is_word_char},
};

/// A guess must be more similar than this.
const SIMILARITY: f64 = 0.85;

/// Measures texts against `one`: 1 less their edit distance as a share of the longer. It takes a
/// few microseconds even for the longest guess.
pub fn similarity_to(one: &str) -> impl Fn(&str) -> f64 + use<> {
    let (comparator, length) = (BatchComparator::new(one.chars()), one.chars().count());
    move |other| {
        let longer = length.max(other.chars().count()).max(1);
        1.0 - comparator.distance(other.chars()) as f64 / longer as f64
    }
}

/// Folded words with single spaces between them.
pub fn spaced_words(text: &str) -> String {
    let unquoted: String = fold(text).chars().filter(|c| !is_apostrophe(*c)).collect();
    let words = unquoted.split(|c| !is_word_char(c)).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}

#[derive(Debug)]
pub struct Classic {
    /// Each answer as written and normalised. Those made of symbols can only be typed literally.
    answers: Vec<(String, String)>,
}

impl Classic {
    pub fn new(key: &AnswerKey<'_>) -> Self {
        let forms =
            key.answers.iter().map(|answer| (answer.trim().to_owned(), spaced_words(answer)));
        Self { answers: forms.filter(|(_, form)| !form.is_empty()).collect() }
    }

    pub fn rule(&self, guess: &str) -> Ruling {
        let guess = spaced_words(guess);
        if self.answers.iter().any(|(_, form)| *form == guess) {
            return Ruling::Same;
        }
        let similarity = similarity_to(&guess);
        match self.answers.iter().find(|(_, form)| similarity(form) > SIMILARITY) {
            Some((written, _)) => Ruling::Misspelled(written.clone()),
            None => Ruling::Different,
        }
    }
}

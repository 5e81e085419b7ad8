//! The comparisons that need no understanding of words: `exact` and `classic`.

use rapidfuzz::distance::levenshtein::BatchComparator;

use crate::{
    AnswerKey, Ruling,
    fold::{self, is_apostrophe, is_minus, is_word_char},
};

/// `classic` accepts a guess more similar than this.
const CLASSIC_SIMILARITY: f64 = 0.85;

/// Measures texts against `one`: 1 less their edit distance as a share of the longer. It takes a
/// few microseconds even for the longest guess.
pub fn similarity_to(one: &str) -> impl Fn(&str) -> f64 + use<> {
    let (comparator, length) = (BatchComparator::new(one.chars()), one.chars().count());
    move |other| {
        let longer = length.max(other.chars().count()).max(1);
        1.0 - comparator.distance(other.chars()) as f64 / longer as f64
    }
}

/// The first step of every mode: is the guess literally an answer, or literally ruled out?
#[derive(Debug)]
pub struct Literal {
    answers: Vec<String>,
    /// The answers with their accents, where those count.
    accented: Option<Vec<String>>,
    /// Each rejected guess, and each answer, as typed but for case.
    reject_typed: Vec<String>,
    answers_typed: Vec<String>,
    reject: Vec<String>,
}

impl Literal {
    pub fn new(key: &AnswerKey<'_>) -> Self {
        let forms = |texts: &[&str], form: fn(&str) -> String| -> Vec<String> {
            texts.iter().map(|text| form(text)).filter(|form| !form.is_empty()).collect()
        };
        let typed = |text: &str| fold::lower(text).trim().to_owned();
        Self {
            answers: forms(&key.answers, crate::normalise),
            accented: key
                .accents_count
                .then(|| forms(&key.answers, |text| exact_form(&fold::lower(text)))),
            reject_typed: forms(&key.reject, typed),
            answers_typed: forms(&key.answers, typed),
            reject: forms(&key.reject, crate::normalise),
        }
    }

    pub fn likeness(&self, guess: &str) -> f64 {
        let similarity = similarity_to(&crate::normalise(guess));
        self.answers.iter().map(|answer| similarity(answer)).fold(0.0, f64::max)
    }

    /// `None` leaves the guess to a more lenient mode.
    pub fn rule(&self, lower: &str, bare: &str) -> Option<Ruling> {
        // Typed forms come first, so that an author can accept "it's" and reject "its".
        if self.answers_typed.iter().any(|answer| answer == lower.trim()) {
            return Some(Ruling::Same);
        }
        if self.reject_typed.iter().any(|reject| reject == lower.trim()) {
            return Some(Ruling::Rejected);
        }
        let form = exact_form(bare);
        if self.answers.contains(&form) {
            return Some(match &self.accented {
                Some(accented) if !accented.contains(&exact_form(lower)) => Ruling::OtherAccents,
                _ => Ruling::Same,
            });
        }
        self.reject.contains(&form).then_some(Ruling::Rejected)
    }
}

/// Letters and digits, with the marks that change a value or a name: -40, 3.5, 1/2, C++, C#.
/// A text of nothing but symbols keeps them all.
pub fn exact_form(folded: &str) -> String {
    if !folded.chars().any(is_word_char) {
        return folded.split_whitespace().collect();
    }
    let chars: Vec<char> = folded.chars().collect();
    let digit_at = |at: usize| chars.get(at).is_some_and(char::is_ascii_digit);
    let mut form = String::with_capacity(folded.len());
    for (at, &c) in chars.iter().enumerate() {
        let before = at.checked_sub(1).map(|at| chars[at]);
        let after_digit = before.is_some_and(|c| c.is_ascii_digit());
        let after_word = before.is_some_and(is_word_char);
        let thousands = (1..=3).all(|ahead| digit_at(at + ahead)) && !digit_at(at + 4);
        let before_number =
            digit_at(at + 1) || (chars.get(at + 1) == Some(&'.') && digit_at(at + 2));
        match c {
            _ if is_word_char(c) => form.push(c),
            _ if is_minus(c) && !after_word && before_number && !form.ends_with(is_word_char) => {
                form.push('-');
            }
            _ if is_minus(c) && before == Some(' ') && before_number => form.push('-'),
            _ if is_minus(c) && ends_lone_letters(&chars, at) => form.push('-'),
            '.' if digit_at(at + 1) && after_digit => form.push('.'),
            '.' if digit_at(at + 1) && !after_word => form.push_str("0."),
            ',' if after_digit && digit_at(at + 1) && !thousands => form.push('.'),
            '/' | '⁄' if after_digit && digit_at(at + 1) => form.push('/'),
            '+' | '#' if after_word || before == Some('+') => form.push(c),
            '♯' => form.push('#'),
            '♭' => form.push(c),
            _ => {}
        }
    }
    form
}

/// Whether the text is one or two letters and the sign at `at`, as in the blood type AB-.
pub fn ends_lone_letters(chars: &[char], at: usize) -> bool {
    let mut letters = chars[..at].iter().skip_while(|c| c.is_whitespace());
    (1..=2).contains(&letters.clone().count())
        && letters.all(char::is_ascii_alphabetic)
        && chars[at + 1..].iter().all(|c| c.is_whitespace())
}

/// Words with single spaces between them.
pub fn classic_form(folded: &str) -> String {
    let unquoted: String = folded.chars().filter(|c| !is_apostrophe(*c)).collect();
    let words = unquoted.split(|c| !is_word_char(c)).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}

#[derive(Debug)]
pub struct Classic {
    /// Each answer as written and normalised. Those made of symbols are left to [`Literal`].
    answers: Vec<(String, String)>,
}

impl Classic {
    pub fn new(key: &AnswerKey<'_>) -> Self {
        let forms = key.answers.iter().map(|a| (a.trim().to_owned(), classic_form(&fold::fold(a))));
        Self { answers: forms.filter(|(_, form)| !form.is_empty()).collect() }
    }

    pub fn rule(&self, bare: &str) -> Ruling {
        let guess = classic_form(bare);
        if self.answers.iter().any(|(_, form)| *form == guess) {
            return Ruling::Same;
        }
        let similarity = similarity_to(&guess);
        match self.answers.iter().find(|(_, form)| similarity(form) > CLASSIC_SIMILARITY) {
            Some((written, _)) => Ruling::Misspelled(written.clone()),
            None => Ruling::Different,
        }
    }
}

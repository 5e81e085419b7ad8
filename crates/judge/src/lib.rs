//! Judges typed answers as a fair quizmaster would: no model, no network, any script.
//!
//! Prepare a [`Judge`] once for each question, then ask it about any number of guesses.
//!
//! ```
//! use quizhall_judge::{AnswerKey, Judge, Known, Mode, Verdict};
//!
//! let key = AnswerKey::new("Who composed Swan Lake?", ["Pyotr Tchaikovsky"]);
//! let judge = Judge::new(&key, Mode::Fair);
//! assert_eq!(judge.rule("chaikovski").verdict(), Verdict::Correct);
//! assert_eq!(judge.rule("Pyotr").verdict(), Verdict::Prompt);
//! assert_eq!(judge.rule("Tchaikovsky or Glinka").verdict(), Verdict::Incorrect);
//!
//! // The other answers of a pack tell the judge when a surname is not enough.
//! let pack = Known::new(["Pyotr Tchaikovsky", "Boris Tchaikovsky"]);
//! assert_eq!(judge.rule_among("Tchaikovsky", &pack).verdict(), Verdict::Prompt);
//! ```
#![warn(missing_docs)]

mod fair;
mod fold;
mod plain;
mod ruling;

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

pub use fair::Known;
pub use ruling::{Ruling, Verdict};

/// The longest guess that is judged, in characters.
pub const MAX_GUESS_CHARS: usize = 200;

/// How much a guess may differ from the answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// Forgives what a quizmaster would, and nothing that changes the meaning.
    #[default]
    Fair,
    /// Equal after normalising, or more than 85% similar.
    Classic,
    /// Equal apart from letter case, accents, spacing and punctuation.
    Exact,
}

impl FromStr for Mode {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        match name.trim().to_lowercase().as_str() {
            "fair" => Ok(Self::Fair),
            "classic" => Ok(Self::Classic),
            "exact" => Ok(Self::Exact),
            _ => Err(format!("\"{name}\" is not a judge mode; use fair, classic or exact")),
        }
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Fair => "fair",
            Self::Classic => "classic",
            Self::Exact => "exact",
        })
    }
}

/// What an author says about one question.
#[derive(Clone, Debug, Default)]
pub struct AnswerKey<'a> {
    /// The question's text; it may be empty.
    pub question: &'a str,
    /// The answer and its accepted alternatives. Blank ones are ignored.
    pub answers: Vec<&'a str>,
    /// Wrong choices, which `fair` never takes for slips.
    pub wrong: Vec<&'a str>,
    /// Guesses that no mode accepts, however close.
    pub reject: Vec<&'a str>,
    /// Whether a missing or wrong accent makes a guess wrong. It implies [`Mode::Exact`].
    pub accents_count: bool,
}

impl<'a> AnswerKey<'a> {
    /// A key with nothing but a question and its answers.
    pub fn new(question: &'a str, answers: impl IntoIterator<Item = &'a str>) -> Self {
        Self { question, answers: answers.into_iter().collect(), ..Self::default() }
    }
}

/// One question's answers, prepared for judging.
#[derive(Debug)]
pub struct Judge {
    literal: plain::Literal,
    lenience: Lenience,
}

#[derive(Debug)]
enum Lenience {
    None,
    Classic(plain::Classic),
    Fair(fair::Fair),
}

impl Judge {
    /// Does all the work that does not depend on the guess.
    pub fn new(key: &AnswerKey<'_>, mode: Mode) -> Self {
        let lenience = match mode {
            _ if key.accents_count => Lenience::None,
            Mode::Exact => Lenience::None,
            Mode::Classic => Lenience::Classic(plain::Classic::new(key)),
            Mode::Fair => Lenience::Fair(fair::Fair::new(key)),
        };
        Self { literal: plain::Literal::new(key), lenience }
    }

    /// Judges a guess. It never panics, and letter case and Unicode form never matter.
    pub fn rule(&self, guess: &str) -> Ruling {
        self.rule_among(guess, &Known::default())
    }

    /// Like [`Judge::rule`], knowing the other answers of the question's pack.
    pub fn rule_among(&self, guess: &str, pack: &Known) -> Ruling {
        // No character takes this many bytes even when decomposed, so huge input is never folded.
        if guess.len() > MAX_GUESS_CHARS * 16 {
            return Ruling::TooLong;
        }
        let lower = fold::lower(guess);
        if lower.chars().count() > MAX_GUESS_CHARS {
            return Ruling::TooLong;
        }
        if lower.trim().is_empty() {
            return Ruling::Empty;
        }
        let bare = fold::unaccent(&lower);
        self.literal.rule(&lower, &bare).unwrap_or_else(|| match &self.lenience {
            Lenience::None => Ruling::Different,
            Lenience::Classic(classic) => classic.rule(&bare),
            Lenience::Fair(fair) => fair.rule(&bare, pack),
        })
    }

    /// How much a guess is spelled like the nearest answer, from 0 to 1. It is no verdict.
    pub fn likeness(&self, guess: &str) -> f64 {
        if guess.len() > MAX_GUESS_CHARS * 16 { 0.0 } else { self.literal.likeness(guess) }
    }
}

/// The form in which `exact` compares texts: two texts are the same guess if these are equal.
pub fn normalise(text: &str) -> String {
    plain::exact_form(&fold::fold(text))
}

/// The words of a text in lower case, without accents or punctuation.
pub fn words(text: &str) -> Vec<String> {
    plain::classic_form(&fold::fold(text)).split_whitespace().map(str::to_owned).collect()
}

/// The value of a text that is one number, in digits or words, with or without a unit.
pub fn number(text: &str) -> Option<f64> {
    (text.len() <= MAX_GUESS_CHARS).then(|| fair::number(&fold::fold(text))).flatten()
}

use rules::{Pack, Question};
use serde::Serialize;

use crate::check;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    Pack,
    Opentdb,
}

/// Why nothing at all could be read from a file.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Unreadable(pub String);

/// Something in a file that was left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Problem {
    /// Such as "question 3" or "row 9".
    pub place: String,
    pub message: String,
}

/// The usable questions of a file, and an account of the rest.
#[derive(Debug)]
pub struct Reading {
    pub format: Format,
    pub pack: Pack,
    pub problems: Vec<Problem>,
}

impl Reading {
    pub(crate) fn new(format: Format) -> Self {
        Self { format, pack: Pack::default(), problems: Vec::new() }
    }

    /// Every reader hands each entry in here, so that all are tidied and checked alike.
    pub(crate) fn add(&mut self, place: impl FnOnce() -> String, entry: Result<Question, String>) {
        match entry.and_then(check::tidy) {
            Ok(question) => self.pack.questions.push(question),
            Err(message) => self.problems.push(Problem { place: place(), message }),
        }
    }
}

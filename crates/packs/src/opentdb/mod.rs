//! Open Trivia DB: its JSON, in each of its four encodings, and a client for its API.

mod client;
mod json;

pub use client::{Client, Failure, Filter, MAX_AMOUNT};
pub(crate) use json::read;

/// What its licence asks to be shown with its questions.
pub const CREDIT: &str = "Questions from Open Trivia DB (https://opentdb.com), under CC BY-SA 4.0 \
    (https://creativecommons.org/licenses/by-sa/4.0/), with spacing tidied.";

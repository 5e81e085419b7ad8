//! What crosses the wire: commands, views, refusals, and names with their limits.
//!
//! This crate is compiled for the browser, so no type here may hold an answer, an unbought hint
//! or a seed before the player may see it. [`desk`], [`editor`], [`host`], [`quiz`] and [`report`]
//! are for organisers and hosts alone.

pub mod account;
pub mod desk;
pub mod editor;
pub mod host;
pub mod hunt;
mod name;
pub mod pack;
mod percent;
pub mod quiz;
mod refusal;
pub mod report;
pub mod room;
pub mod show;
pub mod solo;
mod text;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use name::Name;
pub use percent::Percent;
pub use refusal::{Code, Refusal};
pub use text::{Guess, RequestId, bounded, one_line, paragraphs};

/// The body of every HTTP reply that is not a [`Refusal`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
pub struct Reply<T> {
    /// True, except for a guess that was judged and is not right.
    pub success: bool,
    pub message: String,
    pub data: T,
}

impl<T> Reply<T> {
    pub fn ok(message: impl Into<String>, data: T) -> Self {
        Self { success: true, message: message.into(), data }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Correct,
    /// On the way, but not enough; it costs no attempt.
    Prompt,
    Incorrect,
}

/// "1 point", "2 points".
pub fn counted(count: impl Into<i64>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

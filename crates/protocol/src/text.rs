//! Text that players send, checked once on its way in.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Code, Phrase, Refusal, phrase};

/// Trims, turns each run of spaces and control characters into one space, and drops soft hyphens
/// and the marks that reorder the text around them.
pub fn one_line(text: &str) -> String {
    let hidden = |c: char| {
        matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let shown = text.replace(hidden, "");
    let words = shown.split(|c: char| c.is_whitespace() || c.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Keeps line breaks and indentation, as Markdown needs, but no other control characters.
pub fn paragraphs(text: &str) -> String {
    text.replace(|c: char| c.is_control() && !matches!(c, '\n' | '\t'), "")
        .trim_start_matches('\n')
        .trim_end()
        .to_owned()
}

/// Refuses a text whose length is out of range, naming its `field`.
pub fn bounded(
    field: Phrase,
    text: String,
    chars: RangeInclusive<usize>,
) -> Result<String, Refusal> {
    Refusal::unless_within(phrase!(the_length_of_field, field), text.chars().count(), chars)
        .map(|_| text)
}

/// A typed answer that is neither empty nor too long.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guess(String);

impl Guess {
    pub const MAX_CHARS: usize = 200;

    pub fn parse(typed: &str) -> Result<Self, Refusal> {
        let text = one_line(typed);
        match text.chars().count() {
            0 => Err(Code::EmptyGuess.into()),
            length if length > Self::MAX_CHARS => Err(Code::GuessTooLong.into()),
            _ => Ok(Self(text)),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// A UUID that the client makes for each action, so that sending it twice does it once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
#[schemars(extend("format" = "uuid"))]
pub struct RequestId(String);

impl RequestId {
    pub fn from_random(bits: u128) -> Self {
        let hex = format!("{bits:032x}");
        let (a, b, c, d, e) = (&hex[..8], &hex[8..12], &hex[13..16], &hex[17..20], &hex[20..]);
        Self(format!("{a}-{b}-4{c}-8{d}-{e}"))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// A short form, enough to tell one player's requests apart.
    pub fn digest(&self) -> u64 {
        let bits = u128::from_str_radix(&self.0.replace('-', ""), 16).unwrap_or_default();
        (bits >> 64) as u64 ^ (bits as u64).rotate_left(1)
    }
}

impl TryFrom<String> for RequestId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let digits = || text.chars().filter(|c| *c != '-');
        if text.len() <= 36 && digits().count() == 32 && digits().all(|c| c.is_ascii_hexdigit()) {
            Ok(Self(text.to_ascii_lowercase()))
        } else {
            Err("`request` must be a UUID")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_never_survive() {
        assert_eq!(one_line(" a\0b\r\n c\u{202e}d "), "a b cd");
    }

    #[test]
    fn a_guess_has_limits() {
        assert_eq!(Guess::parse(" \t").unwrap_err().code, Code::EmptyGuess);
        assert!(Guess::parse(&"é".repeat(200)).is_ok());
        assert_eq!(Guess::parse(&"é".repeat(201)).unwrap_err().code, Code::GuessTooLong);
    }

    #[test]
    fn request_ids_are_uuids() {
        let made = RequestId::from_random(7);
        assert_eq!(RequestId::try_from(made.as_str().to_owned()), Ok(made));
        assert!(RequestId::try_from("first".to_owned()).is_err());
    }
}

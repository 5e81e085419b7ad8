use std::fmt;

use serde::{Deserialize, Serialize};

/// Whether a guess counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// It counts.
    Correct,
    /// It is on the way, but not enough.
    Prompt,
    /// It does not count.
    Incorrect,
}

/// A verdict with its reason; `Display` words the reason as a sentence.
///
/// Only the reasons of correct guesses name the answer. Some others, such as
/// [`Ruling::OtherThing`], tell that the guess was close: see [`Ruling::is_about_form`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ruling {
    /// The answer, apart from case, accents, spacing and punctuation.
    Same,
    /// A slip for this answer.
    Misspelled(String),
    /// This answer in other words: shorter, longer, reordered or with numbers in another form.
    Reworded(String),
    /// Part of the answer.
    Incomplete,
    /// It fits the answer and something else too.
    Ambiguous,
    /// Nothing was typed.
    Empty,
    /// Longer than [`MAX_GUESS_CHARS`](crate::MAX_GUESS_CHARS).
    TooLong,
    /// It offers more than one answer.
    Hedge,
    /// It says what the answer is not.
    Negation,
    /// It only repeats the question.
    Echo,
    /// The author ruled it out.
    Rejected,
    /// Its number, numeral, letter or date is another.
    OtherNumber,
    /// It names another known thing.
    OtherThing,
    /// Only its accents are wrong, and they count.
    OtherAccents,
    /// Only its capitals are wrong, and they count.
    OtherCapitals,
    /// It is something else.
    Different,
}

impl Ruling {
    /// Whether the guess counts.
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Same | Self::Misspelled(_) | Self::Reworded(_) => Verdict::Correct,
            Self::Incomplete | Self::Ambiguous => Verdict::Prompt,
            Self::Empty
            | Self::TooLong
            | Self::Hedge
            | Self::Negation
            | Self::Echo
            | Self::Rejected
            | Self::OtherNumber
            | Self::OtherThing
            | Self::OtherAccents
            | Self::OtherCapitals
            | Self::Different => Verdict::Incorrect,
        }
    }

    /// Whether this is a refusal whose reason is safe to show while the question is open,
    /// because any guess of that form gets it, close to the answer or not.
    pub fn is_about_form(&self) -> bool {
        matches!(self, Self::Empty | Self::TooLong | Self::Hedge | Self::Negation | Self::Echo)
    }
}

impl fmt::Display for Ruling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let stop = |answer: &str| if answer.ends_with(['.', '!', '?']) { "" } else { "." };
        match self {
            Self::Same => write!(f, "Correct."),
            Self::Misspelled(answer) => write!(f, "Correct. It's spelled {answer}{}", stop(answer)),
            Self::Reworded(answer) => write!(f, "Correct. We had {answer}{}", stop(answer)),
            Self::Incomplete => write!(f, "That's part of it. Be more specific."),
            Self::Ambiguous => write!(f, "That could mean more than one. Be more specific."),
            Self::Empty => write!(f, "Type an answer first."),
            Self::TooLong => {
                write!(f, "An answer has at most {} characters.", crate::MAX_GUESS_CHARS)
            }
            Self::Hedge => write!(f, "Give one answer at a time."),
            Self::Negation => write!(f, "Say what it is, not what it isn't."),
            Self::Echo => write!(f, "That only repeats the question."),
            Self::Rejected => write!(f, "The question's author ruled that out."),
            Self::OtherNumber => write!(f, "The number, letter or date is another."),
            Self::OtherThing => write!(f, "That names something else."),
            Self::OtherAccents => write!(f, "Accents count in this question."),
            Self::OtherCapitals => write!(f, "Capital letters count in this answer."),
            Self::Different => write!(f, "That's not it."),
        }
    }
}

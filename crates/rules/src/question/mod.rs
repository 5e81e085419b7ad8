//! A question is an id, a prompt and a form. Only the form knows what kind of question it is.

mod chart;
mod form;
pub mod identity;
mod key;
mod marker;
mod parts;
mod record;
pub mod review;
#[cfg(test)]
mod tests;
mod wording;

use judge::{Mode, Ruling};
use protocol::{
    Phrase,
    pack::{Difficulty, MediaView, media_address},
    phrase,
    question::{Answer, Layout, Reveal},
};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

pub(crate) use self::marker::{Judges, Marker};
pub use self::{
    form::{Form, Manner, Playable, Share},
    key::Key,
    marker::{Judging, reason_of, verdict_of},
    record::{Record, Shape, limit},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PackId(pub i64);

/// A set of questions. Its fields are the keys of the pack format.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Pack {
    pub title: String,
    /// Shown with each question, as some licences ask.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub credit: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub judge: Option<Mode>,
    /// A BCP 47 tag. Without one, it is found from the questions.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    #[serde(rename = "question")]
    pub questions: Vec<Question>,
}

impl Pack {
    pub const MAX_QUESTIONS: usize = 200_000;
    pub const MAX_TITLE_CHARS: usize = 120;
    pub const MAX_CREDIT_CHARS: usize = 500;

    /// `None` for an empty text.
    pub fn tidy_language(tag: &str) -> Result<Option<String>, Phrase> {
        let tag: String = protocol::one_line(tag).replace('_', "-").chars().take(36).collect();
        let is_part = |(at, part): (usize, &str)| match at {
            0 => (2..=3).contains(&part.len()) && part.bytes().all(|c| c.is_ascii_alphabetic()),
            _ => (1..=8).contains(&part.len()) && part.bytes().all(|c| c.is_ascii_alphanumeric()),
        };
        match tag.split('-').enumerate().all(is_part) && tag.len() <= 35 {
            true => Ok(Some(tag)),
            false if tag.is_empty() => Ok(None),
            false => Err(phrase!(tag_is_not_a_language_tag, tag)),
        }
    }

    pub fn tidy_title(title: &str) -> Result<String, Phrase> {
        let title = protocol::one_line(title);
        limit(phrase!(title), &title, Self::MAX_TITLE_CHARS)?;
        if title.is_empty() { Err(phrase!(the_title_is_empty)) } else { Ok(title) }
    }
}

/// It is written and stored as a [`Record`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Record", into = "Record")]
pub struct Question {
    /// Unique in its pack, and kept through edits. Every question that a pack has stored has one.
    pub id: Option<String>,
    pub prompt: Prompt,
    pub form: Form,
}

/// What every kind of question has.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prompt {
    pub text: String,
    pub theme: String,
    pub hint: Option<String>,
    pub explanation: Option<String>,
    pub difficulty: Option<Difficulty>,
    /// The time that its author gave it.
    pub seconds: Option<u32>,
    /// The name of a stored picture, as `audio` is of a sound.
    pub image: Option<String>,
    pub image_alt: Option<String>,
    pub audio: Option<String>,
}

impl Prompt {
    /// The names of its picture and its sound.
    pub fn media(&self) -> impl Iterator<Item = &String> {
        self.image.iter().chain(&self.audio)
    }

    pub fn media_view(&self) -> MediaView {
        let address = |name: &Option<String>| name.as_deref().map(media_address);
        MediaView {
            image: address(&self.image),
            image_alt: self.image_alt.clone(),
            audio: address(&self.audio),
        }
    }

    pub fn level(&self) -> Difficulty {
        self.difficulty.unwrap_or_default()
    }
}

impl Question {
    /// Every text that would give it away.
    pub fn answers(&self) -> Vec<String> {
        match self.form.keys() {
            [] => vec![self.form.answer()],
            keys => keys.iter().flat_map(Key::answers).map(str::to_owned).collect(),
        }
    }

    /// Whether its text, theme or answers hold this normalised search.
    pub fn mentions(&self, wanted: &str) -> bool {
        let holds = |text: &String| judge::normalise(text).contains(wanted);
        wanted.is_empty()
            || holds(&self.prompt.text)
            || holds(&self.prompt.theme)
            || self.answers().iter().any(holds)
    }

    /// Whether it makes sense as one typed answer, as solo asks it.
    pub fn can_be_typed(&self) -> bool {
        self.form.can_be_typed(&self.prompt.text)
    }

    /// The judge's word on one typed answer, or on a part of one.
    pub fn rule(&self, guess: &str, judging: Judging<'_>) -> Ruling {
        let rule =
            |key: &Key| key.rule(&key.judge(&self.prompt.text, judging.mode), guess, judging.known);
        let is_refused = |ruling: &Ruling| ruling.verdict() != judge::Verdict::Correct;
        self.form.keys().iter().map(rule).min_by_key(is_refused).unwrap_or(Ruling::Different)
    }

    /// The letters to offer beside the field in which its answer is typed.
    pub fn letters(&self) -> String {
        self.form
            .key()
            .map_or("", |key| key.judge(&self.prompt.text, Mode::Fair).letters())
            .to_owned()
    }

    /// The written hint, or else first letters and word lengths.
    pub fn hint(&self) -> String {
        self.prompt.hint.clone().unwrap_or_else(|| crate::hint::mask(&self.form.answer()))
    }

    /// The answer, and how the `given` ones are spread. `shown` words a typed one, or hides it.
    pub fn reveal(
        &self,
        layout: &Layout,
        given: &[(&Answer, Share)],
        shown: &dyn Fn(&str) -> Option<String>,
    ) -> Reveal {
        Reveal {
            answer: self.form.revealed(),
            explanation: self.prompt.explanation.clone(),
            spread: self.form.chart(layout, given, shown),
        }
    }

    /// Equal for questions that read alike in any pack, so that a game never repeats one.
    pub fn fingerprint(&self) -> i64 {
        let media: String = self.prompt.media().map(String::as_str).collect();
        let (text, answer) =
            (judge::normalise(&self.prompt.text), judge::normalise(&self.form.answer()));
        let digest = Sha256::digest(format!("{text}\n{answer}{media}"));
        i64::from_be_bytes(std::array::from_fn(|at| digest[at]))
    }
}

/// A game's own copy of a question, which later edits of the pack do not change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dealt {
    pub question: Question,
    /// As it was stored, so that a later change in how it is computed repeats no question.
    pub fingerprint: i64,
    /// The pack that it came from, and that pack's revision then.
    pub source: Option<(PackId, i32)>,
    pub credit: Option<String>,
}

impl From<Question> for Dealt {
    fn from(question: Question) -> Self {
        Self { fingerprint: question.fingerprint(), question, source: None, credit: None }
    }
}

//! A text with gaps to type, each judged on its own.

use protocol::{
    Phrase, Refusal, phrase,
    question::{Answer, Kind, Layout},
};
use rand_chacha::ChaCha8Rng;

use super::{Form, Key, Manner, Marker, Playable, Record, Share};
use crate::question::parts;

#[derive(Clone, Debug, PartialEq)]
pub struct Gaps {
    /// The text with its answers, which only its author may see.
    written: String,
    /// One for each gap; never none.
    keys: Vec<Key>,
}

impl Gaps {
    /// Leaves the record with the text that players see.
    pub(super) fn read(record: &mut Record) -> Result<Self, Phrase> {
        let malformed = || phrase!(put_two_curly_brackets_before);
        let written = std::mem::take(&mut record.text);
        let (mut pieces, mut keys) = (written.split("{{"), Vec::new());
        let mut shown = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (answers, after) = piece.split_once("}}").ok_or_else(malformed)?;
            keys.push(parts::key(answers, record)?);
            shown += &format!("({})\u{a0}_____{after}", keys.len());
        }
        // Brackets that close no gap mean that an answer has been left in the text.
        if keys.is_empty() || shown.contains("}}") {
            return Err(malformed());
        }
        record.text = shown;
        Ok(Self { written, keys })
    }
}

impl Playable for Gaps {
    fn write(&self) -> Record {
        let judging = parts::judging(&self.keys[0].write());
        Record { kind: Some(Kind::Gaps), text: self.written.clone(), ..judging }
    }

    fn check_limits(&self) -> Result<(), Phrase> {
        parts::check_limits(&self.keys, self.keys.len())
    }

    fn answer(&self) -> String {
        parts::answers(&self.keys, " / ")
    }

    fn keys(&self) -> &[Key] {
        &self.keys
    }

    fn keys_mut(&mut self) -> &mut [Key] {
        &mut self.keys
    }

    fn lay_out(&self, _: &str, _: Manner, _: &mut ChaCha8Rng) -> Layout {
        parts::layout(Kind::Gaps, self.keys.len())
    }

    fn read_answer(&self, layout: &Layout, answer: Answer) -> Result<Answer, Refusal> {
        parts::read_answer(layout, answer)
    }

    fn mark(&self, _: &Layout, answer: &Answer, marker: &mut Marker<'_>) -> Share {
        let gaps = self.keys.iter().zip(answer.texts()).enumerate();
        let right =
            gaps.filter(|(at, (key, text))| !text.is_empty() && marker.accepts(*at, key, text));
        Share::new(right.count() as u16, self.keys.len() as u16)
    }

    /// A gap that the host leaves empty keeps its key.
    fn rekeyed(&self, layout: &Layout, key: &Answer) -> Option<Form> {
        let mut new = self.clone();
        for (own, text) in new.keys.iter_mut().zip(key.texts()).filter(|(_, text)| !text.is_empty())
        {
            *own = own.replaced(layout, &Answer::Text(text.clone()))?;
        }
        Some(Form::Gaps(new))
    }
}

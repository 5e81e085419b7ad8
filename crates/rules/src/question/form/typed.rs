//! One typed answer, with no choices.

use protocol::{
    Phrase,
    question::{Answer, Kind, Layout},
};
use rand_chacha::ChaCha8Rng;

use super::{Form, Key, Manner, Marker, Playable, Record, Share};

#[derive(Clone, Debug, PartialEq)]
pub struct Typed {
    key: Key,
    /// Its author wrote the kind, which will matter if it gains choices.
    is_stated: bool,
}

impl Typed {
    pub(super) fn read(record: &mut Record) -> Result<Self, Phrase> {
        Ok(Self { key: Key::take(record)?, is_stated: record.kind.is_some() })
    }

    pub(super) fn layout() -> Layout {
        Layout { kind: Kind::Typed, ..Layout::default() }
    }
}

impl Playable for Typed {
    fn write(&self) -> Record {
        Record { kind: self.is_stated.then_some(Kind::Typed), ..self.key.write() }
    }

    fn answer(&self) -> String {
        self.key.answer().to_owned()
    }

    fn key(&self) -> Option<&Key> {
        Some(&self.key)
    }

    fn keys_mut(&mut self) -> &mut [Key] {
        std::slice::from_mut(&mut self.key)
    }

    fn can_be_typed(&self, _: &str) -> bool {
        true
    }

    fn lay_out(&self, _: &str, _: Manner, _: &mut ChaCha8Rng) -> Layout {
        Self::layout()
    }

    fn mark(&self, layout: &Layout, answer: &Answer, marker: &mut Marker<'_>) -> Share {
        self.key.mark(layout, answer, marker)
    }

    fn rekeyed(&self, layout: &Layout, key: &Answer) -> Option<Form> {
        Some(Form::Typed(Self { key: self.key.replaced(layout, key)?, ..*self }))
    }
}

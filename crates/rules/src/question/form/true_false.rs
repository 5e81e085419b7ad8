use protocol::{
    Phrase, phrase,
    question::{Answer, Bar, Kind, Layout},
};
use rand_chacha::ChaCha8Rng;

use super::{Choice, Form, Manner, Marker, Playable, Record, Share, chart};

#[derive(Clone, Debug, PartialEq)]
pub struct TrueFalse(bool);

fn truth(text: &str) -> Option<bool> {
    [true, false].into_iter().find(|truth| word(*truth).eq_ignore_ascii_case(text))
}

fn word(truth: bool) -> &'static str {
    if truth { "True" } else { "False" }
}

impl TrueFalse {
    /// Whether its only wrong choice is the opposite of its answer.
    pub(super) fn fits(record: &Record) -> bool {
        let opposite = truth(&record.answer).map(|truth| !truth);
        matches!(&record.wrong[..], [wrong] if opposite.is_some() && truth(wrong) == opposite)
    }

    pub(super) fn read(record: &mut Record) -> Result<Self, Phrase> {
        truth(&record.answer).map(Self).ok_or_else(|| match record.answer.is_empty() {
            true => phrase!(the_answer_is_empty),
            false => phrase!(the_answer_of_a_true),
        })
    }
}

impl Playable for TrueFalse {
    fn write(&self) -> Record {
        let (answer, wrong) = (self.answer(), vec![word(!self.0).to_owned()]);
        Record { kind: Some(Kind::TrueFalse), answer, wrong, ..Record::default() }
    }

    fn answer(&self) -> String {
        word(self.0).to_owned()
    }

    fn lay_out(&self, _: &str, _: Manner, _: &mut ChaCha8Rng) -> Layout {
        let choices = [true, false].map(|truth| word(truth).to_owned()).into();
        Layout { kind: Kind::TrueFalse, choices, ..Layout::default() }
    }

    fn mark(&self, layout: &Layout, answer: &Answer, _: &mut Marker<'_>) -> Share {
        (answer.chosen(&layout.choices) == [word(self.0)]).into()
    }

    /// A host may allow both, which makes it a choice.
    fn rekeyed(&self, layout: &Layout, key: &Answer) -> Option<Form> {
        let mut record = Record { kind: Some(Kind::Choice), ..self.write() };
        Choice::read(&mut record).ok()?.rekeyed(layout, key)
    }

    fn chart(
        &self,
        layout: &Layout,
        given: &[(&Answer, Share)],
        _: &dyn Fn(&str) -> Option<String>,
    ) -> Vec<Bar> {
        chart::by_choice(layout, given, |choice| choice == word(self.0))
    }
}

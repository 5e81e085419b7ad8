//! The figures of a run of homework.

use serde::Serialize;

use super::pupil::{Given, Record};
use crate::figures::{Rows, Spread, mean};

#[derive(Serialize)]
pub struct Report {
    pub pupils: usize,
    pub questions: u16,
    pub acknowledged: usize,
    /// Acknowledged, but not marked on its pupil's paper at the end.
    pub lost: usize,
    pub refused: usize,
    pub ack_ms: Spread,
    /// Received for each answer, over the first tenth of each pupil's answers.
    pub first_bytes_per_answer: usize,
    /// The same over the last tenth.
    pub last_bytes_per_answer: usize,
    /// What the one mark sent to all pupils together.
    pub mark_bytes: usize,
    /// The pupils to whom it sent anything.
    pub mark_reached: usize,
    /// The pupils whose score it changed.
    pub mark_changed: usize,
}

impl Report {
    pub(super) fn new(questions: u16, pupils: &[Record]) -> Self {
        let total = |count: fn(&Record) -> usize| pupils.iter().map(count).sum::<usize>();
        let answers = || pupils.iter().map(|pupil| pupil.acknowledged.iter());
        let tenth = usize::from(questions).div_ceil(10);
        let bytes = |given: &Given| given.bytes;
        Self {
            pupils: pupils.len(),
            questions,
            acknowledged: total(|pupil| pupil.acknowledged.len()),
            lost: total(|pupil| pupil.lost),
            refused: total(|pupil| pupil.refused),
            ack_ms: Spread::of(answers().flatten().map(|given| given.took)),
            first_bytes_per_answer: mean(answers().flat_map(|own| own.take(tenth)).map(bytes)),
            last_bytes_per_answer: mean(answers().flat_map(|own| own.rev().take(tenth)).map(bytes)),
            mark_bytes: total(|pupil| pupil.mark_bytes),
            mark_reached: total(|pupil| usize::from(pupil.mark_bytes > 0)),
            mark_changed: total(|pupil| usize::from(pupil.mark_changed_score)),
        }
    }

    pub fn rows(&self) -> Rows {
        vec![
            ("Pupils", self.pupils.to_string()),
            ("Questions", self.questions.to_string()),
            ("Acknowledged", self.acknowledged.to_string()),
            ("Lost", self.lost.to_string()),
            ("Refused", self.refused.to_string()),
            ("Acknowledgement", self.ack_ms.to_string()),
            ("Bytes for each answer, first tenth", self.first_bytes_per_answer.to_string()),
            ("Bytes for each answer, last tenth", self.last_bytes_per_answer.to_string()),
            ("Bytes that one mark sent", self.mark_bytes.to_string()),
            ("Pupils it reached", self.mark_reached.to_string()),
            ("Pupils whose score it changed", self.mark_changed.to_string()),
        ]
    }
}

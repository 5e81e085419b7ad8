//! What is right and wrong in words, for the forms that are answered by typing or by one of them.

use judge::{AnswerKey, Judge, Known, Mode, Ruling};
use protocol::{
    Guess, Phrase, phrase,
    question::{Answer, Layout, Pick},
};

use super::{Marker, Record, Share, arrangement, limit, record::MAX_CHOICE_CHARS};

const MAX_CHOICES: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Key {
    /// Never empty.
    answer: String,
    also_right: Vec<String>,
    wrong: Vec<String>,
    accept: Vec<String>,
    reject: Vec<String>,
    judge: Option<Mode>,
    accents_count: bool,
    language: Option<String>,
    /// Never below 0.
    tolerance: Option<f64>,
    /// Where the right choices stand, if the choices are not shuffled.
    places: Vec<usize>,
}

pub(super) fn limit_choices(count: usize) -> Result<(), Phrase> {
    match count {
        ..=MAX_CHOICES => Ok(()),
        _ => Err(phrase!(there_are_count_choices_the_limit, count, most = MAX_CHOICES)),
    }
}

impl Key {
    pub(super) fn take(record: &mut Record) -> Result<Self, Phrase> {
        use std::mem::take;
        if record.answer.is_empty() {
            return Err(phrase!(the_answer_is_empty));
        }
        if record.tolerance.is_some_and(|tolerance| !(tolerance.is_finite() && tolerance >= 0.0)) {
            return Err(phrase!(the_tolerance_must_be_a_number));
        }
        Ok(Self {
            answer: take(&mut record.answer),
            also_right: take(&mut record.also_right),
            wrong: take(&mut record.wrong),
            accept: take(&mut record.accept),
            reject: take(&mut record.reject),
            judge: record.judge,
            accents_count: record.accents_count,
            language: record.language.take(),
            tolerance: record.tolerance,
            places: arrangement::read_places(record.answer_at.as_deref().unwrap_or_default())?,
        })
    }

    pub(super) fn write(&self) -> Record {
        let Self {
            answer,
            also_right,
            wrong,
            accept,
            reject,
            judge,
            accents_count,
            language,
            tolerance,
            places,
        } = self.clone();
        Record {
            answer_at: arrangement::write_places(places),
            answer,
            also_right,
            wrong,
            accept,
            reject,
            judge,
            accents_count,
            language,
            tolerance,
            ..Record::default()
        }
    }

    pub(super) fn check_limits(&self) -> Result<(), Phrase> {
        let most = if self.wrong.is_empty() { Guess::MAX_CHARS } else { MAX_CHOICE_CHARS };
        limit(phrase!(answer), &self.answer, most)?;
        limit_choices(1 + self.also_right.len() + self.wrong.len())
    }

    pub fn answer(&self) -> &str {
        &self.answer
    }

    pub fn wrong(&self) -> &[String] {
        &self.wrong
    }

    pub fn accepted(&self) -> &[String] {
        &self.accept
    }

    /// The value of a text that is one number, as the question's language writes it.
    pub(super) fn number(&self, text: &str) -> Option<f64> {
        judge::number_in(text, self.language.as_deref())
    }

    pub(super) fn has_tolerance(&self) -> bool {
        self.tolerance.is_some()
    }

    fn right(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&self.answer).chain(&self.also_right).map(String::as_str)
    }

    pub fn answers(&self) -> impl Iterator<Item = &str> {
        self.right().chain(self.accept.iter().map(String::as_str))
    }

    pub(super) fn is_right_choice(&self, choice: &str) -> bool {
        self.right().any(|right| right == choice)
    }

    /// The right ones first; empty if it can only be typed.
    pub(super) fn choices(&self) -> Vec<String> {
        if self.wrong.is_empty() && self.also_right.is_empty() {
            return Vec::new();
        }
        self.right().map(str::to_owned).chain(self.wrong.iter().cloned()).collect()
    }

    /// Its choices as one room shows them.
    pub(super) fn arranged(&self, random: &mut rand_chacha::ChaCha8Rng) -> Vec<String> {
        arrangement::arranged(
            self.right().map(str::to_owned).collect(),
            self.wrong.clone(),
            &self.places,
            random,
        )
    }

    /// The right answers with `joint` between them.
    pub(super) fn revealed(&self, joint: &str) -> String {
        let margin =
            self.tolerance.filter(|margin| *margin > 0.0).map(|margin| format!(" ± {margin}"));
        self.right().collect::<Vec<_>>().join(joint) + &margin.unwrap_or_default()
    }

    /// Takes its pack's mode and language, unless it has its own. A right choice can be typed as
    /// `plain` gives it, without its markup.
    pub(super) fn inherit(
        &mut self,
        mode: Option<Mode>,
        language: Option<&str>,
        plain: impl Fn(&str) -> String,
    ) {
        self.judge = self.judge.or(mode);
        self.language = self.language.take().or(language.map(str::to_owned));
        let typed = self.right().filter(|_| !self.wrong.is_empty()).map(plain);
        let typed: Vec<String> = typed.filter(|text| !self.is_right_choice(text)).collect();
        self.accept.extend(typed);
    }

    /// `text` is the question's.
    pub(super) fn for_judge<'a>(&'a self, text: &'a str) -> AnswerKey<'a> {
        AnswerKey {
            wrong: self.wrong.iter().map(String::as_str).collect(),
            reject: self.reject.iter().map(String::as_str).collect(),
            accents_count: self.accents_count,
            language: self.language.as_deref(),
            ..AnswerKey::new(text, self.answers())
        }
    }

    pub(crate) fn judge(&self, text: &str, default: Mode) -> Judge {
        Judge::new(&self.for_judge(text), self.judge.unwrap_or(default))
    }

    pub(super) fn letters(&self, text: &str) -> &'static str {
        Judge::letters_for(&self.for_judge(text), self.judge.unwrap_or(Mode::Fair))
    }

    pub(super) fn rule(&self, judge: &Judge, guess: &str, known: &Known) -> Ruling {
        let ruling = judge.rule_among(guess, known);
        let is_within = |tolerance: f64, value: f64| {
            // The margin keeps the very edge inside, despite binary fractions.
            let is_near = |answer: f64| {
                (answer - value).abs() <= tolerance + answer.abs().max(tolerance) * 1e-12
            };
            self.answers().filter_map(|answer| self.number(answer)).any(is_near)
        };
        let is_tolerated = |tolerance: f64| {
            let is_ruled_out = |value| {
                self.wrong.iter().chain(&self.reject).any(|own| self.number(own) == Some(value))
            };
            self.number(guess)
                .is_some_and(|value| is_within(tolerance, value) && !is_ruled_out(value))
        };
        match ruling.verdict() != judge::Verdict::Correct
            && self.tolerance.is_some_and(is_tolerated)
        {
            true => Ruling::Reworded(self.revealed(" or ")),
            false => ruling,
        }
    }

    pub(super) fn mark(&self, layout: &Layout, answer: &Answer, marker: &mut Marker<'_>) -> Share {
        if let Some(guess) = answer.text() {
            return marker.accepts(0, self, guess).into();
        }
        let chosen = answer.chosen(&layout.choices);
        let picked = chosen.iter().filter(|choice| self.is_right_choice(choice)).count();
        if layout.pick != Pick::AllRight {
            return (chosen.len() == 1 && picked == 1).into();
        }
        // The share of the right ones that were picked, less that of the wrong ones.
        let right = self.right().count();
        let wrong = layout.choices.len().saturating_sub(right).max(1);
        Share::new(
            (picked * wrong).saturating_sub((chosen.len() - picked) * right) as u16,
            (right * wrong) as u16,
        )
    }

    /// With the host's answer in place of its own; `None` if that names nothing.
    pub(super) fn replaced(&self, layout: &Layout, new: &Answer) -> Option<Self> {
        let chosen = new.text().into_iter().chain(new.chosen(&layout.choices));
        let mut right = chosen.map(str::to_owned);
        let answer = right.next()?;
        let mut wrong = self.wrong.clone();
        wrong.retain(|wrong| judge::normalise(wrong) != judge::normalise(&answer));
        let (accept, reject) = Default::default();
        Some(Self {
            answer,
            also_right: right.collect(),
            wrong,
            accept,
            reject,
            language: self.language.clone(),
            places: Vec::new(),
            ..*self
        })
    }
}

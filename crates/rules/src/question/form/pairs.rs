//! Pairs to join: a choice for each prompt.

use protocol::{
    Phrase, Refusal, phrase,
    question::{Answer, Kind, Layout, Pick},
};
use rand_chacha::ChaCha8Rng;

use super::{Form, Manner, Marker, Playable, Record, Share, misfit, shuffled};
use crate::question::key::limit_choices;

#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    /// Two or more, with different left sides. Several may share a right side.
    pairs: Vec<[String; 2]>,
    spare: Vec<String>,
}

impl Match {
    pub(super) fn read(record: &mut Record) -> Result<Self, Phrase> {
        let (pairs, spare) = (std::mem::take(&mut record.pairs), std::mem::take(&mut record.wrong));
        // Before the work that grows with the square of their number.
        limit_choices(pairs.len())?;
        let own = Self { pairs, spare };
        let is_sound = |(at, [left, right]): (usize, &[String; 2])| {
            !left.is_empty()
                && !right.is_empty()
                && own.pairs[..at].iter().all(|pair| pair[0] != *left)
        };
        match own.pairs.len() > 1
            && own.pairs.iter().enumerate().all(is_sound)
            && own.choices().len() > 1
        {
            true => Ok(own),
            false => Err(phrase!(matching_needs_two_whole_pairs)),
        }
    }

    fn right_sides(&self) -> impl Iterator<Item = &String> {
        self.pairs.iter().map(|[_, right]| right)
    }

    fn choices(&self) -> Vec<String> {
        let mut choices: Vec<String> = self.right_sides().chain(&self.spare).cloned().collect();
        choices.sort();
        choices.dedup();
        choices
    }
}

impl Playable for Match {
    fn write(&self) -> Record {
        let Self { pairs, spare: wrong } = self.clone();
        Record { kind: Some(Kind::Match), pairs, wrong, ..Record::default() }
    }

    fn check_limits(&self) -> Result<(), Phrase> {
        limit_choices(self.choices().len())
    }

    fn answer(&self) -> String {
        self.revealed().replace('\n', " ")
    }

    fn revealed(&self) -> String {
        self.pairs.iter().map(|pair| pair.join(" → ")).collect::<Vec<_>>().join(";\n")
    }

    fn lay_out(&self, _: &str, _: Manner, random: &mut ChaCha8Rng) -> Layout {
        let choices = shuffled(self.choices(), self.right_sides(), random);
        let prompts = self.pairs.iter().map(|[left, _]| left.clone()).collect();
        Layout { prompts, ..Layout::of_choices(Kind::Match, choices, Pick::ForEach) }
    }

    fn read_answer(&self, layout: &Layout, answer: Answer) -> Result<Answer, Refusal> {
        let places = answer.places();
        match places.len() == self.pairs.len() && places.iter().all(|at| *at < layout.choices.len())
        {
            true => Ok(answer),
            false => Err(misfit()),
        }
    }

    /// Each use of a choice beyond the key's takes back one of that choice's right pairs, so that
    /// giving the same one everywhere gains nothing.
    fn mark(&self, layout: &Layout, answer: &Answer, _: &mut Marker<'_>) -> Share {
        let chosen = answer.chosen(&layout.choices);
        let earned = |choice: &String| {
            let given = chosen.iter().filter(|own| **own == choice).count();
            let wanted = self.right_sides().filter(|own| *own == choice).count();
            let rows = chosen.iter().zip(self.right_sides());
            let right =
                rows.filter(|(given, wanted)| **given == choice && *wanted == choice).count();
            right.saturating_sub(given.saturating_sub(wanted))
        };
        Share::new(layout.choices.iter().map(earned).sum::<usize>() as u16, self.pairs.len() as u16)
    }

    fn rekeyed(&self, layout: &Layout, key: &Answer) -> Option<Form> {
        let sides = self.pairs.iter().zip(key.chosen(&layout.choices));
        let pairs: Vec<_> =
            sides.map(|([left, _], right)| [left.clone(), right.to_owned()]).collect();
        (pairs.len() == self.pairs.len())
            .then(|| Form::Match(Self { pairs, spare: self.choices() }))
    }

    fn right_places(&self, layout: &Layout) -> Vec<usize> {
        let place = |right| layout.choices.iter().position(|choice| choice == right);
        self.right_sides().filter_map(place).collect()
    }

    fn instruction(&self) -> Option<&'static str> {
        Some("Write a letter beside each.")
    }
}

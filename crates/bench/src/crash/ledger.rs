//! What a room has acknowledged to one seat, held against what it shows that seat.
//!
//! A room keeps no history that a player can fetch, so this is checked as the game goes on.

use std::collections::BTreeMap;

use protocol::{
    question::Answer,
    room::{Phase, Stage, You},
};

use super::Report;

/// What a right answer earns in a quick room.
const POINTS: i64 = 100;

#[derive(Clone, Copy)]
pub struct Given {
    pub round: u32,
    pub turn: u32,
    pub choice: usize,
    pub is_right: bool,
}

pub struct Ledger {
    pub who: String,
    by_turn: BTreeMap<u32, Given>,
    /// By how much each round's score is known to be off, so that it is reported once.
    errors: BTreeMap<u32, i64>,
}

impl Ledger {
    pub fn new(who: String) -> Self {
        Self { who, by_turn: BTreeMap::new(), errors: BTreeMap::new() }
    }

    pub fn add(&mut self, given: Given) {
        self.by_turn.insert(given.turn, given);
    }

    pub fn has(&self, turn: u32) -> bool {
        self.by_turn.contains_key(&turn)
    }

    /// A lost answer is struck out, so that the player gives it again and the room goes on.
    pub fn check_answers(&mut self, stage: &Stage, you: &You, report: &mut Report) {
        let (Phase::Question(question) | Phase::Reveal { question, .. }) = &stage.phase else {
            return;
        };
        // A room that has gone back has lost the later turns too.
        for (turn, given) in self.by_turn.split_off(&question.turn.0) {
            let is_shown = you.answer.as_ref().is_some_and(|shown| {
                shown.turn.0 == turn && shown.answer == Answer::Choice(given.choice)
            });
            if is_shown {
                self.add(given);
            } else {
                report.lose(&self.who, &format!("the answer to turn {turn}"));
            }
        }
    }

    /// Holds only while no answer waits for its reply.
    pub fn check_score(&mut self, stage: &Stage, you: &You, report: &mut Report) {
        // Points come at the reveal.
        let open =
            if let Phase::Question(question) = &stage.phase { Some(question.turn.0) } else { None };
        let mut earned = self.errors.get(&stage.round).copied().unwrap_or(0);
        for given in self.by_turn.values() {
            if given.is_right && given.round == stage.round && Some(given.turn) != open {
                earned += POINTS;
            }
        }
        let shown = i64::from(you.row.score);
        report.compare_score(&self.who, earned, shown);
        *self.errors.entry(stage.round).or_default() += shown - earned;
    }
}

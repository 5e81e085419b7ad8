//! What a room has acknowledged to one seat, held against what it shows that seat.
//!
//! A room keeps no history that a player can fetch, so this is checked as the game goes on.

use std::collections::BTreeMap;

use protocol::{question::Answer, room::TurnId};

use super::Report;

/// What a right answer earns where there are no bonuses.
const POINTS: i64 = 100;

pub struct Given {
    /// A quick room's scores start again with each round.
    pub round: u32,
    pub turn: TurnId,
    pub answer: Answer,
    pub is_right: bool,
}

pub struct Ledger {
    pub who: String,
    mode: &'static str,
    by_turn: BTreeMap<TurnId, Given>,
    /// By how much each round's score is known to be off, so that it is reported once.
    errors: BTreeMap<u32, i64>,
}

impl Ledger {
    pub fn new(who: String, mode: &'static str) -> Self {
        Self { who, mode, by_turn: BTreeMap::new(), errors: BTreeMap::new() }
    }

    pub fn add(&mut self, given: Given, report: &mut Report) {
        self.by_turn.insert(given.turn, given);
        report.acknowledge(self.mode);
    }

    pub fn has(&self, turn: TurnId) -> bool {
        self.by_turn.contains_key(&turn)
    }

    pub fn answered(&self) -> usize {
        self.by_turn.len()
    }

    /// Checks all from `first` on, since a room that has gone back has lost the later turns too.
    /// A lost answer is struck out, so that the player gives it again and the room goes on.
    pub fn check_answers(
        &mut self,
        first: TurnId,
        is_shown: impl Fn(&Given) -> bool,
        report: &mut Report,
    ) {
        for (turn, given) in self.by_turn.split_off(&first) {
            if is_shown(&given) {
                self.by_turn.insert(turn, given);
            } else {
                report.lose(&self.who, &format!("the answer to turn {}", turn.0));
            }
        }
    }

    /// Holds only while no answer waits for its reply.
    pub fn check_score(
        &mut self,
        round: u32,
        first_open: Option<TurnId>,
        shown: i64,
        report: &mut Report,
    ) {
        let mut earned = self.errors.get(&round).copied().unwrap_or(0);
        for given in self.by_turn.values() {
            // Points come at the reveal.
            let is_revealed = first_open.is_none_or(|open| given.turn < open);
            if given.is_right && given.round == round && is_revealed {
                earned += POINTS;
            }
        }
        report.compare_score(&self.who, earned, shown);
        *self.errors.entry(round).or_default() += shown - earned;
    }
}

//! Puzzle hunts: a hunt's settings and puzzles, each team's progress, and the scoreboard.

mod edit;
mod report;
mod scoreboard;
mod team;
#[cfg(test)]
mod tests;

use protocol::{
    desk::{Announcement, Puzzle, PuzzleId, Setup},
    hunt::HuntState,
};
use serde::{Deserialize, Serialize};

pub use self::{
    edit::MAX_MARKDOWN_CHARS,
    report::report,
    scoreboard::{level, standings},
    team::{Judged, Team, check, may_write},
};
use crate::{Millis, Timestamp};

/// It is stored in this form: add fields with defaults, never rename one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Hunt {
    setup: Setup,
    /// As it was last set; the schedule may have moved on since.
    state: HuntState,
    frozen_at: Option<Timestamp>,
    /// In the order of their numbers.
    puzzles: Vec<Puzzle>,
    announcements: Vec<Announcement>,
    /// The last id given to a puzzle or an announcement.
    last_id: u32,
}

impl Hunt {
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn puzzles(&self) -> &[Puzzle] {
        &self.puzzles
    }

    pub fn puzzle(&self, id: PuzzleId) -> Option<&Puzzle> {
        self.puzzles.iter().find(|puzzle| puzzle.id == id)
    }

    pub fn numbered(&self, number: u32) -> Option<&Puzzle> {
        self.puzzles.iter().find(|puzzle| puzzle.number == number)
    }

    pub fn announcements(&self) -> &[Announcement] {
        &self.announcements
    }

    pub fn frozen_at(&self) -> Option<Timestamp> {
        self.frozen_at
    }

    pub fn state(&self, now: Timestamp) -> HuntState {
        let is_past = |time: Option<i64>| time.is_some_and(|time| time <= now.0);
        match self.state {
            HuntState::NotStarted if !is_past(self.setup.starts_at) => HuntState::NotStarted,
            _ if is_past(self.setup.ends_at) => HuntState::Finished,
            HuntState::NotStarted => HuntState::InProgress,
            state => state,
        }
    }

    /// The time to the scheduled start, or once it has started to the scheduled end.
    pub fn time_left(&self, now: Timestamp) -> Option<Millis> {
        let next = match self.state(now) {
            HuntState::NotStarted => self.setup.starts_at,
            HuntState::InProgress | HuntState::Paused => self.setup.ends_at,
            HuntState::Finished => None,
        };
        next.map(|time| Timestamp(time) - now)
    }

    /// The time until the schedule or a timed unlock next changes what players see.
    pub fn changes_in(&self, now: Timestamp) -> Option<Millis> {
        let unlocks = self.puzzles.iter().filter_map(|puzzle| match puzzle.unlock {
            protocol::desk::Unlock::At(time) if time > now.0 => Some(Timestamp(time) - now),
            _ => None,
        });
        unlocks.chain(self.time_left(now)).min()
    }
}

use protocol::{
    Percent,
    host::Mark,
    room::{SeatId, TurnId},
};
use serde::{Deserialize, Serialize};

use super::{
    Pupil,
    game::{Game, Handed, Posed},
};
use crate::Millis;

/// It is stored in this form: add, never rename. A `question` is a place in the game's list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ShowEvent {
    /// Follows the room's own event for the new seat.
    Seated {
        seat: SeatId,
        pupil: Option<usize>,
        team_code: Option<String>,
        on_paper: bool,
    },
    Manned {
        seat: SeatId,
        device: String,
    },
    Freed {
        device: String,
    },
    /// Comes before the room's own event for the lost seat.
    Unseated {
        seat: SeatId,
        barred: bool,
    },
    /// The same for seats that the host has removed together, with one count of the scores.
    Cleared {
        seats: Vec<SeatId>,
    },
    /// `None` when the code has been used.
    MoveCode {
        seat: SeatId,
        code: Option<String>,
    },
    PupilsAdded(Vec<Pupil>),
    /// Takes the place of the code that the pupil had.
    PupilCode {
        pupil: usize,
        code: String,
    },
    ExtraTime {
        pupil: usize,
        percent: Percent,
    },
    PupilRenamed {
        pupil: usize,
        name: String,
    },
    /// The pupil has no seat. Those further down the list move up.
    PupilRemoved {
        pupil: usize,
    },
    /// The room has a class list, and is a class from here on.
    MadeClass,
    Locked(bool),
    Muted {
        seat: SeatId,
        muted: bool,
    },

    /// Whatever was still open or held is revealed, and counts.
    Moved {
        to: usize,
    },
    Collected,
    Revealed,
    Skipped,
    ClockStarted,
    Paused(bool),
    TimeAdded(Millis),
    Spotlit(Option<TurnId>),
    TieBreak(Box<Posed>),
    Loaded(Box<Game>),

    Handed {
        seat: SeatId,
        question: usize,
        handed: Handed,
    },
    Appealed {
        seat: SeatId,
        question: usize,
    },
    /// For a new key, `right` are the seats whose answers it accepts.
    Written {
        mark: Mark,
        right: Vec<SeatId>,
    },
    Undone {
        stroke: usize,
        undone: bool,
    },
    Looked {
        question: usize,
    },
    Split(Option<(usize, String)>),
    Searched(String),
}

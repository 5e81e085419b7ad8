//! What players and the big screen see of a hosted room.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    question::{Answer, QuestionView, Reveal},
    room::{ChatLine, GameId, SeatId, TurnId},
};

pub const PIN_DIGITS: usize = 6;

/// The digits of a PIN, from how it was typed.
pub fn read_pin(typed: &str) -> Option<String> {
    let pin = typed.replace(|c: char| c.is_whitespace() || c == '-', "");
    (pin.len() == PIN_DIGITS && pin.bytes().all(|digit| digit.is_ascii_digit())).then_some(pin)
}

/// How a room is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Settings {
    /// A seat is a team, with any number of phones.
    pub teams: bool,
    /// No chat, filtered names, and only the top five on show.
    pub class: bool,
    pub no_chat: bool,
    pub speed_bonus: bool,
    pub streaks: bool,
    /// Once begun, the show goes from step to step without its host.
    pub moves_on: bool,
    /// A typed answer that is close, but not enough, gets one more try; never on a sheet or in homework.
    pub second_try: bool,
}

impl Settings {
    pub fn has_chat(self) -> bool {
        !self.class && !self.no_chat
    }
}

/// What a newcomer must be asked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Door {
    pub title: String,
    pub teams: bool,
    pub needs_code: bool,
}

/// All that one socket may see.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ShowView {
    pub version: u32,
    pub game: GameId,
    pub scene: Scene,
    pub board: Board,
    pub tally: Tally,
    /// For a player.
    pub paper: Option<Paper>,
    pub chat: Vec<ChatLine>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Scene {
    /// Rises whenever the show moves on; the host's pace commands name it.
    pub step: u32,
    pub title: String,
    pub pin: String,
    pub locked: bool,
    pub paused: bool,
    pub settings: Settings,
    pub clock: Option<ClockView>,
    pub act: Act,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ClockView {
    /// Below 0 while someone's extra time runs.
    pub ms_left: i64,
    pub ms_total: i64,
    pub running: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    Lobby {
        questions: u32,
    },
    Slide {
        title: String,
        text: String,
    },
    Break {
        title: String,
    },
    Round {
        number: u32,
        name: String,
        questions: u32,
        sheet: bool,
    },
    Question(Box<Card>),
    Sheet {
        name: String,
        cards: Vec<Card>,
        collected: bool,
        spotlight: Option<TurnId>,
    },
    SelfPaced {
        cards: Vec<Card>,
    },
    Standings {},
    /// After a self-paced quiz, `review` holds its answers.
    Podium {
        review: Vec<Card>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Card {
    pub question: QuestionView,
    pub points: u32,
    /// The closest number wins.
    pub closest: bool,
    pub void: bool,
    /// For a tie-break, those who may answer; otherwise empty.
    pub tied: Vec<String>,
    pub credit: Option<String>,
    pub reveal: Option<Reveal>,
}

/// The leaderboard: every seat of a small room, or its top.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Board {
    pub players: u32,
    /// The names of the rounds so far.
    pub rounds: Vec<String>,
    pub rows: Vec<Place>,
    /// In the lobby, the latest to join.
    pub arrivals: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Place {
    pub seat: SeatId,
    pub name: String,
    pub rank: u32,
    pub score: i32,
    pub rounds: Vec<i32>,
}

/// How many have answered all that is open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Tally {
    pub done: u32,
    pub of: u32,
}

/// A seat's own part of the show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Paper {
    pub seat: SeatId,
    pub name: String,
    pub score: i32,
    /// In a class, only the top five are told.
    pub rank: Option<u32>,
    /// Lets another phone join this team.
    pub team_code: Option<String>,
    pub muted: bool,
    pub extra_ms: i64,
    /// True during a tie-break between others.
    pub sits_out: bool,
    /// The seat's own order of a self-paced quiz.
    pub order: Vec<TurnId>,
    /// Its answers to what is on show, and to the question that was revealed last.
    #[serde(rename = "lines")]
    pub answers: Vec<OwnAnswer>,
    /// The latest points that the host gave or took, with the reasons.
    pub awards: Vec<(i32, String)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct OwnAnswer {
    pub turn: TurnId,
    pub answer: Answer,
    /// `None` until the reveal.
    pub result: Option<Earned>,
    pub appealed: bool,
    /// The host has ruled against its appeal.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub turned_down: bool,
    /// It is close, but more is needed: one more answer may take its place.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub may_retry: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Earned {
    pub right: bool,
    pub void: bool,
    /// The host has changed the verdict.
    pub overruled: bool,
    /// With bonuses.
    pub points: u32,
    /// Right answers in a row, this one included.
    pub streak: u32,
    pub can_appeal: bool,
}

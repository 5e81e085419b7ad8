//! A live room, as a log of events.
//!
//! [`Room::take`] and [`Room::tick`] decide what happens and record it; only [`Room::apply`]
//! changes a room, so replaying the log on a snapshot gives the same room again.

mod answer;
mod apply;
mod chat;
mod decide;
mod event;
mod message;
mod seats;
mod show;
#[cfg(test)]
mod sim;
#[cfg(test)]
mod tests;
mod view;

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use protocol::room::{ChatLine, GameId, Options, Reveal, SeatId, TurnId};
use serde::{Deserialize, Serialize};

use self::{answer::Judges, seats::Seats};
pub use self::{
    apply::News,
    decide::{Command, Outcome},
    event::{Entry, Event, Given, Source, Stock},
    show::{Caller, Opening, Outcry, Planned, Programme, Results, Show, ShowEvent},
};
use crate::{Dealt, Millis, Seed, Timestamp};

pub const POINTS: u32 = 100;
/// In a room of more people than this, whatever is sent to each of them is costly.
pub const CROWD: usize = 500;
/// The rows of a table that is too long to show whole.
const TOP_ROWS: usize = 10;
/// Up to this many players of a quick room all have a row.
const FULL_TABLE: usize = 150;
/// A dropped player is waited for this long.
const GRACE: Millis = Millis::seconds(30);
const REVEAL_TIME: Millis = Millis::seconds(4);
const RESULTS_TIME: Millis = Millis::seconds(5);
/// A room with nobody to wait for closes after this long.
const EMPTY_TIME: Millis = Millis::seconds(5 * 60);
/// A seat that has been away this long is freed when a round starts.
const AWAY_TIME: Millis = Millis::seconds(60 * 60);

/// It is stored in this form as a snapshot: add fields with defaults, never rename one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Room {
    id: GameId,
    options: Options,
    seed: Seed,
    max_players: u32,
    seats: Seats,
    last_seat: u32,
    phase: Phase,
    round: u32,
    /// The number of the latest question, counted through all rounds.
    turn: u32,
    /// This round's questions, and how many of them have been opened.
    playing: Option<Stock>,
    opened: usize,
    /// The next round's questions.
    stock: Option<Stock>,
    /// The fingerprints of the questions of every round so far.
    seen: BTreeSet<i64>,
    chat: VecDeque<ChatLine>,
    last_line: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    chat_since: Option<Timestamp>,
    /// The time and id of the first line of each later span of the chat.
    #[serde(default, skip_serializing_if = "VecDeque::is_empty")]
    chat_spans: VecDeque<(Timestamp, u64)>,
    empty_since: Option<Timestamp>,
    /// When the latest event happened.
    changed_at: Timestamp,
    /// A hosted room has one, and its own phase stays the lobby until it closes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    show: Option<Box<Show>>,
    #[serde(skip)]
    judges: Judges,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Phase {
    Lobby,
    Asking { asked: Asked, closes_at: Timestamp },
    Revealed { asked: Asked, reveal: Reveal, until: Timestamp },
    Results { winners: Vec<String>, more_winners: u32, score: u32, until: Timestamp },
    Closed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Asked {
    choices: Vec<String>,
    answers: BTreeMap<SeatId, Given>,
    /// How many of the players who are waited for have not answered.
    waiting_for: u32,
}

impl Room {
    pub fn new(id: GameId, options: Options, seed: Seed, max_players: u32, now: Timestamp) -> Self {
        Self {
            id,
            options,
            seed,
            max_players,
            seats: Seats::default(),
            last_seat: 0,
            phase: Phase::Lobby,
            round: 0,
            turn: 0,
            playing: None,
            opened: 0,
            stock: None,
            seen: BTreeSet::new(),
            chat: VecDeque::new(),
            last_line: 0,
            chat_since: None,
            chat_spans: VecDeque::new(),
            empty_since: Some(now),
            changed_at: now,
            show: None,
            judges: Judges::default(),
        }
    }

    pub fn id(&self) -> &GameId {
        &self.id
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn players(&self) -> usize {
        self.seats.len()
    }

    pub fn is_closed(&self) -> bool {
        self.phase == Phase::Closed
    }

    pub fn seat_of(&self, player: &str) -> Option<SeatId> {
        self.show().map_or_else(|| self.seats.of_player(player), |show| show.seat_of(player))
    }

    /// The question that an answer or a key for this turn would be judged against.
    pub fn dealt(&self, turn: TurnId) -> Option<&Dealt> {
        self.hosted().map_or_else(|| self.question(), |hosted| hosted.dealt(turn))
    }

    /// The report of a hosted quiz that has ended.
    pub fn results(&self) -> Option<Results> {
        self.hosted()?.results()
    }

    /// The names of the pictures and sounds that it may show.
    pub fn media(&self) -> Vec<&String> {
        let stocked = self.playing.iter().chain(&self.stock).flat_map(Stock::media);
        stocked.chain(self.show().into_iter().flat_map(Show::media)).collect()
    }

    /// The question that is open or being revealed.
    fn question(&self) -> Option<&Dealt> {
        self.asked().and(self.playing.as_ref()?.questions.get(self.opened.checked_sub(1)?))
    }

    fn asked(&self) -> Option<&Asked> {
        match &self.phase {
            Phase::Asking { asked, .. } | Phase::Revealed { asked, .. } => Some(asked),
            Phase::Lobby | Phase::Results { .. } | Phase::Closed => None,
        }
    }

    fn is_between_rounds(&self) -> bool {
        matches!(self.phase, Phase::Lobby | Phase::Results { .. })
    }

    /// Whether the caller should find the next round's questions and send [`Command::Stock`].
    pub fn needs_questions(&self) -> bool {
        self.show.is_none()
            && self.stock.is_none()
            && self.is_between_rounds()
            && self.seats.waited_for() > 0
    }

    /// Whether the next round has stand-in questions, so that its own source is worth another try.
    pub fn has_stand_ins(&self) -> bool {
        self.stock.as_ref().is_some_and(|stock| stock.source == Source::BuiltIn)
    }

    pub fn seen(&self) -> Vec<i64> {
        self.seen.iter().copied().collect()
    }

    /// Orders the candidates for the next round.
    pub fn draw_salt(&self) -> i64 {
        rand::RngExt::random(&mut self.seed.generator(u64::MAX - u64::from(self.round)))
    }

    fn phase_ends_at(&self) -> Option<Timestamp> {
        match &self.phase {
            Phase::Asking { closes_at, .. } => Some(*closes_at),
            Phase::Revealed { until, .. } | Phase::Results { until, .. } => Some(*until),
            Phase::Lobby | Phase::Closed => None,
        }
    }

    /// When [`Room::tick`] next has something to do.
    pub fn wake_at(&self) -> Option<Timestamp> {
        let lapse = self.seats.next_lapse().map(|(at, _)| at);
        let deadlines = match self.hosted() {
            Some(hosted) => [Some(hosted.wake_at()), lapse, None],
            None => [self.phase_ends_at(), lapse, self.empty_since.map(|since| since + EMPTY_TIME)],
        };
        deadlines.into_iter().flatten().min().filter(|_| !self.is_closed())
    }
}

fn push_bounded<T>(queue: &mut VecDeque<T>, item: T, most: usize) {
    if queue.len() >= most {
        queue.pop_front();
    }
    queue.push_back(item);
}

//! What a room's log holds. It is stored in this form: add, never rename.

use protocol::{
    Name,
    room::{Answer, SeatId},
};
use serde::{Deserialize, Serialize};

use super::ShowEvent;
use crate::{Dealt, Millis, Timestamp};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub at: Timestamp,
    pub event: Event,
}

/// `request` is the digest of the request that caused the event.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// In a hosted room `player` is empty: the show knows a seat's devices.
    Joined {
        seat: SeatId,
        player: String,
        name: Name,
    },
    Left {
        seat: SeatId,
    },
    Connected {
        seat: SeatId,
    },
    Dropped {
        seat: SeatId,
    },
    /// A dropped player's grace has run out.
    Lapsed {
        seat: SeatId,
    },
    Stocked(Stock),
    RoundStarted {
        by: Option<(SeatId, u64)>,
    },
    /// `choices` are in the order shown, and empty for a typed answer.
    Opened {
        choices: Vec<String>,
        closes_at: Timestamp,
    },
    Answered {
        seat: SeatId,
        request: u64,
        answer: Given,
    },
    Revealed {
        until: Timestamp,
    },
    RoundEnded {
        until: Timestamp,
    },
    /// Nobody was there for the next round.
    Rested,
    Said {
        seat: SeatId,
        request: u64,
        to: Option<SeatId>,
        text: String,
    },
    /// The room runs again after being out of service for this long.
    Recovered {
        outage: Millis,
    },
    Closed,
    Renamed {
        seat: SeatId,
        name: Name,
    },
    /// In a hosted room: a seat's request, or with `None` the host's, has been carried out.
    Did {
        seat: Option<SeatId>,
        request: u64,
    },
    Show(ShowEvent),
    /// All lines so far are gone, private ones too.
    ChatWiped,
    /// The lines of the chat's oldest span are gone.
    ChatAged,
    /// The clock that has just started could not be shown for this long, and runs that much later.
    Delayed {
        by: Millis,
    },
}

impl Event {
    /// Whether players are owed the whole of a time that begins with it.
    pub fn starts_clock(&self) -> bool {
        use ShowEvent::{ClockStarted, Moved, Paused};
        matches!(
            self,
            Self::Opened { .. }
                | Self::Revealed { .. }
                | Self::RoundEnded { .. }
                | Self::Show(Moved { .. } | ClockStarted | Paused(false))
        )
    }

    /// The names of the pictures and sounds that it brings into the room.
    pub fn media(&self) -> Vec<&String> {
        match self {
            Self::Stocked(stock) => stock.media().collect(),
            Self::Show(ShowEvent::Loaded(game)) => game.media().collect(),
            _ => Vec::new(),
        }
    }
    /// The browser that this gives a seat.
    pub fn seated_player(&self) -> Option<&str> {
        match self {
            Self::Joined { player, .. } | Self::Show(ShowEvent::Manned { device: player, .. })
                if !player.is_empty() =>
            {
                Some(player)
            }
            _ => None,
        }
    }
}

/// An answer with its verdict, which a later judge does not change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Given {
    pub answer: Answer,
    pub right: bool,
    /// A miss that solo would have met with a prompt.
    pub near: bool,
    pub points: u32,
}

/// The questions of one round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stock {
    pub questions: Vec<Dealt>,
    pub source: Source,
    /// The source was used up, so its questions may come again from here on.
    pub recycled: bool,
}

impl Stock {
    pub(super) fn media(&self) -> impl Iterator<Item = &String> {
        self.questions.iter().flat_map(|dealt| dealt.question.media())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Pack {
        title: String,
    },
    OpenTriviaDb,
    /// Its questions as saved earlier, while the service is out of reach.
    SavedPool,
    /// In place of the source that was asked for.
    BuiltIn,
}

//! The hosted part of a room. The room keeps the seats, their presence and the chat; the show keeps
//! who may enter, the quiz being played, and the host's marks.
//!
//! Everything here is stored in a room's snapshot: add fields with defaults, never rename one.

mod apply;
mod class_list;
mod clock;
mod desk;
mod door;
mod event;
mod game;
mod host;
mod marking;
mod pace;
mod play;
mod pupils;
mod report;
mod score;
#[cfg(test)]
mod tests;
mod view;

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use protocol::{
    Percent,
    room::SeatId,
    show::{Door, Settings},
};
use serde::{Deserialize, Serialize};

use self::game::Game;
pub use self::{
    event::ShowEvent,
    game::{Planned, Programme},
    report::{Outcry, Results},
};
use super::{Event, Room, answer::Judges, seats::Seats};
use crate::{Millis, Seed, Timestamp};

/// A hosted room in which nothing has happened for this long closes.
const IDLE_TIME: Millis = Millis::seconds(24 * 60 * 60);
const ORGANISERS_IDLE_TIME: Millis = Millis::seconds(7 * 24 * 60 * 60);

const SCREEN_KEY_CHARS: usize = 16;

/// A browser, and the organiser who is signed in on it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Caller {
    pub player: String,
    pub organiser: Option<i64>,
}

impl Caller {
    /// The organiser if there is one, or else the browser.
    pub fn key(&self) -> String {
        self.organiser.map_or_else(|| self.player.clone(), |id| id.to_string())
    }
}

/// What a hosted room is opened with.
#[derive(Clone)]
pub struct Opening {
    pub host: Caller,
    pub settings: Settings,
    pub class_list: String,
    pub programme: Programme,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Show {
    host: Caller,
    pin: String,
    settings: Settings,
    locked: bool,
    step: u32,
    search: String,
    members: BTreeMap<SeatId, Member>,
    /// How many members have a device.
    manned: u32,
    devices: BTreeMap<String, SeatId>,
    barred: BTreeSet<String>,
    passes: BTreeMap<String, Pass>,
    codes_made: u64,
    pupils: Vec<Pupil>,
    /// The host's latest.
    pub(super) requests: VecDeque<u64>,
    active_at: Timestamp,
    game: Game,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Member {
    devices: Vec<String>,
    team_code: Option<String>,
    move_code: Option<String>,
    pupil: Option<usize>,
    muted: bool,
    on_paper: bool,
}

/// What a code lets its holder do.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Pass {
    Team(SeatId),
    Move(SeatId),
    Pupil(usize),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pupil {
    name: String,
    code: String,
    extra_percent: Percent,
    seat: Option<SeatId>,
}

/// A show with the parts of its room that it reads.
#[derive(Clone, Copy)]
pub(super) struct Hosted<'a> {
    room: &'a Room,
    show: &'a Show,
    game: &'a Game,
    seats: &'a Seats,
    judges: &'a Judges,
}

impl Room {
    /// Makes a new room a hosted one.
    pub fn with_host(mut self, opening: Opening, pin: String) -> Result<Self, protocol::Refusal> {
        let Opening { host, mut settings, class_list, programme } = opening;
        let (now, lines) = (self.changed_at, class_list::read(&class_list)?);
        settings.class |= !lines.is_empty();
        self.options.filter_profanity |= settings.class;
        self.show = Some(Box::new(Show {
            host,
            pin,
            settings,
            locked: false,
            step: 0,
            search: String::new(),
            members: BTreeMap::new(),
            manned: 0,
            devices: BTreeMap::new(),
            barred: BTreeSet::new(),
            passes: BTreeMap::new(),
            codes_made: 0,
            pupils: Vec::new(),
            requests: VecDeque::new(),
            active_at: now,
            game: Game::new(programme, None, settings, self.seed, now)?,
        }));
        let pupils = self.hosted().map(|hosted| hosted.add_pupils(lines)).transpose()?;
        for event in pupils.into_iter().flatten() {
            self.apply(&super::Entry { at: now, event }, &mut Vec::new());
        }
        Ok(self)
    }

    pub(super) fn hosted(&self) -> Option<Hosted<'_>> {
        let show = self.show.as_deref()?;
        Some(Hosted {
            room: self,
            show,
            game: &show.game,
            seats: &self.seats,
            judges: &self.judges,
        })
    }

    pub fn show(&self) -> Option<&Show> {
        self.show.as_deref()
    }

    /// The secret in the host's link to the big screen.
    pub fn screen_key(&self) -> String {
        crate::names::draw_code(&mut generator(self.seed, Purpose::Screen, 0), SCREEN_KEY_CHARS)
    }
}

impl Show {
    pub fn pin(&self) -> &str {
        &self.pin
    }

    pub fn host(&self) -> &Caller {
        &self.host
    }

    /// An organiser's room goes with their account, to any device; another's with the browser.
    pub fn is_host(&self, caller: &Caller) -> bool {
        match self.host.organiser {
            Some(_) => self.host.organiser == caller.organiser,
            None => self.host.player == caller.player,
        }
    }

    pub fn door(&self) -> Door {
        Door {
            title: self.game.title.clone(),
            teams: self.settings.teams,
            needs_code: !self.pupils.is_empty(),
        }
    }

    /// Whether anyone who knows of the room may watch it, as they could by joining.
    pub fn is_open_to_all(&self) -> bool {
        !self.locked && self.pupils.is_empty()
    }

    pub(super) fn media(&self) -> impl Iterator<Item = &String> {
        self.game.media()
    }

    pub fn is_between_quizzes(&self) -> bool {
        matches!(self.game.step(), game::Step::Lobby | game::Step::Podium)
    }

    pub(super) fn seat_of(&self, device: &str) -> Option<SeatId> {
        self.devices.get(device).copied()
    }

    fn idle_at(&self) -> Timestamp {
        self.active_at
            + if self.host.organiser.is_some() { ORGANISERS_IDLE_TIME } else { IDLE_TIME }
    }
}

impl From<ShowEvent> for Event {
    fn from(event: ShowEvent) -> Self {
        Self::Show(event)
    }
}

/// Keeps the seed's uses in a show apart.
#[derive(Clone, Copy)]
enum Purpose {
    Choices = 1,
    Code = 2,
    Order = 3,
    Screen = 4,
}

fn generator(seed: Seed, purpose: Purpose, number: u64) -> rand_chacha::ChaCha8Rng {
    seed.generator((purpose as u64) << 56 | number)
}

//! Who is in a room. Every change costs the same however many there are, except ranking them.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet, HashMap, VecDeque},
};

use protocol::{
    Name,
    room::{ChatLine, Row, SeatId},
};
use serde::{Deserialize, Serialize};

use crate::Timestamp;

/// More than a client can have under way within its rate limit.
pub const REMEMBERED_REQUESTS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    Online,
    /// Still waited for.
    Dropped {
        until: Timestamp,
    },
    Away {
        since: Timestamp,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    pub player: String,
    pub name: Name,
    presence: Presence,
    pub score: u32,
    pub wins: u32,
    pub private_chat: VecDeque<ChatLine>,
    requests: VecDeque<u64>,
}

impl Seat {
    pub fn presence(&self) -> Presence {
        self.presence
    }

    pub fn is_waited_for(&self) -> bool {
        !matches!(self.presence, Presence::Away { .. })
    }

    pub fn has_done(&self, request: u64) -> bool {
        self.requests.contains(&request)
    }

    pub fn remember(&mut self, request: u64) {
        super::push_bounded(&mut self.requests, request, REMEMBERED_REQUESTS);
    }
}

/// Only the seats are stored; the indexes are rebuilt from them.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(from = "Vec<(SeatId, Seat)>")]
pub struct Seats {
    seats: BTreeMap<SeatId, Seat>,
    by_name: HashMap<String, SeatId>,
    by_player: HashMap<String, SeatId>,
    by_score: BTreeSet<(Reverse<u32>, SeatId)>,
    /// How many seats have each score. A round has few scores, so a rank is a short sum.
    level_with: BTreeMap<u32, u32>,
    graces: BTreeSet<(Timestamp, SeatId)>,
    waited_for: u32,
}

impl Serialize for Seats {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(&self.seats)
    }
}

impl From<Vec<(SeatId, Seat)>> for Seats {
    fn from(stored: Vec<(SeatId, Seat)>) -> Self {
        let mut seats = Self::default();
        for (id, seat) in stored {
            seats.insert(id, seat);
        }
        seats
    }
}

impl Seats {
    pub fn len(&self) -> usize {
        self.seats.len()
    }

    pub fn waited_for(&self) -> u32 {
        self.waited_for
    }

    pub fn get(&self, id: SeatId) -> Option<&Seat> {
        self.seats.get(&id)
    }

    pub fn get_mut(&mut self, id: SeatId) -> Option<&mut Seat> {
        self.seats.get_mut(&id)
    }

    pub fn named(&self, name: &Name) -> Option<SeatId> {
        self.by_name.get(&name.key()).copied()
    }

    pub fn of_player(&self, player: &str) -> Option<SeatId> {
        self.by_player.get(player).copied()
    }

    /// From the first place to the last.
    pub fn ranked(&self) -> impl Iterator<Item = (SeatId, &Seat)> {
        self.by_score.iter().map(|(_, id)| (*id, &self.seats[id]))
    }

    /// Equal scores share a rank.
    pub fn row(&self, id: SeatId) -> Option<Row> {
        let seat = self.seats.get(&id)?;
        let above: u32 = self.level_with.range(seat.score + 1..).map(|(_, count)| count).sum();
        let (name, away) = (seat.name.to_string(), !seat.is_waited_for());
        Some(Row { seat: id, name, rank: above + 1, score: seat.score, wins: seat.wins, away })
    }

    /// The grace that ends first.
    pub fn next_lapse(&self) -> Option<(Timestamp, SeatId)> {
        self.graces.first().copied()
    }

    pub fn add(&mut self, id: SeatId, player: String, name: Name, presence: Presence) {
        let (private_chat, requests) = Default::default();
        self.insert(id, Seat { player, name, presence, score: 0, wins: 0, private_chat, requests });
    }

    fn insert(&mut self, id: SeatId, seat: Seat) {
        self.by_name.insert(seat.name.key(), id);
        if !seat.player.is_empty() {
            self.by_player.insert(seat.player.clone(), id);
        }
        self.by_score.insert((Reverse(seat.score), id));
        *self.level_with.entry(seat.score).or_default() += 1;
        if let Presence::Dropped { until } = seat.presence {
            self.graces.insert((until, id));
        }
        self.waited_for += u32::from(seat.is_waited_for());
        self.seats.insert(id, seat);
    }

    pub fn remove(&mut self, id: SeatId) -> Option<Seat> {
        let seat = self.seats.remove(&id)?;
        self.by_name.remove(&seat.name.key());
        self.by_player.remove(&seat.player);
        self.by_score.remove(&(Reverse(seat.score), id));
        self.level_with.entry(seat.score).and_modify(|count| *count -= 1);
        self.level_with.retain(|_, count| *count > 0);
        if let Presence::Dropped { until } = seat.presence {
            self.graces.remove(&(until, id));
        }
        self.waited_for -= u32::from(seat.is_waited_for());
        if self.seats.is_empty() {
            *self = Self::default();
        }
        Some(seat)
    }

    pub fn set_presence(&mut self, id: SeatId, presence: Presence) {
        let Some(seat) = self.seats.get_mut(&id) else { return };
        if let Presence::Dropped { until } = seat.presence {
            self.graces.remove(&(until, id));
        }
        if let Presence::Dropped { until } = presence {
            self.graces.insert((until, id));
        }
        self.waited_for -= u32::from(seat.is_waited_for());
        seat.presence = presence;
        self.waited_for += u32::from(seat.is_waited_for());
    }

    pub fn retain_private_chat(&mut self, is_kept: impl Fn(&ChatLine) -> bool) {
        self.seats.values_mut().for_each(|seat| seat.private_chat.retain(&is_kept));
    }

    pub fn rename(&mut self, id: SeatId, name: Name) {
        if let Some(seat) = self.remove(id) {
            self.insert(id, Seat { name, ..seat });
        }
    }

    /// Changes every seat's score or wins.
    pub fn rescore(&mut self, mut change: impl FnMut(SeatId, &mut Seat)) {
        self.level_with.clear();
        for (id, seat) in &mut self.seats {
            change(*id, seat);
            *self.level_with.entry(seat.score).or_default() += 1;
        }
        self.by_score = self.seats.iter().map(|(id, seat)| (Reverse(seat.score), *id)).collect();
    }
}

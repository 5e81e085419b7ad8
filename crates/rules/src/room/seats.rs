//! Who is in a room. Every change costs the same however many there are, except ranking them.

use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};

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
    pub rank: u32,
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

    pub fn row(&self, seat: SeatId) -> Row {
        let (name, away) = (self.name.to_string(), !self.is_waited_for());
        Row { seat, name, rank: self.rank, score: self.score, wins: self.wins, away }
    }
}

/// Only the seats are stored; the indexes are rebuilt from them.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(from = "Vec<(SeatId, Seat)>")]
pub struct Seats {
    seats: BTreeMap<SeatId, Seat>,
    by_name: HashMap<String, SeatId>,
    by_player: HashMap<String, SeatId>,
    by_rank: BTreeSet<(u32, SeatId)>,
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
        self.by_rank.iter().map(|(_, id)| (*id, &self.seats[id]))
    }

    /// The grace that ends first.
    pub fn next_lapse(&self) -> Option<(Timestamp, SeatId)> {
        self.graces.first().copied()
    }

    pub fn add(&mut self, id: SeatId, player: String, name: Name, presence: Presence) {
        let last = self.by_rank.last().map(|(_, id)| &self.seats[id]);
        let rank =
            last.filter(|last| last.score == 0).map_or(self.len() as u32 + 1, |last| last.rank);
        let (private_chat, requests) = Default::default();
        self.insert(
            id,
            Seat { player, name, presence, score: 0, rank, wins: 0, private_chat, requests },
        );
    }

    fn insert(&mut self, id: SeatId, seat: Seat) {
        self.by_name.insert(seat.name.key(), id);
        if !seat.player.is_empty() {
            self.by_player.insert(seat.player.clone(), id);
        }
        self.by_rank.insert((seat.rank, id));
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
        self.by_rank.remove(&(seat.rank, id));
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

    pub fn wipe_private_chat(&mut self) {
        self.seats.values_mut().for_each(|seat| seat.private_chat.clear());
    }

    pub fn rename(&mut self, id: SeatId, name: Name) {
        if let Some(seat) = self.remove(id) {
            self.insert(id, Seat { name, ..seat });
        }
    }

    /// Changes every seat's score or wins, then ranks them; equal scores share a rank.
    pub fn rescore(&mut self, mut change: impl FnMut(SeatId, &mut Seat)) {
        let mut order: Vec<(SeatId, &mut Seat)> =
            self.seats.iter_mut().map(|(id, seat)| (*id, seat)).collect();
        for (id, seat) in &mut order {
            change(*id, seat);
        }
        order.sort_by_key(|(_, seat)| std::cmp::Reverse(seat.score));
        let mut above = (0, None);
        for (place, (_, seat)) in (1..).zip(&mut order) {
            if above.1 != Some(seat.score) {
                above = (place, Some(seat.score));
            }
            seat.rank = above.0;
        }
        self.by_rank = order.iter().map(|(id, seat)| (seat.rank, *id)).collect();
    }
}

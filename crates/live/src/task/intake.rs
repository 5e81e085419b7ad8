//! Which address each seat of a room was taken from.

use std::{collections::BTreeMap, net::IpAddr};

use protocol::{Refusal, room::SeatId};

use crate::{
    Rooms,
    share::{Held, Share, Tally},
};

const IN_A_ROOM: Share = Share { of: "seats in this game", floor: 10_000, times: 6 };
/// Seats outlast their sockets, so they need a bound of their own.
const ON_A_NODE: Share = Share { of: "seats", floor: 50_000, times: 0 };

#[derive(Default)]
pub struct Intake {
    here: Tally<IpAddr>,
    seats: BTreeMap<SeatId, [Held<IpAddr>; 2]>,
}

impl Intake {
    pub fn check(&self, rooms: &Rooms, address: IpAddr, players: usize) -> Result<(), Refusal> {
        let free = (rooms.setup.max_players as usize).saturating_sub(players);
        IN_A_ROOM.check(address, self.here.of(&address), free)?;
        ON_A_NODE.check(address, rooms.seats_by_address.of(&address), 0)
    }

    pub fn add(&mut self, rooms: &Rooms, address: IpAddr, seat: SeatId) {
        self.seats.insert(seat, [self.here.add(address), rooms.seats_by_address.add(address)]);
    }

    pub fn remove(&mut self, seat: SeatId) {
        self.seats.remove(&seat);
    }
}

//! Bounds a node's sockets, and each address's share of them.

use std::{
    collections::BTreeMap,
    net::IpAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use protocol::{Code, Refusal, phrase};
use tokio_util::sync::CancellationToken;

use crate::share::{Held, Share, Tally, log_refusal};

const SHARE: Share = Share { of: "sockets", floor: 100, times: 4 };

/// A hunt's pages also fetch unasked, so their sockets give way to those of a higher standing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Onlooker,
    TeamMember,
    /// In a room. These are let in a tenth past the limit, so that someone whose old socket has not
    /// yet timed out can come back.
    Player,
    /// Past any limit.
    Organiser,
}

type Key = (Standing, IpAddr, u64);

#[derive(Default)]
struct Places {
    open: usize,
    last: u64,
    /// Those that can be made to give way.
    yielding: BTreeMap<Key, (CancellationToken, Held<IpAddr>)>,
}

pub struct Gate {
    limit: usize,
    by_address: Tally<IpAddr>,
    places: Mutex<Places>,
}

/// Taken until it is dropped.
pub struct Place {
    gate: Arc<Gate>,
    tenure: Tenure,
}

enum Tenure {
    Firm { _held: Held<IpAddr> },
    Yielding(Key),
}

impl Gate {
    pub fn new(limit: usize) -> Arc<Self> {
        Arc::new(Self { limit, by_address: Tally::default(), places: Mutex::default() })
    }

    fn places(&self) -> MutexGuard<'_, Places> {
        self.places.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn open(&self) -> usize {
        self.places().open
    }

    /// The socket that must give way for this one, if one must.
    fn make_room(
        &self,
        places: &Places,
        address: IpAddr,
        standing: Standing,
        limit: usize,
    ) -> Result<Option<Key>, Refusal> {
        let (held, free) = (self.by_address.of(&address), limit.saturating_sub(places.open));
        let has_its_share = !SHARE.allows_more(held, free.max(1));
        if free > 0 && !has_its_share {
            return Ok(None);
        }
        let own = [Standing::Onlooker, Standing::TeamMember].into_iter().filter_map(|lower| {
            places.yielding.range((lower, address, 0)..=(lower, address, u64::MAX)).next_back()
        });
        let any = places.yielding.first_key_value().filter(|_| !has_its_share);
        match own.chain(any).find(|(key, _)| key.0 < standing) {
            Some((key, _)) => Ok(Some(*key)),
            None if free > 0 => SHARE.check(address, held, free).map(|()| None),
            None => {
                log_refusal("sockets, as the server is full", address);
                Err(Refusal::new(Code::Full, phrase!(this_server_is_full_it_takes)))
            }
        }
    }

    /// Whether there is room for one more player from this address.
    pub fn takes_newcomer(&self, address: IpAddr) -> Result<(), Refusal> {
        self.make_room(&self.places(), address, Standing::Player, self.limit).map(drop)
    }

    /// A socket below a player's standing must close when `evicted` is cancelled.
    pub fn enter(
        self: &Arc<Self>,
        address: IpAddr,
        standing: Standing,
        evicted: Option<&CancellationToken>,
    ) -> Result<Place, Refusal> {
        let mut places = self.places();
        let reserve = if standing == Standing::Player { self.limit.div_ceil(10) } else { 0 };
        if standing != Standing::Organiser
            && let Some(key) = self.make_room(&places, address, standing, self.limit + reserve)?
            && let Some((evicted, _)) = places.yielding.remove(&key)
        {
            evicted.cancel();
            places.open -= 1;
        }
        (places.open, places.last) = (places.open + 1, places.last + 1);
        let (key, held) = ((standing, address, places.last), self.by_address.add(address));
        let tenure = match evicted.filter(|_| standing < Standing::Player) {
            Some(evicted) => {
                places.yielding.insert(key, (evicted.clone(), held));
                Tenure::Yielding(key)
            }
            None => Tenure::Firm { _held: held },
        };
        Ok(Place { gate: Arc::clone(self), tenure })
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut places = self.gate.places();
        let was_counted = match &self.tenure {
            Tenure::Firm { .. } => true,
            Tenure::Yielding(key) => places.yielding.remove(key).is_some(),
        };
        places.open -= usize::from(was_counted);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(last: u8) -> IpAddr {
        [192, 0, 2, last].into()
    }

    fn fill(gate: &Arc<Gate>, from: IpAddr, standing: Standing) -> Vec<(Place, CancellationToken)> {
        let enter = || {
            let evicted = CancellationToken::new();
            Some((gate.enter(from, standing, Some(&evicted)).ok()?, evicted))
        };
        std::iter::from_fn(enter).collect()
    }

    #[test]
    fn a_hall_fits_behind_one_address_and_leaves_room_for_others() {
        let gate = Gate::new(15_000);
        let hall = fill(&gate, address(1), Standing::Player);
        assert_eq!(hall.len(), 13_200);
        assert_eq!(gate.takes_newcomer(address(1)).unwrap_err().code, Code::Full);
        assert!(gate.takes_newcomer(address(2)).is_ok());
        assert!(gate.enter(address(1), Standing::Organiser, None).is_ok());
        drop(hall);
        assert_eq!((gate.open(), gate.by_address.of(&address(1))), (0, 0));
    }

    #[test]
    fn onlookers_give_way_to_players_and_teams_from_their_own_address() {
        let gate = Gate::new(15_000);
        let onlookers = fill(&gate, address(1), Standing::Onlooker);
        assert_eq!(onlookers.len(), 12_000);
        assert!(gate.takes_newcomer(address(1)).is_ok());
        let member = gate.enter(address(1), Standing::TeamMember, Some(&CancellationToken::new()));
        assert!(member.is_ok());
        assert_eq!(onlookers.iter().filter(|(_, evicted)| evicted.is_cancelled()).count(), 1);
        let players = fill(&gate, address(1), Standing::Player);
        drop((onlookers, member));
        assert_eq!((players.len(), gate.open()), (13_200, 13_200));
    }
}

use std::{net::IpAddr, num::NonZeroU32};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use protocol::{Code, Refusal};
use store::secret::Player;

const fn quota(burst: u32, per_second: u32) -> Quota {
    let (burst, per_second) =
        (NonZeroU32::new(burst).unwrap(), NonZeroU32::new(per_second).unwrap());
    Quota::per_second(per_second).allow_burst(burst)
}

const ACTIONS: Quota = quota(20, 5);
/// Apart from actions, so that a chatty player can still answer.
const CHAT: Quota = quota(10, 1);
/// A whole class, or a stadium, can share one address.
const ARRIVALS: Quota = quota(50_000, 500);

pub struct Throttle {
    players: DefaultKeyedRateLimiter<Player>,
    chatters: DefaultKeyedRateLimiter<Player>,
    addresses: DefaultKeyedRateLimiter<IpAddr>,
}

impl Default for Throttle {
    fn default() -> Self {
        Self { players: RateLimiter::keyed(ACTIONS), chatters: RateLimiter::keyed(CHAT), addresses: RateLimiter::keyed(ARRIVALS) }
    }
}

impl Throttle {
    pub fn action(&self, player: &Player) -> Result<(), Refusal> {
        self.players.check_key(player).map_err(|_| slow_down())
    }

    pub fn chat(&self, player: &Player) -> Result<(), Refusal> {
        self.chatters.check_key(player).map_err(|_| slow_down())
    }

    pub fn arrival(&self, address: IpAddr) -> Result<(), Refusal> {
        self.addresses
            .check_key(&address)
            .map_err(|_| slow_down())
    }

    /// Forgets those whose allowance is whole again.
    pub fn tidy(&self) {
        self.players.retain_recent();
        self.players.shrink_to_fit();
        self.chatters.retain_recent();
        self.addresses.retain_recent();
    }
}

fn slow_down() -> Refusal {
    Refusal::from(Code::RateLimited).with_wait(1)
}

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
/// A wait of a few seconds at most, so that guessing is slow and no account is ever locked.
const SIGN_INS: Quota =
    Quota::per_minute(NonZeroU32::new(15).unwrap()).allow_burst(NonZeroU32::new(8).unwrap());
/// Each try costs a password hash, whatever name it is for.
const STRANGERS_SIGN_INS: Quota = quota(100, 2);
/// A whole class, or a stadium, can share one address.
const ARRIVALS: Quota = quota(50_000, 500);

pub struct Throttle {
    players: DefaultKeyedRateLimiter<Player>,
    chatters: DefaultKeyedRateLimiter<Player>,
    addresses: DefaultKeyedRateLimiter<IpAddr>,
    sign_ins: DefaultKeyedRateLimiter<(String, String)>,
    strangers: DefaultKeyedRateLimiter<IpAddr>,
}

impl Default for Throttle {
    fn default() -> Self {
        Self {
            players: RateLimiter::keyed(ACTIONS),
            chatters: RateLimiter::keyed(CHAT),
            addresses: RateLimiter::keyed(ARRIVALS),
            sign_ins: RateLimiter::keyed(SIGN_INS),
            strangers: RateLimiter::keyed(STRANGERS_SIGN_INS),
        }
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
        self.addresses.check_key(&address).map_err(|_| slow_down())
    }

    /// A browser that has signed in to the account before is `known`, and has its own allowance.
    pub fn sign_in(
        &self,
        account: String,
        address: IpAddr,
        known: Option<&Player>,
    ) -> Result<(), Refusal> {
        let asker =
            known.map_or_else(|| address.to_string(), |browser| browser.as_str().to_owned());
        let allowed = (known.is_some() || self.strangers.check_key(&address).is_ok())
            && self.sign_ins.check_key(&(account, asker)).is_ok();
        allowed.then_some(()).ok_or_else(|| {
            Refusal::new(Code::RateLimited, "Too many tries. Wait a few seconds, then try again.")
                .with_wait(4)
        })
    }

    /// Forgets those whose allowance is whole again.
    pub fn tidy(&self) {
        self.players.retain_recent();
        self.players.shrink_to_fit();
        self.chatters.retain_recent();
        self.addresses.retain_recent();
        self.sign_ins.retain_recent();
        self.strangers.retain_recent();
    }
}

fn slow_down() -> Refusal {
    Refusal::from(Code::RateLimited).with_wait(1)
}

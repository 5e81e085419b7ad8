use std::{
    collections::HashMap,
    net::IpAddr,
    num::NonZeroU32,
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use protocol::{Code, Refusal, phrase};
use store::secret::Player;

use crate::share::log_refusal;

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

/// Wrong PINs and codes. A hall's slips of the thumb fit; its QR code needs no PIN at all.
const PLAYERS_MISSES: Quota =
    Quota::per_minute(NonZeroU32::new(12).unwrap()).allow_burst(NonZeroU32::new(10).unwrap());
const ADDRESSES_MISSES: Quota =
    Quota::per_minute(NonZeroU32::new(60).unwrap()).allow_burst(NonZeroU32::new(120).unwrap());
const MISSES: [Code; 4] =
    [Code::UnknownGame, Code::UnknownCode, Code::UnknownTeam, Code::BadEntryCode];
const LOCK_OUT: Duration = Duration::from_secs(5);
/// A hosted room stays open for a day, so one address must not fill the server with them.
const OPENINGS: Quota =
    Quota::per_hour(NonZeroU32::new(60).unwrap()).allow_burst(NonZeroU32::new(200).unwrap());

pub struct Throttle {
    players: DefaultKeyedRateLimiter<Player>,
    chatters: DefaultKeyedRateLimiter<Player>,
    addresses: DefaultKeyedRateLimiter<IpAddr>,
    sign_ins: DefaultKeyedRateLimiter<(String, String)>,
    strangers: DefaultKeyedRateLimiter<IpAddr>,
    players_misses: DefaultKeyedRateLimiter<Player>,
    addresses_misses: DefaultKeyedRateLimiter<IpAddr>,
    /// Players and addresses that may not guess until then, not even rightly.
    locked_out: Mutex<HashMap<String, Instant>>,
    openings: DefaultKeyedRateLimiter<IpAddr>,
}

impl Default for Throttle {
    fn default() -> Self {
        Self {
            players: RateLimiter::keyed(ACTIONS),
            chatters: RateLimiter::keyed(CHAT),
            addresses: RateLimiter::keyed(ARRIVALS),
            sign_ins: RateLimiter::keyed(SIGN_INS),
            strangers: RateLimiter::keyed(STRANGERS_SIGN_INS),
            players_misses: RateLimiter::keyed(PLAYERS_MISSES),
            addresses_misses: RateLimiter::keyed(ADDRESSES_MISSES),
            locked_out: Mutex::default(),
            openings: RateLimiter::keyed(OPENINGS),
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
        self.addresses.check_key(&address).map_err(|_| {
            log_refusal("requests", address);
            slow_down()
        })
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
            Refusal::new(Code::RateLimited, phrase!(too_many_tries_wait_a_few)).with_wait(4)
        })
    }

    pub fn opening(&self, address: IpAddr) -> Result<(), Refusal> {
        self.openings.check_key(&address).map_err(|_| {
            log_refusal("hosted rooms", address);
            Refusal::new(Code::RateLimited, phrase!(too_many_rooms_were_opened_from)).with_wait(60)
        })
    }

    fn locked_out(&self) -> MutexGuard<'_, HashMap<String, Instant>> {
        self.locked_out.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs a try at a PIN or a code, unless there have been too many wrong ones.
    pub async fn guess<T>(
        &self,
        player: &Player,
        address: IpAddr,
        attempt: impl Future<Output = Result<T, Refusal>>,
    ) -> Result<T, Refusal> {
        let keys = [player.as_str().to_owned(), address.to_string()];
        let check = || {
            let is_barred = keys
                .iter()
                .any(|key| self.locked_out().get(key).is_some_and(|until| *until > Instant::now()));
            let refusal = || {
                Refusal::new(Code::RateLimited, phrase!(too_many_wrong_pins_or_codes))
                    .with_wait(LOCK_OUT.as_secs() as u32)
            };
            if is_barred { Err(refusal()) } else { Ok(()) }
        };
        check()?;
        let result = attempt.await;
        // Again, or tries that are sent all at once would each be told their result.
        check()?;
        if result.as_ref().is_err_and(|refusal| MISSES.contains(&refusal.code)) {
            let spent = [
                self.players_misses.check_key(player).is_err(),
                self.addresses_misses.check_key(&address).is_err(),
            ];
            self.locked_out().extend(
                keys.into_iter()
                    .zip(spent)
                    .filter(|(_, spent)| *spent)
                    .map(|(key, _)| (key, Instant::now() + LOCK_OUT)),
            );
        }
        result
    }

    /// Forgets those whose allowance is whole again.
    pub fn tidy(&self) {
        self.players.retain_recent();
        self.players.shrink_to_fit();
        self.chatters.retain_recent();
        self.addresses.retain_recent();
        self.sign_ins.retain_recent();
        self.strangers.retain_recent();
        self.players_misses.retain_recent();
        self.addresses_misses.retain_recent();
        self.openings.retain_recent();
        self.locked_out().retain(|_, until| *until > Instant::now());
    }
}

fn slow_down() -> Refusal {
    Refusal::from(Code::RateLimited).with_wait(1)
}

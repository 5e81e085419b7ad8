//! Keeps one address from taking all of anything, and still lets a hall behind one address in.

use std::{
    collections::{HashMap, hash_map::Entry},
    hash::Hash,
    net::IpAddr,
    sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError},
};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use protocol::{Code, Refusal, phrase};

/// How much of something one address may hold: `times` as much as is still free, or else `floor`.
/// So each address leaves some for the next.
pub struct Share {
    pub of: &'static str,
    pub floor: usize,
    pub times: usize,
}

impl Share {
    pub fn allows_more(&self, held: usize, free: usize) -> bool {
        held < self.floor.max(self.times.saturating_mul(free))
    }

    pub fn check(&self, address: IpAddr, held: usize, free: usize) -> Result<(), Refusal> {
        if self.allows_more(held, free) {
            return Ok(());
        }
        log_refusal(self.of, address);
        let message = phrase!(this_is_full_for_your_network, things = self.of);
        Err(Refusal::new(Code::Full, message))
    }
}

/// Tells the operator, at most once a minute for each thing.
pub fn log_refusal(of: &'static str, address: IpAddr) {
    static LINES: LazyLock<DefaultKeyedRateLimiter<&str>> =
        LazyLock::new(|| RateLimiter::keyed(Quota::per_minute(std::num::NonZeroU32::MIN)));
    if LINES.check_key(&of).is_ok() {
        tracing::warn!(%address, "an address is refused more {of}");
    }
}

/// Counts what each key holds.
pub struct Tally<K>(Arc<Mutex<HashMap<K, usize>>>);

/// Counts until it is dropped.
pub struct Held<K: Hash + Eq + Clone>(Tally<K>, K);

impl<K> Default for Tally<K> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<K: Hash + Eq + Clone> Tally<K> {
    fn counts(&self) -> MutexGuard<'_, HashMap<K, usize>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn of(&self, key: &K) -> usize {
        self.counts().get(key).copied().unwrap_or(0)
    }

    pub fn add(&self, key: K) -> Held<K> {
        *self.counts().entry(key.clone()).or_default() += 1;
        Held(Self(Arc::clone(&self.0)), key)
    }
}

impl<K: Hash + Eq + Clone> Drop for Held<K> {
    fn drop(&mut self) {
        if let Entry::Occupied(mut count) = self.0.counts().entry(self.1.clone()) {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }
}

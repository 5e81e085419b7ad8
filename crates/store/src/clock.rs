use std::{
    collections::BTreeSet,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicI64, Ordering},
    },
    time::{SystemTime, UNIX_EPOCH},
};

use rules::{Millis, Timestamp};

/// The wall clock that stored deadlines are measured on. Tests move it forward instead of sleeping.
#[derive(Clone, Debug, Default)]
pub struct Clock {
    ahead: Arc<AtomicI64>,
    /// When each action that is under way arrived, with a number to tell equal times apart.
    under_way: Arc<Mutex<BTreeSet<(Timestamp, usize)>>>,
}

/// An action on its way to the database. While it lives, [`Clock::settled`] waits for it.
pub struct Arrival {
    clock: Clock,
    pub at: Timestamp,
    number: usize,
}

impl Drop for Arrival {
    fn drop(&mut self) {
        self.clock.under_way().remove(&(self.at, self.number));
    }
}

impl Clock {
    pub fn now(&self) -> Timestamp {
        let since = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        Timestamp(
            i64::try_from(since.as_millis()).unwrap_or(0) + self.ahead.load(Ordering::Relaxed),
        )
    }

    fn under_way(&self) -> MutexGuard<'_, BTreeSet<(Timestamp, usize)>> {
        self.under_way.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn arrive(&self) -> Arrival {
        let (mut under_way, at) = (self.under_way(), self.now());
        let number = (0..).find(|number| under_way.insert((at, *number))).unwrap_or_default();
        Arrival { clock: self.clone(), at, number }
    }

    /// The time up to which every action has been served, so that a deadline before it is final.
    pub fn settled(&self) -> Timestamp {
        self.under_way().first().map_or_else(|| self.now(), |(at, _)| *at)
    }

    pub fn advance(&self, by: Millis) {
        self.ahead.fetch_add(by.0, Ordering::Relaxed);
    }
}

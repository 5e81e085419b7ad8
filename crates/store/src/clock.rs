use std::{
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering},
    },
    time::{SystemTime, UNIX_EPOCH},
};

use rules::{Millis, Timestamp};

/// The wall clock that stored deadlines are measured on. Tests move it forward instead of sleeping.
#[derive(Clone, Debug, Default)]
pub struct Clock {
    ahead: Arc<AtomicI64>,
}

impl Clock {
    pub fn now(&self) -> Timestamp {
        let since = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        Timestamp(
            i64::try_from(since.as_millis()).unwrap_or(0) + self.ahead.load(Ordering::Relaxed),
        )
    }

    pub fn advance(&self, by: Millis) {
        self.ahead.fetch_add(by.0, Ordering::Relaxed);
    }
}

use std::sync::Arc;

use protocol::{Code, Refusal};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// Bounds a node's sockets. Newcomers are turned away at the limit, but sockets only a tenth above
/// it, so that someone inside whose old socket has not yet timed out can still come back.
#[derive(Clone)]
pub struct Gate {
    free: Arc<Semaphore>,
    reserve: usize,
}

fn full() -> Refusal {
    Refusal::new(Code::Full, "This server is full: it takes no more players just now.")
}

impl Gate {
    pub fn new(limit: usize) -> Self {
        let reserve = limit.div_ceil(10);
        Self { free: Arc::new(Semaphore::new(limit + reserve)), reserve }
    }

    pub fn takes_newcomers(&self) -> Result<(), Refusal> {
        if self.free.available_permits() > self.reserve { Ok(()) } else { Err(full()) }
    }

    /// The place is taken until the permit is dropped.
    pub fn enter(&self) -> Result<OwnedSemaphorePermit, Refusal> {
        Arc::clone(&self.free).try_acquire_owned().map_err(|_| full())
    }
}

//! The pause before someone in a room acts.

use std::time::Duration;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use tokio::time::Instant;

pub const LONGEST_THINKING_MS: u64 = 1500;

/// It goes on through a reconnection, or frequent faults would keep anyone from acting.
pub struct Thinking {
    random: ChaCha8Rng,
    until: Option<Instant>,
}

impl Thinking {
    pub fn new(random: ChaCha8Rng) -> Self {
        Self { random, until: None }
    }

    /// Begins a pause unless one is under way, and is true once as it ends.
    pub fn is_over(&mut self, longest_ms: u64) -> bool {
        let now = Instant::now();
        if self.until.is_none() {
            self.until = Some(now + Duration::from_millis(self.random.random_range(0..longest_ms)));
        }
        self.until.take_if(|until| *until <= now).is_some()
    }
}

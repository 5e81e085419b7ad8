//! Whether an answer is known to have reached the server before its clock ran out.
//!
//! When it was written proves nothing: a fault or a busy machine may hold it on the way. So a ping
//! follows it. The server reads a socket in order, and its pong does not wait for the database.

use std::time::Duration;

use tokio::time::Instant;

/// For rounding, and for the server's wall clock against this monotonic one.
const MARGIN: Duration = Duration::from_millis(200);

#[derive(Clone, Copy)]
pub enum Timeliness {
    /// On its way to a question whose clock runs at least until then.
    Racing {
        open_until: Instant,
    },
    Proven,
    Unproven,
}

impl Timeliness {
    /// The pong or the reply has come, so the server had the answer by `now`.
    pub fn note_arrival(&mut self, now: Instant) {
        if let Self::Racing { open_until } = *self {
            *self = if now + MARGIN <= open_until { Self::Proven } else { Self::Unproven };
        }
    }

    pub fn is_proven(self) -> bool {
        matches!(self, Self::Proven)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_first_sign_of_arrival_counts_and_it_needs_a_margin() {
        let start = Instant::now();
        let open_until = start + Duration::from_secs(1);
        for (first_sign, is_proven) in [(start, true), (open_until - MARGIN / 2, false)] {
            let mut timeliness = Timeliness::Racing { open_until };
            timeliness.note_arrival(first_sign);
            timeliness.note_arrival(open_until + Duration::from_secs(2));
            assert_eq!(timeliness.is_proven(), is_proven);
        }
    }
}

//! HTTP requests that are sent again, unchanged, until the server answers them.

use std::time::Duration;

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::time::{Instant, sleep, timeout};

use super::run::Run;
use crate::browser::{Browser, PATIENCE};

/// Within the rate limit on actions.
pub const RETRY: Duration = Duration::from_millis(200);
const REPLY_WAIT: Duration = Duration::from_millis(1500);

/// It grows, so that a server that is merely slow gets its reply through in the end.
pub fn reply_wait(timeouts: u32) -> Duration {
    REPLY_WAIT * (timeouts + 1)
}

/// Refusals after which a browser tries again.
fn is_passing(code: &str) -> bool {
    matches!(code, "unavailable" | "rate_limited")
}

pub async fn post<T: DeserializeOwned>(
    browser: &mut Browser,
    path: &str,
    body: &Value,
    run: &Run,
) -> Result<T> {
    let (give_up, mut timeouts) = (Instant::now() + PATIENCE, 0);
    loop {
        let failure = match timeout(reply_wait(timeouts), browser.try_post::<T>(path, body)).await {
            Ok(Ok(Err(refused))) if is_passing(&refused.code) => anyhow::Error::new(refused),
            Ok(Ok(reply)) => return reply.with_context(|| format!("{path} refused {body}")),
            Ok(Err(error)) => error,
            Err(elapsed) => {
                timeouts += 1;
                anyhow::Error::new(elapsed)
            }
        };
        if Instant::now() > give_up {
            return Err(failure.context(format!("{path} never took {body}")));
        }
        run.report().resent += 1;
        sleep(RETRY).await;
    }
}

pub async fn get<T: DeserializeOwned>(browser: &mut Browser, path: &str) -> Result<T> {
    let give_up = Instant::now() + PATIENCE;
    loop {
        let reply = browser.get::<T>(path).await;
        if reply.is_ok() || Instant::now() > give_up {
            return reply;
        }
        sleep(RETRY).await;
    }
}

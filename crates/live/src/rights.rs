//! Ends a socket when the sign-in, token or share of a hunt that opened it has ended.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
};

use rules::Timestamp;
use store::{Store, accounts::Right};
use tokio_util::sync::CancellationToken;

/// Cancelled when its right has ended.
pub type Watch = Arc<CancellationToken>;

/// Those that this node's sockets rest on.
#[derive(Default)]
pub struct Rights(Mutex<HashMap<Right, Weak<CancellationToken>>>);

impl Rights {
    fn watched(&self) -> MutexGuard<'_, HashMap<Right, Weak<CancellationToken>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn watch(&self, right: Right) -> Watch {
        let mut watched = self.watched();
        let known = watched.entry(right).or_default();
        let watch = known.upgrade().unwrap_or_default();
        *known = Arc::downgrade(&watch);
        watch
    }

    /// Call it after ending a right, and every second for those that end elsewhere.
    pub async fn review(&self, store: &Store, now: Timestamp) -> store::Result<()> {
        self.watched().retain(|_, watch| watch.strong_count() > 0);
        let rights: Vec<Right> = self.watched().keys().cloned().collect();
        if !rights.is_empty() {
            for right in store.ended_rights(&rights, now).await? {
                self.watched()
                    .remove(&right)
                    .and_then(|watch| watch.upgrade())
                    .inspect(|watch| watch.cancel());
            }
        }
        Ok(())
    }
}

/// Never returns if there is no right to watch.
pub(crate) async fn ended(watch: Option<&Watch>) {
    match watch {
        // Boxed, so that a player's socket keeps no room for it.
        Some(watch) => Box::pin(watch.cancelled()).await,
        None => std::future::pending().await,
    }
}

//! Data that follows the server: it is fetched again whenever a socket says that it has changed.

use leptos::{prelude::*, task::spawn_local};
use web_sys::WebSocket;

use super::{
    browser::{every, on_wake, socket_address},
    wire::Wire,
};
use crate::api::Api;

const RECONNECT_MS: u32 = 2000;
/// A socket can die without saying so.
const POLL_MS: u32 = 20_000;

pub struct Followed<T: 'static> {
    pub data: RwSignal<T>,
    /// Whether the last fetch failed.
    pub is_stale: RwSignal<bool>,
    wanted: RwSignal<u32>,
    /// Counts local changes, so that a fetch from before one cannot undo it.
    edits: StoredValue<u32>,
}

impl<T> Clone for Followed<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Followed<T> {}

impl<T: Send + Sync + 'static> Followed<T> {
    pub fn new<F: Future<Output = Api<T>> + 'static>(
        first: T,
        fetch: impl Fn() -> F + 'static,
    ) -> Self {
        let (data, is_stale, wanted, edits) =
            (RwSignal::new(first), RwSignal::new(false), RwSignal::new(0), StoredValue::new(0));
        // One fetch at a time, and one more if a change was announced meanwhile.
        let (fetched, busy) = (StoredValue::new(None), RwSignal::new(false));
        Effect::new(move || {
            let wanted = Some(wanted.get());
            if busy.get() || fetched.get_value() == wanted {
                return;
            }
            fetched.set_value(wanted);
            busy.set(true);
            let (edits_before, reply) = (edits.get_value(), untrack(&fetch));
            spawn_local(async move {
                let reply = reply.await;
                if edits.try_get_value() == Some(edits_before) {
                    is_stale.set(reply.is_err());
                    reply.into_iter().for_each(|reply| data.set(reply.data));
                }
                busy.try_set(false);
            });
        });
        let followed = Self { data, is_stale, wanted, edits };
        every(POLL_MS, move || followed.refresh());
        on_wake(move || followed.refresh());
        followed
    }

    pub fn refresh(self) {
        self.wanted.try_update(|wanted| *wanted += 1);
    }

    /// Shows what a reply has just said, without waiting for the next fetch.
    pub fn edit(self, change: impl FnOnce(&mut T)) {
        self.edits.update_value(|edits| *edits += 1);
        self.data.update(change);
        self.refresh();
    }

    /// Listens at `path`, and anew whenever that changes.
    pub fn listen(self, path: Memo<String>) {
        Effect::new(move || {
            let address = socket_address(&path.get());
            let open =
                move || Wire::open(&address, move |_| self.refresh(), move |_| self.refresh());
            let wire = StoredValue::new_local((open(), open));
            every(RECONNECT_MS, move || {
                wire.try_update_value(|(wire, open)| {
                    if wire
                        .as_ref()
                        .is_none_or(|wire| wire.socket.ready_state() == WebSocket::CLOSED)
                    {
                        *wire = open();
                    }
                });
            });
        });
    }
}

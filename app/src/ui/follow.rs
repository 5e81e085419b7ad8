//! Data that follows the server: it is fetched again whenever a socket says that it has changed.

use leptos::{prelude::*, task::spawn_local};
use protocol::Refusal;

use super::{
    browser::{every, listen, on_wake},
    status::Notice,
    wire::{Event, Wire},
};
use crate::api::Api;

const RECONNECT_MS: u32 = 2000;
/// A socket can die without saying so.
const POLL_MS: u32 = 20_000;

pub struct Followed<T: 'static> {
    pub data: RwSignal<T>,
    /// Why the last fetch failed, if it did.
    refusal: RwSignal<Option<Refusal>>,
    wanted: RwSignal<u32>,
    /// Counts local changes, so that a fetch from before one cannot undo it.
    edits: StoredValue<u32>,
}

fn is_final(refusal: &Refusal) -> bool {
    matches!(refusal.code.http_status(), 401 | 403 | 404)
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
        Self::updating(first, move |_| fetch())
    }

    /// `fetch` is shown the data that the page has, so that it can ask for the changes alone.
    pub fn updating<F: Future<Output = Api<T>> + 'static>(
        first: T,
        fetch: impl Fn(&T) -> F + 'static,
    ) -> Self {
        let (data, refusal, wanted, edits) =
            (RwSignal::new(first), RwSignal::new(None), RwSignal::new(0), StoredValue::new(0));
        // One fetch at a time, and one more if a change was announced meanwhile.
        let (fetched, busy) = (StoredValue::new(None), RwSignal::new(false));
        Effect::new(move || {
            let wanted = Some(wanted.get());
            if busy.get() || fetched.get_value() == wanted {
                return;
            }
            fetched.set_value(wanted);
            busy.set(true);
            let (edits_before, reply) = (edits.get_value(), untrack(|| data.with(&fetch)));
            spawn_local(async move {
                let reply = reply.await;
                if edits.try_get_value() == Some(edits_before) {
                    refusal.set(reply.as_ref().err().map(|refused| refused.0.clone()));
                    reply.into_iter().for_each(|reply| data.set(reply.data));
                }
                busy.try_set(false);
            });
        });
        Effect::new(move |notice: Option<Notice>| {
            let notice = notice.unwrap_or_default();
            match refusal.get() {
                Some(refusal) if is_final(&refusal) => {
                    notice.show(t!(this_page_is_out_of_date_sentence))
                }
                Some(_) => notice.show(t!(you_are_offline_reconnecting)),
                None => notice.hide(),
            }
            notice
        });
        let followed = Self { data, refusal, wanted, edits };
        listen(leptos::ev::offline, move |_| followed.refresh());
        every(POLL_MS, move || followed.refresh());
        on_wake(move || followed.refresh());
        every(RECONNECT_MS, move || {
            if refusal.try_with_untracked(|own| own.as_ref().is_some_and(|own| !is_final(own)))
                == Some(true)
            {
                followed.refresh();
            }
        });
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

    /// Hides a page whose subject is gone, or may no longer be seen. What was typed in it stays.
    pub fn unless_gone(self, page: impl IntoView + 'static) -> AnyView {
        let is_gone = Memo::new(move |_| self.refusal.read().as_ref().is_some_and(is_final));
        let way_on = move || {
            self.refusal.get().filter(is_final).map(|refusal| super::page::failure(refusal, None))
        };
        view! {
            {way_on}
            <div class="contents" hidden=is_gone>
                {page.into_any()}
            </div>
        }
        .into_any()
    }

    /// Listens at `path`, and anew whenever that changes.
    pub fn listen(self, path: Memo<String>) {
        Effect::new(move || {
            let path = path.get();
            let on = move |event| {
                if !matches!(event, Event::Opened) {
                    self.refresh();
                }
            };
            let open = move || Wire::open(path.clone(), true, Box::new(on));
            let wire = StoredValue::new_local((open(), open));
            every(RECONNECT_MS, move || {
                wire.try_update_value(|(wire, open)| {
                    if wire.has_ended() {
                        *wire = open();
                    }
                });
            });
        });
    }
}

use leptos::{prelude::*, task::spawn_local};
use protocol::{Refusal, Reply};

use crate::api::{Api, Refused};

/// Sends a form's requests one at a time, and holds the message of the last refusal.
#[derive(Clone, Copy)]
pub struct Sender {
    pub problem: RwSignal<Option<String>>,
    busy: StoredValue<bool>,
}

impl Sender {
    pub fn new() -> Self {
        Self::showing(RwSignal::default())
    }

    pub fn showing(problem: RwSignal<Option<String>>) -> Self {
        Self { problem, busy: StoredValue::new(false) }
    }

    pub fn is_busy(self) -> bool {
        self.busy.get_value()
    }

    pub fn send<T>(
        self,
        request: impl Future<Output = Api<T>> + 'static,
        done: impl FnOnce(Reply<T>) + 'static,
    ) {
        self.send_or(request, done, |_| {});
    }

    /// Neither `done` nor `refused` runs if the user has left the form meanwhile.
    pub fn send_or<T>(
        self,
        request: impl Future<Output = Api<T>> + 'static,
        done: impl FnOnce(Reply<T>) + 'static,
        refused: impl FnOnce(&Refusal) + 'static,
    ) {
        if self.busy.try_update_value(|busy| std::mem::replace(busy, true)) != Some(false) {
            return;
        }
        self.problem.set(None);
        spawn_local(async move {
            let result = request.await;
            if self.busy.try_set_value(false).is_none() {
                untrack(|| match result {
                    Ok(reply) => done(reply),
                    Err(Refused(refusal)) => {
                        self.problem.set(Some(crate::i18n::reason(&refusal)));
                        refused(&refusal);
                    }
                });
            }
        });
    }
}

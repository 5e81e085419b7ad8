//! How a page sends a command: once for each press, showing that it waits, and why it failed.

use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, task::spawn_local};
use protocol::{Refusal, Reply};
use web_sys::Element;

use super::{browser::each, drafts::Typed, taps::pressed};
use crate::api::{Api, Refused};

pub const BUSY: &str = "aria-busy";
/// The styles put a `.by-control` message under the control that has this.
const FAILED: &str = "data-failed";

pub fn show_waiting(control: Option<&Element>) {
    each(None, "[data-failed]", &mut |own| drop(own.remove_attribute(FAILED)));
    control.map(|control| control.set_attribute(BUSY, "true"));
}

pub fn show_outcome(control: &Element, has_worked: bool) {
    control.remove_attribute(BUSY).ok();
    control.toggle_attribute_with_force(FAILED, !has_worked).ok();
}

/// Sends requests one at a time, and holds the message of the last refusal.
#[derive(Clone, Copy)]
pub struct Sender {
    pub problem: RwSignal<Option<String>>,
    /// How many requests were taken, and how many have ended.
    counts: RwSignal<(u32, u32)>,
    queues: bool,
}

/// A request that has been taken, with the button that was pressed for it.
struct Turn {
    number: u32,
    counts: ArcRwSignal<(u32, u32)>,
    control: Option<Element>,
    /// The form that is being sent. A button with `data-keeps-drafts` only tries it out.
    typed: Typed,
}

impl Turn {
    async fn come(&self) {
        while self.counts.get_untracked().1 != self.number {
            TimeoutFuture::new(50).await;
        }
    }

    fn end(self, has_worked: bool) {
        self.control.inspect(|control| show_outcome(control, has_worked));
        if has_worked {
            self.typed.forget();
        }
        self.counts.write().1 += 1;
    }
}

impl Sender {
    /// It ignores a request while another is under way.
    pub fn new() -> Self {
        Self::showing(RwSignal::default())
    }

    /// For many controls: it ignores only one that is waiting, and the others take their turns.
    pub fn in_turn() -> Self {
        Self { queues: true, ..Self::new() }
    }

    pub fn showing(problem: RwSignal<Option<String>>) -> Self {
        Self { problem, counts: RwSignal::default(), queues: false }
    }

    /// One that takes its turns with this one, but holds its own refusals.
    pub fn with_own_problem(self) -> Self {
        Self { problem: RwSignal::default(), ..self }
    }

    /// For what the page itself refuses to send.
    pub fn refuse(self, problem: String) {
        show_waiting(None);
        pressed().inspect(|control| show_outcome(control, false));
        self.problem.set(Some(problem));
    }

    pub fn is_busy(self) -> bool {
        self.counts.try_get().is_some_and(|(taken, ended)| taken != ended)
    }

    fn take(self) -> Option<Turn> {
        let (control, (number, ended)) = (pressed(), self.counts.try_get_untracked()?);
        if (number != ended && !self.queues)
            || control.as_ref().is_some_and(|control| control.has_attribute(BUSY))
        {
            return None;
        }
        show_waiting(control.as_ref());
        let sending = control
            .as_ref()
            .filter(|control| control.matches("[type=button], [data-keeps-drafts]") == Ok(false));
        let form = sending.and_then(|control| control.closest("form").ok()?);
        self.counts.write().0 += 1;
        self.problem.set(None);
        Some(Turn {
            number,
            counts: self.counts.into(),
            control,
            typed: form.as_ref().map(Typed::within).unwrap_or_default(),
        })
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
        let Some(turn) = self.take() else { return };
        spawn_local(async move {
            turn.come().await;
            let result = request.await;
            turn.end(result.is_ok());
            if !self.counts.is_disposed() {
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

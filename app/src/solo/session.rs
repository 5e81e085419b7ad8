//! The browser's copy of a game, and the one way that it changes: by a reply of the server.

use leptos::{prelude::*, task::spawn_local};
use protocol::{
    Code, Refusal, Reply, RequestId, Verdict,
    solo::{GameView, State, TurnView},
};

use super::api;
use crate::{
    api::Api,
    i18n::{reason, said},
    ui::{
        browser::{every, on_wake, request_id},
        countdown::Countdown,
        sender::Sender,
    },
};

/// What the last action came to.
#[derive(Clone)]
pub struct Feedback {
    pub message: String,
    pub verdict: Option<Verdict>,
    pub closed: Option<TurnView>,
    pub refused: bool,
    /// The page shows its effect already, as it does a hint.
    pub is_routine: bool,
}

#[derive(Clone, Copy)]
pub struct Session {
    game: RwSignal<Option<GameView>>,
    pub feedback: RwSignal<Option<Feedback>>,
    pub seconds_left: Memo<u32>,
    /// Whether the player has left the results for the start form.
    pub dismissed: RwSignal<bool>,
    clock: Countdown,
    sender: Sender,
    /// Counts actions, so that a slow refresh cannot undo a later one.
    actions: StoredValue<u32>,
}

impl Session {
    pub fn new(game: Option<GameView>) -> Self {
        let running = game.as_ref().is_some_and(|game| game.state == State::Active);
        let clock = Countdown::new(game.as_ref().map_or(0, |game| game.ms_left), running);
        let session = Self {
            game: RwSignal::new(game),
            feedback: RwSignal::new(None),
            seconds_left: clock.seconds(),
            dismissed: RwSignal::new(false),
            clock,
            sender: Sender::new(),
            actions: StoredValue::new(0),
        };
        // The page may have waited long for its WASM.
        if running {
            Effect::new(move || session.refresh());
        }
        on_wake(move || session.refresh());
        every(500, move || {
            if untrack(|| session.is_active() && session.seconds_left.get() == 0) {
                session.refresh();
            }
        });
        session
    }

    pub fn read<T>(self, part: impl FnOnce(&GameView) -> T) -> Option<T> {
        self.game.try_with(|game| game.as_ref().map(part)).flatten()
    }

    pub fn is_active(self) -> bool {
        self.read(|game| game.state) == Some(State::Active)
    }

    fn show(self, game: GameView) {
        self.clock.set(game.ms_left, game.state == State::Active);
        if !game.state.is_over() {
            self.dismissed.set(false);
        }
        self.game.set(Some(game));
    }

    fn refresh(self) {
        let actions = self.actions.get_value();
        if untrack(|| self.sender.is_busy()) || self.game.with_untracked(Option::is_none) {
            return;
        }
        spawn_local(async move {
            if let Ok(reply) = api::game().await
                && self.actions.try_get_value() == Some(actions)
            {
                self.show(reply.data);
            }
        });
    }

    /// One action is under way at a time.
    pub fn send<F>(self, action: impl FnOnce(Option<RequestId>) -> F)
    where
        F: Future<Output = Api<GameView>> + 'static,
    {
        self.actions.update_value(|actions| *actions += 1);
        let request = request_id();
        self.sender.send_or(
            action(Some(request)),
            move |reply| self.show_reply(reply),
            move |refusal: &Refusal| self.show_refusal(refusal),
        );
    }

    fn show_reply(self, Reply { message, phrase, data, .. }: Reply<GameView>) {
        let message = said(&message, &phrase);
        let is_routine = data.verdict.is_none()
            && data.question.as_ref().is_some_and(|open| open.hint.is_some());
        self.feedback.set(Some(Feedback {
            message,
            verdict: data.verdict,
            closed: data.revealed.clone(),
            refused: false,
            is_routine,
        }));
        self.show(data);
    }

    fn show_refusal(self, refusal: &Refusal) {
        // Another tab, or the clock, has moved the game on.
        if matches!(
            refusal.code,
            Code::StaleQuestion | Code::GameOver | Code::GamePaused | Code::NotPaused
        ) {
            self.refresh();
        }
        self.feedback.set(Some(Feedback {
            message: reason(refusal),
            verdict: None,
            closed: None,
            refused: true,
            is_routine: false,
        }));
    }

    pub fn refusal(self) -> Option<String> {
        self.feedback.get().filter(|feedback| feedback.refused).map(|feedback| feedback.message)
    }
}

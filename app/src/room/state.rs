//! The browser's copy of a room. Each part is a signal, so that a message redraws only its part.

use leptos::prelude::*;
use protocol::room::{Answered, CHAT_HISTORY, ChatLine, Row, Stage, Table, You, YourAnswer};

use crate::ui::countdown::Countdown;

#[derive(Clone, PartialEq)]
pub enum Status {
    Connecting,
    Online,
    Offline,
    Left,
    /// Closed for good, with the server's reason.
    Ended(String),
}

#[derive(Clone, Copy)]
pub struct RoomState {
    pub status: RwSignal<Status>,
    pub stage: RwSignal<Option<Stage>>,
    pub clock: Countdown,
    pub table: RwSignal<Table>,
    pub answered: RwSignal<Answered>,
    pub you: RwSignal<Option<Row>>,
    /// The answer that the server has acknowledged.
    pub answer: RwSignal<Option<YourAnswer>>,
    pub chat: RwSignal<Vec<ChatLine>>,
    pub problem: RwSignal<Option<String>>,
    pub chat_problem: RwSignal<Option<String>>,
    /// A chat message that was refused, for the player to mend.
    pub unsent: RwSignal<Option<String>>,
}

impl RoomState {
    pub fn new() -> Self {
        Self {
            status: RwSignal::new(Status::Connecting),
            stage: RwSignal::default(),
            clock: Countdown::new(0, false),
            table: RwSignal::new(Table { players: 0, rows: Vec::new() }),
            answered: RwSignal::default(),
            you: RwSignal::default(),
            answer: RwSignal::default(),
            chat: RwSignal::default(),
            problem: RwSignal::default(),
            chat_problem: RwSignal::default(),
            unsent: RwSignal::default(),
        }
    }

    pub fn set_stage(self, stage: Stage) {
        self.clock.set(stage.ms_left.unwrap_or(0), true);
        self.stage.set(Some(stage));
    }

    pub fn set_you(self, you: You) {
        self.you.set(Some(you.row));
        self.answer.set(you.answer);
    }

    pub fn add_line(self, line: ChatLine) {
        self.chat.update(|chat| {
            chat.push(line);
            chat.drain(..chat.len().saturating_sub(2 * CHAT_HISTORY));
        });
    }
}

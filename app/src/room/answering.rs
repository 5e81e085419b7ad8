//! The controls with which a question is answered, in any kind of room.

use leptos::prelude::*;
use protocol::{
    question::{Answer, QuestionView},
    room::{ClientMessage, TurnId},
};

use super::connection::Connection;
use crate::{
    form::{self, Entry},
    ui::{browser::request_id, status::Beacon},
};

/// One seat's answer to one question.
#[derive(Clone, Copy)]
pub struct Reply {
    connection: Connection,
    turn: TurnId,
    /// What the server has acknowledged.
    pub saved: Memo<Option<Answer>>,
    /// The same, or a newer one that is on its way.
    pub given: Memo<Option<Answer>>,
    /// On a sheet, until it is collected.
    changeable: bool,
}

impl Reply {
    pub fn new(connection: Connection, turn: TurnId, changeable: bool) -> Self {
        let saved = Memo::new(move |_| connection.room.saved_answer(turn));
        let given = Memo::new(move |_| {
            let on_its_way = |message: &ClientMessage| match message {
                ClientMessage::Answer { turn: its, answer, .. } if *its == turn => {
                    Some(answer.clone())
                }
                _ => None,
            };
            let sent = connection.pending.read().iter().rev().find_map(on_its_way);
            let refused = Self::refusal(connection, turn).map(|(answer, _)| answer);
            let given =
                if changeable { sent.or(refused).or(saved.get()) } else { saved.get().or(sent) };
            given.filter(|answer| !answer.is_blank())
        });
        Self { connection, turn, saved, given, changeable }
    }

    fn refusal(connection: Connection, turn: TurnId) -> Option<(Answer, String)> {
        let refused = connection.room.refused.read();
        refused
            .iter()
            .find(|(its, ..)| *its == turn)
            .map(|(_, answer, reason)| (answer.clone(), reason.clone()))
    }

    /// What has become of its latest change on a sheet.
    pub fn state(self) -> String {
        match Self::refusal(self.connection, self.turn) {
            Some((_, reason)) => t!(not_saved_reason, reason),
            None if self.is_on_its_way() => t!(sending).to_owned(),
            None if self.saved.read().is_some() => t!(saved_with_tick).to_owned(),
            None => String::new(),
        }
    }

    fn is_fixed(self) -> bool {
        !self.changeable && self.given.read().is_some()
    }

    fn is_on_its_way(self) -> bool {
        self.connection.pending.read().iter().any(
            |message| matches!(message, ClientMessage::Answer { turn, .. } if *turn == self.turn),
        )
    }

    fn send(self, answer: Answer) {
        if untrack(|| {
            !self.is_fixed()
                && self.given.read().as_ref() != Some(&answer).filter(|answer| !answer.is_blank())
        }) {
            self.connection.send(ClientMessage::Answer {
                request: request_id(),
                turn: self.turn,
                answer,
            });
        }
    }
}

#[component]
pub fn Answering(reply: Reply, question: QuestionView) -> impl IntoView {
    let takes_focus = !reply.changeable && !is_chatting();
    if takes_focus {
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }
    let entry = Entry {
        id: reply.turn.0,
        given: reply.given,
        is_fixed: Signal::derive(move || reply.is_fixed()),
        is_changeable: reply.changeable,
        takes_focus,
        send: Callback::new(move |answer| reply.send(answer)),
    };
    let beacon = (!takes_focus && !reply.changeable)
        .then(|| view! { <Beacon text=t!(a_question_is_open) /> });
    (beacon, form::input(question.layout(), entry))
}

/// Someone who is in the middle of a chat message is left to finish it.
fn is_chatting() -> bool {
    let field = document().active_element().filter(|active| active.id() == "message");
    field
        .and_then(|field| wasm_bindgen::JsCast::dyn_into::<web_sys::HtmlInputElement>(field).ok())
        .is_some_and(|field| !field.value().is_empty())
}

//! The controls with which a question is answered, in any kind of room.

use leptos::{ev, html, prelude::*};
use protocol::room::{Answer, ClientMessage, QuestionView, TurnId};

use super::{choices::Choices, connection::Connection};
use crate::ui::{
    browser::{every, focus_soon, request_id},
    fields::AnswerInput,
};

/// On a sheet, what has been typed is sent this often, so that collecting it loses little.
const AUTOSAVE_MS: u32 = 1000;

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
            if changeable { sent.or(saved.get()) } else { saved.get().or(sent) }
        });
        Self { connection, turn, saved, given, changeable }
    }

    fn is_fixed(self) -> bool {
        !self.changeable && self.given.read().is_some()
    }

    fn is_paused(self) -> bool {
        untrack(|| self.connection.room.of_scene(|scene| scene.paused)) == Some(true)
    }

    fn send(self, answer: Answer) {
        if untrack(|| !self.is_fixed() && self.given.read().as_ref() != Some(&answer)) {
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
    if question.choices.is_empty() {
        return typing(reply).into_any();
    }
    if !reply.changeable && !is_chatting() {
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }
    let fixed = Signal::derive(move || reply.is_fixed());
    view! { <Choices choices=question.choices pick=question.pick given=reply.given fixed on_answer=move |answer| reply.send(answer) /> }.into_any()
}

/// Someone who is in the middle of a chat message is left to finish it.
fn is_chatting() -> bool {
    let field = document().active_element().filter(|active| active.id() == "message");
    field
        .and_then(|field| wasm_bindgen::JsCast::dyn_into::<web_sys::HtmlInputElement>(field).ok())
        .is_some_and(|field| !field.value().is_empty())
}

fn typing(reply: Reply) -> impl IntoView {
    let (field, is_edited, id) =
        (NodeRef::<html::Input>::new(), StoredValue::new(false), format!("guess-{}", reply.turn.0));
    let send = move || {
        if let Some(text) =
            field.get_untracked().map(|field| field.value()).filter(|text| !text.trim().is_empty())
        {
            is_edited.set_value(false);
            reply.send(Answer::Text(text));
        }
    };
    // A teammate's answer shows here too, but never over what this phone is typing.
    Effect::new(move || {
        if let (Some(Answer::Text(text)), Some(field)) = (reply.given.get(), field.get())
            && (reply.is_fixed()
                || !(is_edited.get_value() || protocol::one_line(&field.value()) == text))
        {
            field.set_value(&text);
        }
    });
    if reply.changeable {
        every(AUTOSAVE_MS, move || {
            // A paused room would refuse it, and the field would go back to the last saved answer.
            if is_edited.try_get_value() == Some(true) && !reply.is_paused() {
                send();
            }
        });
    } else if !is_chatting() {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        field.on_load(|field| focus_soon(field.into()));
    }
    let submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        send();
    };
    view! {
        <form class="field" on:submit=submit on:input=move |_| is_edited.set_value(true)>
            <label for=id.clone()>{t!("Your answer")}</label>
            <fieldset class="bare with-button" disabled=move || reply.is_fixed()>
                <AnswerInput id field max_chars=protocol::Guess::MAX_CHARS />
                <button class:primary=!reply.changeable>{if reply.changeable { t!("Save") } else { t!("Submit") }}</button>
            </fieldset>
        </form>
    }
}

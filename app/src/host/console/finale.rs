//! After the last question: tie-breaks, the next quiz, and closing the room.

use leptos::{ev, prelude::*};
use protocol::{
    host::{Cue, HostCommand, Tie},
    room::GameId,
};

use super::Baton;
use crate::{
    host::{
        api::{self, Shelf},
        choice,
    },
    ui::{
        Each, Problem,
        browser::confirm,
        fields::{Check, Input},
        form::Fields,
        sender::Sender,
    },
};

#[component]
pub fn Ties(baton: Baton) -> impl IntoView {
    let ties = Memo::new(move |_| baton.0.room.desk.read().ties.clone());
    let tie = move |Tie { rank, names }| {
        let ask = baton.form(move |fields| HostCommand::TieBreak {
            step: baton.step(),
            rank,
            text: fields.text("text"),
            answer: fields.text("answer"),
        });
        view! {
            <form class="card stack" aria-label=t!("Tie for place {rank}", rank = rank) on:submit=ask>
                <h2>{t!("Tie for place {rank}", rank = rank)}</h2>
                <p dir="auto">{t!("{names}. The closest number settles their order, and changes no score.", names = names.join(", "))}</p>
                <Input label=t!("Tie-break question") name="text" />
                <div class="inline"><Input label=t!("The right number") name="answer" /> <button>{t!("Ask tie-break")}</button></div>
            </form>
        }
    };
    view! { <Each each=move || ties.get() key=|tie| (tie.rank, tie.names.clone()) children=tie /> }
}

#[component]
pub fn NextQuiz(baton: Baton, game: GameId, shelf: StoredValue<Shelf>) -> impl IntoView {
    let (sender, game) = (Sender::new(), StoredValue::new(game));
    // `Some(true)` after a quiz, and `Some(false)` before one.
    let is_after = Memo::new(move |_| {
        baton.0.room.desk.with(|desk| match desk.cue {
            None => desk.report.as_ref().map(|_| true),
            Some(cue) => (cue == Cue::Begin).then_some(false),
        })
    });
    let load = move |event: ev::SubmitEvent| {
        let fields = Fields::take(&event);
        sender.send(
            api::next_quiz(
                game.get_value().to_string(),
                choice::read(&fields),
                Some(fields.has("keep")),
            ),
            |_| window().scroll_to_with_x_and_y(0.0, 0.0),
        );
    };
    let close = move |_| {
        if confirm(t!("Close the room for everyone? Its reports are kept.")) {
            baton.send(HostCommand::Close {});
        }
    };
    move || {
        is_after.get().map(|is_after| {
            let Shelf { packs, quizzes, .. } = shelf.get_value();
            view! {
                <details class="card">
                    <summary>{if is_after { t!("Play another quiz, or close the room") } else { t!("Play something else, or close the room") }}</summary>
                    <form class="stack" on:submit=load>
                        <choice::Source packs quizzes />
                        <Check label=t!("Keep the scores") name="keep" checked=!is_after />
                        <choice::Pace />
                        <Problem text=sender.problem />
                        <div class="row spread"><button class="primary">{t!("Load quiz")}</button> <button type="button" class="quiet" on:click=close>{t!("Close room")}</button></div>
                    </form>
                </details>
            }
        })
    }
}

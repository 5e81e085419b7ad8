//! The host's ways back.

use leptos::prelude::*;
use protocol::{
    host::{Cue, HostCommand},
    show::Act,
};

use super::Baton;
use crate::ui::{Each, browser::confirm};

#[component]
pub fn WaysBack(baton: Baton) -> impl IntoView {
    let room = baton.0.room;
    let label = move || match room.of_scene(|scene| scene.act.clone()) {
        Some(Act::Sheet { .. }) => t!(reopen_the_sheet),
        Some(Act::Question(_)) => t!(reopen_the_question),
        _ => t!(reopen_for_a_day),
    };
    let reopen = move |_| {
        let is_unseen = room.console.read().cue == Some(Cue::Release);
        if is_unseen || confirm(t!(players_have_seen_the_answers_take)) {
            baton.send(HostCommand::Reopen { step: baton.step() });
        }
    };
    view! {
        <button
            class="small"
            hidden=move || !room.console.read().can_go_back
            on:click=move |_| {
                baton
                    .send(HostCommand::Back {
                        step: baton.step(),
                    })
            }
        >
            {t!(back)}
        </button>
        <button class="small" hidden=move || !room.console.read().can_reopen on:click=reopen>
            {label}
        </button>
    }
}

#[component]
pub fn Removed(baton: Baton) -> impl IntoView {
    let removed = Memo::new(move |_| baton.0.room.console.read().removed.clone());
    let row = move |(seat, name): (_, String)| {
        let label = t!(restore_name, name);
        view! {
            <li class="row">
                <bdi class="grow">{name}</bdi>
                <button
                    class="small"
                    aria-label=label
                    on:click=move |_| baton.send(HostCommand::Restore { seat })
                >
                    {t!(restore)}
                </button>
            </li>
        }
    };
    view! {
        <section class="card stack" aria-label=t!(removed) hidden=move || removed.read().is_empty()>
            <h2>{t!(removed)}</h2>
            <ul class="list scrolled">
                <Each each=move || removed.get() key=|(seat, _)| *seat children=row />
            </ul>
        </section>
    }
}

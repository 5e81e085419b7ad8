use leptos::prelude::*;
use protocol::host::{HostCommand, PupilView};

use super::Baton;
use crate::ui::{Each, fields::Area};

/// The class list with its codes. Printing the page gives only this, as slips to cut up.
#[component]
pub fn Pupils(baton: Baton) -> impl IntoView {
    let room = baton.0.room;
    let pupils = Memo::new(move |_| room.desk.read().pupils.clone());
    let is_wanted = Memo::new(move |_| {
        !pupils.read().is_empty()
            || room.of_scene(|scene| scene.settings.class && !scene.settings.teams) == Some(true)
    });
    let row = move |(pupil, view): (u32, PupilView)| {
        let set = move |event| {
            baton.send(HostCommand::ExtraTime {
                pupil,
                percent: event_target_value(&event).parse().unwrap_or(0),
            })
        };
        view! {
            <tr>
                <th scope="row" class="name"><bdi>{view.name.clone()}</bdi> {view.joined.then(|| view! { <span role="img" aria-label=t!("has joined")>" ✓"</span> })}</th>
                <td class="code">{view.code}</td>
                <td class="unprinted"><input type="number" min="0" step="5" aria-label=t!("Extra time for {name}", name = view.name) value=view.extra_percent on:change=set /></td>
            </tr>
        }
    };
    move || {
        is_wanted.get().then(|| view! {
            <section class="card stack pupils" aria-label=t!("Class list")>
                <div class="row spread unprinted"><h2>{t!("Class list")}</h2> <button class="small" on:click=|_| drop(window().print())>{t!("Print codes")}</button></div>
                <table class="board">
                    <thead><tr><th scope="col" class="name">{t!("Pupil")}</th><th scope="col">{t!("Code")}</th><th scope="col" class="unprinted">{t!("Extra time, %")}</th></tr></thead>
                    <tbody><Each each=move || { (0..).zip(pupils.get()).collect::<Vec<_>>() } key=|(at, view)| (*at, view.joined, view.code.clone()) children=row /></tbody>
                </table>
                <details class="unprinted">
                    <summary>{t!("Add pupils")}</summary>
                    <form class="stack" on:submit=baton.form(|fields| HostCommand::AddPupils { list: fields.text("list") })>
                        <Area label=t!("More names") name="list" help=t!("Once there is a list, newcomers need a code from it.") /> <button>{t!("Add to the list")}</button>
                    </form>
                </details>
            </section>
        })
    }
}

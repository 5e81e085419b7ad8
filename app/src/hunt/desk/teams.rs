use leptos::{ev, prelude::*};
use protocol::desk::{Action, PuzzleId, TeamAction, TeamReport};

use super::Desk;
use crate::ui::{
    Each,
    fields::{Input, Select},
    form::Fields,
};

pub fn list(desk: Desk) -> impl IntoView {
    let teams = desk.part(|view| view.teams.clone());
    view! {
        <section class="card stack">
            <h2>{move || tn!(teams.read().len(), "{n} team", "{n} teams")}</h2>
            <ul class="list"><Each each=move || teams.get() key=|team| team.id let(first)><Team desk first /></Each></ul>
        </section>
    }
}

#[component]
fn Team(desk: Desk, first: TeamReport) -> impl IntoView {
    let id = first.id;
    let team = desk
        .part(move |view| view.teams.iter().find(|team| team.id == id).unwrap_or(&first).clone());
    let summary = move || {
        let team = team.get();
        let place = team.rank.map_or_else(
            || if team.is_test { t!("hidden") } else { t!("disqualified") }.to_owned(),
            |rank| t!("place {rank}", rank = rank),
        );
        view! { <bdi>{team.name}</bdi> " " <small>{tn!(team.solves, "{place}, {xp} XP, {n} solved", "{place}, {xp} XP, {n} solved", place = place, xp = team.xp)}</small> }
    };
    let lift = move |puzzle| {
        desk.button(
            t!("Lift cooldown on {puzzle}", puzzle = desk.puzzle_name(puzzle)),
            Action::Team(id, TeamAction::LiftCooldown(puzzle)),
        )
    };
    let opened = RwSignal::new(false);
    view! {
        <li>
            <details on:toggle=move |_| opened.set(true)>
                <summary>{summary}</summary>
                <Show when=move || opened.get()><Tools desk team /></Show>
            </details>
            <div class="row">{move || team.get().cooling.into_iter().map(lift).collect_view()}</div>
        </li>
    }
}

#[component]
fn Tools(desk: Desk, team: Memo<TeamReport>) -> impl IntoView {
    let TeamReport { id, name, code, .. } = team.get_untracked();
    let on_submit = move |action: fn(&Fields) -> TeamAction| {
        move |event: ev::SubmitEvent| desk.act(Action::Team(id, action(&Fields::take(&event))))
    };
    // Emptied once it is given, so that it is not given twice.
    let award = move |event: ev::SubmitEvent| {
        let fields = Fields::take(&event);
        let award = TeamAction::Award { xp: fields.number("xp"), reason: fields.text("reason") };
        desk.act_then(Action::Team(id, award), move || fields.reset());
    };
    let locked = Memo::new(move |_| {
        team.get()
            .locked
            .into_iter()
            .map(|id| (id.0.to_string(), desk.puzzle_name(id)))
            .collect::<Vec<_>>()
    });
    let seat = move |name: String| {
        desk.button(t!("Free {name}'s seat", name = name), Action::FreeSeat { team: id, name })
    };
    let standing = move || {
        let out = team.read().disqualified;
        desk.button(
            if out { t!("Reinstate") } else { t!("Disqualify") },
            Action::Team(id, TeamAction::Disqualify(!out)),
        )
    };
    view! {
        <div class="stack">
            <p>{t!("Team code")} " " <b class="code selectable">{code}</b></p>
            <div class="row tools">{move || team.get().members.into_iter().map(seat).collect_view()} {standing}</div>
            <form class="inline" on:submit=on_submit(|fields| TeamAction::Rename(fields.text("name")))>
                <Input label=t!("New name") name="name" value=name />
                <button>{t!("Rename")}</button>
            </form>
            <Show when=move || !locked.read().is_empty()>
                <form class="inline" on:submit=on_submit(|fields| TeamAction::Unlock(PuzzleId(fields.number("puzzle"))))>
                    <Select label=t!("Locked puzzle") name="puzzle" options=locked />
                    <button>{t!("Unlock")}</button>
                </form>
            </Show>
            <form class="inline" on:submit=award>
                <Input label=t!("XP to give or take") name="xp" kind="number" />
                <Input label=t!("Reason") name="reason" />
                <button>{t!("Award")}</button>
            </form>
        </div>
    }
}

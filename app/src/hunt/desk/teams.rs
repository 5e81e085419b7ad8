use leptos::{ev, prelude::*};
use protocol::desk::{AWARDED_XP, Action, PuzzleId, TeamAction, TeamReport};

use super::Desk;
use crate::ui::{
    Each,
    browser::confirm,
    fields::{Input, Number, Select},
    form::Fields,
};

/// Asks first, with how many there are.
fn remove(desk: Desk, is_meant: impl Fn(&TeamReport) -> bool) {
    let teams: Vec<_> = desk
        .view
        .data
        .read()
        .teams
        .iter()
        .filter(|team| is_meant(team))
        .map(|team| team.id)
        .collect();
    if teams.is_empty() {
        desk.sender.refuse(t!(no_team_fits_that).to_owned());
    } else if confirm(&t!(delete_n_teams_with_their_guesses, n = teams.len())) {
        desk.act(Action::RemoveTeams(teams));
    }
}

fn is_idle(team: &TeamReport) -> bool {
    team.solves == 0 && !team.is_test
}

pub fn list(desk: Desk) -> impl IntoView {
    let teams = desk.part(|view| view.teams.clone());
    let remove_named = move |event: ev::SubmitEvent| {
        let wanted = Fields::take(&event).text("text").trim().to_lowercase();
        remove(desk, |team| is_idle(team) && team.name.to_lowercase().contains(&wanted));
    };
    view! {
        <section class="card stack">
            <h2>{move || t!(n_teams, n = teams.read().len())}</h2>
            <details>
                <summary>{t!(delete_many_at_once)}</summary>
                <form class="stack" on:submit=remove_named>
                    <Input
                        label=t!(whose_names_hold)
                        name="text"
                        help=t!(only_those_that_have_solved_nothing)
                    />
                    <p>
                        <button class="small">{t!(delete_these)}</button>
                    </p>
                </form>
            </details>
            <ul class="list">
                <Each each=move || teams.get() key=|team| team.id let(first)>
                    <Team desk first />
                </Each>
            </ul>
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
            || if team.is_test { t!(hidden) } else { t!(disqualified) }.to_owned(),
            |rank| t!(place_rank, rank),
        );
        view! {
            <bdi>{team.name}</bdi>
            " "
            <small>{t!(place_xp_xp_n_solved, n = team.solves, place, xp = team.xp)}</small>
        }
    };
    let lift = move |puzzle| {
        desk.button(
            t!(lift_cooldown_on_puzzle, puzzle = desk.puzzle_name(puzzle)),
            Action::Team(id, TeamAction::LiftCooldown(puzzle)),
        )
    };
    let opened = RwSignal::new(false);
    view! {
        <li>
            <details on:toggle=move |_| opened.set(true)>
                <summary>{summary}</summary>
                <Show when=move || opened.get()>
                    <Tools desk team />
                </Show>
            </details>
            <div class="row">{move || team.get().cooling.into_iter().map(lift).collect_view()}</div>
        </li>
    }
}

#[component]
fn Tools(desk: Desk, team: Memo<TeamReport>) -> impl IntoView {
    let TeamReport { id, name, code, is_test, .. } = team.get_untracked();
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
        desk.button(t!(free_name_s_seat, name), Action::FreeSeat { team: id, name })
    };
    let standing = move || {
        let out = team.read().disqualified;
        desk.button(
            if out { t!(reinstate) } else { t!(disqualify) },
            Action::Team(id, TeamAction::Disqualify(!out)),
        )
    };
    view! {
        <div class="stack" data-draft=id.0>
            <p hidden=is_test>{t!(team_code)} " " <b class="code selectable">{code}</b></p>
            <div class="row tools">
                {move || team.get().members.into_iter().map(seat).collect_view()} {standing}
            </div>
            <form
                class="inline"
                on:submit=on_submit(|fields| TeamAction::Rename(fields.text("name")))
            >
                <Input label=t!(new_name) name="name" value=name />
                <button>{t!(rename)}</button>
            </form>
            <Show when=move || !locked.read().is_empty()>
                <form
                    class="inline"
                    on:submit=on_submit(|fields| TeamAction::Unlock(
                        PuzzleId(fields.number("puzzle")),
                    ))
                >
                    <Select label=t!(locked_puzzle) name="puzzle" options=locked />
                    <button>{t!(unlock)}</button>
                </form>
            </Show>
            <form class="inline" on:submit=award>
                <Number label=t!(xp_to_give_or_take) name="xp" within=AWARDED_XP />
                <Input label=t!(reason) name="reason" />
                <button>{t!(award)}</button>
            </form>
            <div class="row tools">
                <button class="small" on:click=move |_| remove(desk, |team| team.id == id)>
                    {t!(delete_team)}
                </button>
                <button
                    class="small"
                    on:click=move |_| remove(desk, |team| team.id.0 >= id.0 && is_idle(team))
                >
                    {t!(delete_it_and_all_newer_teams)}
                </button>
            </div>
        </div>
    }
}

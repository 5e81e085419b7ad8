//! The organisers' pages for one hunt. They are drawn in the browser alone, in its time zone.

mod activity;
mod editor;
mod hints;
mod puzzles;
mod setup;
mod teams;

use leptos::prelude::*;
use leptos_meta::Title;
use leptos_router::{NavigateOptions, hooks::use_navigate};
use protocol::{
    desk::{Action, DeskView, HuntAction, PuzzleId},
    hunt::{HuntId, HuntState, TeamId},
};

use super::{address, api, hunt_in_address};
use crate::{
    i18n::word,
    ui::{
        Problem,
        browser::{asleep, confirm, origin},
        drafts,
        follow::Followed,
        loaded,
        sender::Sender,
    },
};

/// What every part of the desk works with.
#[derive(Clone, Copy)]
struct Desk {
    id: HuntId,
    view: Followed<DeskView>,
    sender: Sender,
}

impl Desk {
    fn part<T: PartialEq + Send + Sync + 'static>(
        self,
        part: impl Fn(&DeskView) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| self.view.data.with(&part))
    }

    fn act(self, action: Action) {
        self.act_then(action, || {});
    }

    fn act_then(self, action: Action, done: impl FnOnce() + 'static) {
        self.sender.send(api::act(self.id, action), move |_| {
            self.view.refresh();
            done();
        });
    }

    /// A small button that sends an action.
    fn button(self, label: impl Into<String>, action: Action) -> AnyView {
        view! {
            <button type="button" class="small" on:click=move |_| self.act(action.clone())>
                {label.into()}
            </button>
        }
        .into_any()
    }

    /// The same for what cannot be undone.
    fn asking_button(self, label: &'static str, question: String, action: Action) -> AnyView {
        let ask = move |_| {
            if confirm(&question) {
                self.act(action.clone());
            }
        };
        view! {
            <button type="button" class="small" on:click=ask>
                {label}
            </button>
        }
        .into_any()
    }

    fn puzzle_name(self, id: PuzzleId) -> String {
        let view = self.view.data.read_untracked();
        let puzzle =
            view.puzzles.iter().map(|report| &report.puzzle).find(|puzzle| puzzle.id == id);
        puzzle.map_or_else(
            || t!(a_deleted_puzzle).to_owned(),
            |puzzle| format!("{}. {}", puzzle.number, puzzle.title),
        )
    }

    fn team_name(self, id: TeamId) -> String {
        self.view
            .data
            .read_untracked()
            .teams
            .iter()
            .find(|team| team.id == id)
            .map(|team| team.name.clone())
            .unwrap_or_default()
    }
}

#[derive(Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]
enum Tab {
    Puzzles,
    Settings,
    Teams,
    Guesses,
    Messages,
}

#[component]
pub fn DeskPage() -> impl IntoView {
    let (asked, asleep) = (hunt_in_address(), asleep());
    let page = move |first: DeskView| {
        move || (!asleep.get()).then(|| view! { <Tabs first=first.clone() /> })
    };
    view! {
        <Title text=t!(run_a_hunt) />
        <crate::account::places::Places />
        {loaded(Resource::new(move || asked.get().unwrap_or_default(), api::read_desk), page)}
    }
}

#[component]
fn Tabs(first: DeskView) -> impl IntoView {
    let id = first.id;
    let desk = Desk {
        id,
        view: Followed::new(first, move || api::read_desk(id)),
        sender: Sender::in_turn(),
    };
    desk.view.listen(Memo::new(move |_| format!("/hunt?hunt={}&page=desk", id.0)));
    let open = drafts::kept(format!("desk {}", id.0), Tab::Puzzles);
    let waiting = desk
        .part(|view| view.threads.iter().filter(|thread| activity::awaits_reply(thread)).count());
    let tab = move |tab: Tab, label: &'static str| {
        let count = move || {
            (tab == Tab::Messages && waiting.get() > 0).then(|| format!(" ({})", waiting.get()))
        };
        view! {
            <button
                aria-current=move || (open.get() == tab).then_some("true")
                on:click=move |_| open.set(tab)
            >
                {label}
                {count}
            </button>
        }
    };
    // Every panel stays in the page, so that a look at another tab loses nothing that was typed.
    let panel = move |tab: Tab, content: AnyView| {
        view! {
            <div hidden=move || open.get() != tab>
                <div class="stack">{content}</div>
            </div>
        }
    };
    desk.view.unless_gone(view! {
        <Controls desk />
        <nav class="tabs" aria-label=t!(parts_of_the_desk)>
            {tab(Tab::Puzzles, t!(puzzles))}
            {tab(Tab::Settings, t!(settings))}
            {tab(Tab::Teams, t!(teams))}
            {tab(Tab::Guesses, t!(guesses))}
            {tab(Tab::Messages, t!(messages))}
        </nav>
        <div class="live sticky by-control">
            <Problem text=desk.sender.problem />
        </div>
        {panel(Tab::Puzzles, puzzles::list(desk).into_any())}
        {panel(Tab::Settings, setup::settings(desk).into_any())}
        {panel(Tab::Teams, teams::list(desk).into_any())}
        {panel(Tab::Guesses, activity::guesses(desk).into_any())}
        {panel(Tab::Messages, activity::messages(desk).into_any())}
    })
}

#[component]
fn Controls(desk: Desk) -> impl IntoView {
    let (state, frozen, navigate) =
        (desk.part(|view| view.state), desk.part(|view| view.frozen), use_navigate());
    let step = move |label: &'static str, to: HuntState| {
        let go = move |_| {
            if to != HuntState::Finished || confirm(t!(finish_the_hunt_everyone_will_see)) {
                desk.act(Action::Hunt(HuntAction::SetState(to)));
            }
        };
        view! {
            <button class:primary=to == HuntState::InProgress on:click=go>
                {label}
            </button>
        }
    };
    let steps = move || match state.get() {
        HuntState::NotStarted => vec![step(t!(start_hunt), HuntState::InProgress)],
        HuntState::InProgress => {
            vec![
                step(t!(pause_hunt), HuntState::Paused),
                step(t!(finish_hunt), HuntState::Finished),
            ]
        }
        HuntState::Paused => vec![
            step(t!(resume_hunt), HuntState::InProgress),
            step(t!(finish_hunt), HuntState::Finished),
        ],
        HuntState::Finished => vec![step(t!(reopen_hunt), HuntState::InProgress)],
    };
    let test = move |_| {
        let navigate = navigate.clone();
        desk.act_then(Action::JoinTestTeam, move || {
            navigate(&address(desk.id), NavigateOptions::default())
        });
    };
    let test_team =
        desk.part(|view| view.teams.iter().find(|team| team.is_test).map(|team| team.id));
    let link = view! {
        <a class="invite" href=address(desk.id)>
            {origin() + &address(desk.id)}
        </a>
    };
    view! {
        <section class="card marquee stack wide">
            <div class="row spread">
                <h1>{desk.part(|view| view.setup.title.clone())}</h1>
                <a href="/account">{t!(all_hunts)}</a>
            </div>
            <p>
                <span class="chip theme">{move || word(&state.get().display_name())}</span>
            </p>
            <p>{tv!(players_come_to_address, address = link)}</p>
            <div class="row steps">{steps}</div>
            <div class="row tools">
                <button class="small" on:click=test>
                    {t!(play_as_the_test_team)}
                </button>
                {move || {
                    test_team
                        .get()
                        .map(|team| {
                            desk.asking_button(
                                t!(reset_the_test_team),
                                t!(delete_the_test_teams_guesses_hints).to_owned(),
                                Action::RemoveTeams(vec![team]),
                            )
                        })
                }}
                <button
                    class="small"
                    on:click=move |_| desk.act(Action::Hunt(HuntAction::Freeze(!frozen.get())))
                >
                    {move || {
                        if frozen.get() { t!(unfreeze_scoreboard) } else { t!(freeze_scoreboard) }
                    }}
                </button>
                <a
                    class="button small"
                    href=crate::host::report_address(&format!("hunt-{}", desk.id.0))
                >
                    {t!(report)}
                </a>
            </div>
        </section>
    }
}

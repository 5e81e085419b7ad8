use leptos::{ev, prelude::*};
use leptos_router::hooks::use_query_map;
use protocol::hunt::{HuntView, Registration, TeamView};

use super::{address, api};
use crate::ui::{
    Problem,
    browser::{asleep, confirm, origin, share},
    fields::{EnterButton, Input},
    follow::Followed,
    form::{Fields, problem_signal},
    sender::Sender,
};

/// The form that makes a team or joins one.
#[component]
pub fn Entrance(hunt: Followed<HuntView>) -> impl IntoView {
    let (id, sender) = (hunt.data.read_untracked().id, Sender::showing(problem_signal()));
    let code = use_query_map().read_untracked().get("code");
    let registration = Memo::new(move |_| hunt.data.read().registration);
    let submit = move |event: ev::SubmitEvent| {
        let fields = Fields::take(&event);
        let field =
            move |name: &str| fields.optional(name).or_else(|| fields.has(name).then(String::new));
        sender.send(api::enter(id, field), move |reply| {
            hunt.edit(|view| view.team = Some(reply.data))
        });
    };
    let invited = code.is_some();
    view! {
        <form class="card marquee stack" method="post" action="/forms/team" on:submit=submit>
            <EnterButton />
            <input type="hidden" name="hunt" value=id.0 />
            <h2>{move || t!(teams_of_up_to_n_players, n = hunt.data.read().players_per_team)}</h2>
            <Input label=t!(your_name) name="name" autocomplete="nickname" />
            <Show when=move || registration.get() != Registration::Closed && !invited>
                <Input label=t!(team_name) name="team" />
                <Show when=move || registration.get() == Registration::Codes>
                    <Input
                        label=t!(entry_code)
                        name="entry_code"
                        help=t!(the_organisers_give_one_to_each)
                    />
                </Show>
                <button class="primary" name="create" value="on">
                    {t!(create_team)}
                </button>
                <p class="divider">{t!(or_join_your_friends)}</p>
            </Show>
            <div class="inline">
                <Input label=t!(team_code) name="code" value=code.unwrap_or_default() />
                <button name="join" value="on" class:primary=invited>
                    {t!(join_team)}
                </button>
            </div>
            <Problem text=sender.problem />
        </form>
    }
}

/// The team's name, level and members.
#[component]
pub fn Team(hunt: Followed<HuntView>) -> impl IntoView {
    let (id, sender, note, asleep) =
        (hunt.data.read_untracked().id, Sender::new(), RwSignal::new(String::new()), asleep());
    let team = Memo::new(move |_| hunt.data.read().team.clone());
    let show = move |team: TeamView| {
        let link = format!("{}&code={}", address(id), team.code);
        let invite = move |_| {
            let link = origin() + &link;
            note.set(format!("{} {link}", share(&link)));
        };
        view! {
            <div class="row spread">
                <h2>
                    <bdi>{team.name}</bdi>
                </h2>
                <b class="chip hot">{t!(team_level, level = team.level)}</b>
            </div>
            {team
                .is_test
                .then(|| {
                    view! {
                        <p class="banner warn">
                            {t!(this_is_the_hidden_test_team)} " "
                            <a href=super::desk_address(id)>{t!(back_to_the_desk)}</a>
                        </p>
                    }
                })}
            {team
                .disqualified
                .then(|| view! { <p class="banner bad">{t!(this_team_has_been_disqualified)}</p> })}
            <progress
                value=team.xp_in_level
                max=team.xp_per_level
                aria-label=t!(progress_to_the_next_level)
            ></progress>
            <p class="row spread">
                <b>{t!(xp_xp, xp = team.xp)}</b>
                <span class="muted">
                    {t!(
                        xp_to_next_level, xp = i64::from(team.xp_per_level - team.xp_in_level) - team.xp.min(0), level = team.level.saturating_add(1)
                    )}
                </span>
            </p>
            {team
                .awards
                .into_iter()
                .map(|(xp, reason)| {
                    view! {
                        <p>
                            <b>{format!("{xp:+}")}</b>
                            " "
                            <bdi>{reason}</bdi>
                        </p>
                    }
                })
                .collect_view()}
            <p class="muted">{team.members.join(", ")}</p>
            <div class="row">
                {(!team.is_test)
                    .then(|| {
                        view! {
                            <span class="team-code">
                                {t!(team_code)} " " <b class="code selectable">{team.code}</b>
                            </span>
                            <button class="small" disabled=asleep on:click=invite>
                                {t!(invite)}
                            </button>
                        }
                    })}
                {team
                    .can_leave
                    .then(|| {
                        view! {
                            <button
                                class="small"
                                disabled=asleep
                                on:click=move |_| {
                                    if confirm(t!(leave_this_team_if_you_are)) {
                                        sender
                                            .send(api::leave_team(Some(id)), move |_| hunt.refresh())
                                    }
                                }
                            >
                                {t!(leave_team)}
                            </button>
                        }
                    })}
            </div>
        }
    };
    view! {
        <section class="card marquee stack team" aria-label=t!(your_team)>
            {move || team.get().map(show)}
            <small role="status" class="invite">
                {note}
            </small>
            <Problem text=sender.problem />
        </section>
    }
}

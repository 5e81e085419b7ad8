use leptos::{ev, prelude::*};
use leptos_router::hooks::{use_navigate, use_query_map};
use protocol::{
    room::{CATEGORIES, Options},
    show::Door,
};

use super::{
    address,
    api::{EntranceView, enter},
    chat::Chat,
    go,
};
use crate::{
    i18n::said,
    ui::{
        Problem,
        fields::EnterButton,
        form::{Fields, hold_composition, problem_signal},
        sender::Sender,
    },
};

#[component]
pub fn Lobby(entrance: EntranceView, #[prop(into)] on_seated: Callback<()>) -> impl IntoView {
    let EntranceView { invited_to, default_name, packs, door, has_quick_rooms, has_chat, .. } =
        entrance;
    let (problem, navigate) = (problem_signal(), use_navigate());
    problem.update(|problem| *problem = problem.take().or(entrance.problem));
    let (sender, wants_code) = (Sender::showing(problem), RwSignal::new(false));
    let submit = move |event: ev::SubmitEvent| {
        let (fields, navigate) = (Fields::take(&event), navigate.clone());
        let field =
            move |name: &str| fields.optional(name).or_else(|| fields.has(name).then(String::new));
        let seated = move |reply: protocol::Reply<super::api::Seated>| {
            go(&navigate, &address(&reply.data.game), on_seated)
        };
        sender.send_or(enter(field), seated, move |refusal| {
            wants_code.set(refusal.code == protocol::Code::CodeNeeded)
        });
    };
    if let Some((door, game)) = door.zip(invited_to.clone()) {
        return view! { <form class="card marquee stack" method="post" action="/forms/play" on:submit=submit>{hosted_door(door, game, default_name, problem)}</form> }.into_any();
    }
    let (defaults, invited) =
        (Options::default(), invited_to.is_some() && problem.read_untracked().is_none());
    let category =
        |(id, name): (u8, &'static str)| view! { <option value=id>{said(name)}</option> };
    let packs = packs
        .into_iter()
        .map(|pack| view! { <option value=format!("pack:{}", pack.slug)>{pack.title}</option> });
    let heading = if invited {
        tv!("You're {invited}", invited = view! { <em>{t!("invited!")}</em> })
    } else {
        tv!("Play with {friends}", friends = view! { <em>{t!("friends.")}</em> })
    };
    view! {
        <section class="hero">
            <h1>{heading}</h1>
            <p>{tv!("You are in the lobby as {name}.", name = view! { <b>{default_name.clone()}</b> })}</p>
        </section>
        <form class="card marquee stack" method="post" action="/forms/play" on:submit=submit>
            <EnterButton />
            <input type="hidden" name="default_name" value=default_name.clone() />
            <label class="field">
                {t!("Your name")}
                <input name="name" placeholder=default_name autocomplete="nickname" on:keydown=hold_composition />
            </label>
            <div class="field">
                <label for="game">{t!("Game ID")}</label>
                <div class="with-button">
                    <input id="game" name="game" class="code" value=invited_to autocomplete="off" autocapitalize="characters" spellcheck="false" />
                    <button name="join" value="on" class:primary=invited>{t!("Join game")}</button>
                </div>
            </div>
            <details open=wants_code>
                <summary>{t!("I have a code")}</summary>
                <CodeField label=t!("Code") />
            </details>
            <Problem text=problem />
            <div class="stack" hidden=!has_quick_rooms>
            <p class="divider">{t!("or start your own")}</p>
            <button name="create" value="on" class:primary=!invited>{t!("Create game")}</button>
            <details>
                <summary>{t!("Options for a new game")}</summary>
                <div class="stack">
                    <div class="field">
                        <label for="source">{t!("Category or pack")}</label>
                        <select id="source" name="source">
                            <optgroup label="Open Trivia DB">
                                <option value="">{t!("Any category")}</option>
                                {CATEGORIES.into_iter().map(category).collect_view()}
                            </optgroup>
                            <optgroup label=t!("Packs")>{packs.collect_view()}</optgroup>
                        </select>
                    </div>
                    <div class="pair">
                        <div class="field">
                            <label for="difficulty">{t!("Difficulty")}</label>
                            <select id="difficulty" name="difficulty">
                                <option value="">{t!("difficulty::Any")}</option>
                                <option value="easy">{t!("Easy")}</option>
                                <option value="medium">{t!("Medium")}</option>
                                <option value="hard">{t!("Hard")}</option>
                            </select>
                        </div>
                        <label class="field">
                            {t!("Questions")}
                            <input name="count" type="number" required value=defaults.count min=*Options::COUNT.start() max=*Options::COUNT.end() />
                        </label>
                        <label class="field">
                            {t!("Seconds each")}
                            <input name="seconds" type="number" required value=defaults.seconds min=*Options::SECONDS.start() max=*Options::SECONDS.end() />
                        </label>
                    </div>
                    <label class="check"><input type="checkbox" name="typed" /> {t!("Type answers instead of choosing")}</label>
                    <label class="check"><input type="checkbox" name="filter" /> {t!("Filter profanity")}</label>
                </div>
            </details>
            </div>
        </form>
        {has_chat.then(|| view! { <Chat connection=None /> })}
    }
    .into_any()
}

#[component]
fn CodeField(label: &'static str) -> impl IntoView {
    let value = use_query_map().with_untracked(|query| query.get("code"));
    view! { <label class="field">{label} <input name="code" class="code" value=value autocomplete="off" autocapitalize="characters" spellcheck="false" /></label> }
}

/// The form of a room that is known to have a host, which asks only what that room needs.
fn hosted_door(
    door: Door,
    game: String,
    default_name: String,
    problem: RwSignal<Option<String>>,
) -> impl IntoView {
    let has_code = use_query_map().with_untracked(|query| query.get("code").is_some());
    let (note, code) = match door {
        Door { needs_code: true, .. } => {
            (t!("Others see this name. Your teacher knows you by your code."), t!("Personal code"))
        }
        Door { teams: true, .. } => {
            (t!("To join a team that is already in, give its code instead."), t!("Team code"))
        }
        Door { .. } => (t!("Others see this name."), t!("Code")),
    };
    let name = if door.teams { t!("Team name") } else { t!("Your name") };
    view! {
        <h1 class="centred" dir="auto">{door.title}</h1>
        <input type="hidden" name="default_name" value=default_name.clone() />
        <label class="field">{name} <input name="name" placeholder=default_name autocomplete="nickname" on:keydown=hold_composition /></label>
        <small>{note}</small>
        {if door.needs_code || door.teams || has_code {
            view! { <CodeField label=code /> }.into_any()
        } else {
            view! { <details><summary>{t!("I have a code")}</summary><CodeField label=code /></details> }.into_any()
        }}
        <label class="field">{t!("Game ID")} <input name="game" class="code" value=game autocomplete="off" spellcheck="false" /></label>
        <Problem text=problem />
        <button name="join" value="on" class="primary">{t!("Join game")}</button>
    }
}

/// For the home page. It is a plain form, so it works before the WASM has arrived.
#[component]
pub fn PinBox() -> impl IntoView {
    view! {
        <form class="card pin-box" action="/play">
            <label for="pin">{t!("At a quiz? Type its PIN")}</label>
            <div class="with-button">
                <input id="pin" name="game" class="code" inputmode="numeric" autocomplete="off" required />
                <button>{t!("Join")}</button>
            </div>
        </form>
    }
}

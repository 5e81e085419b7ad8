use leptos::{ev, prelude::*};
use leptos_router::{NavigateOptions, hooks::use_navigate};
use protocol::{
    desk::{Action, HuntAction, Setup},
    hunt::Registration,
};

use super::Desk;
use crate::ui::{
    browser::confirm,
    fields::{Area, Check, Input, Select, options},
    form::Fields,
    time,
};

const REGISTRATIONS: [(Registration, &str); 3] = [
    (Registration::Open, "open"),
    (Registration::Codes, "codes"),
    (Registration::Closed, "closed"),
];

pub fn settings(desk: Desk) -> impl IntoView {
    let (setup, saved) = (desk.part(|view| view.setup.clone()), RwSignal::new(false));
    let save = move |event: ev::SubmitEvent| {
        let fields = Fields::take(&event);
        let registration =
            REGISTRATIONS.iter().find(|(_, value)| *value == fields.text("registration"));
        let setup = Setup {
            title: fields.text("title"),
            rules: fields.text("rules"),
            players_per_team: fields.number("players"),
            attempts: fields.number("attempts"),
            cooldown_seconds: fields.number("cooldown"),
            xp_per_level: fields.number("level"),
            growing_cooldowns: fields.has("growing"),
            free_repeats: fields.has("repeats"),
            registration: registration.map(|(registration, _)| *registration).unwrap_or_default(),
            starts_at: time::from_field(&fields.text("starts")),
            ends_at: time::from_field(&fields.text("ends")),
        };
        desk.act_then(Action::Hunt(HuntAction::Configure(setup)), move || saved.set(true));
    };
    view! {
        <form class="card stack" on:submit=save on:input=move |_| saved.set(false)>
            {move || fields(setup.get())}
            <button class="primary">{t!("Save settings")}</button>
            <div role="status" class="live">{move || saved.get().then(|| view! { <p class="banner good">{t!("The settings are saved.")}</p> })}</div>
        </form>
        <EntryCodes desk />
        <Access desk />
    }
}

/// A refusal begins with a setting's name in the API; this gives it the form's label instead.
pub fn with_label(message: String) -> String {
    let label = match message.split(' ').next() {
        Some("playersPerTeam") => t!("Players per team"),
        Some("attemptsUntilCooldown") => t!("Attempts"),
        Some("cooldownDuration") => t!("Cooldown"),
        Some("xpperLevel") => t!("XP per level"),
        _ => return message,
    };
    t!("\"{label}\"", label = label) + message.trim_start_matches(|c: char| c != ' ')
}

fn fields(setup: Setup) -> impl IntoView {
    let registration = REGISTRATIONS
        .iter()
        .find(|(own, _)| *own == setup.registration)
        .map_or("", |(_, value)| value);
    let registrations =
        [("open", t!("Open to all")), ("codes", t!("By entry code")), ("closed", t!("Closed"))];
    view! {
        <Input label=t!("Title") name="title" value=setup.title />
        <Area label=t!("Rules") name="rules" value=setup.rules rows=5 help=t!("Markdown. Players see this before the start too.") />
        <div class="pair">
            <Input label=t!("Players per team") name="players" kind="number" value=setup.players_per_team.to_string() />
            <Input label=t!("Attempts") name="attempts" kind="number" value=setup.attempts.to_string() help=t!("Misses until a cooldown.") />
            <Input label=t!("Cooldown") name="cooldown" kind="number" value=setup.cooldown_seconds.to_string() help=t!("In seconds.") />
            <Input label=t!("XP per level") name="level" kind="number" value=setup.xp_per_level.to_string() />
        </div>
        <Check label=t!("Each cooldown on a puzzle is twice as long as the last") name="growing" checked=setup.growing_cooldowns />
        <Check label=t!("A repeated wrong guess is free") name="repeats" checked=setup.free_repeats />
        <div class="pair roomy">
            <Select label=t!("New teams") name="registration" value=registration options=options(registrations) />
            <Input label=t!("Starts at") name="starts" kind="datetime-local" value=time::to_field(setup.starts_at) help=t!("Your local time; empty to start by hand.") />
            <Input label=t!("Ends at") name="ends" kind="datetime-local" value=time::to_field(setup.ends_at) />
        </div>
    }
}

#[component]
fn EntryCodes(desk: Desk) -> impl IntoView {
    let (is_needed, codes) = (
        desk.part(|view| view.setup.registration == Registration::Codes),
        desk.part(|view| view.unused_entry_codes.join("\n")),
    );
    let make = move |event: ev::SubmitEvent| {
        desk.act(Action::MakeEntryCodes(Fields::take(&event).number("count")))
    };
    view! {
        <Show when=move || is_needed.get()>
            <section class="card stack">
                <h2>{t!("Unused entry codes")}</h2>
                <p class="code selectable codes">{codes}</p>
                <form class="inline" on:submit=make>
                    <Input label=t!("How many more") name="count" kind="number" value="10" />
                    <button>{t!("Make codes")}</button>
                </form>
            </section>
        </Show>
    }
}

#[component]
fn Access(desk: Desk) -> impl IntoView {
    let (organisers, navigate) = (desk.part(|view| view.organisers.clone()), use_navigate());
    let can_feature = desk.part(|view| view.is_admin && !view.featured);
    let share = move |event: ev::SubmitEvent| {
        let fields = Fields::take(&event);
        desk.act_then(Action::Share(fields.text("name")), move || fields.reset());
    };
    let delete = move |_| {
        let navigate = navigate.clone();
        if confirm(t!(
            "Delete this hunt with its puzzles, teams and guesses? This cannot be undone."
        )) {
            desk.act_then(Action::Delete, move || navigate("/account", NavigateOptions::default()));
        }
    };
    let organiser = move |name: String| view! { <li class="row spread">{name.clone()} {desk.button(t!("Remove"), Action::Unshare(name))}</li> };
    view! {
        <section class="card stack">
            <h2>{t!("Organisers")}</h2>
            <ul class="list">{move || organisers.get().into_iter().map(organiser).collect_view()}</ul>
            <form class="inline" on:submit=share>
                <Input label=t!("Another organiser's name") name="name" />
                <button>{t!("Share hunt")}</button>
            </form>
        </section>
        <section class="card stack">
            <h2>{t!("The whole hunt")}</h2>
            <div class="row tools">
                {move || can_feature.get().then(|| desk.button(t!("Feature at /hunt"), Action::Feature))}
                <a class="button small" href=format!("/api/organiser/hunts/{}/zip", desk.id.0) download>{t!("Download as zip")}</a>
                <button class="small" on:click=delete>{t!("Delete hunt")}</button>
            </div>
        </section>
    }
}

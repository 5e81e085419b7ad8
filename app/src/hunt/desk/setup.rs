use leptos::{ev, prelude::*};
use leptos_router::{NavigateOptions, hooks::use_navigate};
use protocol::{
    Code, Reply,
    desk::{Action, HuntAction, MAX_ENTRY_CODES, Setup},
    hunt::Registration,
};

use super::Desk;
use crate::{
    hunt::api,
    ui::{
        afresh,
        browser::confirm,
        fields::{Area, Check, Input, Number, Select, options},
        form::Fields,
        sender::BUSY,
        taps::pressed,
        time,
    },
};

const REGISTRATIONS: [(Registration, &str); 3] = [
    (Registration::Open, "open"),
    (Registration::Codes, "codes"),
    (Registration::Closed, "closed"),
];

pub fn settings(desk: Desk) -> impl IntoView {
    let (stored, saved) = (desk.part(|view| view.setup.clone()), RwSignal::new(false));
    // What the form held before its unsaved changes. Only those are saved, over anyone else's.
    let (base, has_changes) = (StoredValue::new(stored.get_untracked()), StoredValue::new(false));
    let (drawn, typed_since) = (Trigger::new(), StoredValue::new(false));
    Effect::new(move || {
        saved.track();
        let stored = Setup { revision: base.read_value().revision, ..stored.get() };
        if !has_changes.get_value() && stored != *base.read_value() {
            base.set_value(stored);
            drawn.notify();
        }
    });
    let save = move |event: ev::SubmitEvent| {
        let (fields, before) = (Fields::take(&event), base.get_value());
        // The sender would drop this save, and the earlier one's reply would pass for its own.
        if pressed().is_some_and(|button| button.has_attribute(BUSY)) {
            return;
        }
        // A field drops the seconds of a time.
        let time = |name, before: Option<i64>| match fields.text(name) {
            text if text == time::to_field(before) => before,
            text => time::from_field(&text),
        };
        let registration =
            REGISTRATIONS.iter().find(|(_, value)| *value == fields.text("registration"));
        let setup = Setup {
            title: fields.text("title"),
            rules: fields.text("rules").replace('\r', ""),
            players_per_team: fields.number("players"),
            attempts: fields.number("attempts"),
            cooldown_seconds: fields.number("cooldown"),
            xp_per_level: fields.number("level"),
            growing_cooldowns: fields.has("growing"),
            free_repeats: fields.has("repeats"),
            registration: registration.map(|(registration, _)| *registration).unwrap_or_default(),
            starts_at: time("starts", before.starts_at),
            ends_at: time("ends", before.ends_at),
            revision: before.revision,
        };
        let edited = setup.clone();
        let request = async move {
            let latest = api::read_desk(desk.id).await?.data.setup;
            let merged = latest.with_changes(&before, &edited).ok_or(Code::EditConflict)?;
            api::act(desk.id, Action::Hunt(HuntAction::Configure(merged.clone()))).await?;
            Ok(Reply::ok("", merged))
        };
        has_changes.set_value(true);
        typed_since.set_value(false);
        desk.sender.send(request, move |reply| {
            base.set_value(setup);
            desk.view.edit(|view| view.setup = reply.data);
            has_changes.set_value(typed_since.get_value());
            saved.set(!typed_since.get_value());
        });
    };
    let change = move |_| {
        has_changes.set_value(true);
        typed_since.set_value(true);
        saved.set(false);
    };
    view! {
        <form class="card stack" on:submit=save on:input=change>
            {afresh(move || drawn.track(), move |()| fields(base.get_value()))}
            <button class="primary">{t!(save_settings)}</button>
            <div role="status" class="live">
                {move || {
                    saved
                        .get()
                        .then(|| view! { <p class="banner good">{t!(the_settings_are_saved)}</p> })
                }}
            </div>
        </form>
        <EntryCodes desk />
        <Access desk />
    }
}

fn fields(setup: Setup) -> impl IntoView {
    let registration = REGISTRATIONS
        .iter()
        .find(|(own, _)| *own == setup.registration)
        .map_or("", |(_, value)| value);
    let registrations =
        [("open", t!(open_to_all)), ("codes", t!(by_entry_code)), ("closed", t!(closed))];
    view! {
        <Input label=t!(title_label) name="title" value=setup.title />
        <Area
            label=t!(rules)
            name="rules"
            value=setup.rules
            rows=5
            help=t!(markdown_players_see_this_before)
        />
        <div class="pair">
            <Number
                label=t!(players_per_team)
                name="players"
                within=Setup::PLAYERS_PER_TEAM
                value=setup.players_per_team.to_string()
            />
            <Number
                label=t!(attempts)
                name="attempts"
                within=Setup::ATTEMPTS
                value=setup.attempts.to_string()
                help=t!(misses_until_a_cooldown)
            />
            <Number
                label=t!(cooldown)
                name="cooldown"
                within=Setup::COOLDOWN_SECONDS
                value=setup.cooldown_seconds.to_string()
                help=t!(in_seconds)
            />
            <Number
                label=t!(xp_per_level)
                name="level"
                within=Setup::XP_PER_LEVEL
                value=setup.xp_per_level.to_string()
            />
        </div>
        <Check label=t!(each_cooldown_on_a_puzzle) name="growing" checked=setup.growing_cooldowns />
        <Check label=t!(a_repeated_wrong_guess_is_free) name="repeats" checked=setup.free_repeats />
        <div class="pair roomy">
            <Select
                label=t!(new_teams)
                name="registration"
                value=registration
                options=options(registrations)
            />
            <Input
                label=t!(starts_at)
                name="starts"
                kind="datetime-local"
                value=time::to_field(setup.starts_at)
                help=t!(your_local_time_empty_to_start)
            />
            <Input
                label=t!(ends_at)
                name="ends"
                kind="datetime-local"
                value=time::to_field(setup.ends_at)
            />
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
                <h2>{t!(unused_entry_codes)}</h2>
                <p class="code selectable codes">{codes}</p>
                <form class="inline" on:submit=make>
                    <Number
                        label=t!(how_many_more)
                        name="count"
                        within=1..=MAX_ENTRY_CODES
                        value="10"
                    />
                    <button>{t!(make_codes)}</button>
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
        if confirm(t!(delete_this_hunt_with_its_puzzles)) {
            desk.act_then(Action::Delete, move || navigate("/account", NavigateOptions::default()));
        }
    };
    let organiser = move |name: String| {
        view! {
            <li class="row spread">
                {name.clone()} {desk.button(t!(remove), Action::Unshare(name))}
            </li>
        }
    };
    view! {
        <section class="card stack">
            <h2>{t!(organisers)}</h2>
            <ul class="list">
                {move || organisers.get().into_iter().map(organiser).collect_view()}
            </ul>
            <form class="inline" on:submit=share>
                <Input label=t!(another_organisers_name) name="name" />
                <button>{t!(share_hunt)}</button>
            </form>
        </section>
        <section class="card stack">
            <h2>{t!(the_whole_hunt)}</h2>
            <div class="row tools">
                {move || {
                    can_feature.get().then(|| desk.button(t!(feature_at_hunt), Action::Feature))
                }}
                <a
                    class="button small"
                    href=format!("/api/organiser/hunts/{}/zip", desk.id.0)
                    download
                >
                    {t!(download_as_zip)}
                </a> <button class="small" on:click=delete>
                    {t!(delete_hunt)}
                </button>
            </div>
        </section>
    }
}

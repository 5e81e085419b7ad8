//! Hunts: the players' page, the scoreboard, and the organisers' desk.

pub mod api;
mod card;
mod cooldown;
mod desk;
mod scoreboard;

mod team;

use leptos::{prelude::*, task::spawn_local};
use leptos_meta::Title;
use leptos_router::hooks::use_query_map;
use protocol::hunt::{GameSettings, HuntId, HuntState, HuntView};

use self::api::address;
pub use self::{api::create_hunt, desk::DeskPage, scoreboard::ScoreboardPage};
use crate::{
    i18n::word,
    ui::{
        Each,
        browser::local_storage,
        countdown::{Countdown, wait},
        follow::Followed,
        loaded,
        status::Beacon,
    },
};

pub fn desk_address(hunt: HuntId) -> String {
    format!("/account/hunt?hunt={}", hunt.0)
}

const OWN_HUNT: &str = "quizhall_hunt";
/// So many of the puzzles that were last asked for stay unfolded through an edit of their texts.
const KEPT_UNFOLDED: usize = 20;

/// Where the menu's Hunt leads: to the last one in which this browser had a team.
#[derive(Clone, Copy)]
struct OwnHunt(RwSignal<String>);

pub fn provide_own_hunt() -> RwSignal<String> {
    let own = RwSignal::new("/hunt".to_owned());
    Effect::new(move || {
        if let Some(kept) = local_storage().and_then(|storage| storage.get_item(OWN_HUNT).ok()?) {
            own.set(kept);
        }
    });
    provide_context(OwnHunt(own));
    own
}

fn remember(hunt: Followed<HuntView>) {
    let OwnHunt(own) = expect_context();
    let (page, is_own) = (
        address(hunt.data.read_untracked().id),
        Memo::new(move |_| hunt.data.read().team.is_some()),
    );
    Effect::new(move || {
        if is_own.get() || own.get_untracked() == page {
            own.set(if is_own.get() { page.clone() } else { "/hunt".to_owned() });
            local_storage().map(|storage| storage.set_item(OWN_HUNT, &own.get_untracked()));
        }
    });
}

/// The hunt in the page's address; `None` is the featured one.
fn hunt_in_address() -> Memo<Option<HuntId>> {
    let query = use_query_map();
    Memo::new(move |_| {
        query.read().get_str("hunt").map(|id| HuntId(id.parse().unwrap_or_default()))
    })
}

#[component]
pub fn HuntPage() -> impl IntoView {
    let asked = hunt_in_address();
    loaded(
        Resource::new(move || asked.get(), |hunt| api::read_hunt(hunt, Some(true), None, None)),
        move |first| view! { <Hunt first asked=asked.get() /> },
    )
}

#[component]
fn Hunt(first: HuntView, asked: Option<HuntId>) -> impl IntoView {
    let id = first.id;
    let unfolded = StoredValue::new(Vec::<String>::new());
    let hunt = Followed::updating(first, move |before: &HuntView| {
        let open = Some(unfolded.read_value().join(".")).filter(|open| !open.is_empty());
        let (changes, before) =
            (api::read_hunt(Some(id), Some(true), Some(before.tags()), open), before.clone());
        async move {
            let mut reply = changes.await?;
            reply.data.complete(before);
            Ok(reply)
        }
    });
    let unfold = Callback::new(move |number: u32| {
        unfolded.update_value(|numbers| {
            numbers.insert(0, number.to_string());
            numbers.truncate(KEPT_UNFOLDED);
        });
        hunt.refresh();
    });
    let team = Memo::new(move |_| hunt.data.read().team.as_ref().map(|team| team.id));
    // The team is in the address only so that joining one opens a new socket.
    hunt.listen(Memo::new(move |_| {
        format!("/hunt?hunt={}&team={}", id.0, team.get().map_or(0, |team| team.0))
    }));
    refresh_on_schedule(hunt);
    remember(hunt);
    let settings = follow_settings(hunt, asked);

    let part = move |part: fn(&HuntView) -> String| Memo::new(move |_| hunt.data.with(part));
    let (title, rules) = (part(|view| view.title.clone()), part(|view| view.rules_html.clone()));
    let state = Memo::new(move |_| hunt.data.read().state);
    let is_over = Memo::new(move |_| state.get() == HuntState::Finished);
    let announcements = Memo::new(move |_| hunt.data.read().announcements.clone());
    let rounds = Memo::new(move |_| {
        let mut rounds: Vec<String> = Vec::new();
        for puzzle in &hunt.data.read().puzzles {
            if !rounds.contains(&puzzle.round) {
                rounds.push(puzzle.round.clone());
            }
        }
        rounds
    });
    let round = move |round: String| {
        let heading = if round.is_empty() { t!(puzzles).to_owned() } else { round.clone() };
        let puzzles = move || {
            hunt.data
                .read()
                .puzzles
                .iter()
                .filter(|puzzle| puzzle.round == round)
                .cloned()
                .collect::<Vec<_>>()
        };
        view! {
            <h2 class="round">{heading}</h2>
            <Each each=puzzles key=|puzzle| (puzzle.id, puzzle.number) let(first)>
                <card::Card hunt first settings unfold />
            </Each>
        }
    };
    let still_locked = move || {
        let view = hunt.data.read();
        (view.locked > 0 && !view.puzzles.is_empty())
            .then(|| t!(n_puzzles_still_to_unlock, n = view.locked))
    };
    let is_paused = Memo::new(move |_| state.get() == HuntState::Paused);
    hunt.unless_gone(view! {
        <Title text=move || title.get() />
        <section class="hero">
            <h1>{title}</h1>
            <div class="row centred">
                <span class="chip theme">{move || word(&state.get().display_name())}</span>
                <Schedule hunt />
                <a href=format!("/hunt/scoreboard?hunt={}", id.0)>{t!(scoreboard)}</a>
            </div>
        </section>

        <div aria-live="polite" class="live stack">
            <Each each=move || announcements.get() key=Clone::clone let(text)>
                <Beacon text=t!(new_announcement) />
                <p class="banner warn lines">
                    <b>{t!(from_the_organisers)} " "</b>
                    {text}
                </p>
            </Each>
        </div>
        {move || match (team.get(), is_over.get()) {
            (Some(_), _) => view! { <team::Team hunt /> }.into_any(),
            (None, true) => ().into_any(),
            (None, false) => view! { <team::Entrance hunt /> }.into_any(),
        }}
        <Show when=move || !rules.read().is_empty()>
            <details
                class="card"
                open=move || team.get().is_none() || state.get() == HuntState::NotStarted
            >
                <summary>{t!(rules)}</summary>
                <div class="prose" inner_html=rules></div>
            </details>
        </Show>
        {move || is_paused.get().then(|| view! { <Beacon text=t!(paused) /> })}
        {move || {
            notice(state.get(), hunt.data.read().can_guess)
                .map(|text| view! { <p class="banner plain centred">{text}</p> })
        }}
        <Each each=move || rounds.get() key=Clone::clone children=round />
        <p class="centred muted">{still_locked}</p>
    })
}

fn notice(state: HuntState, can_guess: bool) -> Option<&'static str> {
    match state {
        HuntState::NotStarted if !can_guess => Some(t!(the_puzzles_will_appear_here_when)),
        HuntState::Paused if !can_guess => Some(t!(the_hunt_is_paused_you_can)),
        HuntState::Finished => Some(t!(the_hunt_is_over_you_can)),
        HuntState::NotStarted | HuntState::Paused | HuntState::InProgress => None,
    }
}

/// Reads the settings whenever the hunt says that they have changed. A failure leaves them all 0,
/// for which the cards have their own defaults, until the hunt's next refresh tries again.
fn follow_settings(hunt: Followed<HuntView>, asked: Option<HuntId>) -> RwSignal<GameSettings> {
    let settings = RwSignal::new(GameSettings::default());
    let wanted = StoredValue::new(None::<String>);
    Effect::new(move || {
        let tag = Some(hunt.data.read().settings_tag.clone());
        if wanted.get_value() == tag {
            return;
        }
        wanted.set_value(tag.clone());
        spawn_local(async move {
            let reply = api::read_settings(asked).await;
            if wanted.try_get_value() == Some(tag) {
                if reply.is_err() {
                    wanted.set_value(None);
                }
                settings.set(reply.map(|reply| reply.data).unwrap_or_default());
            }
        });
    });
    settings
}

/// The server sends no nudge for what the clock does, so the page asks when the time has come.
fn refresh_on_schedule(hunt: Followed<HuntView>) {
    let next_change = Countdown::new(0, false);
    Effect::new(move || next_change.set(hunt.data.read().changes_in_ms.unwrap_or(0), true));
    let seconds = next_change.seconds();
    Effect::new(move || {
        if seconds.get() == 0 && hunt.data.read_untracked().changes_in_ms.is_some() {
            hunt.refresh();
        }
    });
}

#[component]
fn Schedule(hunt: Followed<HuntView>) -> impl IntoView {
    let ms_left = move || hunt.data.read().ms_left.unwrap_or(0) as f64;
    let clock = Countdown::new(untrack(ms_left), true);
    Effect::new(move || clock.set(ms_left(), true));
    let seconds = clock.seconds();
    let text = move || {
        let time = wait(seconds.get());
        if hunt.data.read().state == HuntState::NotStarted {
            t!(starts_in_time, time)
        } else {
            t!(ends_in_time, time)
        }
    };
    view! {
        <Show when=move || hunt.data.read().ms_left.is_some()>
            <span class="clock" role="timer">
                {text}
            </span>
        </Show>
    }
}

//! The big screen. Its socket is sent only what everybody may see.

mod fit;

use leptos::{ev, prelude::*};
use leptos_meta::Title;
use protocol::{
    room::{GameId, Role},
    show::{Act, Card},
};

use crate::{
    form::{self, shown, shown_choices, shown_reveal},
    room::{
        StatusBanner,
        connection::Connection,
        parts::{Fuse, Invitation, QrCode, Spread, shown_theme},
        show::{Leaderboard, Places, Podium, SceneClock, interlude},
        state::RoomState,
    },
    ui::{
        Credit, Each, Media, NotFound, afresh,
        browser::{every, listen},
        sound::{Sound, SoundSwitch},
    },
};

/// More teams than this are shown a page at a time.
const ROWS: usize = 12;
const PAGE_MS: u32 = 7000;
const ROWS_BESIDE_A_QUESTION: usize = 8;

#[component]
pub fn ScreenPage() -> impl IntoView {
    let game = super::game_in_address();
    view! {
        <Title text=t!(big_screen) />
        {move || {
            game.get()
                .map_or_else(|| NotFound().into_any(), |game| view! { <Screen game /> }.into_any())
        }}
    }
}

#[component]
fn Screen(game: GameId) -> impl IntoView {
    let room = Connection::open(game.clone(), Role::Screen).room;
    let is_ready = Memo::new(move |_| room.is_on_show());
    view! {
        <div class="screen">
            <StatusBanner room>""</StatusBanner>
            {move || {
                if is_ready.get() {
                    untrack(|| show(room, &game)).into_any()
                } else {
                    view! {
                        <h1 class="centred" hidden=move || room.has_ended()>
                            {t!(raising_the_curtain)}
                        </h1>
                    }
                        .into_any()
                }
            }}
        </div>
    }
}

fn show(room: RoomState, game: &GameId) -> impl IntoView + use<> {
    let (invitation, places) = (Invitation::to(game, None), Places::default());
    let act = Memo::new(move |_| room.of_scene(|scene| scene.act.clone()));
    // A font or a picture may come late, so it is done now and then as well.
    Effect::new(move || {
        act.with(|_| room.board.track());
        request_animation_frame(fit::fit_lists);
    });
    listen(ev::resize, |_| fit::fit_lists());
    every(1000, fit::fit_lists);
    let is_door = move || matches!(*act.read(), Some(Act::Lobby { .. } | Act::SelfPaced { .. }));
    let stage = move |act| match act {
        Act::Lobby { .. } => door(room, invitation, false).into_any(),
        Act::SelfPaced { .. } => door(room, invitation, true).into_any(),
        Act::Question(card) => {
            let board = (card.reveal.is_some() && card.tied.is_empty()).then(|| view! { <Leaderboard room places most=ROWS_BESIDE_A_QUESTION totals_only=true /> });
            view! { <div class="split">{question(room, *card)} {board}</div> }.into_any()
        }
        Act::Sheet { name, cards, collected, spotlight } => {
            match cards.iter().find(|card| Some(card.question.turn) == spotlight) {
                Some(card) => question(room, card.clone()).into_any(),
                None => sheet(room, name, cards, collected).into_any(),
            }
        }
        Act::Standings {} => view! {
            <div class="stack">
                <h1 class="centred">{t!(the_scores_so_far)}</h1>
                <Standings room places />
            </div>
        }
        .into_any(),
        Act::Podium { .. } => view! {
            <div class="split finale">
                <div class="stack">
                    <Podium room />
                </div>
                <Standings room places />
            </div>
        }
        .into_any(),
        act => interlude(room, act).into_any(),
    };
    let notice = move || match room.of_scene(|scene| (scene.paused, scene.locked)) {
        Some((true, _)) => view! { <b class="chip hot">{t!(paused)}</b> }.into_any(),
        Some((_, true)) => view! { <span>{t!(the_room_is_locked)}</span> }.into_any(),
        _ if is_door() => ().into_any(),
        _ => view! {
            <span>
                {invitation.site()} " · " "PIN " <b>{room.of_scene(|scene| scene.pin.clone())}</b>
            </span>
        }
        .into_any(),
    };
    view! {
        <div class="playbill">
            <b dir="auto">{move || room.of_scene(|scene| scene.title.clone())}</b>
            {notice}
            <SoundSwitch />
        </div>
        <div class="boards">{afresh(move || act.get(), move |act| act.map(stage))}</div>
    }
}

#[component]
fn Standings(room: RoomState, places: Places) -> impl IntoView {
    let from = RwSignal::new(0);
    every(PAGE_MS, move || {
        let next = from.get_untracked() + ROWS;
        from.set(if next < room.board.read_untracked().rows.len() { next } else { 0 });
        request_animation_frame(fit::fit_lists);
    });
    view! { <Leaderboard room places most=ROWS from /> }
}

fn door(room: RoomState, invitation: Invitation, is_homework: bool) -> impl IntoView {
    let arrivals = move || room.board.read().arrivals.clone();
    view! {
        <div class="door">
            <QrCode invitation />
            <div class="stack">
                <h1>{tv!(join_at_site, site = view! { <em>{move || invitation.site()}</em> })}</h1>
                <p class="pin">"PIN " <b>{move || room.of_scene(|scene| scene.pin.clone())}</b></p>
                <p class="row">{move || room.counted_seats()}</p>
                {is_homework
                    .then(|| {
                        view! {
                            <p class="row closing">{t!(the_quiz_closes_in)} <SceneClock room /></p>
                        }
                    })}
            </div>
            <ul class="arrivals" aria-label=t!(players)>
                <Each each=arrivals key=Clone::clone let(name)>
                    <li class="pop">
                        <bdi>{name}</bdi>
                    </li>
                </Each>
            </ul>
        </div>
    }
}

/// Smaller for an answer that would run over many lines, as pairs and lists do.
fn key_size(answer: &str) -> &'static str {
    const LINE_CHARS: usize = 35;
    match answer.lines().map(|line| line.chars().count().div_ceil(LINE_CHARS)).sum::<usize>() {
        ..=3 => "2em",
        4..=8 => "1.2em",
        _ => "0.8em",
    }
}

fn tally(room: RoomState) -> impl IntoView {
    view! {
        <span class="tally">
            {move || {
                room.tally.with(|tally| { t!(have_answered, done = tally.done, total = tally.of) })
            }}
        </span>
    }
}

fn question(room: RoomState, card: Card) -> impl IntoView {
    let Card { question, reveal, closest, void, tied, credit, points } = card;
    let whole_seconds = Signal::derive(move || {
        room.of_scene(|scene| scene.clock)
            .flatten()
            .map_or(1.0, |clock| clock.ms_total as f64 / 1000.0)
    });
    let has_clock = room.of_scene(|scene| scene.clock.is_some()) == Some(true);
    let is_open = reveal.is_none();
    if is_open { Sound::Question } else { Sound::Right }.play();
    let below = match reveal.map(|reveal| shown_reveal(reveal, &question.choices)) {
        None => form::screen(question.layout(), closest),
        Some(reveal) => view! {
            <div class="key pop" style=format!("--size:{}", key_size(&reveal.answer))>
                <b dir="auto">
                    {if void {
                        t!(this_question_is_void).to_owned()
                    } else {
                        format!("✓ {}", reveal.answer)
                    }}
                </b>
                {reveal.explanation.map(|text| view! { <p dir="auto">{text}</p> })}
            </div>
            <Spread spread=reveal.spread choices=question.choices.clone() />
        }
        .into_any(),
    };
    let (chip, place) = if tied.is_empty() {
        (
            shown_theme(question.theme),
            format!(
                "{} · {}",
                t!(question_number_of_total, number = question.number, total = question.of),
                t!(n_points, n = points)
            ),
        )
    } else {
        (t!(tie_break).to_owned(), tied.join(", "))
    };
    let is_long = question.text.chars().count()
        + question.choices.iter().map(|choice| choice.chars().count()).sum::<usize>() / 2
        > 180;
    view! {
        <div class="posed" class:revealed=!is_open class:long=is_long>
            <div class="row">
                <span class="chip theme">{chip}</span>
                <span class="grow">{place}</span>
                {is_open.then(|| tally(room))}
                <SceneClock room />
            </div>
            {has_clock.then(|| view! { <Fuse room whole_seconds /> })}
            <div class="asked">
                <h1 class="question" dir="auto">
                    {question.text}
                </h1>
                <Media media=question.media autoplay=is_open />
            </div>

            {below}
            {credit.map(|text| view! { <Credit text /> })}
        </div>
    }
}

fn sheet_style(cards: &[Card]) -> String {
    let has_pictures = cards.iter().any(|card| card.question.media.image.is_some());
    let columns: usize = match cards.len() {
        count if has_pictures => count.isqrt().clamp(1, 4) + usize::from(count > 1),
        0..=6 => 1,
        7..=20 => 2,
        _ => 3,
    };
    format!("--rows:{}", cards.len().div_ceil(columns))
}

fn sheet(room: RoomState, name: String, cards: Vec<Card>, collected: bool) -> impl IntoView {
    let (is_marked, layout) = (cards.iter().any(|card| card.reveal.is_some()), sheet_style(&cards));
    let entry = |card: Card| {
        // For the tables that play on paper.
        let choices =
            shown_choices(&card.question.choices).into_iter().enumerate().filter(|_| !is_marked);
        let choices = choices
            .map(|(at, text)| {
                view! {
                    <span>
                        <b>{protocol::question::letter(at)}</b>
                        " "
                        {text}
                    </span>
                }
            })
            .collect_view();
        view! {
            <li dir="auto">
                {card
                    .question
                    .media
                    .image
                    .map(|address| {
                        view! {
                            <img
                                src=address
                                alt=card.question.media.image_alt.unwrap_or_default()
                            />
                        }
                    })} {card.question.text} " " <span class="options">{choices}</span>
                {card
                    .reveal
                    .map(|reveal| {
                        view! {
                            <b>
                                {if card.void {
                                    t!(void_label).to_owned()
                                } else {
                                    shown(&reveal.answer, &card.question.choices)
                                }}
                            </b>
                        }
                    })}
            </li>
        }
    };
    let state = match (is_marked, collected) {
        (true, _) => view! { <span class="tally">{t!(the_answers)}</span> }.into_any(),
        (false, true) => {
            view! { <span class="tally">{t!(pens_down_marking_in_progress)}</span> }.into_any()
        }
        (false, false) => tally(room).into_any(),
    };
    view! {
        <div class="posed">
            <div class="row spread">
                <h1 dir="auto">{name}</h1>
                {state}
                <SceneClock room />
            </div>
            <ol class="listing" style=layout>
                {cards.into_iter().map(entry).collect_view()}
            </ol>
        </div>
    }
}

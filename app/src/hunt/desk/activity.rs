//! The live log of guesses, the teams' messages, and announcements.

use leptos::{ev, prelude::*};
use protocol::{
    desk::{Action, Announcement, HuntAction, LoggedGuess, Puzzle, PuzzleId, Thread},
    hunt::{GuessResult, TeamId},
};

use super::Desk;
use crate::{
    hunt::card,
    ui::{
        Each,
        browser::{every, monotonic_ms},
        fields::{Area, Select},
        form::Fields,
        time::time_of_day,
    },
};

const STILL_MS: f64 = 3000.0;

pub fn guesses(desk: Desk) -> impl IntoView {
    // While the pointer is at work in the list, new guesses wait.
    let (newest_shown, pointed_at) = (RwSignal::new(None::<i64>), StoredValue::new(0.0));
    let guesses = desk.part(move |view| {
        let is_shown =
            |guess: &&LoggedGuess| newest_shown.get().is_none_or(|newest| guess.id <= newest);
        view.guesses.iter().filter(is_shown).cloned().collect::<Vec<_>>()
    });
    let point = move |_| {
        pointed_at.set_value(monotonic_ms());
        if newest_shown.read().is_none() {
            newest_shown.set(guesses.read_untracked().iter().map(|guess| guess.id).max());
        }
    };
    every(250, move || {
        if monotonic_ms() - pointed_at.get_value() > STILL_MS
            && newest_shown.read_untracked().is_some()
        {
            newest_shown.set(None);
        }
    });
    let row = move |guess: LoggedGuess| {
        let accept = |label, for_all| {
            let (text, puzzle) = (&guess.line.text, desk.puzzle_name(guess.puzzle));
            let question = match for_all {
                true => t!(accept_text_on_puzzle_for_all, text, puzzle),
                false => t!(
                    accept_text_on_puzzle_for_team,
                    text,
                    puzzle,
                    team = desk.team_name(guess.team)
                ),
            };
            desk.asking_button(label, question, Action::AcceptGuess { guess: guess.id, for_all })
        };
        let buttons = (guess.line.mark != GuessResult::Correct)
            .then(|| (accept(t!(accept), false), accept(t!(accept_for_all_teams), true)));
        let team = view! {
            <b>
                <bdi>{desk.team_name(guess.team)}</bdi>
            </b>
        };
        view! {
            <li class="row">
                <span class="grow">
                    <small>{time_of_day(guess.at)}</small>
                    " "
                    {tv!(team_on_puzzle, team = team, puzzle = desk.puzzle_name(guess.puzzle))}
                </span>
                <ul class="row guesses">
                    {card::guess(guess.line)}
                    {guess.near.then(|| view! { <li class="chip warn">{t!(near)}</li> })}
                </ul>
                <div class="row tools">{buttons}</div>
            </li>
        }
    };
    view! {
        <section class="card stack">
            <h2>{t!(latest_guesses)}</h2>
            {move || {
                guesses
                    .read()
                    .is_empty()
                    .then(|| view! { <p class="muted">{t!(guesses_appear_here_as_they_are)}</p> })
            }}
            <ul class="list" on:pointermove=point>
                <Each
                    each=move || guesses.get()
                    key=|guess| (guess.id, guess.line.mark == GuessResult::Correct)
                    children=row
                />
            </ul>
        </section>
    }
}

pub fn awaits_reply(thread: &Thread) -> bool {
    thread.messages.last().is_some_and(|message| message.player.is_some())
}

pub fn messages(desk: Desk) -> impl IntoView {
    let threads = desk.part(|view| {
        view.threads.iter().map(|thread| (thread.team, thread.puzzle)).collect::<Vec<_>>()
    });
    view! {
        <Announcements desk />
        <Each each=move || threads.get() key=|key| *key let((team, puzzle))>
            <Conversation desk team puzzle />
        </Each>
    }
}

#[component]
fn Conversation(desk: Desk, team: TeamId, puzzle: PuzzleId) -> impl IntoView {
    let thread = desk.part(move |view| {
        view.threads.iter().find(|thread| (thread.team, thread.puzzle) == (team, puzzle)).cloned()
    });
    let reply = move |event: ev::SubmitEvent| {
        let fields = Fields::take(&event);
        desk.act_then(Action::Reply { team, puzzle, text: fields.text("text") }, move || {
            fields.reset()
        });
    };
    view! {
        <form class="card stack" data-draft=format!("{} {}", team.0, puzzle.0) on:submit=reply>
            <div class="row spread">
                <h2>
                    {tv!(
                        team_on_puzzle, team = view! { <bdi>{desk.team_name(team)}</bdi> }, puzzle = desk.puzzle_name(puzzle)
                    )}
                </h2>
                {move || {
                    thread
                        .get()
                        .filter(awaits_reply)
                        .map(|_| view! { <span class="chip hot">{t!(waiting)}</span> })
                }}
            </div>
            <div class="thread">
                {move || {
                    thread
                        .get()
                        .map(|thread| thread.messages.into_iter().map(card::message).collect_view())
                }}
            </div>
            <Area label=t!(your_reply) name="text" rows=2 />
            <button>{t!(reply)}</button>
        </form>
    }
}

#[component]
fn Announcements(desk: Desk) -> impl IntoView {
    let announcements = desk.part(|view| view.announcements.clone());
    let places = desk.part(|view| {
        let erratum = |puzzle: &Puzzle| {
            (
                puzzle.id.0.to_string(),
                t!(correction_to_number_title, number = puzzle.number, title = puzzle.title),
            )
        };
        let errata = view.puzzles.iter().map(|report| erratum(&report.puzzle));
        [(String::new(), t!(announcement_to_everyone).to_owned())]
            .into_iter()
            .chain(errata)
            .collect::<Vec<_>>()
    });
    let announce = move |event: ev::SubmitEvent| {
        let fields = Fields::take(&event);
        let puzzle = fields.optional("puzzle").map(|_| PuzzleId(fields.number("puzzle")));
        desk.act_then(
            Action::Hunt(HuntAction::Announce { text: fields.text("text"), puzzle }),
            move || fields.reset(),
        );
    };
    let item = move |Announcement { id, text, puzzle }| {
        view! {
            <li class="row">
                <span class="grow lines">
                    {puzzle.map(|id| view! { <b>{desk.puzzle_name(id)} ": "</b> })} {text}
                </span>
                {desk.button(t!(retract), Action::Hunt(HuntAction::Retract(id)))}
            </li>
        }
    };
    view! {
        <form class="card stack" on:submit=announce>
            <h2>{t!(announcements_and_corrections)}</h2>
            <ul class="list">{move || announcements.get().into_iter().map(item).collect_view()}</ul>
            <Select label=t!(kind) name="puzzle" options=places />
            <Area label=t!(text) name="text" rows=2 />
            <button class="primary">{t!(announce)}</button>
        </form>
    }
}

use leptos::{ev, prelude::*};
use leptos_router::{NavigateOptions, hooks::use_navigate};
use protocol::{
    quiz::{Quiz, QuizEntry},
    report::ReportEntry,
    show::Settings,
};

use super::{
    address,
    api::{self, Shelf},
    choice, quiz, report_address,
};
use crate::ui::{
    Problem,
    browser::asleep,
    fields::{Area, Check, Input},
    form::Fields,
    sender::Sender,
    time,
};

#[component]
pub fn Open(shelf: Shelf) -> impl IntoView {
    let Shelf { is_organiser, packs, quizzes, rooms, reports } = shelf;
    let (sender, navigate) = (Sender::new(), use_navigate());
    let submit = move |event: ev::SubmitEvent| {
        let (fields, navigate) = (Fields::take(&event), navigate.clone());
        let settings = Settings {
            teams: fields.has("teams"),
            class: fields.has("class"),
            no_chat: fields.has("no_chat"),
            speed_bonus: fields.has("speed_bonus"),
            streaks: fields.has("streaks"),
        };
        let opening =
            api::open_room(choice::read(&fields), Some(settings), fields.optional("class_list"));
        sender.send(opening, move |reply| {
            navigate(&address(&reply.data.game), NavigateOptions::default())
        });
    };
    let room = |(game, title)| view! { <li><a href=address(&game)>{title}</a></li> };
    view! {
        <section class="hero">
            <h1>{tv!("Be the {role}", role = view! { <em>{t!("quizmaster.")}</em> })}</h1>
            <p>{t!("A big screen, a phone on every table, and the last word on every answer.")}</p>
        </section>
        <form class="card marquee" on:submit=submit>
            <fieldset class="bare stack" disabled=asleep()>
                <choice::Source packs quizzes=quizzes.clone() />
                <div class="pair">
                    <Check label=t!("Teams") name="teams" help=t!("One shared answer, from any of a team's phones.") />
                    <Check label=t!("Class") name="class" help=t!("No chat, filtered names, only the top five on show.") />
                </div>
                <Problem text=sender.problem />
                <button class="primary">{t!("Open room")}</button>
                <choice::Pace />
                <details>
                    <summary>{t!("Scoring and chat")}</summary>
                    <div class="stack">
                        <Check label=t!("Speed bonus") name="speed_bonus" help=t!("Up to half as much again for a quick answer.") />
                        <Check label=t!("Streaks") name="streaks" help=t!("A tenth more for each right answer in a row, up to half.") />
                        <Check label=t!("No chat") name="no_chat" />
                    </div>
                </details>
                <details>
                    <summary>{t!("Personal codes for pupils")}</summary>
                    <Area label=t!("Pupils' names") name="class_list" rows=6 help=t!("One on each line. End a line with +25% for extra time. A list makes the room a class. The report has these names; the big screen shows nicknames.") />
                </details>
            </fieldset>
        </form>
        {(!rooms.is_empty()).then(|| view! {
            <section class="card stack"><h2>{t!("Your open rooms")}</h2><ul class="list">{rooms.into_iter().map(room).collect_view()}</ul></section>
        })}
        {if is_organiser {
            view! { <Quizzes quizzes /> }.into_any()
        } else {
            view! { <p class="centred muted">{tv!("{organisers} can also bring their own questions, and build a night of rounds.", organisers = view! { <a href="/account">{t!("subject::Organisers")}</a> })}</p> }.into_any()
        }}
        {(!reports.is_empty()).then(|| view! { <Reports reports /> })}
    }
}

#[component]
fn Quizzes(quizzes: Vec<QuizEntry>) -> impl IntoView {
    let (sender, navigate) = (Sender::new(), use_navigate());
    let create = move |event: ev::SubmitEvent| {
        let (title, navigate) = (Fields::take(&event).text("title"), navigate.clone());
        sender.send(api::create_quiz(Quiz { title, parts: Vec::new() }), move |reply| {
            navigate(&quiz::address(reply.data), NavigateOptions::default())
        });
    };
    let entry =
        |entry: QuizEntry| view! { <li><a href=quiz::address(entry.id)>{entry.title}</a></li> };
    view! {
        <section class="card stack">
            <h2>{t!("Your quizzes")}</h2>
            <p class="muted">{t!("A quiz is a running order of rounds, title slides and breaks.")}</p>
            <ul class="list">{quizzes.into_iter().map(entry).collect_view()}</ul>
            <form on:submit=create>
                <fieldset class="bare inline" disabled=asleep()><Input label=t!("Title of a new quiz") name="title" /> <button>{t!("Create quiz")}</button></fieldset>
            </form>
            <Problem text=sender.problem />
        </section>
    }
}

#[component]
fn Reports(reports: Vec<ReportEntry>) -> impl IntoView {
    let asleep = asleep();
    let entry = move |report: ReportEntry| {
        // Only the browser knows its time zone.
        let when = move || {
            (!asleep.get()).then(|| time::to_field(Some(report.ended_at)).replace('T', " "))
        };
        view! { <li class="row"><a class="grow" href=report_address(&report.id)>{report.title}</a> <small>{when}</small> <span class="chip">{tn!(report.players, "{n} result", "{n} results")}</span></li> }
    };
    view! { <section class="card stack"><h2>{t!("Reports")}</h2><ul class="list">{reports.into_iter().map(entry).collect_view()}</ul></section> }
}

//! Marking: the guesses at a question, its key, and the list of what the pen has written.

use leptos::prelude::*;
use protocol::{
    host::{AskedEntry, HostCommand, Mark, MarkSheet, StrokeView},
    room::{Answer, Pick, TurnId},
};

use super::{Baton, guesses::group};
use crate::{
    room::choices::{Choices, shown},
    ui::{Each, fields::Input},
};

#[component]
pub fn Pen(baton: Baton) -> impl IntoView {
    let marking = baton.0.room.marking;
    let has_any = Memo::new(move |_| !marking.read().asked.is_empty());
    let turns = Memo::new(move |_| {
        marking.read().sheets.iter().map(|sheet| sheet.turn).collect::<Vec<_>>()
    });
    let asked = Memo::new(move |_| marking.read().asked.clone());
    let tab = move |entry: AskedEntry| {
        let label = match entry.appeals {
            0 => t!("Mark question {number}", number = entry.number),
            appeals => tn!(
                appeals,
                "Mark question {number}, {n} appeal",
                "Mark question {number}, {n} appeals",
                number = entry.number
            ),
        };
        view! {
            <button class="small" aria-label=label title=entry.text aria-pressed=move || turns.read().contains(&entry.turn).to_string() on:click=move |_| baton.send(HostCommand::Look { turn: entry.turn })>
                {format!("{}{}", entry.number, if entry.appeals > 0 { " ⚑" } else { "" })}
            </button>
        }
    };
    move || {
        has_any.get().then(|| view! {
            <section class="card stack" aria-label=t!("Marking")>
                <h2>{t!("Marking")}</h2>
                <div class="row numbers"><Each each=move || asked.get() key=|entry| (entry.turn, entry.appeals) children=tab /></div>
                <Each each=move || turns.get() key=|turn| *turn children=move |turn| sheet(baton, turn) />
            </section>
        })
    }
}

fn sheet(baton: Baton, turn: TurnId) -> impl IntoView {
    let marking = baton.0.room.marking;
    let own =
        Memo::new(move |_| marking.read().sheets.iter().find(|sheet| sheet.turn == turn).cloned());
    let MarkSheet { number, text, choices, pick, .. } = own.get_untracked()?;
    let is_void = Memo::new(move |_| own.read().as_ref().is_some_and(|sheet| sheet.void));
    let keys = choices.clone();
    let key = move || match own.read().as_ref().map(|sheet| sheet.key.clone()) {
        _ if is_void.get() => t!("Void: it counts for nobody.").to_owned(),
        Some(Some(key)) => t!("Key: {key}", key = shown(&key, &keys)),
        _ => t!("Still open.").to_owned(),
    };
    let more = move || {
        own.read().as_ref().map(|sheet| sheet.more_groups).filter(|more| *more > 0).map(|more| view! { <small>{tn!(more, "And {n} other answer with fewer takers.", "And {n} other answers with fewer takers.")}</small> })
    };
    // Redrawn in place, so that a button keeps the focus after its ruling.
    let groups = move || own.read().as_ref().map(|sheet| sheet.groups.clone()).unwrap_or_default();
    let rekey = move |key| HostCommand::Mark(Mark::Key { turn, key });
    Some(view! {
        <div class="stack marked" role="group" aria-label=t!("Question {number}", number = number)>
            <p dir="auto"><b>{format!("{number}. {text}")}</b> <br /> {key}</p>
            <ul class="list">{move || groups().into_iter().map(|own| group(baton, turn, own)).collect_view()}</ul>
            {more}
            <details>
                <summary>{t!("Change the key, or void the question")}</summary>
                <div class="stack">
                    {if choices.is_empty() {
                        view! {
                            <form class="inline" on:submit=baton.form(move |fields| rekey(Answer::Text(fields.text("key"))))>
                                <Input label=t!("New key") name="key" /> <button>{t!("Change key")}</button>
                            </form>
                        }
                        .into_any()
                    } else {
                        // With one right choice, a host may allow a second.
                        let pick = if pick == Pick::One { Pick::AllRight } else { pick };
                        view! { <Choices choices pick given=Memo::new(|_| None) fixed=Signal::stored(false) on_answer=move |key| baton.send(rekey(key)) /> }.into_any()
                    }}
                    <button disabled=is_void on:click=move |_| baton.send(HostCommand::Mark(Mark::Void { turn }))>{t!("Void question")}</button>
                </div>
            </details>
        </div>
    })
}

fn describe(StrokeView { mark, subject, .. }: &StrokeView) -> String {
    match mark {
        Mark::Rule { guess, accept: true, .. } => {
            t!("Question {number}: \"{guess}\" counts", number = subject, guess = guess)
        }
        Mark::Rule { guess, accept: false, .. } => {
            t!("Question {number}: \"{guess}\" does not count", number = subject, guess = guess)
        }
        Mark::Spelling { guess, accept: true, .. } => {
            t!(
                "Question {number}: the spelling \"{guess}\" counts",
                number = subject,
                guess = guess
            )
        }
        Mark::Spelling { guess, accept: false, .. } => {
            t!(
                "Question {number}: the spelling \"{guess}\" does not count",
                number = subject,
                guess = guess
            )
        }
        Mark::Answer { accept: true, .. } => t!("Question {number}: counts", number = subject),
        Mark::Answer { accept: false, .. } => {
            t!("Question {number}: does not count", number = subject)
        }
        Mark::Void { .. } => t!("Question {number}: void", number = subject),
        Mark::Key { .. } => t!("Question {number}: new key", number = subject),
        Mark::Award { points, reason, .. } => format!("{subject}: {points:+}, {reason}"),
        Mark::PaperScore { round, points, .. } => {
            t!(
                "{name}: {points} in round {number}",
                name = subject,
                points = points,
                number = round + 1
            )
        }
    }
}

#[component]
pub fn Strokes(baton: Baton) -> impl IntoView {
    let strokes = Memo::new(move |_| baton.0.room.marking.read().strokes.clone());
    let entry = move |view: StrokeView| {
        let (stroke, undone) = (view.stroke, view.undone);
        view! {
            <li class="row">
                <span class="grow" class:struck=undone dir="auto">{describe(&view)}</span>
                <button class="small" on:click=move |_| baton.send(HostCommand::Undo { stroke, undone: !undone })>{if undone { t!("Redo") } else { t!("Undo") }}</button>
            </li>
        }
    };
    move || {
        Some(strokes.get()).filter(|strokes| !strokes.is_empty()).map(|strokes| view! {
            <section class="card stack" aria-label=t!("Your marks")><h2>{t!("Your marks")}</h2><ul class="list">{strokes.into_iter().map(entry).collect_view()}</ul></section>
        })
    }
}

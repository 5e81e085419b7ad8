//! The fields that say what to play, for a new room or for the next quiz in one.

use leptos::prelude::*;
use leptos_router::hooks::use_query_map;
use protocol::{
    pack::PackView,
    quiz::{Choice, MAX_QUESTIONS, QuizEntry, SECONDS},
};

use crate::ui::{
    PackOptions,
    fields::{Check, Input, Number},
    form::Fields,
    time,
};

pub fn read(fields: &Fields) -> Choice {
    let source = fields.text("pack");

    Choice {
        quiz: source.strip_prefix("quiz:").and_then(|id| id.parse().ok()),
        pack: source,
        count: fields.valid_number("count"),
        seconds: fields.valid_number("seconds"),
        typed: fields.has("typed"),
        sheet: fields.has("sheet"),
        read_out: fields.has("read_out"),
        closes_at: time::from_field(&fields.text("closes_at")),
    }
}

#[component]
pub fn Source(packs: Vec<PackView>, quizzes: Vec<QuizEntry>) -> impl IntoView {
    let (wanted, chosen) =
        use_query_map().with_untracked(|query| (query.get("quiz"), query.get("pack")));
    let quiz = |quiz: QuizEntry| {
        let selected = wanted == Some(quiz.id.to_string());
        view! { <option value=format!("quiz:{}", quiz.id) selected=selected>{quiz.title}</option> }
    };
    view! {
        <div class="field">
            <label for="pack">{t!("Pack")}</label>
            <select id="pack" name="pack">
                {(!quizzes.is_empty()).then(|| view! { <optgroup label=t!("Your quizzes")>{quizzes.into_iter().map(quiz).collect_view()}</optgroup> })}
                <PackOptions packs chosen />
            </select>
        </div>
    }
}

#[component]
pub fn Pace() -> impl IntoView {
    view! {
        <details>
            <summary>{t!("Questions and time")}</summary>
            <div class="stack">
                <p class="muted">{t!("A saved quiz has its own rounds and times.")}</p>
                <div class="pair roomy">
                    <Number label=t!("Questions") name="count" within=1..=MAX_QUESTIONS may_be_empty=true help=t!("So many at random. Empty: the first 200 in order, or ten built-in ones.") />
                    <Number label=t!("Seconds each") name="seconds" within=0..=*SECONDS.end() may_be_empty=true help=t!("0 is untimed. Empty: the question's own, or 30.") />
                </div>
                <Check label=t!("Type answers instead of choosing") name="typed" />
                <Check label=t!("Hold the clock while I read out") name="read_out" />
                <Check label=t!("All on one sheet") name="sheet" />
                <Input label=t!("Self-paced until") name="closes_at" kind="datetime-local" help=t!("Homework: one go each, in shuffled order, with the answers held until then.") />
            </div>
        </details>
    }
}

use leptos::{ev, prelude::*};
use protocol::quiz::TieBreak;

use super::saving::Draft;
use crate::ui::{Problem, fields::Input, form::Fields};

#[component]
pub fn TieBreaks(draft: Draft) -> impl IntoView {
    let prepared = Memo::new(move |_| draft.quiz.read().tie_breaks.clone());
    let problem = RwSignal::new(None);
    let add = move |event: ev::SubmitEvent| {
        let fields = Fields::take(&event);
        let Some((text, answer)) = fields.optional("text").zip(fields.optional("answer")) else {
            return;
        };
        let is_number = answer.contains(|c: char| c.is_ascii_digit());
        problem.set((!is_number).then(|| t!(give_the_answer_in_digits).to_owned()));
        if is_number {
            draft.edit(|quiz| quiz.tie_breaks.push(TieBreak { text, answer }));
            fields.reset();
        }
    };
    let row = move |(at, TieBreak { text, answer })| {
        let remove =
            move |_| draft.removing(|| draft.edit(|quiz| drop(quiz.tie_breaks.remove(at))));
        view! {
            <li class="row">
                <p class="grow" dir="auto">
                    {text}
                    " "
                    <b>{answer}</b>
                </p>
                <button class="small" aria-label=t!(remove) on:click=remove>
                    "✕"
                </button>
            </li>
        }
    };
    view! {
        <section class="card stack" aria-label=t!(tie_breaks)>
            <h2>{t!(tie_breaks)}</h2>
            <p class="muted">{t!(asked_only_if_there)}</p>
            <ul class="list">
                {move || prepared.get().into_iter().enumerate().map(row).collect_view()}
            </ul>
            <form class="inline" on:submit=add>
                <Input label=t!(tie_break_question) name="text" />
                <Input label=t!(the_right_number) name="answer" />
                <button>{t!(add_tie_break)}</button>
            </form>
            <Problem text=problem />
        </section>
    }
}

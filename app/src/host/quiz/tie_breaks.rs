use leptos::{ev, prelude::*};
use protocol::quiz::TieBreak;

use super::saving::Draft;
use crate::ui::{fields::Input, form::Fields};

#[component]
pub fn TieBreaks(draft: Draft) -> impl IntoView {
    let prepared = Memo::new(move |_| draft.quiz.read().tie_breaks.clone());
    let add = move |event: ev::SubmitEvent| {
        let fields = Fields::take(&event);
        if let Some((text, answer)) = fields.optional("text").zip(fields.optional("answer")) {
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
        </section>
    }
}

//! The judge's word on a question that is being edited, and what it suggests.

use leptos::prelude::*;
use protocol::{Verdict, editor::Review, question::Draft};

use super::autosave::Autosave;
use crate::{i18n::word, ui::fields::Input};

#[component]
pub fn Judgement(auto: Autosave) -> impl IntoView {
    let verdict = |review: Review| {
        let ((verdict, _), reason) = review.verdict.zip(review.reason_phrase)?;
        let (tone, text) = match verdict {
            Verdict::Correct => ("banner good", t!(accepted_reason, reason)),
            Verdict::Prompt => ("banner warn", t!(prompted_reason, reason)),
            Verdict::Incorrect => ("banner bad", t!(refused_reason, reason)),
        };
        Some(view! { <p class=tone>{text}</p> })
    };
    let warnings = move || {
        let warnings = auto.review.get().warning_phrases.into_iter();
        warnings.map(|text| view! { <p class="banner warn">{word(&text)}</p> }).collect_view()
    };
    view! {
        <section class="card stack" aria-label=t!(the_judge)>
            <Input
                label=t!(try_a_guess)
                name="guess"
                on:input=move |event| auto.guess.set(event_target_value(&event))
            />
            <div role="status" class="live stack">
                {move || verdict(auto.review.get())}
                {warnings}
            </div>
            {suggestions(auto, t!(also_accept), |review| &review.accept, |draft| &mut draft.accept)}
            {suggestions(
                auto,
                t!(never_accept_sentence),
                |review| &review.reject,
                |draft| &mut draft.reject,
            )}
        </section>
    }
}

/// One tap adds a text to its list.
fn suggestions(
    auto: Autosave,
    label: &'static str,
    offered: fn(&Review) -> &Vec<String>,
    list: fn(&mut Draft) -> &mut String,
) -> impl IntoView {
    let texts = Memo::new(move |_| {
        let (mut texts, listed) =
            (offered(&auto.review.read()).clone(), list(&mut auto.draft.get()).clone());
        texts.retain(|text| !listed.lines().any(|line| line.trim() == text));
        texts
    });
    // Leaving a field would save what is half typed in it.
    let keep_focus = move |event: web_sys::MouseEvent| {
        if auto.unfinished.read().is_some() {
            event.prevent_default();
        }
    };
    let button = move |text: String| {
        let shown = text.clone();
        let add = move |_| {
            let mut draft = auto.draft.get();
            let lines = list(&mut draft);
            // A line that is being typed stays last, where the caret will be.
            *lines = match auto.unfinished.get() {
                Some(_) => format!("{text}\n{lines}"),
                None => format!("{}\n{text}", lines.trim_end()).trim_start().to_owned(),
            };
            auto.replace(draft);
            auto.step();
        };
        view! {
            <button type="button" class="small" on:click=add on:mousedown=keep_focus>
                {shown}
            </button>
        }
    };
    move || {
        (!texts.read().is_empty()).then(|| {
            view! {
                <div class="row tools" role="group" aria-label=label>
                    <b>{label}</b>
                    {texts.get().into_iter().map(button).collect_view()}
                </div>
            }
        })
    }
}

use leptos::prelude::*;
use protocol::room::{Answer, Pick, Reveal};

/// Each choice has a letter as well as a colour.
pub fn letter(place: usize) -> String {
    char::from(b'A' + (place % 26) as u8).to_string()
}

/// One of `choices` as it is shown: those of a true-or-false question are translated.
pub fn shown(text: &str, choices: &[String]) -> String {
    let is_truth = |choice: &String| matches!(choice.as_str(), "True" | "False");
    let is_true_or_false = choices.len() == 2 && choices.iter().all(is_truth);
    match text {
        "True" if is_true_or_false => t!("True").to_owned(),
        "False" if is_true_or_false => t!("False").to_owned(),
        _ => text.to_owned(),
    }
}

/// Each of `choices` as [`shown`].
pub fn shown_choices(choices: &[String]) -> Vec<String> {
    choices.iter().map(|text| shown(text, choices)).collect()
}

/// The reveal with its answer and its spread as [`shown`].
pub fn shown_reveal(mut reveal: Reveal, choices: &[String]) -> Reveal {
    reveal.answer = shown(&reveal.answer, choices);
    for share in &mut reveal.spread {
        share.text = shown(&share.text, choices);
    }
    reveal
}

/// One tap answers a question with one right choice; the others are tapped together, then sent.
#[component]
pub fn Choices(
    choices: Vec<String>,
    pick: Pick,
    given: Memo<Option<Answer>>,
    /// Whether the given answer can no longer be changed.
    fixed: Signal<bool>,
    on_answer: impl Fn(Answer) + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let choices = shown_choices(&choices);
    let (tapped, count) = (RwSignal::new(Vec::<usize>::new()), choices.len());
    Effect::new(move || {
        tapped.set(given.get().map(|answer| answer.places().to_vec()).unwrap_or_default())
    });
    let choice = move |(at, text): (usize, String)| {
        let place = move || tapped.read().iter().position(|own| *own == at);
        let tap = move |_| match (pick, place()) {
            (Pick::One, _) => on_answer(Answer::Choice(at)),
            (Pick::AllRight | Pick::InOrder, Some(_)) => {
                tapped.update(|tapped| tapped.retain(|own| *own != at))
            }
            (Pick::AllRight | Pick::InOrder, None) => tapped.update(|tapped| tapped.push(at)),
        };
        view! {
            <button
                class="choice"
                data-letter=letter(at)
                aria-pressed=move || place().is_some().to_string()
                disabled=fixed
                on:click=tap
            >
                {move || place().filter(|_| pick == Pick::InOrder).map(|place| format!("{}. ", place + 1))}
                {text}
            </button>
        }
    };
    let is_ready = move || {
        !fixed.get()
            && given.read().as_ref().is_none_or(|given| given.places() != *tapped.read())
            && tapped.read().len() >= if pick == Pick::InOrder { count } else { 1 }
    };
    view! {
        {(pick != Pick::One).then(|| view! { <p class="muted">{if pick == Pick::InOrder { t!("Tap them in order.") } else { t!("Tap all that are right.") }}</p> })}
        <div class="choices arrive" role="group" aria-label=t!("Choices")>{choices.into_iter().enumerate().map(choice).collect_view()}</div>
        {(pick != Pick::One).then(|| view! {
            <button class="primary" disabled=move || !is_ready() on:click=move |_| on_answer(Answer::Choices(tapped.get()))>{t!("Submit")}</button>
        })}
    }
}

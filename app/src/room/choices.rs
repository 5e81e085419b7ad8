use leptos::prelude::*;
use protocol::room::{Answer, Pick};

/// Each choice has a letter as well as a colour.
pub fn letter(place: usize) -> String {
    char::from(b'A' + (place % 26) as u8).to_string()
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
        {(pick != Pick::One).then(|| view! { <p class="muted">{if pick == Pick::InOrder { "Tap them in order." } else { "Tap all that are right." }}</p> })}
        <div class="choices arrive" role="group" aria-label="Choices">{choices.into_iter().enumerate().map(choice).collect_view()}</div>
        {(pick != Pick::One).then(|| view! {
            <button class="primary" disabled=move || !is_ready() on:click=move |_| on_answer(Answer::Choices(tapped.get()))>"Submit"</button>
        })}
    }
}

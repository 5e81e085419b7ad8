use leptos::prelude::*;
use protocol::room::{Answer, Pick};

/// Each choice has a letter as well as a colour.
const LETTERS: [&str; 10] = ["A", "B", "C", "D", "E", "F", "G", "H", "I", "J"];

/// One tap answers a question with one right choice; the others are tapped together, then sent.
#[component]
pub fn Choices(
    choices: Vec<String>,
    pick: Pick,
    given: Memo<Option<Answer>>,
    on_answer: impl Fn(Answer) + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let (tapped, count) = (RwSignal::new(Vec::<usize>::new()), choices.len());
    let picked = Memo::new(move |_| {
        given.get().map_or_else(|| tapped.get(), |answer| answer.places().to_vec())
    });
    let choice = move |(at, text): (usize, String)| {
        let place = move || picked.read().iter().position(|own| *own == at);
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
                data-letter=LETTERS[at % LETTERS.len()]
                aria-pressed=move || place().is_some().to_string()
                disabled=move || given.read().is_some()
                on:click=tap
            >
                {move || place().filter(|_| pick == Pick::InOrder).map(|place| format!("{}. ", place + 1))}
                {text}
            </button>
        }
    };
    let is_ready = move || {
        given.read().is_none()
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

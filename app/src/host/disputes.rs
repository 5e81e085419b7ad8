use leptos::prelude::*;
use protocol::report::Dispute;

use super::api;
use crate::ui::{Problem, follow::Followed, sender::Sender};

/// The guesses that a pack has turned down in hosted games, for its owner to let in.
#[component]
pub fn Disputes(slug: String, #[prop(into)] on_accepted: Callback<()>) -> impl IntoView {
    let (slug, sender) = (StoredValue::new(slug), Sender::new());
    let disputes = Followed::new(Vec::new(), move || api::list_disputes(slug.get_value()));
    let entry = move |dispute: Dispute| {
        let Dispute { question, text, answer, guess, rejected, appealed, overruled } = dispute;
        let shown = guess.clone();
        let accept = move |_| {
            sender.send(
                api::accept_dispute(slug.get_value(), question.clone(), guess.clone()),
                move |_| {
                    disputes.refresh();
                    on_accepted.run(());
                },
            );
        };
        view! {
            <li class="row">
                <p class="grow" dir="auto">
                    <b>{shown}</b>
                    <br />
                    <small>
                        {format!("{text} ({answer})")} <br />
                        {t!(dispute_counts, rejected, appealed, overruled)}
                    </small>
                </p>
                <button class="small" on:click=accept>
                    {t!(add_as_accepted)}
                </button>
            </li>
        }
    };
    let count = Memo::new(move |_| disputes.data.read().len());
    let has_any = Memo::new(move |_| count.get() > 0);
    move || {
        has_any.get().then(|| {
            view! {
                <details class="card">
                    <summary>
                        {move || t!(guesses_that_this_pack_turned_down, count = count.get())}
                    </summary>
                    <Problem text=sender.problem />
                    <ul class="list">
                        {move || disputes.data.get().into_iter().map(entry).collect_view()}
                    </ul>
                </details>
            }
        })
    }
}

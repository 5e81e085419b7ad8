//! What has been deleted, and can still be restored.

use leptos::prelude::*;
use protocol::{Reply, editor::Deleted};

use super::api;
use crate::ui::{Problem, follow::Followed, sender::Sender};

#[component]
pub fn Restorable(
    #[prop(into)] entries: Signal<Vec<Deleted>>,
    #[prop(into)] heading: Signal<String>,
    on_restore: Callback<String>,
    children: ChildrenFn,
) -> impl IntoView {
    let row = move |Deleted { id, text, days_left }| {
        let label = t!(restore_name, name = text);
        view! {
            <li class="row">
                <span class="grow">
                    <bdi>{text}</bdi>
                    " "
                    <small>{t!(n_days_left, n = days_left)}</small>
                </span>
                <button class="small" aria-label=label on:click=move |_| on_restore.run(id.clone())>
                    {t!(restore)}
                </button>
            </li>
        }
    };
    let has_any = Memo::new(move |_| !entries.read().is_empty());
    move || {
        has_any.get().then(|| view! {
            <details class="card">
                <summary>{heading}</summary>
                {children()}
                <ul class="list">{move || entries.get().into_iter().map(row).collect_view()}</ul>
            </details>
        })
    }
}

#[component]
pub fn Packs(on_restored: Callback<String>) -> impl IntoView {
    let (sender, packs) = (Sender::new(), Followed::new(Vec::new(), api::deleted_packs));
    let on_restore = Callback::new(move |id| {
        sender.send(api::restore_pack(id), move |reply: Reply<String>| on_restored.run(reply.data))
    });
    let heading = Signal::derive(move || t!(deleted_packs_count, count = packs.data.read().len()));
    view! {
        <Restorable entries=packs.data heading on_restore>
            <p class="muted">{t!(a_restored_pack_is_private_until)}</p>
            <Problem text=sender.problem />
        </Restorable>
    }
}

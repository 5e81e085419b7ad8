use leptos::{ev, prelude::*};
use protocol::quiz::{Item, Quiz};

use crate::{
    host::api,
    packs::api::list_packs,
    ui::{
        Problem,
        fields::{Input, Select},
        form::Fields,
        sender::Sender,
    },
};

/// Finds questions in the organiser's packs and the built-in ones.
#[component]
pub fn Picker(
    quiz: RwSignal<Quiz>,
    on_add: impl Fn(Item) + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let (sender, packs, found) =
        (Sender::new(), RwSignal::new(Vec::new()), RwSignal::new(None::<Vec<Item>>));
    let open = move |_| {
        if packs.read_untracked().is_empty() {
            sender.send(list_packs(), move |reply| {
                packs.set(reply.data.into_iter().map(|pack| (pack.slug, pack.title)).collect())
            });
        }
    };
    let search = move |event: ev::SubmitEvent| {
        let fields = Fields::take(&event);
        sender
            .send(api::pack_items(fields.text("pack"), fields.optional("search")), move |reply| {
                found.set(Some(reply.data))
            });
    };
    let entry = move |item: Item| {
        let (own, label) = (StoredValue::new(item.clone()), format!("{} ", item.text));
        let is_in = move || {
            own.with_value(|own| {
                quiz.read().items().any(|other| (&other.pack, &other.id) == (&own.pack, &own.id))
            })
        };
        view! {
            <li class="row">
                <p class="grow" dir="auto">
                    {label}
                    <b>{item.answer}</b>
                </p>
                <button class="small" disabled=is_in on:click=move |_| on_add(own.get_value())>
                    {move || if is_in() { t!(in_the_quiz) } else { t!(add) }}
                </button>
            </li>
        }
    };
    view! {
        <details on:toggle=open>
            <summary>{t!(add_questions)}</summary>
            <div class="stack">
                <form class="inline" on:submit=search>
                    <Select label=t!(from_the_pack) name="pack" options=packs />
                    <Input label=t!(that_mention) name="search" />
                    <button>{t!(find)}</button>
                </form>
                <Problem text=sender.problem />
                {move || {
                    found
                        .get()
                        .map(|items| match items {
                            items if items.is_empty() => {
                                view! { <p class="muted">{t!(no_question_matches)}</p> }.into_any()
                            }
                            items => {
                                view! {
                                    <ul class="list scrolled" aria-label=t!(questions_found)>
                                        {items.into_iter().map(entry).collect_view()}
                                    </ul>
                                }
                                    .into_any()
                            }
                        })
                }}
            </div>
        </details>
    }
}

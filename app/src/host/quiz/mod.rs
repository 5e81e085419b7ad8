//! The editor of a running order. Every change is saved as it is made.

mod part;
mod picker;

use leptos::prelude::*;
use leptos_meta::Title;
use leptos_router::{
    NavigateOptions,
    hooks::{use_navigate, use_query_map},
};
use protocol::quiz::{Item, Part, Quiz, SavedQuiz};

use super::api;
use crate::{
    api::Api,
    ui::{
        Problem, afresh,
        browser::{asleep, confirm, every},
        fields::Input,
        loaded,
        sender::Sender,
    },
};

const SAVE_MS: u32 = 400;

pub fn address(id: i64) -> String {
    format!("/account/quiz?id={id}")
}

#[derive(Clone, Copy)]
struct Draft {
    quiz: RwSignal<Quiz>,
    /// Rises when parts move, so that typing in a field redraws nothing.
    shape: RwSignal<u32>,
    edits: RwSignal<u32>,
}

impl Draft {
    fn edit(self, change: impl FnOnce(&mut Quiz)) {
        self.quiz.update(change);
        self.edits.update(|edits| *edits += 1);
    }

    fn reshape(self, change: impl FnOnce(&mut Vec<Part<Item>>)) {
        self.edit(|quiz| change(&mut quiz.parts));
        self.shape.update(|shape| *shape += 1);
    }
}

/// The stored quiz's, or `None` while a save is under way. It outlives the page.
type Revision = ArcStoredValue<Option<i32>>;

/// Waits for an earlier save, whose revision it needs.
async fn save(id: i64, revision: Revision, quiz: Quiz) -> Api<i32> {
    let before = loop {
        match revision.try_update_value(Option::take).flatten() {
            Some(before) => break before,
            None => gloo_timers::future::TimeoutFuture::new(SAVE_MS).await,
        }
    };
    let saved = api::save_quiz(id, before, quiz).await;
    revision.set_value(Some(saved.as_ref().map_or(before, |reply| reply.data)));
    saved
}

#[component]
pub fn QuizPage() -> impl IntoView {
    let query = use_query_map();
    let saved = Resource::new(
        move || query.read().get("id").and_then(|id| id.parse().ok()).unwrap_or(0),
        api::read_quiz,
    );
    view! {
        <Title text=t!(running_order) />
        {loaded(saved, |saved| view! { <Editor saved /> })}
    }
}

#[component]
fn Editor(saved: SavedQuiz) -> impl IntoView {
    let SavedQuiz { id, revision, quiz } = saved;
    let (title, sender, navigate) = (quiz.title.clone(), Sender::new(), use_navigate());
    let draft =
        Draft { quiz: RwSignal::new(quiz), shape: RwSignal::new(0), edits: RwSignal::new(0) };
    let (saved_edits, refused_edits) = (RwSignal::new(0), StoredValue::new(0));
    let revision = Revision::new(Some(revision));
    let autosaved = StoredValue::new(revision.clone());
    let refuses_a_field = RwSignal::new(false);
    every(SAVE_MS, move || {
        refuses_a_field.try_set(
            document()
                .query_selector(".running-order input:invalid")
                .is_ok_and(|found| found.is_some()),
        );
        let Some(edits) = draft.edits.try_get_untracked().filter(|edits| {
            ![saved_edits.get_untracked(), refused_edits.get_value()].contains(edits)
        }) else {
            return;
        };
        let done = move |_| saved_edits.set(edits);
        // A server that is out of reach is tried again; anything else needs another edit.
        let refused = move |refusal: &protocol::Refusal| {
            refused_edits.set_value(if refusal.code.http_status() >= 429 { 0 } else { edits })
        };
        sender.send_or(save(id, autosaved.get_value(), draft.quiz.get_untracked()), done, refused);
    });
    // An edit made just before leaving the page.
    on_cleanup(move || {
        if let Some(quiz) = draft.quiz.try_get_untracked()
            && saved_edits.try_get_untracked() != draft.edits.try_get_untracked()
        {
            leptos::task::spawn_local(async move { drop(save(id, revision, quiz).await) });
        }
    });
    let is_saved =
        Memo::new(move |_| saved_edits.get() == draft.edits.get() && !refuses_a_field.get());
    let missing = Memo::new(move |_| draft.quiz.read().items().filter(|item| item.missing).count());
    let add = move |part: Part<Item>| draft.reshape(|parts| parts.push(part));
    let add_round = move |_| {
        let number = draft
            .quiz
            .read_untracked()
            .parts
            .iter()
            .filter(|part| matches!(part, Part::Round { .. }))
            .count()
            + 1;
        add(Part::Round { name: t!(round_number, number), sheet: false, questions: Vec::new() });
    };
    // Its own sender, since the other drops a request while a save is under way.
    let deleter = Sender::showing(sender.problem);
    let delete = move |_| {
        if confirm(t!(delete_this_quiz_its_packs)) {
            let navigate = navigate.clone();
            deleter
                .send(api::delete_quiz(id), move |_| navigate("/host", NavigateOptions::default()));
        }
    };
    let parts = afresh(
        move || draft.shape.track(),
        move |()| {
            draft
                .quiz
                .get()
                .parts
                .into_iter()
                .enumerate()
                .map(|(at, own)| part::part(draft, at, own))
                .collect_view()
        },
    );
    view! {
        <fieldset class="bare stack wide running-order" disabled=asleep()>
            <div class="row spread">
                <h1>{t!(running_order)}</h1>
                <button class="quiet" on:click=delete>
                    {t!(delete_quiz)}
                </button>
            </div>
            <div on:input=move |event| draft.edit(|quiz| quiz.title = event_target_value(&event))>
                <Input label=t!(title_label) name="title" value=title />
            </div>
            {parts}
            <div class="row">
                <button class="primary" on:click=add_round>
                    {t!(add_a_round)}
                </button>
                <button on:click=move |_| add(Part::Slide {
                    title: t!(welcome).to_owned(),
                    text: String::new(),
                })>{t!(add_a_slide)}</button>
                <button on:click=move |_| add(Part::Break {
                    title: t!(half_time).to_owned(),
                    minutes: 10,
                })>{t!(add_a_break)}</button>
            </div>
            <div class="card save-bar stack">
                <Problem text=sender.problem />
                {move || {
                    (missing.get() > 0)
                        .then(|| {
                            view! {
                                <p class="banner warn">
                                    {t!(n_questions_are_no_longer, n = missing.get())}
                                </p>
                            }
                        })
                }}
                <div class="row spread">
                    <span role="status">
                        {move || if is_saved.get() { t!(saved) } else { t!(not_saved_yet) }}
                    </span>
                    {move || {
                        (is_saved.get() && missing.get() == 0)
                            .then(|| {
                                view! {
                                    <a class="button small" href=format!("/host?quiz={id}")>
                                        {t!(host_this_quiz)}
                                    </a>
                                }
                            })
                    }}
                </div>
            </div>
        </fieldset>
    }
}

//! One question's form, which saves itself, with its preview and the judge's word on it.

use leptos::{ev, html, prelude::*, task::spawn_local};
use protocol::{
    Code, Verdict,
    editor::{Edit, MAX_MEDIA_BYTES, Review},
    pack::{MediaView, media_address},
    question::{Draft, Kind},
};

use super::api;
use crate::{
    api::{Refused, put_file},
    form,
    i18n::{reason, word},
    ui::{
        Media, Problem, afresh,
        browser::{confirm, every, focused_heading, listen},
        fields::{Area, Check, FileInput, Input, Select, options},
        form::Fields,
        sender::Sender,
    },
};

const AUTOSAVE_MS: u32 = 700;

/// Keeps the server's copy in step with the form.
#[derive(Clone, Copy)]
struct Autosave {
    slug: StoredValue<String>,
    draft: RwSignal<Draft>,
    guess: RwSignal<String>,
    /// The place and form of the question on the server, and the draft that it was made from.
    stored: StoredValue<Option<(usize, Draft)>>,
    saved: RwSignal<Draft>,
    /// What was last sent, so that a refused draft is not sent again unchanged.
    tried: StoredValue<Option<(Draft, String)>>,
    busy: StoredValue<bool>,
    problem: RwSignal<Option<String>>,
    review: RwSignal<Review>,
}

impl Autosave {
    fn is_saved(self) -> bool {
        *self.draft.read() == *self.saved.read()
    }

    fn step(self) {
        let now = (self.draft.get_untracked(), self.guess.get_untracked());
        if self.busy.get_value()
            || self.tried.get_value().as_ref() == Some(&now)
            || now.0 == Draft::default()
        {
            return;
        }
        self.tried.set_value(Some(now.clone()));
        self.busy.set_value(true);
        let to = Box::new(now.0.clone());
        let edit = (!untrack(|| self.is_saved())).then(|| match self.stored.get_value() {
            Some((at, seen)) => Edit::Change { at, seen: Box::new(seen), to },
            None => Edit::Add(to),
        });
        let slug = self.slug.get_value();
        spawn_local(async move {
            let result = self.send(slug, edit, now).await;
            if result.as_ref().is_err_and(|refused| {
                matches!(refused.0.code, Code::Unavailable | Code::RateLimited)
            }) {
                self.tried.try_set_value(None);
            }
            self.problem.try_set(
                result.err().map(|refused| t!(not_saved_reason, reason = reason(&refused.0))),
            );
            self.busy.try_set_value(false);
        });
    }

    async fn send(
        self,
        slug: String,
        edit: Option<Edit>,
        (draft, guess): (Draft, String),
    ) -> Result<(), Refused> {
        if let Some(edit) = edit {
            self.stored.try_set_value(api::edit_pack(slug.clone(), edit).await?.data);
            self.saved.try_set(draft.clone());
        }
        if let Ok(reply) = api::review_question(slug, draft, guess).await {
            self.review.try_set(reply.data);
        }
        Ok(())
    }
}

/// With no kind named, a question is typed or a choice, as its other fields say.
fn kind_of(draft: &Draft) -> Kind {
    Kind::parse(&draft.kind).unwrap_or(Kind::Choice)
}

/// All that has been typed, in the fields on the page and in those of kinds chosen earlier.
fn remember(fields: &Fields, before: &Draft) -> Draft {
    Draft::from_fn(|key| match form::edits(kind_of(before), key) && key != "id" {
        true => fields.text(key).replace('\r', ""),
        false => before.value(key).to_owned(),
    })
}

/// Only the fields that the kind has count, so that changing it leaves nothing hidden behind.
fn read(typed: &Draft, before: &Draft) -> Draft {
    let value = |key: &str| if form::edits(kind_of(typed), key) { typed.value(key) } else { "" };
    Draft {
        image: before.image.clone(),
        audio: before.audio.clone(),
        ..Draft::from_fn(|key| value(key).to_owned())
    }
}

#[component]
pub fn QuestionForm(
    slug: StoredValue<String>,
    at: Option<usize>,
    first: Draft,
    on_close: Callback<()>,
) -> impl IntoView {
    let auto = Autosave {
        slug,
        draft: RwSignal::new(first.clone()),
        guess: RwSignal::default(),
        stored: StoredValue::new(at.map(|at| (at, first.clone()))),
        saved: RwSignal::new(first.clone()),
        tried: StoredValue::new(None),
        busy: StoredValue::new(false),
        problem: RwSignal::default(),
        review: RwSignal::default(),
    };
    let (draft, form, closing) = (auto.draft, NodeRef::<html::Form>::new(), RwSignal::new(false));
    every(AUTOSAVE_MS, move || auto.step());
    listen(ev::beforeunload, move |event| {
        if !untrack(|| auto.is_saved()) {
            event.prevent_default();
        }
    });
    Effect::new(move || {
        if closing.get() && (auto.is_saved() || auto.problem.read().is_some()) {
            closing.set(false);
            if auto.is_saved() || confirm(t!(your_last_change_is_not_saved)) {
                on_close.run(());
            }
        }
    });
    let typed = StoredValue::new(first.clone());
    let changed = move |_| {
        auto.problem.set(None);
        typed.update_value(|typed| *typed = remember(&Fields::of(form.get()), typed));
        draft.update(|draft| *draft = read(&typed.read_value(), draft));
    };
    let heading = focused_heading(true);
    let kind = Memo::new(move |_| kind_of(&draft.read()));
    let named =
        Kind::ALL.iter().map(|kind| (kind.as_str().to_owned(), form::name(*kind).to_owned()));
    let kinds: Vec<_> = options([("", t!(typed_or_choice))]).into_iter().chain(named).collect();
    view! {
        <div class="pair roomy top">
            <form
                class="card stack"
                node_ref=form
                on:input=changed
                on:submit=|event| event.prevent_default()
            >
                <h2 tabindex="-1" node_ref=heading>
                    {at
                        .map_or_else(
                            || t!(new_question).to_owned(),
                            |at| t!(question_number, number = at + 1),
                        )}
                </h2>
                <Select label=t!(kind) name="kind" value=first.kind options=kinds />
                <Area label=t!(question_label) name="text" value=first.text />
                {afresh(move || kind.get(), move |kind| form::editor(kind, typed.get_value()))}
                <Input label=t!(hint_label) name="hint" value=first.hint.replace('\n', " ") />
                <Area
                    label=t!(explanation_label)
                    name="explanation"
                    value=first.explanation
                    rows=2
                />
                <Attachment
                    draft
                    label=t!(add_a_picture)
                    family="image"
                    field=|draft| &mut draft.image
                />
                <div hidden=move || draft.read().image.is_empty()>
                    <Input
                        label=t!(what_the_picture_shows)
                        name="image_alt"
                        value=first.image_alt
                        help=t!(for_players_who_cant_see_it)
                    />
                </div>
                <Attachment
                    draft
                    label=t!(add_a_sound)
                    family="audio"
                    field=|draft| &mut draft.audio
                />
                <details>
                    <summary>{t!(more)}</summary>
                    <div class="stack">
                        <Input label=t!(theme_label) name="theme" value=first.theme />
                        <Select
                            label=t!(difficulty)
                            name="difficulty"
                            value=first.difficulty
                            options=options([
                                ("", t!(not_set)),
                                ("easy", t!(easy)),
                                ("medium", t!(medium)),
                                ("hard", t!(hard)),
                            ])
                        />
                        <Area label=t!(never_accept) name="reject" value=first.reject rows=2 />
                        <Select
                            label=t!(judge)
                            name="judge"
                            value=first.judge
                            options=options([
                                ("", t!(as_usual)),
                                ("fair", t!(fair)),
                                ("classic", t!(classic)),
                                ("exact", t!(exact)),
                            ])
                        />
                        <Check
                            label=t!(accents_count)
                            name="accents_count"
                            checked=!first.accents_count.is_empty()
                        />
                        <input type="hidden" name="seconds" value=first.seconds />
                    </div>
                </details>
            </form>
            <div class="stack beside">
                <Preview draft />
                <Judgement auto />
            </div>
        </div>
        <div class="card stack save-bar">
            <Problem text=auto.problem />
            <div class="row spread">
                <span role="status">
                    {move || match (auto.is_saved(), auto.problem.read().is_some()) {
                        (true, _) if *draft.read() != Draft::default() => t!(saved_label),
                        (false, false) => t!(saving),
                        _ => "",
                    }}
                </span>
                <button class="primary" on:click=move |_| closing.set(true)>
                    {t!(done)}
                </button>
            </div>
        </div>
    }
}

#[component]
fn Attachment(
    draft: RwSignal<Draft>,
    label: &'static str,
    family: &'static str,
    field: fn(&mut Draft) -> &mut String,
) -> impl IntoView {
    let sender = Sender::new();
    let set = move |name: String| draft.update(|draft| *field(draft) = name);
    let add = move |file: web_sys::File| {
        let upload = async move {
            put_file(&format!("/api/organiser/media/{family}"), "", &file, MAX_MEDIA_BYTES).await
        };
        sender.send(upload, move |reply| set(reply.data));
    };
    let remove = if family == "image" { t!(remove_the_image) } else { t!(remove_the_audio) };
    view! {
        <div class="inline">
            <FileInput label on_file=add />
            <Show when=move || !field(&mut draft.get()).is_empty()>
                <button type="button" aria-label=remove on:click=move |_| set(String::new())>
                    {t!(remove)}
                </button>
            </Show>
        </div>
        <Problem text=sender.problem />
    }
}

#[component]
fn Preview(draft: RwSignal<Draft>) -> impl IntoView {
    let media = Memo::new(move |_| {
        let (draft, filled) =
            (draft.read(), |text: &String| Some(text.clone()).filter(|text| !text.is_empty()));
        let address = |name| filled(name).as_deref().map(media_address);
        MediaView {
            image: address(&draft.image),
            image_alt: filled(&draft.image_alt),
            audio: address(&draft.audio),
        }
    });
    let choices = move || {
        let draft = draft.read();
        let choices = form::preview(kind_of(&draft), &draft);
        choices.into_iter().map(|choice| view! { <li class="chip">{choice}</li> }).collect_view()
    };
    view! {
        <section class="card marquee stack" aria-label=t!(preview)>
            <p class="question" dir="auto">
                <b>
                    {move || {
                        Some(draft.get().text)
                            .filter(|text| !text.is_empty())
                            .unwrap_or_else(|| t!(your_question_appears_here).to_owned())
                    }}
                </b>
            </p>
            {move || view! { <Media media=media.get() /> }}
            <ul class="row guesses">{choices}</ul>
        </section>
    }
}

#[component]
fn Judgement(auto: Autosave) -> impl IntoView {
    let verdict = |review: Review| {
        let ((verdict, _), reason) = review.verdict.zip(review.reason_phrase)?;
        let (tone, text) = match verdict {
            Verdict::Correct => ("banner good", t!(accepted_reason, reason)),
            Verdict::Prompt => ("banner warn", t!(prompted_reason, reason)),
            Verdict::Incorrect => ("banner bad", t!(refused_reason, reason)),
        };
        Some(view! { <p class=tone>{text}</p> })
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
                {move || {
                    auto.review
                        .get()
                        .warning_phrases
                        .into_iter()
                        .map(|text| view! { <p class="banner warn">{word(&text)}</p> })
                        .collect_view()
                }}
            </div>
        </section>
    }
}

//! One question's form, which saves itself, with its preview and the judge's word on it.

use leptos::{ev, html, prelude::*, task::spawn_local};
use protocol::{
    Code, Verdict,
    editor::{Draft, Edit, MAX_MEDIA_BYTES, Review},
    pack::{MediaView, media_address},
};

use super::api;
use crate::{
    api::{Refused, put_file},
    i18n::said,
    ui::{
        Media, Problem,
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
                result
                    .err()
                    .map(|refused| t!("Not saved. {reason}", reason = said(&refused.0.message))),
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

/// Only the fields that the kind has count, so that changing it leaves nothing hidden behind.
fn read(fields: &Fields, before: &Draft) -> Draft {
    let kind = fields.text("kind");
    let counts = |key: &str| match key {
        "items" => kind == "order",
        "tolerance" => kind == "number",
        "wrong" | "also_right" | "pick_all" => !matches!(&*kind, "order" | "true_false"),
        _ => true,
    };
    let draft = Draft::from_fn(|key| {
        if counts(key) { fields.text(key).replace('\r', "") } else { String::new() }
    });
    Draft { image: before.image.clone(), audio: before.audio.clone(), ..draft }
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
            if auto.is_saved() || confirm(t!("Your last change is not saved. Leave it?")) {
                on_close.run(());
            }
        }
    });
    let changed = move |_| {
        auto.problem.set(None);
        draft.update(|draft| *draft = read(&Fields::of(form.get()), draft));
    };
    let heading = focused_heading(true);
    let kind = Memo::new(move |_| draft.read().kind.clone());
    let unless =
        move |kinds: &'static [&'static str]| move || kinds.contains(&kind.read().as_str());
    let kinds = [
        ("", t!("Typed or choice")),
        ("typed", t!("Typed, whatever its wording")),
        ("choice", t!("Choice only")),
        ("true_false", t!("True or false")),
        ("number", t!("kind::Number")),
        ("order", t!("Put in order")),
    ];
    view! {
        <div class="pair roomy top">
            <form class="card stack" node_ref=form on:input=changed on:submit=|event| event.prevent_default()>
                <h2 tabindex="-1" node_ref=heading>{at.map_or_else(|| t!("New question").to_owned(), |at| t!("Question {number}", number = at + 1))}</h2>
                <Select label=t!("Kind") name="kind" value=first.kind options=options(kinds) />
                <Area label=t!("Question") name="text" value=first.text />
                <div hidden=unless(&["order"])><Input label=t!("Right answer") name="answer" value=first.answer /> <small hidden=move || kind.get() != "true_false">{t!("Write True or False.")}</small></div>
                <div hidden=move || kind.get() != "order"><Area label=t!("Items, in the right order") name="items" value=first.items rows=4 help=t!("One on each line.") /></div>
                <div hidden=move || kind.get() != "number"><Input label=t!("Give or take") name="tolerance" value=first.tolerance /></div>
                <div hidden=unless(&["order", "true_false"])>
                    <div class="stack">
                        <Area label=t!("Wrong choices") name="wrong" value=first.wrong help=t!("One on each line.") />
                        <Area label=t!("Other right choices") name="also_right" value=first.also_right rows=1 />
                        <Check label=t!("Players must pick every right choice") name="pick_all" checked=!first.pick_all.is_empty() />
                        <Area label=t!("Also accept when typed") name="accept" value=first.accept rows=2 />
                    </div>
                </div>
                <Input label=t!("Hint") name="hint" value=first.hint.replace('\n', " ") />
                <Area label=t!("Explanation") name="explanation" value=first.explanation rows=2 />
                <Attachment draft label=t!("Add a picture") family="image" field=|draft| &mut draft.image />
                <div hidden=move || draft.read().image.is_empty()><Input label=t!("What the picture shows") name="image_alt" value=first.image_alt help=t!("For players who can't see it. Don't give the answer away.") /></div>
                <Attachment draft label=t!("Add a sound") family="audio" field=|draft| &mut draft.audio />
                <details>
                    <summary>{t!("More")}</summary>
                    <div class="stack">
                        <Input label=t!("Theme") name="theme" value=first.theme />
                        <Select label=t!("Difficulty") name="difficulty" value=first.difficulty options=options([("", t!("Not set")), ("easy", t!("Easy")), ("medium", t!("Medium")), ("hard", t!("Hard"))]) />
                        <Area label=t!("Never accept") name="reject" value=first.reject rows=2 />
                        <Select label=t!("Judge") name="judge" value=first.judge options=options([("", t!("As usual")), ("fair", t!("Fair")), ("classic", t!("Classic")), ("exact", t!("Exact"))]) />
                        <Check label=t!("Accents count") name="accents_count" checked=!first.accents_count.is_empty() />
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
                <span role="status">{move || match (auto.is_saved(), auto.problem.read().is_some()) {
                    (true, _) if *draft.read() != Draft::default() => t!("Saved"),
                    (false, false) => t!("Saving…"),
                    _ => "",
                }}</span>
                <button class="primary" on:click=move |_| closing.set(true)>{t!("Done")}</button>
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
    let remove = if family == "image" { t!("Remove the image") } else { t!("Remove the audio") };
    view! {
        <div class="inline">
            <FileInput label on_file=add />
            <Show when=move || !field(&mut draft.get()).is_empty()>
                <button type="button" aria-label=remove on:click=move |_| set(String::new())>{t!("Remove")}</button>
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
        let listed = match &*draft.kind {
            "order" => draft.items.clone(),
            "true_false" => "True\nFalse".to_owned(),
            _ if draft.wrong.trim().is_empty() => String::new(),
            _ => [&*draft.answer, &draft.also_right, &draft.wrong].join("\n"),
        };
        let mut choices: Vec<String> = listed
            .lines()
            .map(|line| line.trim().to_owned())
            .filter(|line| !line.is_empty())
            .collect();
        choices.sort();
        if draft.kind != "order" {
            choices.dedup();
        }
        choices.into_iter().map(|choice| view! { <li class="chip">{choice}</li> }).collect_view()
    };
    view! {
        <section class="card marquee stack" aria-label=t!("Preview")>
            <p class="question" dir="auto"><b>{move || Some(draft.get().text).filter(|text| !text.is_empty()).unwrap_or_else(|| t!("Your question appears here.").to_owned())}</b></p>
            {move || view! { <Media media=media.get() /> }}
            <ul class="row guesses">{choices}</ul>
        </section>
    }
}

#[component]
fn Judgement(auto: Autosave) -> impl IntoView {
    let verdict = |(verdict, reason): (Verdict, String)| {
        let reason = said(&reason);
        let (tone, text) = match verdict {
            Verdict::Correct => ("banner good", t!("Accepted: {reason}", reason = reason)),
            Verdict::Prompt => ("banner warn", t!("Prompted: {reason}", reason = reason)),
            Verdict::Incorrect => ("banner bad", t!("Refused: {reason}", reason = reason)),
        };
        view! { <p class=tone>{text}</p> }
    };
    view! {
        <section class="card stack" aria-label=t!("The judge")>
            <Input label=t!("Try a guess") name="guess" on:input=move |event| auto.guess.set(event_target_value(&event)) />
            <div role="status" class="live stack">
                {move || auto.review.get().verdict.map(verdict)}
                {move || auto.review.get().warnings.into_iter().map(|text| view! { <p class="banner warn">{said(&text)}</p> }).collect_view()}
            </div>
        </section>
    }
}

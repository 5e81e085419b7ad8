//! Keeps the server's copy of a question in step with its form.

use leptos::{prelude::*, task::spawn_local};
use protocol::{
    Code, Refusal,
    desk::{merge, merge_entries},
    editor::{Edit, Review},
    phrase,
    question::Draft,
};

use super::api;
use crate::{api::Refused, i18n::reason, ui::drafts};

/// A question that is open in the editor. While it has changes that are not saved, the tab keeps it.
#[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
pub struct Opened {
    /// Its place and form on the server, and the draft that it was made from.
    pub stored: Option<(usize, Draft)>,
    saved: Draft,
    pub draft: Draft,
    unfinished: Option<String>,
}

impl Opened {
    pub fn stored(at: usize, draft: Draft) -> Self {
        Self { stored: Some((at, draft.clone())), saved: draft.clone(), draft, unfinished: None }
    }
}

fn key(slug: &str) -> String {
    format!("question of {slug}")
}

/// The question of this pack that was left with changes that are not saved.
pub fn unsaved(slug: &str) -> Option<Opened> {
    drafts::read_json(&key(slug))
}

#[derive(Clone, Copy)]
pub struct Autosave {
    slug: StoredValue<String>,
    pub draft: RwSignal<Draft>,
    pub guess: RwSignal<String>,
    /// The field of the key that is being typed in. Nothing is saved meanwhile, as a room could play it.
    pub unfinished: RwSignal<Option<String>>,
    /// As in [`Opened`].
    stored: RwSignal<Option<(usize, Draft)>>,
    saved: RwSignal<Draft>,
    /// The draft, each time that it has taken in a change from elsewhere.
    pub merged: RwSignal<Option<Draft>>,
    must_look: StoredValue<bool>,
    /// What was last sent, so that a refused draft is not sent again unchanged.
    tried: StoredValue<Option<(Draft, bool)>>,
    reviewed: StoredValue<(Draft, String)>,
    /// An edit that may have got through. It is sent again as it was, before any later one.
    unsettled: StoredValue<Option<(Edit, Draft)>>,
    busy: StoredValue<bool>,
    pub problem: RwSignal<Option<String>>,
    /// Whether the problem is another's change to the same field.
    pub is_contested: RwSignal<bool>,
    wins: StoredValue<bool>,
    pub review: RwSignal<Review>,
}

impl Autosave {
    pub fn new(slug: StoredValue<String>, opened: Opened) -> Self {
        let auto = Self {
            slug,
            draft: RwSignal::new(opened.draft),
            guess: RwSignal::default(),
            unfinished: RwSignal::new(opened.unfinished),
            stored: RwSignal::new(opened.stored),
            saved: RwSignal::new(opened.saved),
            reviewed: StoredValue::default(),
            merged: RwSignal::default(),
            must_look: StoredValue::new(false),
            tried: StoredValue::default(),
            unsettled: StoredValue::default(),
            busy: StoredValue::new(false),
            problem: RwSignal::default(),
            is_contested: RwSignal::default(),
            wins: StoredValue::new(false),
            review: RwSignal::default(),
        };
        Effect::new(move || {
            let Self { stored, saved, draft, unfinished, .. } = auto;
            let opened = Opened {
                stored: stored.get(),
                saved: saved.get(),
                draft: draft.get(),
                unfinished: unfinished.get(),
            };
            drafts::write_json(&key(&slug.get_value()), (!auto.is_saved()).then_some(opened));
        });
        // A change made just before leaving the page.

        on_cleanup(move || auto.save_soon());
        auto
    }

    pub fn is_saved(self) -> bool {
        *self.draft.read() == *self.saved.read()
    }

    /// For a change that was not typed, and so must be shown in the form.
    pub fn replace(self, draft: Draft) {
        self.draft.set(draft.clone());
        self.merged.set(Some(draft));
    }

    pub fn discard(self) {
        self.busy.set_value(true);
        drafts::write(&key(&self.slug.get_value()), None);
    }

    /// Takes in the changes that were made elsewhere. If it `wins`, this form's own replace them.
    pub fn look_again(self, wins: bool) {
        self.must_look.set_value(true);
        self.wins.set_value(wins);
        self.reviewed.set_value(Default::default());
        self.tried.set_value(None);
    }

    pub fn step(self) {
        self.save_soon();
        let now = (self.draft.get_untracked(), self.guess.get_untracked());
        if self.reviewed.try_update_value(|before| std::mem::replace(before, now.clone())).as_ref()
            != Some(&now)
        {
            let slug = self.slug.get_value();
            spawn_local(async move {
                if let Ok(reply) = api::review_question(slug, now.0.clone(), now.1.clone()).await
                    && self.reviewed.try_get_value() == Some(now)
                {
                    self.review.set(reply.data);
                }
            });
        }
    }

    fn save_soon(self) {
        let Some(draft) = self.draft.try_get_untracked() else { return };
        let is_blank = draft == Draft::default() && self.stored.read_untracked().is_none();
        let now = (draft, self.unfinished.read_untracked().is_some());
        if self.busy.get_value() || self.tried.get_value().as_ref() == Some(&now) || is_blank {
            return;
        }
        self.tried.set_value(Some(now));
        self.busy.set_value(true);
        let (slug, edit) = (self.slug.get_value(), self.next_edit());
        spawn_local(async move {
            let refusal = self.send(&slug, edit).await.err().map(|refused| refused.0);
            let code = refusal.as_ref().map(|refusal| refusal.code);
            if matches!(code, Some(Code::Unavailable | Code::RateLimited)) {
                self.tried.try_set_value(None);
            }
            self.is_contested.try_set(code == Some(Code::EditConflict));
            self.problem
                .try_set(refusal.map(|refusal| t!(not_saved_reason, reason = reason(&refusal))));
            self.busy.try_set_value(false);
        });
    }

    fn next_edit(self) -> Option<(Edit, Draft)> {
        let draft = self.draft.try_get_untracked()?;
        let (to, is_due) = (
            Box::new(draft.clone()),
            untrack(|| !self.is_saved() && self.unfinished.read().is_none()),
        );
        let edit = match self.stored.get_untracked() {
            Some((at, seen)) => Edit::Change { at, seen: Box::new(seen), to },
            None => Edit::Add(to),
        };
        self.unsettled.get_value().or(is_due.then_some((edit, draft)))
    }

    async fn save(self, slug: &str, edit: Option<(Edit, Draft)>) -> Result<(), Refused> {
        let Some((edit, draft)) = edit else { return Ok(()) };
        let was_unsettled = self
            .unsettled
            .try_update_value(|own| own.replace((edit.clone(), draft.clone())))
            .flatten()
            .is_some();
        let reply = api::edit_pack(slug.to_owned(), edit).await;
        if !reply.as_ref().is_err_and(|refused| refused.0.code == Code::Unavailable) {
            self.unsettled.try_set_value(None);
        }
        if was_unsettled {
            self.tried.try_set_value(None);
        }
        let stored = reply?.data;
        // The form may be gone by now, and what the tab keeps must not be added again.
        if self.stored.is_disposed() {
            let later = unsaved(slug).filter(|kept| kept.draft != draft);
            drafts::write_json(
                &key(slug),
                later.map(|kept| Opened { stored, saved: draft, ..kept }),
            );
        } else {
            self.stored.set(stored);
            self.saved.set(draft);
        }
        Ok(())
    }

    async fn send(self, slug: &str, edit: Option<(Edit, Draft)>) -> Result<(), Refused> {
        if self.must_look.try_update_value(std::mem::take) != Some(true) {
            match self.save(slug, edit).await {
                Err(refused) if refused.0.code == Code::EditConflict => {}
                saved => return saved,
            }
        }
        self.take_in_changes(slug).await?;
        self.save(slug, self.next_edit()).await
    }

    async fn take_in_changes(self, slug: &str) -> Result<(), Refused> {
        let Some((_, base)) = self.stored.try_get_untracked().flatten() else { return Ok(()) };
        let gone = || Refusal::new(Code::NotFound, phrase!(this_question_has_been_deleted_restore));
        let (at, latest) =
            api::read_question(slug.to_owned(), base.id.clone()).await?.data.ok_or_else(gone)?;
        let Some(draft) = self.draft.try_get_untracked() else { return Ok(()) };
        let (saved, wins, mut is_contested) =
            (self.saved.get_untracked(), self.wins.get_value(), false);
        let lines = |text: &str| text.lines().map(str::to_owned).collect::<Vec<_>>();
        let merged = Draft::from_fn(|key| {
            let (theirs, own) = (latest.value(key), draft.value(key));
            match merge(&theirs, &saved.value(key), &own) {
                _ if theirs == base.value(key) => own.to_owned(),
                Some(value) => value.to_owned(),
                None if key == "accept" => {
                    merge_entries(&lines(theirs), &lines(base.value(key)), &lines(own)).join("\n")
                }
                None => {
                    is_contested = true;
                    own.to_owned()
                }
            }
        });
        if is_contested && !wins {
            return Err(Refusal::new(
                Code::EditConflict,
                phrase!(someone_else_has_changed_the_same),
            )
            .into());
        }
        self.wins.set_value(false);
        self.saved.set(Draft::from_fn(|key| {
            if latest.value(key) == base.value(key) { &saved } else { &latest }
                .value(key)
                .to_owned()
        }));
        self.stored.set(Some((at, latest)));
        if merged != draft {
            self.replace(merged);
        }
        Ok(())
    }
}

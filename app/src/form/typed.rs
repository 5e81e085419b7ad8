use leptos::{ev, html, prelude::*};
use protocol::{
    Guess, one_line,
    question::{Answer, Draft, Layout},
};

use super::{Entry, Form, choice::Choice};
use crate::ui::{
    browser::{every, focus_soon},
    fields::AnswerInput,
};

/// On a sheet, what has been typed is sent this often, so that collecting it loses little.
const AUTOSAVE_MS: u32 = 1000;

pub struct Typed;

impl Form for Typed {
    const KEYS: &[&str] = Choice::KEYS;
    const IS_ONE_TEXT: bool = true;

    fn name() -> &'static str {
        t!(typed_whatever_its_wording)
    }

    fn editor(draft: Draft) -> impl IntoView {
        Choice::editor(draft)
    }

    fn preview(draft: &Draft) -> Vec<String> {
        Choice::preview(draft)
    }

    fn input(_: Layout, entry: Entry) -> impl IntoView {
        let (field, is_edited) = (NodeRef::<html::Input>::new(), StoredValue::new(false));
        let send = move || {
            let typed = field.get_untracked().map(|field| field.value());
            if let Some(text) = typed.filter(|text| !text.trim().is_empty()) {
                is_edited.set_value(false);
                entry.send.run(Answer::Text(text));
            }
        };
        // A teammate's answer shows here too, but never over what this phone is typing.
        Effect::new(move || {
            if let (Some(Answer::Text(text)), Some(field)) = (entry.given.get(), field.get())
                && (entry.is_fixed.get()
                    || !(is_edited.get_value() || one_line(&field.value()) == text))
            {
                field.set_value(&text);
            }
        });
        if entry.is_changeable {
            every(AUTOSAVE_MS, move || {
                // A paused room would refuse it, and the field would go back to the last saved answer.
                if is_edited.try_get_value() == Some(true) && !entry.is_paused.get_untracked() {
                    send();
                }
            });
        }
        if entry.takes_focus {
            field.on_load(|field| focus_soon(field.into()));
        }
        let submit = move |event: ev::SubmitEvent| {
            event.prevent_default();
            send();
        };
        let id = format!("guess-{}", entry.id);
        view! {
            <form class="field" on:submit=submit on:input=move |_| is_edited.set_value(true)>
                <label for=id.clone()>{t!(your_answer)}</label>
                <fieldset class="bare with-button" disabled=entry.is_fixed>
                    <AnswerInput id field max_chars=Guess::MAX_CHARS />
                    <button class:primary=!entry
                        .is_changeable>
                        {if entry.is_changeable { t!(save) } else { t!(submit) }}
                    </button>
                </fieldset>
            </form>
        }
    }

    fn screen(_: Layout, _: bool) -> impl IntoView {
        view! { <p class="how">{t!(type_your_answer_on_your_phone)}</p> }
    }
}

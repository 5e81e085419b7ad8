//! Forms keep their values in the DOM, so that what was typed before the WASM arrived is kept.

use std::str::FromStr;

use leptos::{ev, prelude::*};
use leptos_router::hooks::use_query_map;
use protocol::Code;
use wasm_bindgen::JsCast;
use web_sys::{FormData, HtmlFormElement};

/// The values of a form that is being sent.
#[derive(Clone)]
pub struct Fields {
    form: Option<HtmlFormElement>,
    data: Option<FormData>,
    button: Option<String>,
}

impl Fields {
    /// Takes over from the browser's own submission.
    pub fn take(event: &ev::SubmitEvent) -> Self {
        event.prevent_default();
        let form = event.target().and_then(|target| target.dyn_into().ok());
        Self {
            button: event.submitter().and_then(|button| button.get_attribute("name")),
            ..Self::of(form)
        }
    }

    pub fn of(form: Option<HtmlFormElement>) -> Self {
        Self {
            data: form.as_ref().and_then(|form| FormData::new_with_form(form).ok()),
            form,
            button: None,
        }
    }

    pub fn text(&self, name: &str) -> String {
        self.data.as_ref().and_then(|data| data.get(name).as_string()).unwrap_or_default()
    }

    pub fn optional(&self, name: &str) -> Option<String> {
        Some(self.text(name)).filter(|text| !text.trim().is_empty())
    }

    /// Each value under this name, in the form's order.
    pub fn all(&self, name: &str) -> Vec<String> {
        let values = self.data.iter().flat_map(|data| data.get_all(name).to_vec());
        values.filter_map(|value| value.as_string()).collect()
    }

    /// `None` if the field is empty, or refuses what it holds.
    pub fn valid_number<T: FromStr>(&self, name: &str) -> Option<T> {
        let refused =
            self.form.as_ref()?.query_selector(&format!("[name='{name}']:invalid")).ok()?;
        refused.is_none().then(|| read_number(&self.text(name)))?
    }

    /// For a required [`super::fields::Number`] or a list: a form is not sent while one is invalid.
    pub fn number<T: FromStr + Default>(&self, name: &str) -> T {
        self.valid_number(name).unwrap_or_default()
    }

    pub fn reset(&self) {
        self.form.iter().for_each(HtmlFormElement::reset);
    }

    /// Empties the text fields that still hold what was sent, since the next thing may have been begun.
    pub fn clear_sent(&self) {
        super::browser::each(self.form.as_deref().map(|form| &**form), "[name]", &mut |field| {
            let name = field.get_attribute("name").unwrap_or_default();
            if Self::of(self.form.clone()).text(&name) == self.text(&name) {
                super::drafts::set_value(&field, "");
            }
        });
    }

    /// For a form that is done with, but not reset.
    pub fn forget_drafts(&self) {
        self.form.iter().for_each(|form| super::drafts::Typed::within(form).forget());
    }

    /// Whether this box is ticked, or this button was pressed.
    pub fn has(&self, name: &str) -> bool {
        self.button.as_deref() == Some(name) || self.optional(name).is_some()
    }
}

/// A number field takes `10.0` and `1e2` as whole numbers.
pub fn read_number<T: FromStr>(text: &str) -> Option<T> {
    let number = web_sys::js_sys::Number::parse_float(text);
    (number.fract() == 0.0).then(|| (number as i64).to_string().parse().ok())?
}

/// For `on:keydown`: the Enter that ends an input method's composition must not send the form.
pub fn hold_composition(event: ev::KeyboardEvent) {
    // Safari ends the composition first, and marks the key with this code instead.
    if event.key() == "Enter" && (event.is_composing() || event.key_code() == 229) {
        event.prevent_default();
    }
}

/// Holds a form's refusal, starting with the one that a plain form post was sent back with.
pub fn problem_signal() -> RwSignal<Option<String>> {
    let code = use_query_map().with_untracked(|query| query.get("refused"));
    let code = code.and_then(|code| serde_json::from_value::<Code>(code.into()).ok());
    RwSignal::new(code.map(|code| crate::i18n::word(&code.phrase())))
}

//! Labelled form controls.

use std::ops::RangeInclusive;

use leptos::{html, prelude::*};

use super::{Each, form::hold_composition};

fn explained(control: AnyView, help: &'static str) -> impl IntoView {
    view! {
        <div class="field">
            {control} {(!help.is_empty()).then(|| view! { <small>{help}</small> })}
        </div>
    }
}

#[component]
pub fn Input(
    label: &'static str,
    name: &'static str,
    #[prop(optional, into)] value: String,
    #[prop(default = "text")] kind: &'static str,
    #[prop(default = "off")] autocomplete: &'static str,
    #[prop(optional)] help: &'static str,
) -> impl IntoView {
    // A browser takes years of six digits, which it then cannot read back.
    let latest = (kind == "datetime-local").then_some("2999-12-31T23:59");
    let control = view! {
        <label class="field">
            {label}
            <input
                name=name
                type=kind
                value=value
                max=latest
                autocomplete=autocomplete
                on:keydown=hold_composition
            />
        </label>
    };
    explained(control.into_any(), help)
}

/// A whole number. Anything else is refused here, and keeps its form from being sent.
#[component]
pub fn Number(
    label: &'static str,
    name: &'static str,
    #[prop(into)] within: Bounds,
    #[prop(optional, into)] value: String,
    #[prop(optional)] may_be_empty: bool,
    #[prop(optional)] help: &'static str,
) -> impl IntoView {
    let (Bounds(least, most), is_refused) = (within, RwSignal::new(false));
    let check = move |event: web_sys::Event| {
        let field: web_sys::Element = event_target(&event);
        is_refused.set(field.matches(":invalid") == Ok(true));
        // The browser cannot point at a field that is folded away.
        if let Ok(Some(fold)) = field.closest("details:not([open])") {
            fold.set_attribute("open", "").ok();
        }
    };
    let refusal = move || {
        let text = t!(label_must_be_from_least, label, least, most);
        view! {
            <small class="refused" role="alert">
                {text}
            </small>
        }
    };
    let control = view! {
        <label class="field">
            {label}
            <input
                name=name
                type="number"
                value=value
                min=least
                max=most
                required=!may_be_empty
                autocomplete="off"
                aria-invalid=move || is_refused.get().then_some("true")
                on:input=check
                on:invalid=check
            />
        </label>
        {move || is_refused.get().then(refusal)}
    };
    explained(control.into_any(), help)
}

pub struct Bounds(i64, i64);

impl<T: TryInto<i64>> From<RangeInclusive<T>> for Bounds {
    fn from(range: RangeInclusive<T>) -> Self {
        let (least, most) = range.into_inner();
        Self(least.try_into().unwrap_or(i64::MIN), most.try_into().unwrap_or(i64::MAX))
    }
}

/// Where a guess is typed, in every mode. The caller gives it a label for `id`, and a form.
#[component]
pub fn AnswerInput(
    #[prop(into)] id: String,
    field: NodeRef<html::Input>,
    #[prop(optional, into)] disabled: Signal<bool>,
    #[prop(optional)] max_chars: Option<usize>,
    /// Blocks copy, cut, paste and drop. Keys are left alone, so that phone keyboards and input
    /// methods work.
    #[prop(optional)]
    no_transfer: bool,
) -> impl IntoView {
    view! {
        <input
            id=id
            name="guess"
            node_ref=field
            disabled=disabled
            maxlength=max_chars
            dir="auto"
            autocomplete="off"
            autocapitalize="off"
            {..leptos::attr::custom::custom_attribute("autocorrect", "off")}
            spellcheck="false"
            enterkeyhint="send"
            on:keydown=hold_composition
            on:copy=move |event| cancel_if(no_transfer, &event)
            on:cut=move |event| cancel_if(no_transfer, &event)
            on:paste=move |event| cancel_if(no_transfer, &event)
            on:drop=move |event| cancel_if(no_transfer, &event)
        />
    }
}

/// Keys for letters that a keyboard may lack. They type into `field`.
pub fn letter_keys(letters: &str, field: NodeRef<html::Input>) -> impl IntoView + use<> {
    let press = move |event: web_sys::MouseEvent| {
        let key = event_target::<web_sys::Element>(&event).get_attribute("value");
        if let Some((letter, field)) = key.zip(field.get()) {
            field.focus().ok();
            // Unlike a new value, this keeps the caret and tells the form.
            let page: web_sys::HtmlDocument = wasm_bindgen::JsCast::unchecked_into(document());
            page.exec_command_with_show_ui_and_value("insertText", false, &letter).ok();
        }
    };
    // Only ASCII can be markup.
    let key = |letter: char| format!("<button type=button value={letter}>{letter}</button>");
    let keys: String = letters.chars().filter(|letter| !letter.is_ascii()).map(key).collect();
    // A press must not take the focus, or a phone's keyboard would close.
    view! {
        <div
            class="letters"
            inner_html=keys
            on:click=press
            on:mousedown=|event| event.prevent_default()
        ></div>
    }
}

fn cancel_if(is_blocked: bool, event: &web_sys::Event) {
    if is_blocked {
        event.prevent_default();
    }
}

/// It is named by `aria-label`, since a label around it would take its text into its name.
#[component]
pub fn Area(
    label: &'static str,
    name: &'static str,
    #[prop(optional, into)] value: String,
    #[prop(default = 3)] rows: u8,
    #[prop(optional)] help: &'static str,
) -> impl IntoView {
    let control = view! {
        <span aria-hidden="true">{label}</span>
        <textarea name=name aria-label=label rows=rows prop:defaultValue=value></textarea>
    };
    explained(control.into_any(), help)
}

/// `options` are values with their labels.
#[component]
pub fn Select(
    label: &'static str,
    name: &'static str,
    #[prop(into)] options: Signal<Vec<(String, String)>>,
    #[prop(optional, into)] value: String,
) -> impl IntoView {
    let option = move |(own, text): (String, String)| {
        let selected = own == value;
        view! {
            <option value=own selected=selected>
                {text}
            </option>
        }
    };
    let control = view! {
        <span aria-hidden="true">{label}</span>
        <select name=name aria-label=label>
            <Each each=move || options.get() key=Clone::clone children=option />
        </select>
    };
    explained(control.into_any(), "")
}

pub fn options<const N: usize>(pairs: [(&str, &str); N]) -> Vec<(String, String)> {
    pairs.map(|(value, label)| (value.to_owned(), label.to_owned())).to_vec()
}

#[component]
pub fn Check(
    label: &'static str,
    name: &'static str,
    #[prop(optional)] checked: bool,
    #[prop(optional)] help: &'static str,
) -> impl IntoView {
    let control = view! {
        <label class="check">
            <input type="checkbox" name=name checked=checked />
            {label}
        </label>
    };
    explained(control.into_any(), help)
}

#[component]
pub fn FileInput(label: &'static str, on_file: impl Fn(web_sys::File) + 'static) -> impl IntoView {
    let choose = move |event| {
        let input: web_sys::HtmlInputElement = event_target(&event);
        input.files().and_then(|files| files.get(0)).into_iter().for_each(&on_file);
        // So that choosing the same file again is a change too.
        input.set_value("");
    };
    view! { <label class="field">{label} <input type="file" on:change=choose /></label> }
}

/// Enter presses a form's first button. Put before the others, this one sends it without naming one.
#[component]
pub fn EnterButton() -> impl IntoView {
    view! { <input type="submit" class="hidden-label" tabindex="-1" aria-hidden="true" /> }
}

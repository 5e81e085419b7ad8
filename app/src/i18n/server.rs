//! The catalogue of the request being served, and what a browser gets of it.

use axum::http::request::Parts;
use leptos::prelude::*;
use protocol::{Language, Phrase};
use serde_json::Value;
use words::Catalogue;

use super::GLOBAL;

pub fn language() -> Language {
    with_context(|parts: &Parts| service::cookies::language(&parts.headers))
        .unwrap_or(Language::English)
}

pub fn has(key: &str) -> bool {
    Catalogue::of(language()).has(key)
}

pub fn text(key: &'static str) -> &'static str {
    Catalogue::of(language()).text(key)
}

pub fn word(phrase: &Phrase) -> String {
    Catalogue::of(language()).word(phrase)
}

pub async fn load_organisers_words() {}

/// A deferred script runs before the WASM starts, and does not hold up the first paint.
pub fn script_tag() -> impl IntoView {
    view! { <script defer src=format!("/locales/{}.js", language().code())></script> }
}

/// The file at this path: a script with what players read, or JSON with what organisers read.
pub fn catalogue(path: &str) -> Option<String> {
    let (code, ending) = path.strip_prefix("locales/")?.split_once('.')?;
    let language = Language::from_code(code).filter(|language| language.code() == code)?;
    let templates = |part| Value::from(Catalogue::templates(language, part));
    match ending {
        "js" => Some(format!("window.{GLOBAL} = {};", templates("players"))),
        "json" => Some(templates("organisers").to_string()),
        _ => None,
    }
}

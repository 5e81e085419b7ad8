//! The interface in the visitor's language. The messages are in `locales/`.

/// `t!(skip)` is a `&'static str`, and `t!(good_luck_name, name = player)` a `String`.
macro_rules! t {
    ($key:ident $(,)?) => {
        $crate::i18n::text(protocol::key!($key))
    };
    ($($phrase:tt)*) => {
        $crate::i18n::word(&protocol::phrase!($($phrase)*))
    };
}

/// A sentence with markup in it: `tv!(it_was_answer, answer = view! { <b>{answer}</b> })`.
macro_rules! tv {
    ($key:ident $(, $name:ident = $view:expr)+ $(,)?) => {
        $crate::i18n::marked_up(
            &t!($key $(, $name = concat!("{", stringify!($name), "}"))+),
            vec![$((stringify!($name), ::leptos::prelude::IntoAny::into_any($view))),+],
        )
    };
}

#[cfg_attr(feature = "ssr", path = "server.rs")]
#[cfg_attr(not(feature = "ssr"), path = "browser.rs")]
mod catalogue;

use leptos::prelude::{AnyView, IntoAny};
use protocol::{Phrase, Refusal};

pub use self::catalogue::*;

/// Where a language's script leaves its templates.
const GLOBAL: &str = "quizhallWords";

/// What the server has said: its phrase, or else its English.
pub fn said(english: &str, phrase: &Option<Phrase>) -> String {
    phrase.as_ref().filter(|phrase| has(&phrase.key)).map_or_else(|| english.to_owned(), word)
}

pub fn reason(refusal: &Refusal) -> String {
    said(&refusal.message, &refusal.phrase)
}

/// The text before a template's first hole, its name, and the text after it.
fn hole(template: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = template.split_once('{')?;
    let (name, after) = rest.split_once('}')?;
    Some((before, name, after))
}

pub fn marked_up(template: &str, mut views: Vec<(&'static str, AnyView)>) -> AnyView {
    // An empty text would be rendered as a space.
    let words = |words: &str| (!words.is_empty()).then(|| words.to_owned().into_any());
    let (mut rest, mut parts) = (template, Vec::<AnyView>::new());
    while let Some((before, name, after)) = hole(rest) {
        parts.extend(words(before));
        parts.extend(
            views.iter().position(|(own, _)| *own == name).map(|at| views.swap_remove(at).1),
        );
        rest = after;
    }
    parts.extend(words(rest));
    parts.into_any()
}

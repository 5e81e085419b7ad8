//! The interface in the visitor's language. The English text is the key to the catalogues in
//! `locales/`, and `build.rs` fails the build when one of them lacks a key.

#[macro_use]
mod macros;

mod catalogue;
mod language;
mod switch;
#[cfg(all(test, feature = "ssr"))]
mod tests;

use std::fmt::Display;

use leptos::prelude::{AnyView, IntoAny};

use self::catalogue::{Catalogue, fill, slot};
pub use self::switch::Languages;
#[cfg(feature = "ssr")]
pub use self::{
    catalogue::{script, script_tag},
    language::Language,
};

pub fn text(key: &'static str) -> &'static str {
    Catalogue::current().text(key)
}

pub fn phrase(key: &'static str, values: &[(&str, &dyn Display)]) -> String {
    fill(text(key), values)
}

pub fn count(count: impl TryInto<i64>) -> i64 {
    count.try_into().unwrap_or(i64::MAX)
}

pub fn plural(count: i64, one: &str, other: &str, values: &[(&str, &dyn Display)]) -> String {
    Catalogue::current().plural(count, one, other, values)
}

pub fn marked_up(key: &'static str, mut views: Vec<(&'static str, AnyView)>) -> AnyView {
    // An empty text would be rendered as a space.
    let words = |words: &'static str| (!words.is_empty()).then(|| words.into_any());
    let (mut rest, mut parts) = (text(key), Vec::<AnyView>::new());
    while let Some((before, name, after)) = slot(rest) {
        parts.extend(words(before));
        if let Some(at) = views.iter().position(|(own, _)| *own == name) {
            parts.push(views.swap_remove(at).1);
        }
        rest = after;
    }
    parts.extend(words(rest));
    parts.into_any()
}

/// Translates a sentence that the server made; one that no catalogue knows stays as it is.
/// Never hand it a user's own text.
pub fn said(sentence: &str) -> String {
    Catalogue::current().said(sentence)
}

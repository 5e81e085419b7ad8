//! What is wrong with a language's texts. `build.rs` includes this, and fails on any fault.

use std::collections::BTreeMap;

/// Each key with its text, or with its singular and plural.
pub type Texts = BTreeMap<String, Vec<String>>;

pub fn faults(english: &Texts, translated: &Texts) -> Vec<String> {
    english
        .iter()
        .filter_map(|(key, forms)| Some(format!("{key:?} {}", fault(forms, translated.get(key))?)))
        .collect()
}

fn fault(english: &[String], translated: Option<&Vec<String>>) -> Option<&'static str> {
    let Some(translated) = translated else { return Some("is missing") };
    if translated.len() != english.len() {
        Some(if english.len() == 1 { "takes one text" } else { "takes [singular, plural]" })
    } else if translated.iter().any(String::is_empty) {
        Some("is empty")
    } else if english.iter().zip(translated).any(|(a, b)| placeholders(a) != placeholders(b)) {
        Some("has other placeholders than the English")
    } else {
        None
    }
}

fn placeholders(text: &str) -> Vec<Option<&str>> {
    let mut names: Vec<_> =
        text.split('{').skip(1).map(|rest| rest.split_once('}').map(|(name, _)| name)).collect();
    names.sort_unstable();
    names
}

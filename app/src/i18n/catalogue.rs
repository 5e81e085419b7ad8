use std::{fmt::Display, sync::LazyLock};

use leptos::prelude::*;

use super::language::Language;

/// Where a language's script leaves its code and its JSON.
const GLOBAL: &str = "quizhallCatalogue";

/// One language's translations. That of English is empty.
pub struct Catalogue {
    pub language: Language,
    /// Sorted. Each is a key, then its translation or its singular and plural.
    rows: Vec<Vec<String>>,
    /// The keys of the server's sentences that have placeholders.
    patterns: Vec<String>,
}

impl Catalogue {
    /// Reads what `build.rs` wrote.
    pub fn read(language: Language, json: &str) -> Self {
        let (rows, patterns) = serde_json::from_str(json).unwrap_or_default();
        Self { language, rows, patterns }
    }

    /// That of the request being served.
    #[cfg(feature = "ssr")]
    pub fn current() -> &'static Self {
        static ALL: LazyLock<[Catalogue; Language::ALL.len()]> = LazyLock::new(|| {
            Language::ALL.map(|language| Catalogue::read(language, json(language).unwrap_or("")))
        });
        &ALL[Language::of_request() as usize]
    }

    /// The one that the page came with, so that hydration meets the text that the server wrote.
    #[cfg(not(feature = "ssr"))]
    pub fn current() -> &'static Self {
        static OWN: LazyLock<Catalogue> = LazyLock::new(|| {
            let sent = window().get(GLOBAL).map(|sent| serde_wasm_bindgen::from_value(sent.into()));
            let [code, json]: [String; 2] = sent.and_then(Result::ok).unwrap_or_default();
            Catalogue::read(Language::from_code(&code).unwrap_or_default(), &json)
        });
        &OWN
    }

    fn form(&self, key: &str, form: usize) -> Option<&str> {
        let at = self.rows.binary_search_by(|row| row[0].as_str().cmp(key)).ok()?;
        self.rows[at].get(1 + form).map(String::as_str)
    }

    pub fn text<'a>(&'a self, key: &'a str) -> &'a str {
        self.form(key, 0).unwrap_or_else(|| key.split_once("::").map_or(key, |(_, text)| text))
    }

    pub fn plural(
        &self,
        count: i64,
        one: &str,
        other: &str,
        values: &[(&str, &dyn Display)],
    ) -> String {
        let (form, english) = if self.language.is_singular(count) { (0, one) } else { (1, other) };
        let mut all = vec![("n", &count as &dyn Display)];
        for &(name, value) in values {
            all.push((name, value));
        }
        fill(self.form(one, form).unwrap_or(english), &all)
    }

    /// Takes the exact key, or else the matching pattern with the most text of its own.
    pub fn said(&self, sentence: &str) -> String {
        if let Some(exact) = self.form(sentence, 0) {
            return exact.to_owned();
        }
        let best = self
            .patterns
            .iter()
            .filter_map(|pattern| Some((pattern, captures(pattern, sentence)?)))
            .min_by_key(|(_, found)| found.iter().map(|(_, value)| value.len()).sum::<usize>());
        let Some((pattern, found)) = best else { return sentence.to_owned() };
        // Only `{said}` holds more of the server's words; the others hold names and answers.
        let found: Vec<(&str, String)> = found
            .into_iter()
            .map(|(name, value)| {
                (name, if name == "said" { self.said(value) } else { value.to_owned() })
            })
            .collect();
        let values: Vec<(&str, &dyn Display)> =
            found.iter().map(|(name, value)| (*name, value as &dyn Display)).collect();
        fill(self.text(pattern), &values)
    }
}

/// The text before the first placeholder, its name, and the text after it.
pub fn slot(template: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = template.split_once('{')?;
    let (name, after) = rest.split_once('}')?;
    Some((before, name, after))
}

/// Reads the template once, so that braces in a value are left alone.
pub fn fill(template: &str, values: &[(&str, &dyn Display)]) -> String {
    let (mut rest, mut filled) = (template, String::new());
    while let Some((before, name, after)) = slot(rest) {
        filled.push_str(before);
        match values.iter().find(|(own, _)| *own == name) {
            Some((_, value)) => filled.push_str(&value.to_string()),
            None => filled.extend(["{", name, "}"]),
        }
        rest = after;
    }
    filled + rest
}

/// The values that turn `pattern` into `sentence`, if there are any.
fn captures<'a>(pattern: &'a str, sentence: &'a str) -> Option<Vec<(&'a str, &'a str)>> {
    let Some((before, name, after)) = slot(pattern) else {
        return (pattern == sentence).then(Vec::new);
    };
    let rest = sentence.strip_prefix(before)?;
    (1..=rest.len()).find_map(|end| {
        let (value, tail) = rest.split_at_checked(end)?;
        let mut found = captures(after, tail)?;
        found.push((name, value));
        Some(found)
    })
}

#[cfg(feature = "ssr")]
pub fn json(language: Language) -> Option<&'static str> {
    match language {
        Language::English => None,
        Language::Spanish => Some(include_str!(concat!(env!("OUT_DIR"), "/es.json"))),
        Language::German => Some(include_str!(concat!(env!("OUT_DIR"), "/de.json"))),
        Language::French => Some(include_str!(concat!(env!("OUT_DIR"), "/fr.json"))),
    }
}

/// A deferred script runs before the WASM starts, and does not hold up the first paint.
#[cfg(feature = "ssr")]
pub fn script_tag(language: Language) -> impl IntoView {
    json(language)
        .map(|_| view! { <script defer src=format!("/{}", script_path(language))></script> })
}

/// The script at this path that hands a catalogue to the browser.
#[cfg(feature = "ssr")]
pub fn script(path: &str) -> Option<String> {
    let language = Language::ALL.into_iter().find(|language| script_path(*language) == path)?;
    Some(format!("window.{GLOBAL} = {};", serde_json::json!([language.code(), json(language)?])))
}

#[cfg(feature = "ssr")]
fn script_path(language: Language) -> String {
    format!("locales/{}.js", language.code())
}

#[path = "check.rs"]
mod check;

use std::{fmt::Display, fs, path::Path};

use axum::http::{
    HeaderMap,
    header::{ACCEPT_LANGUAGE, COOKIE},
};

use super::{
    catalogue::{Catalogue, fill, json, slot},
    language::Language::{self, English, French, German, Spanish},
    switch::local,
};

fn catalogue(language: Language) -> Catalogue {
    Catalogue::read(language, json(language).unwrap_or(""))
}

fn asked(accepted: &str, cookie: &str) -> Language {
    let mut headers = HeaderMap::new();
    headers.insert(ACCEPT_LANGUAGE, accepted.parse().unwrap());
    headers.insert(COOKIE, cookie.parse().unwrap());
    Language::asked_in(&headers)
}

#[test]
fn plurals_follow_each_languages_rule() {
    let points = |language: Language| {
        [0, 1, 2].map(|n| catalogue(language).plural(n, "{n} point", "{n} points", &[]))
    };
    assert_eq!(points(English), ["0 points", "1 point", "2 points"]);
    assert_eq!(points(Spanish), ["0 puntos", "1 punto", "2 puntos"]);
    assert_eq!(points(German), ["0 Punkte", "1 Punkt", "2 Punkte"]);
    assert_eq!(points(French), ["0 point", "1 point", "2 points"]);
}

#[test]
fn outside_a_request_the_macros_speak_english() {
    assert_eq!(t!("kind::Number"), "Number");
    assert_eq!(t!("Hello, {name}", name = "Ada"), "Hello, Ada");
    assert_eq!(tn!(2_usize, "{n} cat of {name}", "{n} cats of {name}", name = 7), "2 cats of 7");
}

#[test]
fn braces_in_a_value_are_left_alone() {
    let values = [("a", &"{b}" as &dyn Display), ("b", &"{a}" as &dyn Display)];
    assert_eq!(fill("{a} and {b}, {c} {", &values), "{b} and {a}, {c} {");
}

#[test]
fn the_servers_sentences_are_translated_but_not_the_names_in_them() {
    let german = catalogue(German);
    assert_eq!(german.said("Skipped."), "Übersprungen.");
    assert_eq!(german.said("Good luck, Rules!"), "Viel Glück, Rules!");
    assert_eq!(german.said("Good luck, É! {name}!"), "Viel Glück, É! {name}!");
    assert_eq!(
        german.said("From the pack \"Ponds\". It has only 1 question."),
        "Aus dem Paket „Ponds“. Es gibt nur 1 Frage."
    );
    assert_eq!(german.said("Row 3 of 7"), "Row 3 of 7");
    assert_eq!(catalogue(English).said("Good luck, Ada!"), "Good luck, Ada!");
}

#[test]
fn the_most_specific_pattern_wins() {
    let rows = r#"[["No {a} here.", "2 {a}"], ["No {a}.", "1 {a}"]]"#;
    let patterns = r#"["No {a}.", "No {a} here."]"#;
    let spanish = Catalogue::read(Spanish, &format!("[{rows}, {patterns}]"));
    assert_eq!(spanish.said("No cats here."), "2 cats");
    assert_eq!(spanish.said("No cats."), "1 cats");
}

#[test]
fn the_browsers_weightiest_language_is_taken() {
    assert_eq!(asked("de-AT,de;q=0.9,en;q=0.8", ""), German);
    assert_eq!(asked("en;q=0.5, ja, FR-ca ; q=0.7", ""), French);
    assert_eq!(asked("es,fr", ""), Spanish);
    assert_eq!(asked("fr;q=0,de;q=much,es;q=NaN,*", ""), English);
    assert_eq!(asked("", ""), English);
}

#[test]
fn the_cookie_outranks_the_browser() {
    assert_eq!(asked("de", "other=1; quizhall_language=en"), English);
    assert_eq!(asked("de", "quizhall_language=xx"), German);
}

#[test]
fn switching_leads_to_no_other_site() {
    assert_eq!(local("/hunt?hunt=2"), "/hunt?hunt=2");
    for page in ["", "https://example.com", "//example.com", "/\\example.com", "/\t/example.com"] {
        assert_eq!(local(page), "/");
    }
}

#[test]
fn the_build_finds_missing_keys_other_placeholders_and_missing_plurals() {
    let texts = |source: &str| -> check::Texts { serde_json::from_str(source).unwrap() };
    let english = texts(r#"{"cats": ["{n} cat of {name}", "{n} cats of {name}"]}"#);
    let sound = texts(r#"{"cats": ["{name}: {n} gato", "{name}: {n} gatos"]}"#);
    assert_eq!(check::faults(&english, &sound), Vec::<String>::new());

    let other_placeholders = "has other placeholders than the English";
    for (spanish, fault) in [
        (r#"{"dogs": ["{n} perro de {name}", "{n} perros de {name}"]}"#, "is missing"),
        (r#"{"cats": ["{n} gato de {name}", "{n} gatos de {nombre}"]}"#, other_placeholders),
        (r#"{"cats": ["un gato de {name}", "{n} gatos de {name}"]}"#, other_placeholders),
        (r#"{"cats": ["{n} gato de {name}"]}"#, "takes [singular, plural]"),
        (r#"{"cats": ["{n} gato de {name}", ""]}"#, "is empty"),
    ] {
        assert_eq!(check::faults(&english, &texts(spanish)), [format!("\"cats\" {fault}")]);
    }
}

fn sources(folder: &Path) -> String {
    let read = |path: &Path| match path.file_name().unwrap().to_str().unwrap() {
        "tests" | "tests.rs" => String::new(),
        _ if path.is_dir() => sources(path),
        name if name.ends_with(".rs") => fs::read_to_string(path).unwrap().replace("\\\"", "\""),
        _ => String::new(),
    };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

/// The build cannot tell which sentences the server makes. This catches most that were reworded.
#[test]
fn the_server_still_says_what_the_catalogues_translate() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let code =
        ["app/src", "crates", "server/src"].map(|folder| sources(&root.join(folder))).concat();
    for key in include_str!(concat!(env!("OUT_DIR"), "/said.txt")).lines() {
        let (mut rest, mut pieces) = (key, Vec::new());
        while let Some((before, _, after)) = slot(rest) {
            pieces.push(before);
            rest = after;
        }
        pieces.push(rest);
        // A number in the key may be a placeholder in the code.
        let pieces = pieces.into_iter().flat_map(|piece| piece.split(char::is_numeric));
        let longest = pieces.max_by_key(|piece| piece.len()).unwrap();
        assert!(code.contains(longest), "nothing says {key:?} any more");
    }
}

//! Checks the catalogues in `locales/` against the sources, and merges each language's files.

#[path = "src/i18n/check.rs"]
mod check;

use std::{
    collections::{BTreeMap, BTreeSet},
    env, fs,
    path::{Path, PathBuf},
};

use check::Texts;
use serde_json::Value;

const LANGUAGES: [&str; 3] = ["es", "de", "fr"];
const LOCALES: &str = "../locales";
const REFUSALS: &str = "../crates/protocol/src/refusal.rs";

fn main() {
    for path in ["src", LOCALES, REFUSALS] {
        println!("cargo::rerun-if-changed={path}");
    }
    let (mut faults, mut said) = (Vec::new(), BTreeSet::new());
    let catalogues = LANGUAGES.map(|language| load(language, &mut said, &mut faults));
    let mut english = used_keys();
    for key in &said {
        english.entry(key.clone()).or_insert_with(|| vec![key.clone()]);
    }
    let patterns: Vec<&String> = said.iter().filter(|key| key.contains('{')).collect();
    for (language, texts) in LANGUAGES.into_iter().zip(&catalogues) {
        for fault in check::faults(&english, texts) {
            faults.push(format!("locales/{language}: {fault}"));
        }
        let mut rows: Vec<Vec<&String>> = Vec::new();
        for (key, forms) in texts {
            if english.contains_key(key) {
                rows.push(std::iter::once(key).chain(forms).collect());
            } else {
                println!("cargo::warning=locales/{language}: nothing uses {key:?}");
            }
        }
        let json = serde_json::to_string(&(rows, &patterns)).expect("strings are valid JSON");
        write(&format!("{language}.json"), &json);
    }
    write("said.txt", &Vec::from_iter(said).join("\n"));
    for fault in faults {
        println!("cargo::error={fault}");
    }
}

/// Adds the keys of the files named `server*` to `said`: no macro names those.
fn load(language: &str, said: &mut BTreeSet<String>, faults: &mut Vec<String>) -> Texts {
    let mut texts = Texts::new();
    for path in files(&Path::new(LOCALES).join(language), "json") {
        let entries: BTreeMap<String, Value> = serde_json::from_str(&read(&path))
            .unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        let is_said =
            path.file_name().is_some_and(|name| name.to_string_lossy().starts_with("server"));
        for (key, value) in entries {
            let forms: Vec<String> = match value {
                Value::String(text) => vec![text],
                other => serde_json::from_value(other).unwrap_or_default(),
            };
            if texts.get(&key).is_some_and(|earlier| *earlier != forms) {
                faults.push(format!("locales/{language}: {key:?} differs between two files"));
            }
            if is_said {
                said.insert(key.clone());
            }
            texts.insert(key, forms);
        }
    }
    texts
}

/// The English of every `t!`, `tv!` and `tn!`, and of every refusal code.
fn used_keys() -> Texts {
    let mut english = Texts::new();
    for path in files(Path::new("src"), "rs").iter().filter(|path| !path.ends_with("tests.rs")) {
        let source = read(path);
        let lines = source.lines().filter(|line| !line.trim_start().starts_with("//"));
        let code = lines.collect::<Vec<_>>().join("\n");
        for (opening, count) in [("t!(", 1), ("tv!(", 1), ("tn!(", 2)] {
            for (at, _) in code.match_indices(opening) {
                // `format!(` and `assert!(` end the same way.
                if code[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_') {
                    continue;
                }
                let forms: Vec<String> = literals(&code[at..]).take(count).collect();
                if let Some(key) = forms.first().cloned() {
                    english.insert(key, forms);
                }
            }
        }
    }
    let refusals = read(Path::new(REFUSALS));
    let table = refusals.split_once("\ncodes! {").and_then(|(_, rest)| rest.split_once("\n}"));
    for message in literals(table.expect("refusal.rs has the table of codes").0) {
        english.insert(message.clone(), vec![message]);
    }
    english
}

/// The values of the string literals in `code`.
fn literals(code: &str) -> impl Iterator<Item = String> {
    let mut chars = code.chars().peekable();
    std::iter::from_fn(move || {
        chars.find(|c| *c == '"')?;
        let mut value = String::new();
        loop {
            match chars.next()? {
                '"' => return Some(value),
                '\\' => match chars.next()? {
                    'n' => value.push('\n'),
                    '\n' => while chars.next_if(char::is_ascii_whitespace).is_some() {},
                    c @ ('"' | '\'' | '\\') => value.push(c),
                    c => panic!("the key that starts {value:?} has the escape \\{c}; write it out"),
                },
                c => value.push(c),
            }
        }
    })
}

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let entries =
        fs::read_dir(folder).unwrap_or_else(|error| panic!("{}: {error}", folder.display()));
    let mut found = Vec::new();
    for path in entries.flatten().map(|entry| entry.path()) {
        if path.is_dir() {
            found.extend(files(&path, extension));
        } else if path.extension().is_some_and(|own| own == extension) {
            found.push(path);
        }
    }
    found.sort();
    found
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

fn write(name: &str, content: &str) {
    let folder = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&folder).join(name), content).expect("OUT_DIR can be written");
}

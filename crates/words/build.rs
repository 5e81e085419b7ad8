//! Makes a type of each English message, so that the compiler checks keys and arguments, and
//! checks the other languages against the English.

use std::{
    collections::{BTreeMap, BTreeSet},
    env, fs,
    path::Path,
};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression::VariableReference, Pattern, PatternElement, VariantKey,
};

const LOCALES: &str = "../../locales";
const PARTS: [&str; 2] = ["players", "organisers"];

/// Each message's arguments, by its part and key.
type Messages = BTreeMap<(&'static str, String), BTreeSet<String>>;

fn main() {
    println!("cargo::rerun-if-changed={LOCALES}");
    let out = env::var("OUT_DIR").expect("cargo sets OUT_DIR");
    let english = load("en", &out);
    for folder in fs::read_dir(LOCALES).expect("locales is a folder").flatten() {
        let language = folder.file_name().to_string_lossy().into_owned();
        if folder.path().is_dir() {
            let own = load(&language, &out);
            for id in english.keys().chain(own.keys()).filter(|id| own.get(id) != english.get(id)) {
                let (part, key) = id;
                println!("cargo::error={language}/{part}: `{key}` or its arguments differ from en");
            }
        }
    }
    let (mut types, mut list) = (String::new(), String::new());
    for ((part, key), names) in &english {
        let fields: String = names.iter().map(|name| format!("pub {name}: (),")).collect();
        types += &format!("pub struct {key} {{ {fields} }}\n");
        list += &format!("({part:?}, {key:?}, &{:?}),\n", Vec::from_iter(names));
    }
    fs::write(format!("{out}/keys.rs"), types).expect("OUT_DIR can be written");
    fs::write(format!("{out}/messages.rs"), format!("&[{list}]")).expect("OUT_DIR can be written");
}

/// Also joins the language's files into one, for the binary to hold.
fn load(language: &str, out: &str) -> Messages {
    let (mut messages, mut joined) = (Messages::new(), String::new());
    for part in PARTS {
        let files = fs::read_dir(Path::new(LOCALES).join(language).join(part));
        for path in files.into_iter().flatten().flatten().map(|file| file.path()) {
            let source = fs::read_to_string(&path).expect("a catalogue is UTF-8");
            let parsed = fluent_syntax::parser::parse(source.as_str())
                .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", path.display()));
            for entry in parsed.body {
                let Entry::Message(message) = entry else { continue };
                let (key, mut names) = (message.id.name, BTreeSet::new());
                if message.value.and_then(|value| note_arguments(&value, &mut names)).is_none() {
                    println!(
                        "cargo::error={language}: `{key}` may hold only arguments and plurals"
                    );
                }
                messages.insert((part, key.to_owned()), names);
            }
            joined.extend([&*source, "\n"]);
        }
    }
    fs::write(format!("{out}/{language}.ftl"), joined).expect("OUT_DIR can be written");
    messages
}

/// `None` for anything that a browser's template could not hold.
fn note_arguments(pattern: &Pattern<&str>, names: &mut BTreeSet<String>) -> Option<()> {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        match expression {
            Expression::Inline(VariableReference { id }) => names.insert(id.name.to_owned()),
            Expression::Select { selector: VariableReference { id }, variants }
                if id.name == "n" =>
            {
                for variant in variants {
                    matches!(variant.key, VariantKey::Identifier { .. }).then_some(())?;
                    note_arguments(&variant.value, names)?;
                }
                names.insert(id.name.to_owned())
            }
            _ => return None,
        };
    }
    Some(())
}

//! Holds the manual and the OpenAPI description against the product.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use clap::{CommandFactory, Parser, error::ErrorKind};
use protocol::{
    Code,
    host::HostCommand,
    room::{ClientMessage, Numbered},
};
use pulldown_cmark::{CodeBlockKind, Event, Options, Tag, TagEnd};
use quizhall::cli::Cli;
use reqwest::Method;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::harness::{TestApp, uuid};

/// Makes each `curl` of an example fail on a refusal, and print its reply on one line.
const SCRIPT_START: &str = r#"set -euo pipefail
curl() { command curl --disable --noproxy '*' --silent --show-error --fail-with-body --write-out '\n' "$@"; }
"#;

#[derive(Default)]
struct Page {
    path: PathBuf,
    text: String,
    /// Fenced code, after its language.
    blocks: Vec<(String, String)>,
    /// Inline code.
    spans: Vec<String>,
    links: Vec<String>,
    anchors: Vec<String>,
}

impl Page {
    fn read(path: PathBuf) -> Self {
        let text = fs::read_to_string(&path).unwrap();
        let mut page = Self { path, text: text.clone(), ..Self::default() };
        // The text since the latest heading or code block began.
        let (mut language, mut inner) = (String::new(), String::new());
        for event in pulldown_cmark::Parser::new_ext(&text, Options::ENABLE_TABLES) {
            match event {
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    page.links.push(dest_url.to_string());
                }
                Event::Start(Tag::Heading { .. }) => inner.clear(),
                Event::End(TagEnd::Heading(_)) => page.anchors.push(anchor(&inner)),
                Event::Start(Tag::CodeBlock(kind)) => {
                    inner.clear();
                    language = match kind {
                        CodeBlockKind::Fenced(name) => name.to_string(),
                        CodeBlockKind::Indented => String::new(),
                    };
                }
                Event::End(TagEnd::CodeBlock) => {
                    page.blocks.push((language.clone(), inner.clone()))
                }
                Event::Code(code) => {
                    inner.push_str(&code);
                    page.spans.push(code.to_string());
                }
                Event::Text(more) => inner.push_str(&more),
                _ => {}
            }
        }
        page
    }

    fn blocks_in(&self, language: &str) -> Vec<&str> {
        self.blocks
            .iter()
            .filter(|block| block.0 == language)
            .map(|block| block.1.as_str())
            .collect()
    }

    fn json_examples(&self) -> Vec<Value> {
        let text = self.blocks_in("json").concat();
        serde_json::Deserializer::from_str(&text).into_iter::<Value>().map(Result::unwrap).collect()
    }

    /// The arguments of each call of `program`, and whether the call stands in a sentence or table.
    fn calls(&self, program: &str) -> Vec<(Vec<String>, bool)> {
        let blocks = self.blocks.iter().map(|block| (block.1.as_str(), false));
        let spans = self.spans.iter().map(|span| (span.as_str(), true));
        let mut calls = Vec::new();
        for (code, is_inline) in blocks.chain(spans) {
            for command in code.replace("\\\n", " ").split(['\n', '|', '&']) {
                calls.extend(arguments(command, program).map(|words| (words, is_inline)));
            }
        }
        calls
    }
}

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

fn manual() -> Vec<Page> {
    fs::read_dir(in_project("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|ending| ending == "md"))
        .chain(["README.md", "CHANGELOG.md", "locales/README.md"].map(in_project))
        .map(Page::read)
        .collect()
}

/// As GitHub makes one from a heading.
fn anchor(heading: &str) -> String {
    let is_dropped = |c: char| !c.is_alphanumeric() && !" -_".contains(c);
    heading.to_lowercase().replace(is_dropped, "").replace(' ', "-")
}

/// `None` if `command` runs another program. Placeholders that must have a certain form get one.
fn arguments(command: &str, program: &str) -> Option<Vec<String>> {
    let words = shlex::split(&command.replace(['[', ']'], ""))?;
    let mut words = words
        .iter()
        .map(String::as_str)
        .skip_while(|word| matches!(*word, "$" | "sudo") || word.contains('='));
    if words.next()?.trim_start_matches("dist/") != program {
        return None;
    }
    let filled = words.take_while(|word| !word.starts_with(['<', '>'])).map(|word| match word {
        "SHELL" => "bash",
        "MODE" => "fair",
        "N" | "Q" => "1",
        other => other,
    });
    Some(filled.map(str::to_owned).collect())
}

/// A sentence may name a command without the arguments that it needs.
fn assert_parses(page: &Page, start: &[&str], words: &[String], is_inline: bool) {
    let line = start.iter().copied().chain(words.iter().map(String::as_str));
    let Err(error) = Cli::try_parse_from(line) else { return };
    let is_fine = match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => true,
        ErrorKind::MissingRequiredArgument
        | ErrorKind::MissingSubcommand
        | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => is_inline,
        _ => false,
    };
    assert!(is_fine, "{}: {words:?}: {error}", page.path.display());
}

/// Writing it back also finds the keys that reading ignores or fills in.
fn assert_is<T: Serialize + DeserializeOwned>(example: &Value) {
    let read = T::deserialize(example).unwrap_or_else(|error| panic!("{example}: {error}"));
    assert_eq!(&serde_json::to_value(read).unwrap(), example);
}

fn keys(value: &Value) -> BTreeSet<String> {
    value.as_object().map(|object| object.keys().cloned().collect()).unwrap_or_default()
}

#[test]
fn every_quizhall_command_parses() {
    let mut found = 0;
    for page in manual() {
        for (words, is_inline) in page.calls("quizhall") {
            assert_parses(&page, &["quizhall"], &words, is_inline);
            found += 1;
        }
    }
    assert!(found >= 15, "only {found} commands were found");
}

#[test]
fn every_run_command_exists() {
    let script = fs::read_to_string(in_project("run")).unwrap();
    let mut found = 0;
    for page in manual() {
        for (words, is_inline) in page.calls("./run") {
            if let Some(command) = words.first().filter(|word| !word.starts_with('-')) {
                let is_a_case = script.contains(&format!("\n    {command})"));
                assert!(is_a_case, "{}: ./run {command}", page.path.display());
            } else {
                assert_parses(&page, &["quizhall", "serve"], &words, is_inline);
            }
            found += 1;
        }
    }
    assert!(found >= 7, "only {found} commands were found");
}

#[test]
fn every_flag_of_serve_has_a_row_with_its_variable_and_default() {
    let page = Page::read(in_project("docs/configuration.md"));
    let rows: Vec<&str> = page.text.lines().filter_map(|line| line.strip_prefix("| `--")).collect();
    let cli = Cli::command();
    let serve = cli.find_subcommand("serve").unwrap();
    for flag in serve.get_arguments() {
        let name = flag.get_long().unwrap();
        let row = rows.iter().find(|row| row.split([' ', '`']).next() == Some(name));
        let row = row.unwrap_or_else(|| panic!("--{name} has no row"));
        let mut cells = vec![flag.get_env().unwrap().to_string_lossy()];
        if flag.get_action().takes_values() {
            cells.extend(flag.get_default_values().iter().map(|value| value.to_string_lossy()));
        }
        for cell in cells {
            assert!(row.contains(&format!("| `{cell}` |")), "--{name} lacks {cell}");
        }
    }
    assert_eq!(rows.len(), serve.get_arguments().count(), "a row names no flag");
}

fn assert_described(command: &clap::Command) {
    let name = command.get_name();
    assert!(command.get_about().is_some(), "{name} has no description");
    for argument in command.get_arguments() {
        assert!(argument.get_help().is_some(), "{name}: {} has no description", argument.get_id());
    }
    command.get_subcommands().for_each(assert_described);
}

#[test]
fn help_describes_every_command_and_argument() {
    assert_described(&Cli::command());
}

#[test]
fn every_refusal_code_has_its_row() {
    let page = Page::read(in_project("docs/api.md"));
    for code in Code::ALL {
        let name = serde_json::to_string(code).unwrap().replace('"', "`");
        let row = format!("| {name} | {} | {} |", code.http_status(), code.phrase());
        assert!(page.text.contains(&row), "docs/api.md lacks {row}");
    }
}

#[test]
fn every_relative_link_resolves() {
    let mut broken = Vec::new();
    for page in manual() {
        for link in page.links.iter().filter(|link| !link.contains("://")) {
            let (file, wanted) = link.split_once('#').unwrap_or((link.as_str(), ""));
            let target = if file.is_empty() {
                page.path.clone()
            } else {
                page.path.parent().unwrap().join(file)
            };
            let resolves = target.exists()
                && (wanted.is_empty() || Page::read(target).anchors.contains(&wanted.to_owned()));
            if !resolves {
                broken.push(format!("{}: {link}", page.path.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn the_socket_examples_are_messages() {
    let page = Page::read(in_project("docs/socket.md"));
    let read =
        |text: &str| -> Value { serde_json::from_str(&text.replace("6f1c…", &uuid())).unwrap() };
    let (from_server, mut from_clients) = (page.json_examples(), 0);
    for example in &from_server {
        assert_is::<Numbered>(&read(&example.to_string()));
    }
    for span in page.spans.iter().filter(|span| span.starts_with('{')) {
        let example = read(span);
        if example.get("type").is_some() {
            assert_is::<ClientMessage>(&example);
        } else {
            assert_is::<HostCommand>(&example);
        }
        from_clients += 1;
    }
    assert!(from_server.len() >= 10 && from_clients >= 30, "too few examples were found");
}

/// A shell example must succeed, and a JSON example must have the keys of a real reply or its data.
#[tokio::test(flavor = "multi_thread")]
async fn the_api_examples_run() {
    let app = TestApp::start(&[]).await;
    let token = app.admin().await.token.unwrap();
    let page = Page::read(in_project("docs/api.md"));
    let folder = tempfile::tempdir().unwrap();
    let sheet = "Question,Answer\nWhich river flows through Vienna?,Danube\n";
    fs::write(folder.path().join("rivers.csv"), sheet).unwrap();

    let mut shapes = BTreeSet::from([keys(&app.client().get("/api/nothing").await.json)]);
    for example in page.blocks_in("sh") {
        assert!(example.contains("http://127.0.0.1:3000"), "{example}");
        let script = example.replace("http://127.0.0.1:3000", &app.server().url());
        let mut bash = Command::new("bash");
        bash.arg("-c").arg(format!("{SCRIPT_START}{script}"));
        bash.env("TOKEN", &token).current_dir(folder.path());
        let output = tokio::task::spawn_blocking(move || bash.output()).await.unwrap().unwrap();
        let printed = String::from_utf8_lossy(&output.stdout);
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "{example}{printed}{errors}");
        for line in printed.lines() {
            let reply: Value = serde_json::from_str(line).unwrap();
            assert_eq!(reply["success"].as_bool(), Some(true), "{example}{line}");
            shapes.extend([keys(&reply), keys(&reply["data"])]);
        }
    }
    for example in page.json_examples() {
        assert!(shapes.contains(&keys(&example)), "no reply has the keys of {example}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn openapi_lists_every_server_function_and_only_routes_that_exist() {
    let app = TestApp::start(&[]).await;
    let client = app.client();
    let description = client.get("/api/openapi.json").await.json;
    let mut described = BTreeSet::new();
    for (path, operations) in description["paths"].as_object().unwrap() {
        for method in keys(operations) {
            described.insert((path.clone(), method.to_uppercase()));
        }
    }
    let functions: BTreeSet<(String, String)> = leptos::server_fn::axum::server_fn_paths()
        .filter(|(path, _)| path.starts_with("/api/"))
        .map(|(path, method)| (path.to_owned(), method.to_string()))
        .collect();
    assert!(!functions.is_empty());
    let missing: Vec<_> = functions.difference(&described).collect();
    assert!(missing.is_empty(), "these are not described: {missing:?}");

    // A route may answer 404 too, but only a route refuses a method.
    for (path, method) in described.difference(&functions) {
        let address = path.replace(['{', '}'], "");
        let other = client.send(Method::DELETE, &address, |request| request).await;
        assert_eq!(other.refusal(), (405, "wrong_method"), "{path}");
        let own = client.send(method.parse().unwrap(), &address, |request| request).await;
        assert_ne!(own.status, 405, "{method} {path}");
    }
}

//! The binary as an operator runs it, with its private database.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    net::TcpListener,
    path::{Path, PathBuf},
    process::{Child, Command, Output, Stdio},
    time::Duration,
};

use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use serde_json::{Value, json};
use tempfile::TempDir;

const PACK: &str = "title = 'Tarns'\n[[question]]\ntext = 'Which herb?'\nanswer = 'Quillwort'\n\
    [[question]]\ntext = 'Which of these is wet?'\nanswer = 'Rain'\nwrong = ['Sand']\n";

/// A data folder that is closed to other users, and too deep for a socket's path.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        fs::write(folder.0.path().join("My Tarns.toml"), PACK).unwrap();
        folder
    }

    fn data(&self) -> PathBuf {
        let depth = if cfg!(target_os = "linux") { 30 } else { 1 };
        self.0.path().join("it's ".repeat(depth)).join("data")
    }

    fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_quizhall"));
        command.args(args).current_dir(self.0.path()).env_remove("DATABASE_URL");
        command.env("QUIZHALL_DATA_DIR", self.data()).env("QUIZHALL_OFFLINE", "true");
        command
    }

    fn run(&self, args: &[&str]) -> Output {
        self.command(args).output().unwrap()
    }

    fn serve(&self) -> Serving {
        let mut child = self
            .command(&["serve", "--addr", "127.0.0.1:0"])
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
        let url =
            lines.find_map(|line| Some(line.strip_prefix("Quizhall is ready at ")?.to_owned()));
        Serving { child, url: url.expect("the server starts") }
    }

    fn lock_file(&self) -> PathBuf {
        self.data().join("postgres/cluster/postmaster.pid")
    }

    fn kill_postgres(&self) {
        let pid =
            fs::read_to_string(self.lock_file()).unwrap().lines().next().unwrap().parse().unwrap();
        kill(Pid::from_raw(pid), Signal::SIGKILL).unwrap();
    }
}

struct Serving {
    child: Child,
    url: String,
}

impl Serving {
    fn end(&mut self, signal: Signal) -> bool {
        kill(Pid::from_raw(self.child.id().try_into().unwrap()), signal).unwrap();
        self.child.wait().unwrap().success()
    }

    async fn has_pack(&self, slug: &str) -> bool {
        let reply = reqwest::get(format!("{}/api/leaderboard?pack={slug}", self.url)).await;
        reply.is_ok_and(|reply| reply.status() == 200)
    }
}

impl Drop for Serving {
    fn drop(&mut self) {
        if self.child.try_wait().unwrap().is_none() {
            self.end(Signal::SIGTERM);
        }
    }
}

fn text(bytes: &[u8]) -> &str {
    std::str::from_utf8(bytes).unwrap()
}

#[track_caller]
fn assert_one_line_failure(output: &Output, cause: &str) {
    let error = text(&output.stderr);
    assert!(
        !output.status.success() && error.lines().count() == 1 && error.contains(cause),
        "{error}"
    );
}

#[tokio::test]
async fn the_private_database_is_shared_and_comes_back_from_every_crash() {
    let folder = Folder::new();
    let imported = folder.run(&["import", "My Tarns.toml"]);
    let report = "Imported \"Tarns\" as my-tarns: 2 questions.\nEveryone can play it.\nSolo leaves out 1 that need their choices.\n";
    assert_eq!(text(&imported.stdout), report, "{}", text(&imported.stderr));
    assert!(!folder.lock_file().exists(), "the last to leave stops it");

    let mut server = folder.serve();
    assert_one_line_failure(&folder.run(&["serve", "--addr", "127.0.0.1:0"]), "already serving");
    assert!(folder.run(&["import", "My Tarns.toml", "--slug", "again"]).status.success());
    assert!(server.has_pack("again").await);

    let token = folder.run(&["admin", "token"]).stdout;
    let change = reqwest::Client::new()
        .put(format!("{}/api/game-settings", server.url))
        .json(&json!({"xpperLevel": 50}));
    assert_eq!(change.bearer_auth(text(&token).trim()).send().await.unwrap().status(), 200);
    assert_one_line_failure(&folder.run(&["admin", "reset-password", "Nobody"]), "no organiser");

    // The server dies, and its cluster runs on.
    server.end(Signal::SIGKILL);
    server = folder.serve();
    assert!(server.has_pack("my-tarns").await);

    // The cluster dies under a running server.
    folder.kill_postgres();
    let revived = async {
        while !(folder.run(&["export", "again"]).status.success() && server.has_pack("again").await)
        {
            tokio::time::sleep(Duration::from_millis(200)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(90), revived).await.unwrap();

    // Both die, and the stale lock file names a process that is alive.
    server.end(Signal::SIGKILL);
    folder.kill_postgres();
    let stale = fs::read_to_string(folder.lock_file()).unwrap();
    fs::write(
        folder.lock_file(),
        format!("{}\n{}", std::process::id(), stale.split_once('\n').unwrap().1),
    )
    .unwrap();
    server = folder.serve();
    let exported = folder.run(&["export", "my-tarns", "--format", "pack"]).stdout;
    assert_eq!(
        packs::read(&exported, "").unwrap().pack,
        packs::read(PACK.as_bytes(), "").unwrap().pack
    );
    assert!(server.end(Signal::SIGTERM));
    assert!(!folder.lock_file().exists());
}

#[test]
fn a_start_that_cannot_work_says_why_in_one_line() {
    let folder = Folder::new();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let taken = listener.local_addr().unwrap().to_string();
    assert_one_line_failure(&folder.run(&["serve", "--addr", &taken]), "in use");

    // This listener hangs up on everyone.
    std::thread::spawn(move || listener.incoming().for_each(drop));
    let url = format!("postgres://quiz:hunter2@{taken}/quiz");
    let unreachable = folder.run(&["serve", "--addr", "127.0.0.1:0", "--database-url", &url]);
    assert_one_line_failure(&unreachable, &format!("cannot use the database at {taken}"));
    assert!(!text(&unreachable.stderr).contains("hunter2"));

    let cluster = folder.data().join("postgres/cluster");
    fs::create_dir_all(&cluster).unwrap();
    fs::write(cluster.join("PG_VERSION"), "99\n").unwrap();
    assert_one_line_failure(&folder.run(&["export", "any"]), "PostgreSQL 99");
}

#[test]
fn pack_check_needs_no_database() {
    let folder = Folder::new();
    let checked = folder.run(&["pack", "check", "My Tarns.toml", "--json"]);
    let report: Value = serde_json::from_slice(&checked.stdout).unwrap();
    assert_eq!(report["questions"][0], json!({"text": "Which herb?", "answer": "Quillwort"}));
    assert_eq!((&report["format"], &report["problems"]), (&json!("pack"), &json!([])));
    assert!(checked.status.success() && !Path::exists(&folder.data()));
    assert_one_line_failure(&folder.run(&["pack", "check", "missing.toml"]), "missing.toml");
}

#[test]
fn judge_answers_each_line_even_one_it_cannot_read() {
    let line = r#"{"question": "", "answers": ["Henry VIII"], "guess": "Henry VII", "set": "x"}"#;
    for (mode, verdict) in [("fair", "incorrect"), ("classic", "correct")] {
        let mut command = Folder::new().command(&["judge", "--mode", mode]);
        let mut child =
            command.current_dir("/").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        write!(child.stdin.take().unwrap(), "\u{feff}{line}\r\nnonsense\n{line}").unwrap();
        let output = child.wait_with_output().unwrap();
        let lines: Vec<Value> =
            text(&output.stdout).lines().map(|line| line.parse().unwrap()).collect();
        assert_eq!(
            lines.iter().map(|line| &line["verdict"]).collect::<Vec<_>>(),
            [verdict, "incorrect", verdict]
        );
        assert!(
            lines[1]["reason"].as_str().unwrap().starts_with("Line 2") && !output.status.success()
        );
    }
}

//! Runs the binary in a temporary folder.
// Each test program uses only some of this.
#![allow(dead_code)]

use std::{
    fs,
    io::{BufRead, BufReader, Lines},
    path::PathBuf,
    process::{Child, ChildStdout, Command, Output, Stdio},
};

use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use tempfile::TempDir;

pub const PACK: &str = "title = 'Tarns'\n[[question]]\ntext = 'Which herb?'\nanswer = 'Quillwort'\n\
    [[question]]\ntext = 'Which of these is wet?'\nanswer = 'Rain'\nwrong = ['Sand']\n";

/// A data folder that is closed to other users, and too deep for a socket's path.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        fs::write(folder.file("My Tarns.toml"), PACK).unwrap();
        folder
    }

    /// A file in the folder where commands run.
    pub fn file(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn data(&self) -> PathBuf {
        let depth = if cfg!(target_os = "linux") { 30 } else { 1 };
        self.0.path().join("it's ".repeat(depth)).join("data")
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_quizhall"));
        command.args(args).current_dir(self.0.path()).env_remove("DATABASE_URL");
        command.env("QUIZHALL_DATA_DIR", self.data()).env("QUIZHALL_OFFLINE", "true");
        command
    }

    pub fn run(&self, args: &[&str]) -> Output {
        self.command(args).output().unwrap()
    }

    pub fn serve(&self) -> Serving {
        self.serve_with(&[])
    }

    pub fn serve_with(&self, flags: &[&str]) -> Serving {
        let mut child = self
            .command(&["serve", "--addr", "127.0.0.1:0"])
            .args(flags)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
        let url = output
            .by_ref()
            .map_while(Result::ok)
            .find_map(|line| Some(line.strip_prefix("Quizhall is ready at ")?.to_owned()));
        Serving { child, output, url: url.expect("the server starts") }
    }

    pub fn lock_file(&self) -> PathBuf {
        self.data().join("postgres/cluster/postmaster.pid")
    }

    pub fn kill_postgres(&self) {
        let pid =
            fs::read_to_string(self.lock_file()).unwrap().lines().next().unwrap().parse().unwrap();
        kill(Pid::from_raw(pid), Signal::SIGKILL).unwrap();
    }
}

pub struct Serving {
    child: Child,
    output: Lines<BufReader<ChildStdout>>,
    pub url: String,
}

impl Serving {
    /// Of what it prints after its address.
    pub fn next_line(&mut self) -> String {
        self.output.next().unwrap().unwrap()
    }

    pub fn end(&mut self, signal: Signal) -> bool {
        kill(Pid::from_raw(self.child.id().try_into().unwrap()), signal).unwrap();
        self.child.wait().unwrap().success()
    }

    pub async fn has_pack(&self, slug: &str) -> bool {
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

pub fn text(bytes: &[u8]) -> &str {
    std::str::from_utf8(bytes).unwrap()
}

#[track_caller]
pub fn assert_one_line_failure(output: &Output, cause: &str) {
    let error = text(&output.stderr);
    assert!(
        !output.status.success() && error.lines().count() == 1 && error.contains(cause),
        "{error}"
    );
}

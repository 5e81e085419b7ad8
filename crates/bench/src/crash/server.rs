//! The driver's own server and private cluster, in a temporary folder.

use std::{
    env,
    fs::{self, File},
    net::SocketAddr,
    path::PathBuf,
    process::{Child, Command, Stdio},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};
use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use tempfile::TempDir;
use tokio::time::sleep;

use super::freeze::Frozen;
use crate::browser::PATIENCE;

const POLL: Duration = Duration::from_millis(10);
const STOP_PATIENCE: Duration = Duration::from_secs(15);

/// Dropping it ends the server and the cluster, and removes the folder.
pub struct Server {
    program: PathBuf,
    folder: TempDir,
    child: Option<Child>,
}

impl Server {
    pub fn new(program: PathBuf) -> Result<Self> {
        Ok(Self { program, folder: TempDir::with_prefix("quizhall-crash-")?, child: None })
    }

    fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        // An operator's settings must not point this server at anything real.
        command.env_remove("DATABASE_URL");
        for (name, _) in env::vars_os() {
            if name.to_string_lossy().starts_with("QUIZHALL_") && name != "QUIZHALL_SABOTAGE" {
                command.env_remove(name);
            }
        }
        command.env("QUIZHALL_DATA_DIR", self.file("data")).stdin(Stdio::null());
        command
    }

    /// Returns its address once it serves.
    pub async fn start(&mut self) -> Result<SocketAddr> {
        let (out, log) = (self.file("out"), self.file("log"));
        let mut command = self.command();
        command.args(["serve", "--offline", "--addr", "127.0.0.1:0", "--judge", "exact"]);
        command.args(["--min-answer-ms", "0", "--solo-seconds", "86400"]);
        command.stdout(File::create(&out)?).stderr(File::create(&log)?);
        let spawned =
            command.spawn().with_context(|| format!("cannot run {}", self.program.display()))?;
        let child = self.child.insert(spawned);
        let give_up = Instant::now() + PATIENCE;
        while child.try_wait()?.is_none() && Instant::now() < give_up {
            if let Some(address) = announced(&fs::read_to_string(&out)?) {
                return Ok(address);
            }
            sleep(POLL).await;
        }
        let log = fs::read_to_string(log)?;
        bail!("the server did not start: {}", log.lines().last().unwrap_or("it gave no reason"))
    }

    /// As `kill -9` does, so the cluster runs on.
    pub fn kill(&mut self) -> Result<()> {
        if let Some(mut child) = self.child.take() {
            if let Some(status) = child.try_wait()? {
                bail!("the server ended by itself, with {status}");
            }
            child.kill()?;
            child.wait()?;
        }
        Ok(())
    }

    /// Stops PostgreSQL in immediate mode, and waits until the server has started it again.
    pub async fn stop_database(&self) -> Result<()> {
        let (old, _) = self.postmaster().context("PostgreSQL is not running")?;
        kill(old, Signal::SIGQUIT)?;
        let give_up = Instant::now() + PATIENCE;
        while !self.postmaster().is_some_and(|(new, is_ready)| new != old && is_ready) {
            ensure!(Instant::now() < give_up, "the server did not start PostgreSQL again");
            sleep(POLL).await;
        }
        Ok(())
    }

    /// PostgreSQL keeps its connections, but answers none of them for this long.
    pub async fn stall_database(&self, hold: Duration) -> Result<()> {
        let (postmaster, _) = self.postmaster().context("PostgreSQL is not running")?;
        let _frozen = Frozen::with_children(postmaster)?;
        sleep(hold).await;
        Ok(())
    }

    /// Its process id, and whether it is ready: the first and eighth lines of its lock file.
    fn postmaster(&self) -> Option<(Pid, bool)> {
        let lock = fs::read_to_string(self.file("data/postgres/cluster/postmaster.pid")).ok()?;
        // To `kill`, any other number would mean a whole group of processes.
        let pid = lock.lines().next()?.parse::<i32>().ok().filter(|pid| *pid > 1)?;
        Some((Pid::from_raw(pid), lock.lines().nth(7).is_some_and(|line| line.trim() == "ready")))
    }

    pub fn import(&self, slug: &str, pack: &str) -> Result<()> {
        let file = self.file("pack.toml");
        fs::write(&file, pack)?;
        output(self.command().arg("import").arg(file).args(["--slug", slug, "--share"])).map(drop)
    }

    pub fn token(&self) -> Result<String> {
        output(self.command().args(["admin", "token"]))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // Asked first, since a killed server could leave a cluster that is only half started.
        if let Some(mut child) = self.child.take() {
            if let (Ok(None), Ok(pid)) = (child.try_wait(), i32::try_from(child.id())) {
                kill(Pid::from_raw(pid), Signal::SIGTERM).ok();
                wait_until(|| !matches!(child.try_wait(), Ok(None)));
            }
            child.kill().ok();
            child.wait().ok();
        }
        if let Some((pid, _)) = self.postmaster()
            && kill(pid, Signal::SIGQUIT).is_ok()
        {
            wait_until(|| self.postmaster().is_none());
        }
    }
}

fn announced(printed: &str) -> Option<SocketAddr> {
    let (_, rest) = printed.split_once("Quizhall is ready at http://")?;
    rest.split_once('\n')?.0.parse().ok()
}

fn output(command: &mut Command) -> Result<String> {
    let output = command.output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim());
    Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

fn wait_until(mut holds: impl FnMut() -> bool) {
    let give_up = Instant::now() + STOP_PATIENCE;
    while !holds() && Instant::now() < give_up {
        std::thread::sleep(POLL);
    }
}

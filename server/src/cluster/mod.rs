//! A private PostgreSQL cluster in the data folder, shared by the processes that use that folder.
//!
//! File locks keep order, and the kernel frees them even after `kill -9`: `serve.lock` is held by
//! the one server, `users.lock` is shared by every process, and `control.lock` is held while
//! starting or stopping.

mod programs;

use std::{
    fs::{self, DirBuilder, File},
    os::{
        fd::AsRawFd,
        unix::fs::{DirBuilderExt, chown},
    },
    path::{Path, PathBuf},
    process::Command,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};
use nix::{
    fcntl::{FcntlArg, FdFlag, fcntl},
    sys::statvfs::{Statvfs, statvfs},
};

use self::programs::{Owner, Programs};

const USER: &str = "quizhall";
const SOCKET: &str = ".s.PGSQL.5432";
/// After a crash, the old cluster's last processes can take a while to leave.
const START_PATIENCE: Duration = Duration::from_secs(20);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Server,
    Guest,
}

/// One process's use of the cluster. The last to be dropped stops it.
pub struct Cluster {
    data_dir: PathBuf,
    /// The folder with the cluster, its socket and its log; see [`Cluster::join`].
    home: PathBuf,
    programs: Programs,
    users: File,
    _held: (File, Option<File>),
}

fn lock_file(data_dir: &Path, name: &str) -> Result<File> {
    let path = data_dir.join(name);
    let file = File::options().create(true).append(true).open(&path).or_else(|_| File::open(&path));
    file.with_context(|| format!("cannot write in {}", data_dir.display()))
}

impl Cluster {
    /// Makes and starts the cluster as far as that is needed.
    pub fn join(data_dir: &Path, role: Role) -> Result<Self> {
        let folder = data_dir.join("postgres");
        let made = fs::create_dir_all(data_dir)
            .and_then(|()| DirBuilder::new().recursive(true).mode(0o700).create(&folder));
        made.with_context(|| format!("cannot make {}", folder.display()))?;
        let serving =
            (role == Role::Server).then(|| lock_file(data_dir, "serve.lock")).transpose()?;
        if serving.as_ref().is_some_and(|lock| lock.try_lock().is_err()) {
            bail!("another quizhall is already serving from {}", data_dir.display());
        }

        let owner = Owner::for_folder(&folder)?;
        if let Some(owner) = owner {
            chown(&folder, Some(owner.uid), Some(owner.gid))?;
        }
        let made_by = fs::read_to_string(folder.join("cluster/PG_VERSION")).ok();
        let programs =
            Programs::find(made_by.and_then(|version| version.trim().parse().ok()), owner)?;

        // On Linux the folder is reached through an open handle that PostgreSQL inherits. So it
        // works below a folder closed to PostgreSQL's user, and past a socket path's 100 bytes.
        let handle =
            File::open(&folder).with_context(|| format!("cannot open {}", folder.display()))?;
        fcntl(&handle, FcntlArg::F_SETFD(FdFlag::empty()))?;
        let by_handle = PathBuf::from(format!("/proc/self/fd/{}", handle.as_raw_fd()));
        let home = if by_handle.is_dir() { by_handle } else { folder.canonicalize()? };

        let users = lock_file(data_dir, "users.lock")?;
        let cluster =
            Self { data_dir: data_dir.to_owned(), home, programs, users, _held: (handle, serving) };
        cluster.revive()?;
        Ok(cluster)
    }

    /// Valid in this process only.
    pub fn url(&self) -> String {
        format!(
            "postgres://{USER}@localhost:5432/postgres?sslmode=disable&host={}",
            self.home.display()
        )
    }

    /// Starts the cluster unless it is running.
    pub fn revive(&self) -> Result<()> {
        let _control = self.take_control()?;
        self.users.lock_shared()?;
        if !self.cluster_dir().exists() {
            self.create()?;
        }
        let patience = Instant::now() + START_PATIENCE;
        while !self.is_ready() {
            let attempt = if self.is_alive() { Ok(()) } else { self.start() };
            if Instant::now() > patience && !self.is_ready() {
                let cause = self.breakdown().unwrap_or("it is not ready".to_owned());
                return attempt
                    .and(Err(anyhow::anyhow!("no reply")))
                    .context(format!("PostgreSQL did not start: {cause}"));
            }
            std::thread::sleep(Duration::from_millis(50));
        }
        Ok(())
    }

    /// Why the cluster is not running, if it is not.
    pub fn breakdown(&self) -> Option<String> {
        // Too little to start with, and perhaps to log that with.
        const LEAST_FREE_BYTES: u64 = 1 << 20;
        if self.is_ready() {
            return None;
        }
        let free =
            |disk: Statvfs| u128::from(disk.blocks_available()) * u128::from(disk.fragment_size());
        if statvfs(&self.home).is_ok_and(|disk| free(disk) < LEAST_FREE_BYTES.into()) {
            return Some("the disk is full".to_owned());
        }
        let log = fs::read_to_string(self.home.join("log")).ok()?;
        let is_cause = |line: &&str| {
            (line.contains("FATAL") || line.contains("PANIC"))
                && !line.contains("the database system is")
        };
        log.lines().rfind(is_cause).map(str::to_owned)
    }

    fn take_control(&self) -> Result<File> {
        let control = lock_file(&self.data_dir, "control.lock")?;
        control.lock()?;
        Ok(control)
    }

    fn cluster_dir(&self) -> PathBuf {
        self.home.join("cluster")
    }

    /// Made under another name, so that a crash half way leaves no broken cluster.
    fn create(&self) -> Result<()> {
        let draft = self.home.join(format!("draft-{}", std::process::id()));
        for entry in fs::read_dir(&self.home)?.flatten() {
            if entry.file_name().to_string_lossy().starts_with("draft-") {
                fs::remove_dir_all(entry.path()).ok();
            }
        }
        let mut initdb = self.programs.command("initdb");
        // Only the folder's owner can reach the socket, so it needs no password.
        initdb
            .args(["--username", USER, "--auth=trust", "--encoding=UTF8", "--locale=C", "-D"])
            .arg(&draft);
        run(&mut initdb).context("cannot make the private database")?;
        Ok(fs::rename(draft, self.cluster_dir())?)
    }

    /// The lines of the postmaster's lock file: its process id first, its status eighth.
    fn lock_line(&self, number: usize) -> Option<String> {
        let lock = fs::read_to_string(self.cluster_dir().join("postmaster.pid")).ok()?;
        lock.lines().nth(number - 1).map(|line| line.trim().to_owned())
    }

    fn is_ready(&self) -> bool {
        self.lock_line(8).as_deref() == Some("ready")
            && std::os::unix::net::UnixStream::connect(self.home.join(SOCKET)).is_ok()
    }

    /// After a crash the lock file's process id may be a zombie's, or a stranger's.
    fn is_alive(&self) -> bool {
        let Some(pid) = self.lock_line(1) else { return false };
        if !Path::new("/proc/self").exists() {
            return run(self.pg_ctl().arg("status")).is_ok();
        }
        let stat = fs::read_to_string(format!("/proc/{pid}/stat")).unwrap_or_default();
        let elsewhere = fs::canonicalize(format!("/proc/{pid}/cwd"))
            .is_ok_and(|cwd| self.cluster_dir().canonicalize().is_ok_and(|own| own != cwd));
        stat.contains("(postgres)") && !stat.contains(") Z ") && !elsewhere
    }

    fn start(&self) -> Result<()> {
        // PostgreSQL still checks the old cluster's shared memory, so two can never run.
        fs::remove_file(self.cluster_dir().join("postmaster.pid")).ok();
        fs::remove_file(self.home.join(format!("{SOCKET}.lock"))).ok();
        let socket_folder = self.home.display().to_string().replace('\'', r"'\''");
        let settings =
            format!("-c listen_addresses= -p 5432 -c log_checkpoints=off -k '{socket_folder}'");
        run(self
            .pg_ctl()
            .args(["start", "--timeout=600", "-o", &settings, "-l"])
            .arg(self.home.join("log")))
    }

    fn pg_ctl(&self) -> Command {
        let mut command = self.programs.command("pg_ctl");
        command.arg("-D").arg(self.cluster_dir());
        command
    }

    fn leave(&self) -> Result<()> {
        let _control = self.take_control()?;
        self.users.unlock()?;
        if self.users.try_lock().is_ok() {
            let stopped = if self.is_alive() {
                run(self.pg_ctl().args(["stop", "--mode=fast"]))
            } else {
                Ok(())
            };
            self.users.unlock()?;
            stopped?;
        }
        Ok(())
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        if let Err(error) = self.leave() {
            eprintln!("quizhall: cannot stop the private database: {error:#}");
        }
    }
}

fn run(command: &mut Command) -> Result<()> {
    let output = command
        .output()
        .with_context(|| format!("cannot run {}", command.get_program().display()))?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim());
    Ok(())
}

//! Finds PostgreSQL's programs, and runs them as a user that they accept.

use std::{
    env, fs,
    os::unix::{fs::MetadataExt, process::CommandExt},
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, bail};
use nix::unistd::{Uid, User, geteuid};

const OLDEST_VERSION: u32 = 14;

#[derive(Clone, Copy)]
pub struct Owner {
    pub uid: u32,
    pub gid: u32,
}

impl Owner {
    /// PostgreSQL refuses to run as root, so root borrows the folder's owner or a harmless account.
    pub fn for_folder(folder: &Path) -> Result<Option<Self>> {
        if !geteuid().is_root() {
            return Ok(None);
        }
        let current = fs::metadata(folder).ok().map(|folder| folder.uid()).filter(|uid| *uid != 0);
        let current = current.and_then(|uid| User::from_uid(Uid::from_raw(uid)).ok().flatten());
        let named = || {
            ["quizhall", "postgres", "nobody"]
                .into_iter()
                .find_map(|name| User::from_name(name).ok()?)
        };
        let user = current
            .or_else(named)
            .context("PostgreSQL cannot run as root, and there is no user \"nobody\"")?;
        Ok(Some(Self { uid: user.uid.as_raw(), gid: user.gid.as_raw() }))
    }
}

pub struct Programs {
    folder: PathBuf,
    owner: Option<Owner>,
}

impl Programs {
    /// `needed` is the major version that made the cluster, if there is one already.
    pub fn find(needed: Option<u32>, owner: Option<Owner>) -> Result<Self> {
        let mut seen = Vec::new();
        for folder in likely_folders() {
            let programs = Self { folder, owner };
            let Some(version) = programs.version() else { continue };
            if needed.map_or(version >= OLDEST_VERSION, |needed| needed == version) {
                return Ok(programs);
            }
            seen.push(version.to_string());
        }
        seen.dedup();
        let found = if seen.is_empty() { "none".to_owned() } else { seen.join(", ") };
        match needed {
            Some(needed) => bail!(
                "the data folder was made by PostgreSQL {needed}, which is not installed (found: {found}); \
                 it was left untouched"
            ),
            None => bail!(
                "PostgreSQL {OLDEST_VERSION} or later is needed (found: {found}); install it, or give --database-url"
            ),
        }
    }

    /// Also shows that the owner may run them.
    fn version(&self) -> Option<u32> {
        if !["initdb", "pg_ctl"].iter().all(|program| self.folder.join(program).exists()) {
            return None;
        }
        let output = self.command("postgres").arg("--version").output().ok()?;
        let text = String::from_utf8_lossy(&output.stdout);
        text.split(|c: char| !c.is_ascii_digit()).find_map(|number| number.parse().ok())
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(self.folder.join(program));
        // Its own process group keeps a Ctrl-C from stopping it half way.
        command.stdin(Stdio::null()).current_dir("/").process_group(0).env("LC_ALL", "C");
        for (name, _) in env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("PG"))
        {
            command.env_remove(name);
        }
        if let Some(owner) = self.owner {
            command.uid(owner.uid).gid(owner.gid);
        }
        command
    }
}

/// `PATH`, the usual system folders with the newest version first, then where `./run` installs.
fn likely_folders() -> Vec<PathBuf> {
    let mut folders: Vec<PathBuf> =
        env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
    let versioned = [
        ("/usr/lib/postgresql", ""),
        ("/usr", "pgsql-"),
        ("/opt/homebrew/opt", "postgresql"),
        ("/usr/local/opt", "postgresql"),
    ];
    for (parent, prefix) in versioned {
        let entries = fs::read_dir(parent).into_iter().flatten().flatten();
        let named = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(prefix));
        let mut found: Vec<PathBuf> = named.map(|entry| entry.path().join("bin")).collect();
        found.sort();
        folders.extend(found.into_iter().rev());
    }
    let cache = env::var_os("XDG_CACHE_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".cache")));
    folders.extend(cache.map(|cache| cache.join("quizhall/postgres/bin")));
    folders.extend(["/var/cache/quizhall/postgres/bin", "/usr/local/pgsql/bin"].map(PathBuf::from));
    folders
}

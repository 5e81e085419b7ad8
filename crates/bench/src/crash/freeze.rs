//! Suspends a process and its children for a while.

use std::fs;

use anyhow::{Context, Result};
use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};

/// Dropping it lets them all go on.
pub struct Frozen(Vec<Pid>);

impl Frozen {
    /// By parent and not by process group, since each of PostgreSQL's children starts its own.
    pub fn with_children(parent: Pid) -> Result<Self> {
        // First, so that it reaps no child whose id could then go to some other program.
        kill(parent, Signal::SIGSTOP)?;
        let mut frozen = Self(vec![parent]);
        for child in children_of(parent)? {
            if kill(child, Signal::SIGSTOP).is_ok() {
                frozen.0.push(child);
            }
        }
        Ok(frozen)
    }
}

impl Drop for Frozen {
    fn drop(&mut self) {
        for pid in self.0.iter().rev() {
            kill(*pid, Signal::SIGCONT).ok();
        }
    }
}

fn children_of(parent: Pid) -> Result<Vec<Pid>> {
    let entries = fs::read_dir("/proc").context("stalling the database needs Linux's /proc")?;
    let child = |entry: fs::DirEntry| {
        let pid = entry.file_name().to_str()?.parse::<i32>().ok()?;
        let stat = fs::read_to_string(entry.path().join("stat")).ok()?;
        (parent_in(&stat)? == parent.as_raw()).then_some(Pid::from_raw(pid))
    };
    Ok(entries.flatten().filter_map(child).collect())
}

/// The second field after the program's name, which may itself hold spaces and brackets.
fn parent_in(stat: &str) -> Option<i32> {
    stat.rsplit_once(')')?.1.split_whitespace().nth(1)?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_odd_name_is_not_taken_for_a_parent() {
        assert_eq!(parent_in("71 (a) S 5 (b) S 42 71 71 0"), Some(42));
    }
}

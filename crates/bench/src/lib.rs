//! Drivers that play against a running server over real sockets, as browsers do.

mod browser;
mod cli;
mod crash;
mod figures;
mod homework;
mod hunt;
mod progress;
mod room;
mod solo;
mod wire;

use std::{
    fmt,
    io::{self, Write},
};

use anyhow::{Result, ensure};
use serde::Serialize;

pub use cli::Command;

#[derive(Serialize)]
#[serde(untagged)]
pub enum Report {
    Rooms(Box<room::Report>),
    Solo(Box<solo::Report>),
    Hunt(Box<hunt::Report>),
    Homework(Box<homework::Report>),
    Crash(Box<crash::Report>),
}

impl Report {
    fn lost(&self) -> usize {
        match self {
            Self::Rooms(report) => report.lost,
            Self::Solo(report) => report.lost,
            Self::Hunt(report) => report.lost,
            Self::Homework(report) => report.lost,
            Self::Crash(report) => report.lost,
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = match self {
            Self::Rooms(report) => report.rows(),
            Self::Solo(report) => report.rows(),
            Self::Hunt(report) => report.rows(),
            Self::Homework(report) => report.rows(),
            Self::Crash(report) => report.rows(),
        };
        let width = rows.iter().map(|(label, _)| label.len()).max().unwrap_or(0);
        rows.iter().try_for_each(|(label, value)| writeln!(f, "{label:width$}  {value}"))
    }
}

pub async fn measure(command: &Command) -> Result<Report> {
    Ok(match command {
        Command::Room(options) => Report::Rooms(Box::new(room::one(options).await?)),
        Command::Rooms(options) => Report::Rooms(Box::new(room::many(options).await?)),
        Command::Solo(options) => Report::Solo(Box::new(solo::run(options).await?)),
        Command::Hunt(options) => Report::Hunt(Box::new(hunt::run(options).await?)),
        Command::Homework(options) => Report::Homework(Box::new(homework::run(options).await?)),
        Command::Crash(options) => Report::Crash(Box::new(crash::run(options).await?)),
    })
}

/// Prints the report, and then fails if anything was lost.
pub async fn run(command: Command) -> Result<()> {
    let report = measure(&command).await?;
    let text = if command.wants_json() {
        serde_json::to_string_pretty(&report)? + "\n"
    } else {
        report.to_string()
    };
    io::stdout().write_all(text.as_bytes())?;
    ensure!(report.lost() == 0, "acknowledged answers were lost: {}", report.lost());
    if let Report::Crash(report) = &report {
        ensure!(report.failures() == 0, "the run found problems: {}", report.failures());
    }
    Ok(())
}

use std::path::PathBuf;

use clap::{Args, Subcommand, ValueEnum, value_parser};
use serde::Serialize;

#[derive(Subcommand)]
pub enum Command {
    /// Fill one room, and have all its players answer each question at once
    Room(Room),
    /// Play many small rooms side by side
    Rooms(Rooms),
    /// Count solo guesses a second
    Solo(Solo),
    /// Have many teams guess in one hunt, each with its live updates
    Hunt(Hunt),
    /// Have a class do a self-paced quiz, then end it and make one mark
    Homework(Homework),
    /// Break a temporary server during play, and check that no acknowledged answer is lost
    Crash(Crash),
}

impl Command {
    pub(crate) fn wants_json(&self) -> bool {
        match self {
            Self::Room(options) => options.target.json,
            Self::Rooms(options) => options.target.json,
            Self::Solo(options) => options.target.json,
            Self::Hunt(options) => options.target.json,
            Self::Homework(options) => options.target.json,
            Self::Crash(options) => options.json,
        }
    }
}

#[derive(Args)]
pub struct Target {
    /// The server's plain HTTP address
    #[arg(long, value_name = "URL", default_value = "http://127.0.0.1:3000")]
    pub url: String,
    /// The most joins and HTTP requests under way at once
    #[arg(long, value_name = "N", default_value_t = 128)]
    #[arg(value_parser = value_parser!(u16).range(1..))]
    pub concurrency: u16,
    /// Print the figures as JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args, Clone)]
pub struct Round {
    /// With 0, the players only join and leave
    #[arg(long, value_name = "Q", default_value_t = 5)]
    #[arg(value_parser = value_parser!(u16).range(..=50))]
    pub questions: u16,
    /// A question's deadline; it closes sooner when all have answered
    #[arg(long, value_name = "N", default_value_t = 120)]
    pub seconds: u32,
    /// The pack to play
    #[arg(long, value_name = "SLUG", default_value = "builtin-science")]
    pub pack: String,
    /// Type the answers instead of choosing them
    #[arg(long)]
    pub typed: bool,
    /// Have a host open each room and press Next; the baseline has no hosts, and plays as ever
    #[arg(long)]
    pub hosted: bool,
    /// An organiser's API token for the hosts. Without one, an address may open only 200 rooms
    #[arg(long, env = "QUIZHALL_TOKEN", value_name = "TOKEN", hide_env_values = true)]
    pub token: Option<String>,
    /// Ask for whole messages, where a page asks for patches
    #[arg(long)]
    pub whole: bool,
    /// Write "mark joined" and "mark played" to standard error, for a script that watches the server
    #[arg(long)]
    pub marks: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Protocol {
    Quizhall,
    Socketio,
}

#[derive(Args)]
pub struct Room {
    #[command(flatten)]
    pub target: Target,
    /// How many join before the round starts
    #[arg(long, value_name = "N", default_value_t = 1000)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    pub players: u32,
    #[command(flatten)]
    pub round: Round,
    /// socketio plays the server in benchmarks/baseline
    #[arg(long, value_name = "NAME", default_value = "quizhall")]
    pub protocol: Protocol,
}

#[derive(Args)]
pub struct Rooms {
    #[command(flatten)]
    pub target: Target,
    /// How many rooms are open at once
    #[arg(long, value_name = "N", default_value_t = 2000)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    pub rooms: u32,
    /// The players in each room
    #[arg(long, value_name = "N", default_value_t = 5)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    pub players: u32,
    #[command(flatten)]
    pub round: Round,
    /// socketio plays the server in benchmarks/baseline, which has no chat
    #[arg(long, value_name = "NAME", default_value = "quizhall")]
    pub protocol: Protocol,
    /// Have the players of all rooms answer within the same second, and not chat
    #[arg(long)]
    pub together: bool,
    /// Another node's address, which may be repeated; each room's players go round the nodes
    #[arg(long, value_name = "URL")]
    pub also: Vec<String>,
}

#[derive(Args)]
pub struct Solo {
    #[command(flatten)]
    pub target: Target,
    /// Each is held to a person's pace, so it takes many to keep a server busy
    #[arg(long, value_name = "N", default_value_t = 3000)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    pub players: u32,
    /// How long to guess for
    #[arg(long, value_name = "N", default_value_t = 15)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    pub seconds: u32,
    /// The server's setting of this name
    #[arg(long, value_name = "N", default_value_t = 500)]
    pub min_answer_ms: u32,
}

#[derive(Args)]
pub struct Hunt {
    #[command(flatten)]
    pub target: Target,
    /// Each has one player
    #[arg(long, value_name = "N", default_value_t = 2000)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    pub teams: u32,
    /// The guesses of each team; at most the 30 that a puzzle lists
    #[arg(long, value_name = "N", default_value_t = 6)]
    #[arg(value_parser = value_parser!(u32).range(1..=30))]
    pub guesses: u32,
    /// The time between a team's guesses
    #[arg(long, value_name = "N", default_value_t = 3000)]
    pub pause_ms: u32,
    /// An organiser's API token, to make a hunt and delete it afterwards. Without one, the teams
    /// enter the featured hunt and stay there
    #[arg(long, env = "QUIZHALL_TOKEN", value_name = "TOKEN", hide_env_values = true)]
    pub token: Option<String>,
    /// Make a hunt of so many puzzles, all open, instead of a chain; a team solves one with every
    /// second guess
    #[arg(long, value_name = "N", requires = "token")]
    #[arg(value_parser = value_parser!(u32).range(1..=500))]
    pub puzzles: Option<u32>,
    /// About how long the text of each of those puzzles is
    #[arg(long, value_name = "N", default_value_t = 100, requires = "puzzles")]
    #[arg(value_parser = value_parser!(u32).range(..=49_000))]
    pub puzzle_chars: u32,
}

#[derive(Args)]
pub struct Homework {
    #[command(flatten)]
    pub target: Target,
    /// The first ten give the wrong guess that the mark accepts
    #[arg(long, value_name = "N", default_value_t = 1000)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    pub pupils: u32,
    /// Each pupil types an answer to them all, at nearly five a second
    #[arg(long, value_name = "Q", default_value_t = 200)]
    #[arg(value_parser = value_parser!(u16).range(1..=200))]
    pub questions: u16,
    /// An organiser's API token, to import a pack and delete it afterwards
    #[arg(long, env = "QUIZHALL_TOKEN", value_name = "TOKEN", hide_env_values = true)]
    pub token: String,
    /// Ask for whole messages, where a page asks for patches
    #[arg(long)]
    pub whole: bool,
}

#[derive(Args)]
pub struct Crash {
    /// How many faults to inflict; the first ten hold every kind
    #[arg(long, value_name = "N", default_value_t = 200)]
    pub faults: u32,
    /// Decides the faults' order and the players' choices, but not their exact timing
    #[arg(long, value_name = "S", default_value_t = 1)]
    pub seed: u64,
    /// The quizhall program to start [default: this one]
    #[arg(long, value_name = "FILE")]
    pub server: Option<PathBuf>,
    /// Print the figures as JSON
    #[arg(long)]
    pub json: bool,
}

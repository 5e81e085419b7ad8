//! What a hunt's organisers see and send, answers included. Times are milliseconds since 1970.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::hunt::{
    DEFAULT_ATTEMPTS, DEFAULT_COOLDOWN_SECONDS, FileView, GuessEntry, HuntId, HuntState,
    MessageEntry, Registration, TeamId,
};

pub const MAX_FILE_BYTES: usize = 20 << 20;
pub const MAX_XP: u32 = 1_000_000;
pub const AWARDED_XP: RangeInclusive<i32> = -(MAX_XP as i32)..=MAX_XP as i32;
pub const MAX_PUZZLES: usize = 500;
pub const PUZZLE_NUMBERS: RangeInclusive<u32> = 1..=99_999;
pub const MAX_ENTRY_CODES: usize = 10_000;
/// A file whose name starts so is kept from players until the hunt is over.
pub const SOLUTION_PREFIX: &str = "solution";

/// Stays the same when a puzzle is renumbered.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    JsonSchema,
)]
pub struct PuzzleId(pub u32);

/// It is stored in this form, as is [`Puzzle`]: add fields, never rename one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Setup {
    pub title: String,
    /// Markdown.
    pub rules: String,
    pub players_per_team: u32,
    pub attempts: u32,
    pub cooldown_seconds: u32,
    pub xp_per_level: u32,
    /// Each cooldown on a puzzle is twice as long as the one before.
    pub growing_cooldowns: bool,
    pub free_repeats: bool,
    pub registration: Registration,
    pub starts_at: Option<i64>,
    pub ends_at: Option<i64>,
    /// Rises with each change. A save that names an earlier one is refused.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub revision: Option<u32>,
}

impl Setup {
    pub const PLAYERS_PER_TEAM: RangeInclusive<u32> = 1..=200;
    pub const ATTEMPTS: RangeInclusive<u32> = 1..=1000;
    pub const COOLDOWN_SECONDS: RangeInclusive<u32> = 1..=86_400;
    pub const XP_PER_LEVEL: RangeInclusive<u32> = 1..=MAX_XP;
    /// These settings with the changes that lead from `base` to `edited`. `None` if one of those
    /// settings has been given yet another value here.
    pub fn with_changes(&self, base: &Self, edited: &Self) -> Option<Self> {
        macro_rules! merged {
            ($($field:ident),*) => {
                Self {
                    $($field: merge(&self.$field, &base.$field, &edited.$field)?,)*
                    revision: self.revision,
                }
            };
        }
        Some(merged!(
            title,
            rules,
            players_per_team,
            attempts,
            cooldown_seconds,
            xp_per_level,
            growing_cooldowns,
            free_repeats,
            registration,
            starts_at,
            ends_at
        ))
    }
}

/// `own` with the change from `base` to `edited`, unless it has been given yet another value.
pub fn merge<T: PartialEq + Clone>(own: &T, base: &T, edited: &T) -> Option<T> {
    match edited == base {
        true => Some(own.clone()),
        false => (own == base || own == edited).then(|| edited.clone()),
    }
}

/// As [`merge`], for a list whose entries are added and removed one by one.
pub fn merge_entries<T: PartialEq + Clone>(own: &[T], base: &[T], edited: &[T]) -> Vec<T> {
    let kept = edited.iter().filter(|entry| own.contains(entry) || !base.contains(entry));
    let added = own.iter().filter(|entry| !base.contains(entry) && !edited.contains(entry));
    kept.chain(added).cloned().collect()
}

impl Puzzle {
    /// As [`Setup::with_changes`]. If it `wins`, an edited part replaces another's change to it.
    pub fn with_changes(&self, base: &Self, edited: &Self, wins: bool) -> Option<Self> {
        macro_rules! merged {
            ($($field:ident),*) => {
                Self {
                    $($field: merge(&self.$field, &base.$field, &edited.$field)
                        .or_else(|| wins.then(|| Clone::clone(&edited.$field)))?,)*
                    answers: merge_entries(&self.answers, &base.answers, &edited.answers),
                    id: self.id,
                    revision: self.revision,
                }
            };
        }
        Some(merged!(
            number, title, round, body, judge, xp, hints, keep_going, unlock, is_final, solution
        ))
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            title: String::new(),
            rules: String::new(),
            players_per_team: 4,
            attempts: DEFAULT_ATTEMPTS,
            cooldown_seconds: DEFAULT_COOLDOWN_SECONDS,
            xp_per_level: 100,
            growing_cooldowns: false,
            free_repeats: false,
            registration: Registration::Open,
            starts_at: None,
            ends_at: None,
            revision: None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Puzzle {
    /// 0 for a new puzzle.
    pub id: PuzzleId,
    /// An edit names the revision that it started from.
    pub revision: u32,
    pub number: u32,
    pub title: String,
    pub round: String,
    /// Markdown, as is `solution`.
    pub body: String,
    pub answers: Vec<String>,
    /// A judge mode; `exact` if there is none.
    pub judge: Option<String>,
    pub xp: u32,
    pub hints: Vec<Hint>,
    pub keep_going: Vec<KeepGoing>,
    pub unlock: Unlock,
    /// The first team to solve it wins.
    pub is_final: bool,
    pub solution: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Hint {
    /// Purchases follow it through edits. It is 0 for a new hint.
    #[serde(default)]
    pub id: u32,
    pub text: String,
    pub cost: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct KeepGoing {
    pub guess: String,
    pub reply: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Unlock {
    #[default]
    Open,
    /// When all the puzzles with these numbers are solved.
    After(Vec<u32>),
    Solves(u32),
    At(i64),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Announcement {
    pub id: u32,
    pub text: String,
    /// An erratum is shown on its puzzle, and only to teams that have it open.
    pub puzzle: Option<PuzzleId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Hunt(HuntAction),
    Team(TeamId, TeamAction),
    FreeSeat {
        team: TeamId,
        name: String,
    },
    /// Deletes these teams with their guesses and messages.
    RemoveTeams(Vec<TeamId>),
    /// Makes this guess solve its puzzle; with `for_all`, it becomes an answer for every team.
    AcceptGuess {
        guess: i64,
        for_all: bool,
    },
    Reply {
        team: TeamId,
        puzzle: PuzzleId,
        text: String,
    },
    MakeEntryCodes(u32),
    DeleteFile {
        puzzle: PuzzleId,
        name: String,
    },
    Share(String),
    Unshare(String),
    /// Puts this browser in the hidden test team.
    JoinTestTeam,
    /// For the administrator: makes this the hunt at `/hunt`.
    Feature,
    Delete,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum HuntAction {
    Configure(Setup),
    SetState(HuntState),
    Freeze(bool),
    SavePuzzle(Puzzle),
    DeletePuzzle(PuzzleId),
    Announce { text: String, puzzle: Option<PuzzleId> },
    Retract(u32),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum TeamAction {
    Rename(String),
    Disqualify(bool),
    LiftCooldown(PuzzleId),
    Unlock(PuzzleId),
    Award { xp: i32, reason: String },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct DeskView {
    pub id: HuntId,
    pub state: HuntState,
    pub setup: Setup,
    pub frozen: bool,
    pub featured: bool,
    pub is_admin: bool,
    pub organisers: Vec<String>,
    pub puzzles: Vec<PuzzleReport>,
    pub teams: Vec<TeamReport>,
    pub announcements: Vec<Announcement>,
    /// The latest, newest first.
    pub guesses: Vec<LoggedGuess>,
    pub threads: Vec<Thread>,
    pub unused_entry_codes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct PuzzleReport {
    pub puzzle: Puzzle,
    pub files: Vec<FileView>,
    /// How many competing teams have it open, and have solved it.
    pub opened: u32,
    pub solved: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct TeamReport {
    pub id: TeamId,
    /// `None` for a team that does not compete.
    pub rank: Option<u32>,
    pub name: String,
    pub code: String,
    pub members: Vec<String>,
    pub xp: i64,
    pub solves: u32,
    pub is_test: bool,
    pub disqualified: bool,
    pub cooling: Vec<PuzzleId>,
    pub locked: Vec<PuzzleId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct LoggedGuess {
    pub id: i64,
    pub at: i64,
    pub team: TeamId,
    pub puzzle: PuzzleId,
    /// A miss that the judge found close.
    pub near: bool,
    pub line: GuessEntry,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Thread {
    pub team: TeamId,
    pub puzzle: PuzzleId,
    pub messages: Vec<MessageEntry>,
}

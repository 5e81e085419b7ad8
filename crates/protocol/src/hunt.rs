//! What a hunt's players see.

use crate::{is_default, phrase};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub const MAX_MESSAGE_CHARS: usize = 2000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct HuntId(pub i64);

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
pub struct TeamId(pub i64);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum HuntState {
    #[default]
    NotStarted,
    InProgress,
    Paused,
    Finished,
}

impl HuntState {
    pub fn display_name(self) -> crate::Phrase {
        match self {
            Self::NotStarted => phrase!(not_started),
            Self::InProgress => phrase!(in_progress),
            Self::Paused => phrase!(paused),
            Self::Finished => phrase!(finished),
        }
    }
}

/// The data of `/api/game-settings`, whose shape is fixed. A missing value reads as 0.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct GameSettings {
    pub id: HuntId,
    pub state: HuntState,
    pub state_display_name: String,
    pub players_per_team: u32,
    pub attempts_until_cooldown: u32,
    /// In seconds.
    pub cooldown_duration: u32,
    pub xpper_level: u32,
}

pub const DEFAULT_ATTEMPTS: u32 = 3;
pub const DEFAULT_COOLDOWN_SECONDS: u32 = 60;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Registration {
    #[default]
    Open,
    /// A new team needs an entry code.
    Codes,
    Closed,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct HuntView {
    pub id: HuntId,
    pub title: String,
    pub rules_html: String,
    pub state: HuntState,
    pub registration: Registration,
    pub players_per_team: u32,
    /// Changes when the attempts or the cooldown in `/api/game-settings` do. It is not to be parsed.
    #[serde(default)]
    pub settings_tag: String,
    /// Until the scheduled start or end.
    pub ms_left: Option<u64>,
    /// Until the schedule or a timed unlock next changes this view.
    pub changes_in_ms: Option<u32>,
    pub announcements: Vec<String>,
    pub team: Option<TeamView>,
    pub can_guess: bool,
    pub puzzles: Vec<PuzzleView>,
    pub locked: u32,
    /// These two are in a brief reply: the tag of the rules, and the page's tags that no longer hold.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rules_tag: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub gone: Vec<String>,
}

impl HuntView {
    /// The `have` of the next brief request.
    pub fn tags(&self) -> String {
        let mut tags = self.rules_tag.clone();
        for puzzle in &self.puzzles {
            tags = tags + "." + &puzzle.tag;
            if !puzzle.without_text {
                tags = tags + "." + &puzzle.text_tag;
            }
        }
        tags
    }

    /// Adds to a brief reply what it has left out.
    pub fn complete(&mut self, before: Self) {
        if self.rules_tag == before.rules_tag {
            self.rules_html = before.rules_html;
        }
        for old in before.puzzles {
            match self.puzzles.binary_search_by_key(&old.number, |puzzle| puzzle.number) {
                Err(at) if !self.gone.contains(&old.tag) => self.puzzles.insert(at, old),
                Ok(at) if self.puzzles[at].text_tag == old.text_tag => {
                    self.puzzles[at].keep_text(old)
                }
                _ => {}
            }
        }
    }
}

impl PuzzleView {
    /// Takes the texts of an earlier view, unless this has its own.
    pub fn keep_text(&mut self, before: Self) {
        if self.without_text {
            (self.body_html, self.solution_html, self.without_text) =
                (before.body_html, before.solution_html, before.without_text);
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct TeamView {
    pub id: TeamId,
    pub name: String,
    /// Teammates join with this.
    pub code: String,
    pub members: Vec<String>,
    pub xp: i64,
    pub level: u32,
    pub xp_in_level: u32,
    pub xp_per_level: u32,
    pub is_test: bool,
    pub disqualified: bool,
    pub can_leave: bool,
    /// The XP that organisers gave or took, with their reasons.
    pub awards: Vec<(i64, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum GuessResult {
    Correct,
    /// A partial answer that the author listed; it costs no attempt.
    KeepGoing,
    Incorrect,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct PuzzleView {
    /// It stays when the puzzle is renumbered. Replies that an earlier release stored have none.
    #[serde(default)]
    pub id: u32,
    pub number: u32,
    pub title: String,
    pub solved: bool,
    pub attempts_left: u32,
    pub cooldown_seconds_left: u32,
    pub cooldown_ms_left: u32,
    /// Wrong answers since the last cooldown.
    pub misses: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub verdict: Option<GuessResult>,
    pub round: String,
    pub xp: u32,
    pub is_final: bool,
    pub body_html: String,
    pub files: Vec<FileView>,
    pub hints: Vec<HintView>,
    pub errata: Vec<String>,
    /// The team's latest, newest first.
    pub guesses: Vec<GuessEntry>,
    pub messages: Vec<MessageEntry>,
    /// Once it is solved, or the hunt is over.
    pub answer: Option<String>,
    pub solution_html: Option<String>,
    /// In a brief reply: what stands for this view, and for its body and solution alone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tag: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub text_tag: String,
    /// Its body and solution are left out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub without_text: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct FileView {
    pub name: String,
    pub address: String,
    pub media_type: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct HintView {
    /// Replies that an earlier release stored have none.
    #[serde(default)]
    pub id: u32,
    pub cost: u32,
    /// `None` until it is bought.
    pub text: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct GuessEntry {
    pub player: String,
    pub text: String,
    pub mark: GuessResult,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct MessageEntry {
    /// `None` for the organisers.
    pub player: Option<String>,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Scoreboard {
    pub hunt: HuntId,
    pub title: String,
    pub frozen: bool,
    pub teams: u32,
    /// The top, and the visitor's team if it is below that.
    pub rows: Vec<TeamStanding>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct TeamStanding {
    pub rank: u32,
    pub team: TeamId,
    pub name: String,
    pub xp: i64,
    pub level: u32,
    pub solves: u32,
    pub solved_final: bool,
    pub you: bool,
    /// Its XP after each change, by milliseconds since 1970.
    pub history: Vec<(i64, i64)>,
}

use std::collections::BTreeMap;

use judge::{AnswerKey, Judge, Mode, Verdict};
use protocol::{
    Code, Guess, Name, Phrase, Refusal, bounded,
    desk::{Puzzle, PuzzleId, SOLUTION_PREFIX, TeamAction, Unlock},
    hunt::{GuessResult, HintView, HuntState, MessageEntry, PuzzleView, Registration},
    one_line, phrase,
};
use serde::{Deserialize, Serialize};

use super::Hunt;
use crate::{Millis, Timestamp};

const LONGEST_COOLDOWN_SECONDS: u32 = 86_400;

/// It is stored in this form: add fields with defaults, never rename one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Team {
    pub name: Name,
    /// The organisers' own team, which may play early and is on no scoreboard.
    pub is_test: bool,
    pub disqualified: bool,
    /// Made with no entry code after the start, as a throw-away team would be.
    #[serde(default)]
    pub is_late: bool,
    progress: BTreeMap<PuzzleId, Progress>,
    /// For each puzzle with guesses or messages, a number that rises whenever those change.
    #[serde(default)]
    activity: BTreeMap<PuzzleId, u32>,
    /// Every change to its XP.
    pub(super) ledger: Vec<Change>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Progress {
    misses: u32,
    cooling_until: Option<Timestamp>,
    cooldowns: u32,
    /// The team's own copies, which an edit of the puzzle does not change.
    hints: Vec<Bought>,
    /// Opened by an organiser, whatever its unlock rule.
    granted: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Bought {
    id: u32,
    text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Change {
    /// When it counts as having happened.
    pub at: Timestamp,
    /// Later than `at` for an answer accepted after the fact; a frozen scoreboard goes by this.
    pub recorded_at: Timestamp,
    pub xp: i64,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Cause {
    Solve(PuzzleId),
    Hint(PuzzleId),
    Award(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Judged {
    pub mark: GuessResult,
    /// A miss that solo would have met with a prompt.
    pub near: bool,
    pub message: Phrase,
}

/// Refuses another message in a puzzle's thread that the organisers have long left unanswered.
pub fn may_write(thread: &[MessageEntry]) -> Result<(), Refusal> {
    const MAX_UNANSWERED: usize = 10;
    match thread.iter().rev().take_while(|message| message.player.is_some()).count() {
        ..MAX_UNANSWERED => Ok(()),
        _ => Err(Refusal::new(Code::RateLimited, phrase!(wait_for_the_organisers_reply_before))),
    }
}

/// Judges a guess, and counts nothing.
pub fn check(puzzle: &Puzzle, guess: &Guess) -> Judged {
    let mode = puzzle.judge.as_deref().and_then(|mode| mode.parse().ok()).unwrap_or(Mode::Exact);
    // A listed partial answer is never a slip for the answer.
    let reject = puzzle.keep_going.iter().map(|partial| partial.guess.as_str()).collect();
    let key = AnswerKey {
        reject,
        ignores_case: true,
        ..AnswerKey::new("", puzzle.answers.iter().map(String::as_str))
    };
    let verdict = Judge::new(&key, mode).rule(guess.as_str()).verdict();
    let typed = judge::normalise(guess.as_str());
    let partial =
        puzzle.keep_going.iter().find(|partial| judge::normalise(&partial.guess) == typed);
    let (mark, message) = match (verdict, partial) {
        (Verdict::Correct, _) => (GuessResult::Correct, phrase!(correct_sentence)),
        (_, Some(partial)) => (GuessResult::KeepGoing, Phrase::verbatim(&partial.reply)),
        (Verdict::Prompt | Verdict::Incorrect, None) => {
            (GuessResult::Incorrect, phrase!(wrong_answer))
        }
    };
    Judged { mark, near: verdict == Verdict::Prompt, message }
}

impl Progress {
    fn bought(&self, hint: u32) -> Option<&Bought> {
        self.hints.iter().find(|bought| bought.id == hint)
    }
    fn cooldown_left(&self, now: Timestamp) -> Option<Millis> {
        self.cooling_until.filter(|until| *until > now).map(|until| until - now)
    }

    /// The count starts again when a cooldown has run out.
    fn misses(&self, now: Timestamp) -> u32 {
        if self.cooling_until.is_some_and(|until| until <= now) { 0 } else { self.misses }
    }
}

impl Team {
    pub fn new(name: Name, is_test: bool) -> Self {
        let (progress, activity, ledger) = Default::default();
        Self { name, is_test, disqualified: false, is_late: false, progress, activity, ledger }
    }

    pub fn activity(&self, puzzle: PuzzleId) -> u32 {
        self.activity.get(&puzzle).copied().unwrap_or(0)
    }

    /// Call it for each change to a puzzle's guesses or messages, or open pages will miss that.
    pub fn note_activity(&mut self, puzzle: PuzzleId) {
        *self.activity.entry(puzzle).or_default() += 1;
    }

    pub fn competes(&self) -> bool {
        !self.is_test && !self.disqualified
    }

    /// One who has guessed stays, or a new team would be a new set of attempts.
    pub fn lets_go(&self, has_guessed: bool) -> bool {
        !has_guessed || self.is_test
    }

    /// Refuses one more player. The test team sees every puzzle, so it takes only organisers.
    pub fn admit(&self, hunt: &Hunt, members: usize, is_organiser: bool) -> Result<(), Refusal> {
        match self.is_test {
            true if !is_organiser => {
                Err(Refusal::new(Code::Forbidden, phrase!(only_the_hunts_organisers_can_join)))
            }
            false if members >= hunt.setup().players_per_team as usize => {
                Err(Code::TeamFull.into())
            }
            _ => Ok(()),
        }
    }

    pub fn has_played(&self) -> bool {
        !self.progress.is_empty() || !self.ledger.is_empty() || self.disqualified
    }

    pub fn xp(&self) -> i64 {
        self.ledger.iter().map(|change| change.xp).sum()
    }

    pub fn awards(&self) -> Vec<(i64, String)> {
        let award = |change: &Change| match &change.cause {
            Cause::Award(reason) => Some((change.xp, reason.clone())),
            Cause::Solve(_) | Cause::Hint(_) => None,
        };
        self.ledger.iter().filter_map(award).collect()
    }

    pub fn solves(&self) -> u32 {
        self.ledger.iter().filter(|change| matches!(change.cause, Cause::Solve(_))).count() as u32
    }

    pub fn has_solved(&self, puzzle: PuzzleId) -> bool {
        self.ledger.iter().any(|change| change.cause == Cause::Solve(puzzle))
    }

    pub fn is_cooling(&self, puzzle: PuzzleId, now: Timestamp) -> bool {
        self.progress.get(&puzzle).is_some_and(|progress| progress.cooldown_left(now).is_some())
    }

    /// Whether its own progress has opened the puzzle, whatever the hunt's state.
    pub fn has_unlocked(&self, hunt: &Hunt, puzzle: &Puzzle, now: Timestamp) -> bool {
        let by_rule = match &puzzle.unlock {
            Unlock::Open => true,
            Unlock::After(numbers) => numbers
                .iter()
                .all(|n| hunt.numbered(*n).is_some_and(|other| self.has_solved(other.id))),
            Unlock::Solves(count) => self.solves() >= *count,
            Unlock::At(time) => *time <= now.0 || self.is_test,
        };
        by_rule
            || self.has_solved(puzzle.id)
            || self.progress.get(&puzzle.id).is_some_and(|progress| progress.granted)
    }

    /// Refuses unless its guesses count just now.
    pub fn may_play(&self, hunt: &Hunt, now: Timestamp) -> Result<(), Refusal> {
        match hunt.state(now) {
            _ if self.disqualified => Err(Code::Disqualified.into()),
            HuntState::InProgress => Ok(()),
            HuntState::NotStarted | HuntState::Paused if self.is_test => Ok(()),
            HuntState::NotStarted | HuntState::Paused | HuntState::Finished => {
                Err(Code::HuntNotRunning.into())
            }
        }
    }

    fn working_on(
        &mut self,
        hunt: &Hunt,
        puzzle: &Puzzle,
        now: Timestamp,
    ) -> Result<&mut Progress, Refusal> {
        self.may_play(hunt, now)?;
        if !self.has_unlocked(hunt, puzzle, now) {
            return Err(Code::UnknownPuzzle.into());
        }
        if self.has_solved(puzzle.id) {
            return Err(Code::AlreadySolved.into());
        }
        Ok(self.progress.entry(puzzle.id).or_default())
    }

    /// `is_repeat` says that the team has made this guess before. During a cooldown it is not judged.
    /// It is in time, and a solve is dated, by when it `arrived`.
    pub fn guess(
        &mut self,
        hunt: &Hunt,
        puzzle: &Puzzle,
        guess: &Guess,
        is_repeat: bool,
        arrived: Timestamp,
        now: Timestamp,
    ) -> Result<Judged, Refusal> {
        let (setup, progress) = (hunt.setup(), self.working_on(hunt, puzzle, arrived)?);
        if let Some(left) = progress.cooldown_left(now) {
            return Err(Refusal::from(Code::CoolingDown).with_wait(left.seconds_up()));
        }
        (progress.misses, progress.cooling_until) = (progress.misses(now), None);
        let mut judged = check(puzzle, guess);
        match judged.mark {
            GuessResult::Correct => self.solve(puzzle, arrived, now),
            GuessResult::KeepGoing => {}
            GuessResult::Incorrect => {
                if is_repeat {
                    judged.message = phrase!(you_already_tried_that);
                }
                progress.misses += u32::from(!(is_repeat && setup.free_repeats));
                if progress.misses >= setup.attempts {
                    let factor = if setup.growing_cooldowns {
                        2_u32.saturating_pow(progress.cooldowns)
                    } else {
                        1
                    };
                    let seconds =
                        setup.cooldown_seconds.saturating_mul(factor).min(LONGEST_COOLDOWN_SECONDS);
                    (progress.cooling_until, progress.cooldowns) =
                        (Some(now + Millis::seconds(seconds)), progress.cooldowns + 1);
                }
            }
        }
        Ok(judged)
    }

    /// Counts a puzzle as solved `at` that time, once.
    pub fn solve(&mut self, puzzle: &Puzzle, at: Timestamp, now: Timestamp) {
        if !self.has_solved(puzzle.id) {
            self.ledger.push(Change {
                at,
                recorded_at: now,
                xp: puzzle.xp.into(),
                cause: Cause::Solve(puzzle.id),
            });
            self.lift_cooldown(puzzle.id);
        }
    }

    fn lift_cooldown(&mut self, puzzle: PuzzleId) {
        let progress = self.progress.entry(puzzle).or_default();
        (progress.misses, progress.cooling_until) = (0, None);
    }

    /// Hints are bought in order. Naming the hint makes two teammates' taps buy it once.
    pub fn buy_hint(
        &mut self,
        hunt: &Hunt,
        puzzle: &Puzzle,
        id: u32,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        let progress = self.working_on(hunt, puzzle, now)?;
        if progress.bought(id).is_none() {
            let next = puzzle.hints.iter().find(|hint| progress.bought(hint.id).is_none());
            let hint = next.filter(|hint| hint.id == id).ok_or_else(|| {
                Refusal::new(Code::BadRequest, phrase!(that_is_not_the_next_hint))
            })?;
            progress.hints.push(Bought { id, text: hint.text.clone() });
            self.ledger.push(Change {
                at: now,
                recorded_at: now,
                xp: -i64::from(hint.cost),
                cause: Cause::Hint(puzzle.id),
            });
        }
        Ok(())
    }

    /// An organiser's change.
    pub fn edit(&mut self, hunt: &Hunt, action: TeamAction, now: Timestamp) -> Result<(), Refusal> {
        match action {
            TeamAction::Rename(name) => self.name = Name::parse(&name)?,
            TeamAction::Disqualify(disqualified) => self.disqualified = disqualified,
            TeamAction::LiftCooldown(puzzle) => self.lift_cooldown(hunt.existing(puzzle)?.id),
            TeamAction::Unlock(puzzle) => {
                self.progress.entry(hunt.existing(puzzle)?.id).or_default().granted = true
            }
            TeamAction::Award { xp, reason } => {
                let xp =
                    Refusal::unless_within(phrase!(xp), xp, protocol::desk::AWARDED_XP)?.into();
                let cause = Cause::Award(bounded(phrase!(the_reason), one_line(&reason), 1..=200)?);
                self.ledger.push(Change { at: now, recorded_at: now, xp, cause });
            }
        }
        Ok(())
    }
}

impl Hunt {
    /// The team that a player would found, and whether that takes an entry code.
    pub fn new_team(&self, name: Name, now: Timestamp) -> Result<(Team, bool), Refusal> {
        let (team, state) = (Team::new(name, false), self.state(now));
        match self.setup.registration {
            _ if state == HuntState::Finished => Err(Code::RegistrationClosed.into()),
            Registration::Closed => Err(Code::RegistrationClosed.into()),
            Registration::Codes => Ok((team, true)),
            Registration::Open => {
                Ok((Team { is_late: state != HuntState::NotStarted, ..team }, false))
            }
        }
    }

    /// Whether players who see a puzzle may see this file of it.
    pub fn shows_file(&self, name: &str, now: Timestamp) -> bool {
        self.state(now) == HuntState::Finished || !name.to_lowercase().starts_with(SOLUTION_PREFIX)
    }
    /// Whether a visitor, with this team or none, may see the puzzle and its files.
    pub fn shows(&self, puzzle: &Puzzle, team: Option<&Team>, now: Timestamp) -> bool {
        match self.state(now) {
            HuntState::Finished => true,
            state => team.is_some_and(|team| {
                (state != HuntState::NotStarted || team.is_test)
                    && team.has_unlocked(self, puzzle, now)
            }),
        }
    }

    /// The part of a puzzle's view that the rules decide; the caller adds its texts and files.
    pub fn view_puzzle(&self, puzzle: &Puzzle, team: Option<&Team>, now: Timestamp) -> PuzzleView {
        let is_over = self.state(now) == HuntState::Finished;
        let progress = team.and_then(|team| team.progress.get(&puzzle.id));
        let cooldown =
            progress.and_then(|progress| progress.cooldown_left(now)).filter(|_| !is_over);
        let misses = progress.filter(|_| !is_over).map_or(0, |progress| progress.misses(now));
        let solved = team.is_some_and(|team| team.has_solved(puzzle.id));
        let listed = puzzle.hints.iter().map(|hint| {
            let bought = progress.and_then(|progress| progress.bought(hint.id));
            let text = bought.map(|bought| &bought.text).or(is_over.then_some(&hint.text));
            HintView { id: hint.id, cost: hint.cost, text: text.cloned() }
        });
        let unlisted = (progress.into_iter().flat_map(|progress| &progress.hints))
            .filter(|bought| puzzle.hints.iter().all(|hint| hint.id != bought.id))
            .map(|bought| HintView { id: bought.id, cost: 0, text: Some(bought.text.clone()) });
        let errata = self.announcements.iter().filter(|note| note.puzzle == Some(puzzle.id));
        PuzzleView {
            id: puzzle.id.0,
            number: puzzle.number,
            title: puzzle.title.clone(),
            solved,
            // If the limit was lowered under a team's count, its next miss starts the cooldown.
            attempts_left: if cooldown.is_some() {
                0
            } else {
                self.setup.attempts.saturating_sub(misses).max(1)
            },
            cooldown_seconds_left: cooldown.map_or(0, Millis::seconds_up),
            cooldown_ms_left: cooldown.map_or(0, Millis::whole),
            misses,
            round: puzzle.round.clone(),
            xp: puzzle.xp,
            is_final: puzzle.is_final,
            hints: listed.chain(unlisted).collect(),
            errata: errata.map(|note| note.text.clone()).collect(),
            answer: puzzle.answers.first().filter(|_| solved || is_over).cloned(),
            ..PuzzleView::default()
        }
    }
}

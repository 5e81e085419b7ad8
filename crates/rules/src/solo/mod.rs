//! The solo game: typed answers against a clock.
//!
//! A caller loads a [`Game`], calls [`Game::tick`], then [`Game::handle`], and while
//! [`Game::needs_question`] finds one by [`Game::draws`] and gives it to [`Game::deal`].

#[cfg(test)]
mod tests;
mod turn;

use judge::Ruling;
use protocol::{
    Code, Guess, Name, Phrase, Refusal, Verdict,
    pack::Difficulty,
    phrase,
    solo::{GameView, Kind, Outcome, QUICK_QUESTIONS, QuestionId, State},
};
use serde::{Deserialize, Serialize};

pub use self::turn::{ClosedTurn, JudgedGuess, Turn};
use crate::{
    Dealt, Judging, Millis, Seed, Timestamp,
    deck::{self, Draw, Shelf},
    question::{reason_of, verdict_of},
};

const PAUSES: u8 = 2;
const LONGEST_PAUSE: Millis = Millis::seconds(30 * 60);
/// A browser's timer starts after the server's, so only drift can make it read longer.
const TIMING_SLACK: Millis = Millis::seconds(2);
/// How many of the latest questions steer the adaptive difficulty.
const RECENT: usize = 5;
/// Question ids of one game start at a multiple of this, so none is ever valid in another game.
const IDS_PER_GAME: i64 = 1_000_000;

/// What an operator may tune. A game keeps the values that it started with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    pub game_time: Millis,
    /// The least time between showing a question and a guess or skip.
    pub least_answer_time: Millis,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub player: Name,
    pub pack: Option<String>,
    pub adaptive: bool,
    pub quick: bool,
    /// How many questions the pack had at the start.
    pub available: u32,
    pub limits: Limits,
    pub seed: Seed,
}

#[derive(Clone, Debug)]
pub enum Command {
    Answer { question: QuestionId, guess: Guess, client_elapsed: Option<Millis> },
    Hint { question: QuestionId },
    Skip { question: QuestionId },
    Pause,
    Resume,
    Finish,
    Abandon,
}

/// What a command did.
#[derive(Debug, PartialEq)]
pub struct Step {
    pub closed: Option<ClosedTurn>,
    pub verdict: Option<Verdict>,
    /// For the player; it gives nothing away about a question that is still open.
    pub message: Phrase,
}

/// It is stored in this form: add fields with defaults, never rename one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    id: i64,
    setup: Setup,
    state: State,
    /// When the state last changed.
    since: Timestamp,
    /// Playing time before `since`.
    played: Millis,
    pauses_used: u8,
    open: Option<Turn>,
    dealt: u32,
    finished: u32,
    right: u32,
    streak: u32,
    score: u32,
    /// Whether each of the latest questions was right, oldest first.
    recent: Vec<bool>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    withdrawn: bool,
}

impl Game {
    pub fn new(id: i64, setup: Setup, now: Timestamp) -> Self {
        Self {
            id,
            setup,
            state: State::Created,
            since: now,
            played: Millis(0),
            pauses_used: 0,
            open: None,
            dealt: 0,
            finished: 0,
            right: 0,
            streak: 0,
            score: 0,
            recent: Vec::new(),
            withdrawn: false,
        }
    }

    pub fn id(&self) -> i64 {
        self.id
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn state(&self) -> State {
        self.state
    }

    pub fn open_question(&self) -> Option<&Dealt> {
        self.open.as_ref().map(|turn| &turn.dealt)
    }

    pub fn ended_at(&self) -> Option<Timestamp> {
        self.state.is_over().then_some(self.since)
    }

    /// When the game ends if the player does nothing more.
    pub fn wake_at(&self) -> Option<Timestamp> {
        match self.state {
            State::Created | State::Active => {
                Some(self.since + (self.setup.limits.game_time - self.played))
            }
            State::Paused => Some(self.since + LONGEST_PAUSE),
            State::Completed | State::TimedOut | State::Abandoned => None,
        }
    }

    /// Ends the game, as of its deadline, if that has passed. Returns the question left open.
    pub fn tick(&mut self, now: Timestamp) -> Option<ClosedTurn> {
        let due = self.wake_at().filter(|due| *due <= now)?;
        self.end(if self.state == State::Paused { State::Abandoned } else { State::TimedOut }, due)
    }

    /// Moves its deadline by its own part of an outage, unless that is no more than `slack`.
    pub fn give_back(&mut self, from: Timestamp, to: Timestamp, slack: Millis) {
        let lost = to - from.max(self.since);
        if lost > slack {
            self.since += lost;
        }
    }

    /// Ends a running game whose pack may no longer be played. It keeps its score.
    pub fn withdraw(&mut self, now: Timestamp) -> Option<ClosedTurn> {
        if self.state.is_over() {
            return None;
        }
        self.withdrawn = true;
        self.end(State::Completed, now)
    }

    pub fn needs_question(&self) -> bool {
        matches!(self.state, State::Created | State::Active) && self.open.is_none()
    }

    /// Where to look for the next question. The same game state always gives the same draws.
    pub fn draws(&self, shelves: &[Shelf]) -> Vec<Draw> {
        let wanted = self.setup.adaptive.then(|| self.fitting_level());
        deck::draws(shelves, wanted, &mut self.setup.seed.generator(self.dealt.into()))
    }

    /// Shows the next question; `None` means that there are no more, and completes the game.
    pub fn deal(&mut self, next: Option<Dealt>, now: Timestamp) {
        let Some(dealt) = next else {
            self.end(State::Completed, now);
            return;
        };
        self.enter(State::Active, now);
        self.dealt += 1;
        let id = QuestionId(self.id * IDS_PER_GAME + i64::from(self.dealt));
        self.open = Some(Turn { id, dealt, shown_at: now, hinted: false, guesses: Vec::new() });
    }

    /// Call [`Game::tick`] first. A refusal changes nothing.
    pub fn handle(
        &mut self,
        command: Command,
        judging: Judging<'_>,
        now: Timestamp,
    ) -> Result<Step, Refusal> {
        if self.state.is_over() {
            return Err(Code::GameOver.into());
        }
        let say = |message, closed| Step { closed, verdict: None, message };
        match command {
            Command::Answer { question, guess, client_elapsed } => {
                self.answer(question, &guess, client_elapsed, judging, now)
            }
            Command::Hint { question } => {
                self.still_open(question)?.hinted = true;
                Ok(say(phrase!(here_is_your_hint), None))
            }
            Command::Skip { question } => {
                self.read_for_long_enough(question, now)?;
                Ok(say(phrase!(skipped_sentence), self.close(Outcome::Skipped, now)))
            }
            Command::Pause if self.state == State::Paused => Err(Code::GamePaused.into()),
            Command::Pause if self.pauses_used >= PAUSES => Err(Code::NoPausesLeft.into()),
            Command::Pause => {
                self.pauses_used += 1;
                self.enter(State::Paused, now);
                Ok(say(phrase!(paused_sentence), self.close(Outcome::Skipped, now)))
            }
            Command::Resume if self.state != State::Paused => Err(Code::NotPaused.into()),
            Command::Resume => {
                self.enter(State::Active, now);
                Ok(say(phrase!(resumed), None))
            }
            Command::Finish => Ok(say(phrase!(game_finished), self.end(State::Completed, now))),
            Command::Abandon => {
                Ok(say(phrase!(game_abandoned_sentence), self.end(State::Abandoned, now)))
            }
        }
    }

    fn answer(
        &mut self,
        question: QuestionId,
        guess: &Guess,
        client_elapsed: Option<Millis>,
        judging: Judging<'_>,
        now: Timestamp,
    ) -> Result<Step, Refusal> {
        let turn = self.read_for_long_enough(question, now)?;
        let server_elapsed = now - turn.shown_at;
        if client_elapsed
            .is_some_and(|sent| sent < Millis(0) || sent > server_elapsed + TIMING_SLACK)
        {
            return Err(Code::BadTiming.into());
        }
        let ruling = turn.dealt.question.rule(guess.as_str(), judging);
        let (verdict, message) = match verdict_of(&ruling) {
            Verdict::Prompt if turn.count(Verdict::Prompt) > 0 => {
                (Verdict::Incorrect, phrase!(thats_still_not_enough))
            }
            // Other reasons would tell the player how near the guess was.
            Verdict::Incorrect if !ruling.is_about_form() => {
                (Verdict::Incorrect, reason_of(&Ruling::Different))
            }
            verdict => (verdict, reason_of(&ruling)),
        };
        let text = guess.as_str().to_owned();
        turn.guesses.push(JudgedGuess { text, verdict, server_elapsed, client_elapsed });
        let closed = match verdict {
            Verdict::Correct => self.close(Outcome::Right, now),
            Verdict::Incorrect if turn.attempts_left() == 0 => self.close(Outcome::Missed, now),
            Verdict::Incorrect | Verdict::Prompt => None,
        };
        Ok(Step { closed, verdict: Some(verdict), message })
    }

    fn still_open(&mut self, question: QuestionId) -> Result<&mut Turn, Refusal> {
        if self.state == State::Paused {
            return Err(Code::GamePaused.into());
        }
        self.open
            .as_mut()
            .filter(|turn| turn.id == question)
            .ok_or_else(|| Code::StaleQuestion.into())
    }

    fn read_for_long_enough(
        &mut self,
        question: QuestionId,
        now: Timestamp,
    ) -> Result<&mut Turn, Refusal> {
        let least = self.setup.limits.least_answer_time;
        let turn = self.still_open(question)?;
        let wait = least - (now - turn.shown_at).max(Millis(0));
        if wait > Millis(0) {
            Err(Refusal::from(Code::TooFast).with_wait(wait.seconds_up()))
        } else {
            Ok(turn)
        }
    }

    fn close(&mut self, outcome: Outcome, now: Timestamp) -> Option<ClosedTurn> {
        let closed = self.open.take()?.close(outcome);
        let right = outcome == Outcome::Right;
        self.finished += 1;
        self.right += u32::from(right);
        self.streak = if right { self.streak + 1 } else { 0 };
        self.score += u32::from(closed.points);
        self.recent.push(right);
        if self.recent.len() > RECENT {
            self.recent.remove(0);
        }
        if self.setup.quick && self.finished >= QUICK_QUESTIONS {
            self.enter(State::Completed, now);
        }
        Some(closed)
    }

    fn end(&mut self, state: State, at: Timestamp) -> Option<ClosedTurn> {
        self.enter(state, at);
        self.open.take().map(|turn| turn.close(Outcome::Unfinished))
    }

    fn enter(&mut self, state: State, at: Timestamp) {
        // Two requests may be served in another order than they arrived in.
        let at = at.max(self.since);
        self.played = self.playing_time(at);
        (self.state, self.since) = (state, at);
    }

    pub fn playing_time(&self, now: Timestamp) -> Millis {
        let running = matches!(self.state, State::Created | State::Active);
        self.played + if running { (now - self.since).max(Millis(0)) } else { Millis(0) }
    }

    /// The score keeps one lucky start from jumping straight to hard questions.
    fn fitting_level(&self) -> Difficulty {
        let right = self.recent.iter().filter(|right| **right).count();
        match (right * 100).checked_div(self.recent.len()).unwrap_or(0) {
            80.. if self.score >= 8 => Difficulty::Hard,
            50.. if self.score >= 3 => Difficulty::Medium,
            _ => Difficulty::Easy,
        }
    }

    pub fn welcome(&self) -> Phrase {
        let Setup { player, available, .. } = &self.setup;
        match self.kind() {
            _ if *available < QUICK_QUESTIONS => {
                phrase!(this_pack_has_only_n_questions, n = available)
            }
            Kind::Quick => phrase!(ten_questions_good_luck_name, name = player),
            Kind::Standard | Kind::Adaptive => phrase!(good_luck_name, name = player),
        }
    }

    pub fn kind(&self) -> Kind {
        match (self.setup.quick, self.setup.adaptive) {
            (true, _) => Kind::Quick,
            (false, true) => Kind::Adaptive,
            (false, false) => Kind::Standard,
        }
    }

    pub fn view(&self, now: Timestamp) -> GameView {
        let played = self.playing_time(now);
        let left = self.setup.limits.game_time - played;
        let most = if self.setup.quick { QUICK_QUESTIONS } else { u32::MAX };
        GameView {
            state: self.state,
            score: self.score,
            seconds_left: left.seconds_up(),
            ms_left: left.whole(),
            question: self.open.as_ref().map(Turn::view),
            revealed: None,
            verdict: None,
            player: self.setup.player.to_string(),
            pack: self.setup.pack.clone(),
            kind: self.kind(),
            questions: self.finished,
            right: self.right,
            streak: self.streak,
            total: self.setup.available.min(most),
            pauses_left: PAUSES - self.pauses_used,
            duration_seconds: played.seconds_down(),
            withdrawn: self.withdrawn,
        }
    }
}

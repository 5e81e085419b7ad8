//! An organiser's changes to a hunt, each checked before it is made.

use std::ops::RangeInclusive;

use judge::Mode;
use protocol::{
    Code, Guess, Refusal, bounded,
    desk::{Announcement, Hint, HuntAction, KeepGoing, Puzzle, PuzzleId, Setup, Unlock},
    hunt::MAX_MESSAGE_CHARS,
    one_line, paragraphs,
};

use super::Hunt;
use crate::Timestamp;

const MAX_PUZZLES: usize = 500;
const MAX_ANNOUNCEMENTS: usize = 500;
const MAX_LIST: usize = 50;
const MAX_MARKDOWN_CHARS: usize = 50_000;
const MAX_XP: u32 = 1_000_000;
/// Up to the year 3000.
const TIMES: RangeInclusive<i64> = 0..=32_503_680_000_000;

fn invalid(message: impl Into<String>) -> Refusal {
    Refusal::new(Code::InvalidSetting, message)
}

impl Hunt {
    pub fn new(setup: Setup) -> Result<Self, Refusal> {
        Ok(Self { setup: tidy_setup(setup)?, ..Self::default() })
    }

    /// A refusal changes nothing.
    pub fn edit(&mut self, action: HuntAction, now: Timestamp) -> Result<(), Refusal> {
        match action {
            HuntAction::Configure(setup) => {
                // What the old schedule has done stays done.
                (self.state, self.setup) = (self.state(now), tidy_setup(setup)?);
            }
            HuntAction::SetState(state) => {
                // A time that has passed would overrule the choice.
                self.setup.starts_at.take_if(|time| *time <= now.0);
                self.setup.ends_at.take_if(|time| *time <= now.0);
                self.state = state;
            }
            HuntAction::Freeze(frozen) => {
                self.frozen_at = frozen.then(|| self.frozen_at.unwrap_or(now))
            }
            HuntAction::SavePuzzle(puzzle) => self.save_puzzle(tidy_puzzle(puzzle)?)?,
            HuntAction::DeletePuzzle(id) => self.delete_puzzle(id)?,
            HuntAction::Announce { text, puzzle } => {
                let text = bounded("the announcement", paragraphs(&text), 1..=MAX_MESSAGE_CHARS)?;
                Refusal::unless_within(
                    "The number of announcements",
                    self.announcements.len() + 1,
                    0..=MAX_ANNOUNCEMENTS,
                )?;
                puzzle.map(|id| self.existing(id)).transpose()?;
                self.last_id += 1;
                self.announcements.push(Announcement { id: self.last_id, text, puzzle });
            }
            HuntAction::Retract(id) => {
                self.announcements.retain(|announcement| announcement.id != id)
            }
        }
        Ok(())
    }

    pub fn existing(&self, id: PuzzleId) -> Result<&Puzzle, Refusal> {
        self.puzzle(id)
            .ok_or_else(|| Refusal::new(Code::UnknownPuzzle, "This hunt has no such puzzle."))
    }

    fn save_puzzle(&mut self, mut puzzle: Puzzle) -> Result<(), Refusal> {
        let mut puzzles = self.puzzles.clone();
        if self.numbered(puzzle.number).is_some_and(|other| other.id != puzzle.id) {
            return Err(invalid(format!("Another puzzle has the number {}.", puzzle.number)));
        }
        if puzzle.id == PuzzleId(0) {
            Refusal::unless_within("The number of puzzles", puzzles.len() + 1, 0..=MAX_PUZZLES)?;
            puzzle.id = PuzzleId(self.last_id + 1);
        } else {
            let old = self.existing(puzzle.id)?;
            if old.revision != puzzle.revision {
                return Err(Code::EditConflict.into());
            }
            puzzles.retain(|other| other.id != puzzle.id);
            for other in &mut puzzles {
                if let Unlock::After(numbers) = &mut other.unlock
                    && let Some(number) = numbers
                        .iter_mut()
                        .find(|number| **number == old.number && old.number != puzzle.number)
                {
                    (*number, other.revision) = (puzzle.number, other.revision + 1);
                }
            }
        }
        puzzle.revision = puzzle.revision.wrapping_add(1);
        let id = puzzle.id;
        puzzles.push(puzzle);
        puzzles.sort_by_key(|puzzle| puzzle.number);
        check_order(&puzzles)?;
        (self.puzzles, self.last_id) = (puzzles, self.last_id.max(id.0));
        Ok(())
    }

    fn delete_puzzle(&mut self, id: PuzzleId) -> Result<(), Refusal> {
        let mut puzzles = self.puzzles.clone();
        puzzles.retain(|puzzle| puzzle.id != id);
        check_order(&puzzles)?;
        self.puzzles = puzzles;
        self.announcements.retain(|announcement| announcement.puzzle != Some(id));
        Ok(())
    }
}

/// Refuses puzzles that wait for one that is missing, or for each other.
fn check_order(puzzles: &[Puzzle]) -> Result<(), Refusal> {
    let mut waiting: Vec<(u32, &[u32])> = Vec::new();
    for puzzle in puzzles {
        let Unlock::After(numbers) = &puzzle.unlock else { continue };
        if let Some(missing) =
            numbers.iter().find(|number| puzzles.iter().all(|other| other.number != **number))
        {
            return Err(invalid(format!(
                "Puzzle {} unlocks after puzzle {missing}, which would not exist.",
                puzzle.number
            )));
        }
        waiting.push((puzzle.number, numbers));
    }
    while let Some((first, _)) = waiting.first().copied() {
        let blocked: Vec<u32> = waiting.iter().map(|(number, _)| *number).collect();
        waiting
            .retain(|(_, after)| after.iter().any(|number| blocked.binary_search(number).is_ok()));
        if waiting.len() == blocked.len() {
            return Err(invalid(format!(
                "Puzzle {first} could never unlock: it waits for puzzles that wait for each other."
            )));
        }
    }
    Ok(())
}

/// The four numbers are named as `/api/game-settings` names them.
fn tidy_setup(setup: Setup) -> Result<Setup, Refusal> {
    Refusal::unless_within("playersPerTeam", setup.players_per_team, 1..=200)?;
    Refusal::unless_within("attemptsUntilCooldown", setup.attempts, 1..=1000)?;
    Refusal::unless_within("cooldownDuration", setup.cooldown_seconds, 1..=86_400)?;
    Refusal::unless_within("xpperLevel", setup.xp_per_level, 1..=MAX_XP)?;
    for time in [setup.starts_at, setup.ends_at].into_iter().flatten() {
        Refusal::unless_within("A scheduled time", time, TIMES)?;
    }
    if setup.starts_at.zip(setup.ends_at).is_some_and(|(start, end)| end <= start) {
        return Err(invalid("The end must come after the start."));
    }
    Ok(Setup {
        title: bounded("the title", one_line(&setup.title), 1..=120)?,
        rules: bounded("the rules", paragraphs(&setup.rules), 0..=MAX_MARKDOWN_CHARS)?,
        ..setup
    })
}

fn tidy_puzzle(puzzle: Puzzle) -> Result<Puzzle, Refusal> {
    let guess = |field, text: &str| bounded(field, one_line(text), 1..=Guess::MAX_CHARS);
    let note = |field, text: &str| bounded(field, one_line(text), 1..=MAX_MESSAGE_CHARS);
    let answers = puzzle.answers.iter().filter(|answer| !answer.trim().is_empty());
    let answers =
        answers.map(|answer| guess("an answer", answer)).collect::<Result<Vec<_>, _>>()?;
    Refusal::unless_within("The number of answers", answers.len(), 1..=MAX_LIST)?;
    Refusal::unless_within("The number of hints", puzzle.hints.len(), 0..=MAX_LIST)?;
    Refusal::unless_within("The number of partial answers", puzzle.keep_going.len(), 0..=MAX_LIST)?;
    Refusal::unless_within("The puzzle's number", puzzle.number, 1..=99_999)?;
    Refusal::unless_within("XP", puzzle.xp, 0..=MAX_XP)?;
    puzzle.judge.as_deref().map(str::parse::<Mode>).transpose().map_err(invalid)?;
    match &puzzle.unlock {
        Unlock::Open => {}
        Unlock::After(numbers) => Refusal::unless_within(
            "The number of puzzles to wait for",
            numbers.len(),
            1..=MAX_PUZZLES,
        )
        .map(drop)?,
        Unlock::Solves(count) => {
            Refusal::unless_within("The number of solves", *count as usize, 1..=MAX_PUZZLES)
                .map(drop)?
        }
        Unlock::At(time) => Refusal::unless_within("The unlock time", *time, TIMES).map(drop)?,
    }
    let hint = |hint: &Hint| {
        Ok(Hint {
            text: note("a hint", &hint.text)?,
            cost: Refusal::unless_within("A hint's cost", hint.cost, 0..=MAX_XP)?,
        })
    };
    let partial = |partial: &KeepGoing| {
        Ok(KeepGoing {
            guess: guess("a partial answer", &partial.guess)?,
            reply: note("its reply", &partial.reply)?,
        })
    };
    Ok(Puzzle {
        title: bounded("the title", one_line(&puzzle.title), 1..=120)?,
        round: bounded("the round's name", one_line(&puzzle.round), 0..=120)?,
        body: bounded("the body", paragraphs(&puzzle.body), 0..=MAX_MARKDOWN_CHARS)?,
        solution: bounded("the solution", paragraphs(&puzzle.solution), 0..=MAX_MARKDOWN_CHARS)?,
        answers,
        hints: puzzle.hints.iter().map(hint).collect::<Result<_, Refusal>>()?,
        keep_going: puzzle.keep_going.iter().map(partial).collect::<Result<_, Refusal>>()?,
        ..puzzle
    })
}

//! An organiser's changes to a hunt, each checked before it is made.

use std::ops::RangeInclusive;

use judge::Mode;
use protocol::{
    Code, Guess, Refusal, bounded,
    desk::{
        Announcement, Hint, HuntAction, KeepGoing, MAX_PUZZLES, MAX_XP, PUZZLE_NUMBERS, Puzzle,
        PuzzleId, Setup, Unlock,
    },
    hunt::{HuntState, MAX_MESSAGE_CHARS},
    one_line, paragraphs, phrase,
};

use super::Hunt;
use crate::Timestamp;

const MAX_ANNOUNCEMENTS: usize = 500;
const MAX_LIST: usize = 50;
pub const MAX_MARKDOWN_CHARS: usize = 50_000;
/// Of all puzzles together, since every guess loads them.
const MAX_TEXT_BYTES: usize = 32 << 20;
/// A start that is typed in whole minutes may be the minute that has just begun.
const START_SLACK_MS: i64 = 60_000;
/// Up to the year 3000.
const TIMES: RangeInclusive<i64> = 0..=32_503_680_000_000;

fn invalid(message: protocol::Phrase) -> Refusal {
    Refusal::new(Code::InvalidSetting, message)
}

impl Hunt {
    pub fn new(setup: Setup) -> Result<Self, Refusal> {
        Ok(Self { setup: Setup { revision: Some(1), ..tidy_setup(setup)? }, ..Self::default() })
    }

    /// A new hunt with these puzzles, which may wait for each other in any order.
    pub fn with_puzzles(setup: Setup, puzzles: Vec<Puzzle>) -> Result<Self, Refusal> {
        let mut hunt = Self::new(setup)?;
        Refusal::unless_within(phrase!(the_number_of_puzzles), puzzles.len(), 0..=MAX_PUZZLES)?;
        for puzzle in puzzles {
            hunt.last_id += 1;
            let mut puzzle = Puzzle { id: PuzzleId(hunt.last_id), ..tidy_puzzle(puzzle)? };
            hunt.check_number(&puzzle)?;
            revise(&mut puzzle, None);
            hunt.puzzles.push(puzzle);
        }
        hunt.puzzles.sort_by_key(|puzzle| puzzle.number);
        check_size(&hunt.puzzles, &[])?;
        check_order(&hunt.puzzles).map(|()| hunt)
    }

    fn configure(&mut self, new: Setup, now: Timestamp) -> Result<(), Refusal> {
        if new.revision.is_some() && new.revision != self.setup.revision {
            return Err(Code::EditConflict.into());
        }
        let (new, state) = (tidy_setup(new)?, self.state(now));
        // Either would show what is hidden, which takes an action that says so.
        let starts = new.starts_at.is_some_and(|time| time <= now.0 - START_SLACK_MS);
        if state == HuntState::NotStarted && starts {
            return Err(invalid(phrase!(the_start_is_in_the_past)));
        }
        if state != HuntState::Finished && new.ends_at.is_some_and(|time| time <= now.0) {
            return Err(invalid(phrase!(the_end_is_in_the_past)));
        }
        // What the old schedule has done stays done.
        self.state = state;
        self.replace_setup(new);
        Ok(())
    }

    fn replace_setup(&mut self, new: Setup) {
        let revision = self.setup.revision;
        let new = Setup { revision, ..new };
        if new != self.setup {
            self.setup = Setup { revision: Some(revision.unwrap_or(0) + 1), ..new };
        }
    }

    fn check_number(&self, puzzle: &Puzzle) -> Result<(), Refusal> {
        if self.numbered(puzzle.number).is_some_and(|other| other.id != puzzle.id) {
            return Err(invalid(phrase!(puzzle_number_is_taken, number = puzzle.number)));
        }
        Ok(())
    }

    /// A refusal changes nothing.
    pub fn edit(&mut self, action: HuntAction, now: Timestamp) -> Result<(), Refusal> {
        match action {
            HuntAction::Configure(setup) => self.configure(setup, now)?,
            HuntAction::SetState(state) => {
                // A time that has passed would overrule the choice.
                let ahead = |time: Option<i64>| time.filter(|time| *time > now.0);
                let (starts_at, ends_at) = (ahead(self.setup.starts_at), ahead(self.setup.ends_at));
                self.replace_setup(Setup { starts_at, ends_at, ..self.setup.clone() });
                self.state = state;
            }
            HuntAction::Freeze(frozen) => {
                self.frozen_at = frozen.then(|| self.frozen_at.unwrap_or(now))
            }
            HuntAction::SavePuzzle(puzzle) => self.save_puzzle(tidy_puzzle(puzzle)?)?,
            HuntAction::DeletePuzzle(id) => self.delete_puzzle(id)?,
            HuntAction::Announce { text, puzzle } => {
                let text =
                    bounded(phrase!(the_announcement), paragraphs(&text), 1..=MAX_MESSAGE_CHARS)?;
                Refusal::unless_within(
                    phrase!(the_number_of_announcements),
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
            .ok_or_else(|| Refusal::new(Code::UnknownPuzzle, phrase!(this_hunt_has_no_such_puzzle)))
    }

    fn save_puzzle(&mut self, mut puzzle: Puzzle) -> Result<(), Refusal> {
        let mut puzzles = self.puzzles.clone();
        self.check_number(&puzzle)?;
        if puzzle.id == PuzzleId(0) {
            Refusal::unless_within(
                phrase!(the_number_of_puzzles),
                puzzles.len() + 1,
                0..=MAX_PUZZLES,
            )?;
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
        let id = puzzle.id;
        revise(&mut puzzle, self.puzzle(id));
        puzzles.push(puzzle);
        puzzles.sort_by_key(|puzzle| puzzle.number);
        check_size(&puzzles, &self.puzzles)?;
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

/// Gives the puzzle its next revision, and each hint its id. A hint that comes without one of the
/// `old` puzzle's is the old hint with its text, or the one in its place if no other hint has moved.
fn revise(puzzle: &mut Puzzle, old: Option<&Puzzle>) {
    puzzle.revision = old.map_or(0, |old| old.revision) + 1;
    let before = old.map_or(&[][..], |old| &old.hints);
    let is_named = puzzle.hints.iter().any(|hint| hint.id != 0);
    let mut ids: Vec<Option<u32>> = vec![None; puzzle.hints.len()];
    let mut claim = |fits: &dyn Fn(&Hint, &Hint) -> bool| {
        for (at, hint) in puzzle.hints.iter().enumerate() {
            let is_it = |old: &&Hint| fits(old, hint) && !ids.contains(&Some(old.id));
            ids[at] = ids[at].or(before.iter().find(is_it).map(|old| old.id));
        }
    };
    claim(&|old, new| old.id == new.id);
    claim(&|old, new| old.text == new.text);
    let is_in_place = !is_named
        && before.len() == ids.len()
        && before.iter().zip(&ids).all(|(old, id)| id.is_none_or(|id| id == old.id));
    // No two revisions share an id, so a deleted hint's is never given again.
    let first_new = puzzle.revision * (2 * MAX_LIST as u32) + 1;
    for (at, (hint, id)) in puzzle.hints.iter_mut().zip(ids).enumerate() {
        hint.id = if is_in_place { before[at].id } else { id.unwrap_or(first_new + at as u32) };
    }
}

/// A hunt that an earlier release let grow larger can still be made smaller.
fn check_size(puzzles: &[Puzzle], before: &[Puzzle]) -> Result<(), Refusal> {
    let size = |puzzle: &Puzzle| {
        let hints = puzzle.hints.iter().map(|hint| &hint.text);
        let partials = puzzle.keep_going.iter().flat_map(|own| [&own.guess, &own.reply]);
        let texts = hints.chain(partials).chain(&puzzle.answers);
        texts.chain([&puzzle.body, &puzzle.solution]).map(String::len).sum::<usize>()
    };
    let total = |puzzles: &[Puzzle]| puzzles.iter().map(size).sum::<usize>();
    if total(puzzles) > MAX_TEXT_BYTES.max(total(before)) {
        let most = MAX_TEXT_BYTES >> 20;
        return Err(invalid(phrase!(a_hunts_puzzles_hold_at_most, n = most)));
    }
    Ok(())
}

/// Refuses puzzles that wait for one that is missing, or for each other.
fn check_order(puzzles: &[Puzzle]) -> Result<(), Refusal> {
    let mut waiting: Vec<(u32, &[u32])> = Vec::new();
    for puzzle in puzzles {
        let Unlock::After(numbers) = &puzzle.unlock else { continue };
        if let Some(missing) =
            numbers.iter().find(|number| puzzles.iter().all(|other| other.number != **number))
        {
            return Err(invalid(phrase!(
                puzzle_number_unlocks_after_puzzle_other,
                number = puzzle.number,
                other = missing
            )));
        }
        waiting.push((puzzle.number, numbers));
    }
    while let Some((first, _)) = waiting.first().copied() {
        let blocked: Vec<u32> = waiting.iter().map(|(number, _)| *number).collect();
        waiting
            .retain(|(_, after)| after.iter().any(|number| blocked.binary_search(number).is_ok()));
        if waiting.len() == blocked.len() {
            return Err(invalid(phrase!(puzzle_number_could_never_unlock_it, number = first)));
        }
    }
    Ok(())
}

/// The four numbers are named as `/api/game-settings` names them.
fn tidy_setup(setup: Setup) -> Result<Setup, Refusal> {
    Refusal::unless_within(
        phrase!(playersperteam),
        setup.players_per_team,
        Setup::PLAYERS_PER_TEAM,
    )?;
    Refusal::unless_within(phrase!(attemptsuntilcooldown), setup.attempts, Setup::ATTEMPTS)?;
    Refusal::unless_within(
        phrase!(cooldownduration),
        setup.cooldown_seconds,
        Setup::COOLDOWN_SECONDS,
    )?;
    Refusal::unless_within(phrase!(xpperlevel), setup.xp_per_level, Setup::XP_PER_LEVEL)?;
    for time in [setup.starts_at, setup.ends_at].into_iter().flatten() {
        Refusal::unless_within(phrase!(a_scheduled_time), time, TIMES)?;
    }
    if setup.starts_at.zip(setup.ends_at).is_some_and(|(start, end)| end <= start) {
        return Err(invalid(phrase!(the_end_must_come_after)));
    }
    Ok(Setup {
        title: bounded(phrase!(the_title), one_line(&setup.title), 1..=120)?,
        rules: bounded(phrase!(the_rules), paragraphs(&setup.rules), 0..=MAX_MARKDOWN_CHARS)?,
        ..setup
    })
}

fn tidy_puzzle(puzzle: Puzzle) -> Result<Puzzle, Refusal> {
    let guess = |field, text: &str| bounded(field, one_line(text), 1..=Guess::MAX_CHARS);
    let note = |field, text: &str| bounded(field, one_line(text), 1..=MAX_MESSAGE_CHARS);
    let answers = puzzle.answers.iter().filter(|answer| !answer.trim().is_empty());
    let answers =
        answers.map(|answer| guess(phrase!(an_answer), answer)).collect::<Result<Vec<_>, _>>()?;
    Refusal::unless_within(phrase!(the_number_of_answers), answers.len(), 1..=MAX_LIST)?;
    Refusal::unless_within(phrase!(the_number_of_hints), puzzle.hints.len(), 0..=MAX_LIST)?;
    Refusal::unless_within(
        phrase!(the_number_of_partial_answers),
        puzzle.keep_going.len(),
        0..=MAX_LIST,
    )?;
    Refusal::unless_within(phrase!(the_puzzles_number), puzzle.number, PUZZLE_NUMBERS)?;
    Refusal::unless_within(phrase!(xp), puzzle.xp, 0..=MAX_XP)?;
    // In the other modes accents count, which in a hunt they never do.
    if let Some(name) = &puzzle.judge
        && !matches!(name.parse(), Ok(Mode::Exact | Mode::Fair | Mode::Classic))
    {
        return Err(invalid(
            format!("\"{name}\" is not a judge mode for a puzzle; use exact, fair or classic")
                .into(),
        ));
    }
    match &puzzle.unlock {
        Unlock::Open => {}
        Unlock::After(numbers) => Refusal::unless_within(
            phrase!(the_number_of_puzzles_to_wait),
            numbers.len(),
            1..=MAX_PUZZLES,
        )
        .map(drop)?,
        Unlock::Solves(count) => {
            Refusal::unless_within(phrase!(the_number_of_solves), *count as usize, 1..=MAX_PUZZLES)
                .map(drop)?
        }
        Unlock::At(time) => {
            Refusal::unless_within(phrase!(the_unlock_time), *time, TIMES).map(drop)?
        }
    }
    let hint = |hint: &Hint| {
        Ok(Hint {
            id: hint.id,
            text: note(phrase!(a_hint), &hint.text)?,
            cost: Refusal::unless_within(phrase!(a_hints_cost), hint.cost, 0..=MAX_XP)?,
        })
    };
    let partial = |partial: &KeepGoing| {
        Ok(KeepGoing {
            guess: guess(phrase!(a_partial_answer), &partial.guess)?,
            reply: note(phrase!(its_reply), &partial.reply)?,
        })
    };
    Ok(Puzzle {
        title: bounded(phrase!(the_title), one_line(&puzzle.title), 1..=120)?,
        round: bounded(phrase!(the_rounds_name), one_line(&puzzle.round), 0..=120)?,
        body: bounded(phrase!(the_body), paragraphs(&puzzle.body), 0..=MAX_MARKDOWN_CHARS)?,
        solution: bounded(
            phrase!(the_solution),
            paragraphs(&puzzle.solution),
            0..=MAX_MARKDOWN_CHARS,
        )?,
        answers,
        hints: puzzle.hints.iter().map(hint).collect::<Result<_, Refusal>>()?,
        keep_going: puzzle.keep_going.iter().map(partial).collect::<Result<_, Refusal>>()?,
        ..puzzle
    })
}

impl Hunt {
    /// Refuses a puzzle that no team could unlock. It is for an author's save, not for what is
    /// stored or imported, whose other puzzles may be yet to come.
    pub fn check_reach(&self, puzzle: &Puzzle) -> Result<(), Refusal> {
        let others = self.puzzles().iter().filter(|other| other.id != puzzle.id).count();
        match puzzle.unlock {
            Unlock::Solves(wanted) if wanted as usize > others => Err(Refusal::new(
                Code::InvalidSetting,
                phrase!(no_team_can_reach_that_many, n = others),
            )),
            _ => Ok(()),
        }
    }
}

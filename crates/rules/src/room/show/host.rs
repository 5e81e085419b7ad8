//! Turns the host's commands into events.

use std::ops::RangeInclusive;

use protocol::{
    Code, Guess, Name, Refusal, Verdict, bounded,
    host::{HOSTS_POINTS, HostCommand, Mark},
    one_line,
    quiz::Terms,
    room::{Answer, Pick, SeatId, TurnId},
};

use super::{
    Hosted, Planned, Programme, ShowEvent, class_list,
    game::{Game, Posed, Progress, Script, Step},
};
use crate::{
    Judging, Millis, Question, QuestionKind, Timestamp,
    room::{Event, answer},
};

const ADDED_SECONDS: RangeInclusive<u32> = 1..=7 * 24 * 60 * 60;
const MAX_STROKES: usize = 5000;
const MAX_TIE_BREAKS: usize = 20;

fn not_now(message: &str) -> Refusal {
    Refusal::new(Code::NotNow, message)
}

impl Hosted<'_> {
    fn member(self, seat: SeatId) -> Result<SeatId, Refusal> {
        self.seats
            .get(seat)
            .map(|_| seat)
            .ok_or_else(|| Refusal::new(Code::UnknownPlayer, "That player has left the game."))
    }

    fn shown(self, turn: TurnId) -> Result<usize, Refusal> {
        self.game
            .shown(turn)
            .ok_or_else(|| not_now("That question is not one of those asked in this quiz."))
    }

    pub(in crate::room) fn obey(
        self,
        command: HostCommand,
        judging: Judging<'_>,
        now: Timestamp,
    ) -> Result<Vec<Event>, Refusal> {
        use HostCommand::{AddTime, End, Next, Skip, TieBreak};
        if matches!(command, Next { step } | Skip { step } | End { step } | AddTime { step, .. } | TieBreak { step, .. } if step != self.show.step)
        {
            return Err(Code::StaleStep.into());
        }
        let (game, over) = (self.game, || Refusal::new(Code::GameOver, "The quiz is over."));
        let event = match command {
            Skip { .. }
                if matches!(game.progress(), Some(Progress::Open | Progress::Held))
                    && *game.step() != Step::SelfPaced =>
            {
                return Ok(vec![
                    ShowEvent::Skipped.into(),
                    ShowEvent::Moved { to: game.at + 1 }.into(),
                ]);
            }
            Next { .. } | Skip { .. } => self.next().ok_or_else(over)?.1,
            End { .. } if self.show.is_between_quizzes() => {
                return Err(not_now("No quiz is under way."));
            }
            End { .. } => self.to_podium(),
            HostCommand::Pause(_) if *game.step() == Step::SelfPaced => {
                return Err(not_now("A self-paced quiz can't be paused."));
            }
            HostCommand::Pause(paused) => ShowEvent::Paused(paused),
            AddTime { .. } if game.clock.is_none() => return Err(not_now("No clock is running.")),
            AddTime { seconds, .. } => ShowEvent::TimeAdded(Millis::seconds(
                Refusal::unless_within("seconds", seconds, ADDED_SECONDS)?,
            )),
            TieBreak { rank, text, answer, .. } => self.tie_break(rank, &text, &answer)?,
            HostCommand::Spotlight(turn) => ShowEvent::Spotlit(turn),
            HostCommand::Lock(locked) => ShowEvent::Locked(locked),
            HostCommand::Rename { seat, name } => {
                let name = Name::punctuated(&name)?;
                if self.seats.named(&name) != Some(self.member(seat)?) {
                    self.room.check_name(&name)?;
                }
                return Ok(vec![Event::Renamed { seat, name }]);
            }
            HostCommand::Mute { seat, muted } => {
                ShowEvent::Muted { seat: self.member(seat)?, muted }
            }
            HostCommand::Remove { seat } => return Ok(self.remove(vec![self.member(seat)?])),
            HostCommand::RemoveAll { from, search } => {
                let (seats, is_found) = (self.show.members.range(from..), self.finder(&search));
                return Ok(self.remove(seats.map(|(seat, _)| *seat).filter(is_found).collect()));
            }
            HostCommand::Move { seat } => {
                ShowEvent::MoveCode { seat: self.member(seat)?, code: self.new_codes(1).pop() }
            }
            HostCommand::AddPaperTable { name } => {
                return Ok(self.new_seat(Name::punctuated(&name)?, None, true)?.1);
            }
            HostCommand::AnswerFor { seat, turn, text }
                if self.show.members[&self.member(seat)?].on_paper =>
            {
                self.hand_in(seat, turn, Answer::Text(text), judging, now)?
            }
            HostCommand::AnswerFor { .. } => {
                return Err(not_now("That seat answers on its own phone."));
            }
            HostCommand::AddPupils { list } => return self.add_pupils(class_list::read(&list)?),
            HostCommand::ExtraTime { pupil, percent } => {
                return self.edit_pupil(pupil as usize, None, Some(percent));
            }
            HostCommand::EditPupil { code, name, percent } => {
                return self.edit_pupil(self.pupil_with(&code)?, name, percent);
            }
            HostCommand::RemovePupil { code } => return self.remove_pupil(self.pupil_with(&code)?),
            HostCommand::Mark(mark) => self.write(mark, judging)?,
            HostCommand::Undo { stroke, undone } => {
                game.pen.get(stroke as usize).ok_or_else(|| not_now("There is no such mark."))?;
                ShowEvent::Undone { stroke: stroke as usize, undone }
            }
            HostCommand::Look { turn } => ShowEvent::Looked { question: self.shown(turn)? },
            HostCommand::Split { turn, guess } => {
                let question = self.shown(turn)?;
                ShowEvent::Split(guess.map(tidy_guess).transpose()?.map(|guess| (question, guess)))
            }
            HostCommand::Search { text } => {
                ShowEvent::Searched(bounded("the search", one_line(&text), 0..=100)?)
            }
            HostCommand::Close {} => return Ok(self.closing()),
        };
        Ok(vec![event.into()])
    }

    fn write(self, mark: Mark, judging: Judging<'_>) -> Result<ShowEvent, Refusal> {
        Refusal::unless_within(
            "The number of marks in a quiz",
            self.game.pen.len() + 1,
            1..=MAX_STROKES,
        )?;
        let within = |points| Refusal::unless_within("points", points, HOSTS_POINTS);
        let mut right = Vec::new();
        let mark = match mark {
            Mark::Rule { turn, guess, accept } => {
                self.shown(turn)?;
                Mark::Rule { turn, guess: tidy_guess(guess)?, accept }
            }
            Mark::Spelling { turn, guess, accept } => {
                self.shown(turn)?;
                Mark::Spelling { turn, guess: tidy_guess(guess)?, accept }
            }
            Mark::Answer { turn, seat, .. } => {
                let at = self.shown(turn)?;
                // While a sheet is open, the seat could change the answer under its mark.
                let posed = &self.game.questions[at];
                let has_typed = self.game.scripts[&self.member(seat)?].answer(at).is_some();
                if !(has_typed && posed.is_closed() && posed.choices.is_empty()) {
                    return Err(not_now("That seat has no typed answer to mark."));
                }
                mark
            }
            Mark::Void { turn } => self.shown(turn).map(|_| mark)?,
            Mark::Key { turn, key } => {
                let at = self.shown(turn)?;
                let posed = &self.game.questions[at];
                let key = read_key(key, posed)?;
                let (question, judges) = (posed.rekeyed(&key), answer::Judges::default());
                let accepts = |given: &Answer| {
                    judges.verdict((0, 0), &question, &posed.choices, given, judging)
                        == Verdict::Correct
                };
                right.extend(
                    self.game
                        .answers_to(at)
                        .filter(|(_, handed)| accepts(&handed.answer))
                        .map(|(seat, _)| seat),
                );
                Mark::Key { turn, key }
            }
            Mark::Award { seat, points, reason } => Mark::Award {
                seat: self.member(seat)?,
                points: within(points)?,
                reason: bounded("the reason", one_line(&reason), 1..=200)?,
            },
            Mark::PaperScore { seat, round, points } => {
                Refusal::unless_within("round", round as usize, 0..=self.game.rounds.len() - 1)?;
                Mark::PaperScore { seat: self.member(seat)?, round, points: within(points)? }
            }
        };
        Ok(ShowEvent::Written { mark, right })
    }

    fn tie_break(self, rank: u32, text: &str, answer: &str) -> Result<ShowEvent, Refusal> {
        let game = self.game;
        let tied: Vec<SeatId> = game
            .scripts
            .iter()
            .filter(|(_, script)| script.rank == rank)
            .map(|(seat, _)| *seat)
            .collect();
        if *game.step() != Step::Podium || tied.len() < 2 || !self.may_name(rank) {
            return Err(not_now("A tie-break is for those who share a place at the end."));
        }
        Refusal::unless_within(
            "The number of tie-breaks",
            game.questions.len() - game.scored().end + 1,
            1..=MAX_TIE_BREAKS,
        )?;
        let (text, answer) = (bounded("the question", one_line(text), 1..=1000)?, one_line(answer));
        judge::number(&answer).ok_or_else(not_a_number)?;
        let dealt =
            Question { kind: Some(QuestionKind::Number), text, answer, ..Question::default() }
                .into();
        let terms = Terms { points: 0, seconds: None, ..Terms::default() };
        Ok(ShowEvent::TieBreak(Box::new(Posed {
            tied,
            ..Posed::new(Planned { dealt, terms }, Vec::new(), true)
        })))
    }

    /// Puts the next quiz in place of one that is over or has not begun.
    pub(in crate::room) fn load(
        self,
        programme: Programme,
        keep_scores: bool,
        now: Timestamp,
    ) -> Result<ShowEvent, Refusal> {
        if !self.show.is_between_quizzes() {
            return Err(not_now("End this quiz before the next."));
        }
        let mut next =
            Game::new(programme, Some(self.game), self.show.settings, self.room.seed, now)?;
        let carried = |seat: SeatId, script: &Script| Script {
            carried: if keep_scores { script.score } else { 0 },
            vacant: self.is_away(seat),
            ..Script::default()
        };
        next.scripts = self
            .game
            .scripts
            .iter()
            .map(|(seat, script)| (*seat, carried(*seat, script)))
            .collect();
        // A quiz that was never begun only passes the scores on.
        let passed_on = self.game.earlier.as_ref().filter(|_| self.game.ended_at.is_none());
        next.earlier = next
            .scripts
            .values()
            .any(|script| script.carried != 0)
            .then(|| passed_on.unwrap_or(&self.game.title).clone());
        Ok(ShowEvent::Loaded(Box::new(next)))
    }
}

fn tidy_guess(guess: String) -> Result<String, Refusal> {
    Ok(Guess::parse(&guess)?.as_str().to_owned())
}

fn not_a_number() -> Refusal {
    Refusal::new(Code::BadRequest, "The answer must be a number.")
}

fn read_key(key: Answer, posed: &Posed) -> Result<Answer, Refusal> {
    let key = answer::read(key, &posed.choices)?;
    let least = if posed.dealt.question.pick() == Pick::InOrder { posed.choices.len() } else { 1 };
    match &key {
        Answer::Text(text) if posed.closest && judge::number(text).is_none() => Err(not_a_number()),
        Answer::Choices(places) if places.len() < least => {
            Err(Refusal::new(Code::BadRequest, "That key is not complete."))
        }
        Answer::Text(_) | Answer::Choice(_) | Answer::Choices(_) => Ok(key),
    }
}

//! A player's answers and appeals.

use protocol::{
    Code, Refusal, Verdict,
    host::Mark,
    room::{Answer, SeatId, TurnId},
};

use super::{
    Hosted, ShowEvent,
    game::{Handed, Progress, Step},
};
use crate::{Dealt, Judging, Millis, Question, Timestamp, room::answer};

/// A miss that is spelled at least this much like an answer is shown to the host first.
const NEAR: f64 = 0.6;

impl<'a> Hosted<'a> {
    pub(in crate::room) fn dealt(self, turn: TurnId) -> Option<&'a Dealt> {
        Some(&self.game.questions[self.game.shown(turn)?].dealt)
    }

    /// What this seat has beyond the clock of the question on show.
    pub(super) fn extra_time(self, seat: SeatId) -> Millis {
        let percent = self
            .show
            .members
            .get(&seat)
            .and_then(|member| member.pupil)
            .map(|pupil| self.show.pupils[pupil].extra_percent)
            .unwrap_or_default();
        let seconds = match self.game.step() {
            Step::Question(question) => self.game.questions[*question].terms.seconds,
            _ => None,
        };
        Millis(percent.of(Millis::seconds(seconds.unwrap_or(0)).0))
    }

    pub(in crate::room) fn hand_in(
        self,
        seat: SeatId,
        turn: TurnId,
        answer: Answer,
        judging: Judging<'_>,
        now: Timestamp,
    ) -> Result<ShowEvent, Refusal> {
        let game = self.game;
        let question = game
            .shown(turn)
            .filter(|at| game.questions[*at].progress == Progress::Open)
            .ok_or(Code::StaleQuestion)?;
        let (posed, script) =
            (&game.questions[question], game.scripts.get(&seat).ok_or(Code::NotInRoom)?);
        if !posed.tied.is_empty() && posed.tied.binary_search(&seat).is_err() {
            return Err(Refusal::new(Code::NotNow, "Only those who are tied answer this one."));
        }
        if script.answer(question).is_some() && !matches!(game.step(), Step::Sheet(_)) {
            return Err(Code::AlreadyAnswered.into());
        }
        if game.paused {
            return Err(Code::GamePaused.into());
        }
        let speed = match game.clock.as_ref().filter(|_| *game.step() != Step::SelfPaced) {
            Some(clock) => {
                let own = clock.total + self.extra_time(seat);
                let left = Some(own - clock.used(now))
                    .filter(|left| left.0 > 0)
                    .ok_or(Code::StaleQuestion)?;
                (left.0 * 1000 / own.0) as u32
            }
            None => 0,
        };
        let answer = answer::read(answer, &posed.choices)?;
        if posed.closest && matches!(&answer, Answer::Text(guess) if judge::number(guess).is_none())
        {
            return Err(Refusal::new(Code::BadRequest, "Type a number."));
        }
        let verdict = |key, question: &Question| {
            self.judges.verdict((turn.0, key), question, &posed.choices, &answer, judging)
        };
        let first = verdict(0, &posed.dealt.question);
        // Undone keys too, since they can be made to count again.
        let later = (1..).zip(&game.pen).filter_map(|(id, stroke)| match &stroke.mark {
            Mark::Key { turn: its, key } if *its == turn => {
                Some((id, verdict(id, &posed.rekeyed(key))))
            }
            _ => None,
        });
        let right_by = [(0, first)]
            .into_iter()
            .chain(later)
            .filter(|(_, verdict)| *verdict == Verdict::Correct)
            .map(|(id, _)| id)
            .collect();
        let near = match (&answer, first) {
            (Answer::Text(guess), Verdict::Incorrect) => {
                let likeness = |judge: &judge::Judge| judge.likeness(guess);
                !posed.closest
                    && self.judges.with((turn.0, 0), &posed.dealt.question, judging, likeness)
                        >= NEAR
            }
            (_, verdict) => verdict == Verdict::Prompt,
        };
        let handed = Handed {
            answer,
            right_by,
            near,
            speed,
            appealed: false,
            right: false,
            points: 0,
            streak: 0,
        };
        Ok(ShowEvent::Handed { seat, question, handed })
    }

    pub(super) fn can_appeal(self, question: usize, handed: &Handed) -> bool {
        let posed = &self.game.questions[question];
        posed.progress == Progress::Revealed
            && posed.choices.is_empty()
            && !posed.closest
            && !handed.right
            && !handed.appealed
            && !self.game.is_void(question)
    }

    pub(in crate::room) fn appeal(self, seat: SeatId, turn: TurnId) -> Result<ShowEvent, Refusal> {
        let question = self.game.shown(turn).ok_or(Code::StaleQuestion)?;
        let handed = self.game.scripts.get(&seat).and_then(|script| script.answer(question));
        if handed.is_some_and(|handed| self.can_appeal(question, handed)) {
            Ok(ShowEvent::Appealed { seat, question })
        } else {
            Err(Refusal::new(
                Code::NotNow,
                "You can appeal once, against a typed answer that did not count.",
            ))
        }
    }
}

//! What is kept of a quiz after its room has closed.

use protocol::{
    report::{Attendance, Cell, Grade, PlayerResult, QuestionResult, Report},
    room::SeatId,
};

use super::{Caller, Hosted, game::Progress};
use crate::{PackId, Timestamp};

/// For each question, so many groups of guesses are kept for the pack's owner.
const KEPT_GROUPS: usize = 20;

#[derive(Debug)]
pub struct Results {
    pub id: String,
    pub host: Caller,
    pub ended_at: Timestamp,
    pub report: Report,
    pub outcries: Vec<Outcry>,
}

/// Typed guesses that read alike, and that the judge did not accept.
#[derive(Debug, serde::Serialize)]
pub struct Outcry {
    pub pack_id: PackId,
    pub fingerprint: i64,
    pub guess: String,
    pub alike: String,
    pub rejected: u32,
    pub appealed: u32,
    pub overruled: u32,
}

impl Hosted<'_> {
    pub(super) fn report_id(self) -> String {
        format!("{}-{}", self.room.id, self.game.number)
    }

    /// `None` until the quiz has ended.
    pub(in crate::room) fn results(self) -> Option<Results> {
        let (game, ended_at) = (self.game, self.game.ended_at?);
        let asked: Vec<(usize, bool)> = game
            .scored()
            .filter(|at| game.questions[*at].progress == Progress::Revealed)
            .map(|at| (at, game.is_void(at)))
            .collect();
        let question = |&(at, void): &(usize, bool)| QuestionResult {
            round: game.round_of(at).map(|round| round.name.clone()).unwrap_or_default(),
            text: game.questions[at].dealt.question.text.clone(),
            answer: game.scheme(at).question.revealed_answer(),
            choices: game.questions[at].choices.clone(),
            void,
            ..QuestionResult::default()
        };
        let absent = |name: &String| PlayerResult {
            name: name.clone(),
            nickname: None,
            attendance: Attendance::Absent,
            rank: None,
            score: 0,
            cells: vec![Cell { grade: Grade::Absent, answer: String::new() }; asked.len()],
        };
        let absentees = self
            .show
            .pupils
            .iter()
            .filter(|pupil| pupil.seat.is_none())
            .map(|pupil| absent(&pupil.name));
        let rows: Vec<PlayerResult> =
            game.ranking.iter().map(|seat| self.row(*seat, &asked)).chain(absentees).collect();
        let report = crate::report::assemble(
            &game.title,
            self.show.settings.teams,
            asked.iter().map(question).collect(),
            &rows,
            |at| {
                rows.iter()
                    .map(move |row| &row.cells[at])
                    .filter(|cell| cell.grade == Grade::Wrong)
                    .map(|cell| cell.answer.as_str())
            },
        );
        let outcries =
            asked.iter().filter(|(_, void)| !void).flat_map(|(at, _)| self.outcries(*at)).collect();
        Some(Results {
            id: self.report_id(),
            host: self.show.host.clone(),
            ended_at,
            report,
            outcries,
        })
    }

    fn row(self, seat: SeatId, asked: &[(usize, bool)]) -> PlayerResult {
        let (script, on_paper) = (&self.game.scripts[&seat], self.show.members[&seat].on_paper);
        let cell = |&(at, void): &(usize, bool)| {
            let grade = match script.answer(at) {
                _ if void => Grade::Void,
                Some(handed) if handed.right => Grade::Right,
                Some(_) => Grade::Wrong,
                None if on_paper || script.vacant || at < script.missed => Grade::Absent,
                None => Grade::Unanswered,
            };
            let answer = script
                .answer(at)
                .map(|handed| handed.answer.worded(&self.game.questions[at].choices));
            Cell { grade, answer: answer.unwrap_or_default() }
        };
        let pupil = self.pupil_name(seat);
        let attendance = match script.missed {
            _ if on_paper => Attendance::OnPaper,
            _ if script.vacant => Attendance::Absent,
            missed if asked.last().is_some_and(|(last, _)| *last < missed) => Attendance::Absent,
            _ => Attendance::Present,
        };
        PlayerResult {
            nickname: pupil.is_some().then(|| self.name(seat)),
            name: pupil.unwrap_or_else(|| self.name(seat)),
            attendance,
            rank: Some(script.rank),
            score: script.score.into(),
            cells: asked.iter().map(cell).collect(),
        }
    }

    fn outcries(self, at: usize) -> Vec<Outcry> {
        let posed = &self.game.questions[at];
        let Some((pack_id, _)) = posed.dealt.source.filter(|_| !posed.closest) else {
            return Vec::new();
        };
        let mut refused = self.groups(at);
        refused.retain(|(judged, _)| !judged);
        refused.sort_by_key(|(_, group)| {
            std::cmp::Reverse((group.overruled, group.appeals, group.count))
        });
        let outcry = |(_, group): (bool, protocol::host::Group)| Outcry {
            pack_id,
            fingerprint: posed.dealt.fingerprint,
            alike: judge::normalise(&group.guess),
            guess: group.guess,
            rejected: group.count,
            appealed: group.appeals,
            overruled: group.counted,
        };
        refused.into_iter().take(KEPT_GROUPS).map(outcry).collect()
    }
}

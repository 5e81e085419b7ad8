//! What only the host may see of a show.

use std::{cmp::Reverse, collections::BTreeMap};

use protocol::{
    host::{AskedEntry, Desk, Group, Guest, Mark, MarkSheet, Marking, PupilView, StrokeView, Tie},
    room::{Answer, SeatId},
};

use super::{Hosted, Pupil, game::Step, view::NAMED_IN_A_TIE};

const LISTED_GUESTS: usize = 100;
const LISTED_GROUPS: usize = 100;
const LISTED_STROKES: usize = 200;
const PRIZES: u32 = 3;

impl Hosted<'_> {
    pub(super) fn pupil_name(self, seat: SeatId) -> Option<String> {
        Some(self.show.pupils[self.show.members.get(&seat)?.pupil?].name.clone())
    }

    pub(super) fn is_away(self, seat: SeatId) -> bool {
        let member = &self.show.members[&seat];
        !member.on_paper
            && (member.devices.is_empty()
                || self.seats.get(seat).is_some_and(|seat| !seat.is_waited_for()))
    }

    fn guest(self, seat: SeatId) -> Guest {
        let (script, member) = (&self.game.scripts[&seat], &self.show.members[&seat]);
        Guest {
            seat,
            name: self.name(seat),
            pupil: self.pupil_name(seat),
            rank: script.rank,
            score: script.score,
            answered: self.game.on_show().filter_map(|at| script.answer(at)).count() as u32,
            away: self.is_away(seat),
            muted: member.muted,
            on_paper: member.on_paper,
            move_code: member.move_code.clone(),
        }
    }

    fn ties(self) -> Vec<Tie> {
        let game = self.game;
        let tie = |rank| {
            let level = game
                .ranking
                .iter()
                .skip(rank as usize - 1)
                .take_while(|seat| game.scripts[seat].rank == rank);
            let names: Vec<String> =
                level.take(NAMED_IN_A_TIE).map(|seat| self.name(*seat)).collect();
            (names.len() > 1 && self.may_name(rank)).then_some(Tie { rank, names })
        };
        (1..=PRIZES).filter(|_| *game.step() == Step::Podium).filter_map(tie).collect()
    }

    pub(in crate::room) fn desk(self) -> Desk {
        let wanted = self.show.search.to_lowercase();
        let matches = |seat: &SeatId| {
            wanted.is_empty()
                || [Some(self.name(*seat)), self.pupil_name(*seat)]
                    .into_iter()
                    .flatten()
                    .any(|name| name.to_lowercase().contains(&wanted))
        };
        let pupil = |pupil: &Pupil| PupilView {
            name: pupil.name.clone(),
            code: pupil.code.clone(),
            extra_percent: pupil.extra_percent,
            joined: pupil.seat.is_some(),
        };
        Desk {
            cue: self.next().map(|(cue, _)| cue),
            search: self.show.search.clone(),
            guests: self
                .game
                .ranking
                .iter()
                .copied()
                .filter(matches)
                .take(LISTED_GUESTS)
                .map(|seat| self.guest(seat))
                .collect(),
            pupils: self.show.pupils.iter().map(pupil).collect(),
            rounds: self.game.rounds.iter().map(|round| round.name.clone()).collect(),
            ties: self.ties(),
            report: self.game.ended_at.map(|_| self.report_id()),
        }
    }

    /// Appeals and near misses come first. A ruling moves no group, so that taps land where aimed.
    pub(super) fn groups(self, question: usize) -> Vec<Group> {
        let scheme = self.game.scheme(question);
        let mut groups = BTreeMap::<(String, bool), Group>::new();
        for (_, handed) in self.game.answers_to(question) {
            let Answer::Text(guess) = &handed.answer else { continue };
            let judged = scheme.judged(handed);
            let group = groups.entry((scheme.group(guess), judged)).or_insert_with(|| {
                let overruled = scheme.ruled(handed).is_some_and(|ruled| ruled != judged);
                Group {
                    guess: guess.clone(),
                    count: 0,
                    right: handed.right,
                    near: handed.near && !judged,
                    appeals: 0,
                    overruled,
                }
            });
            group.count += 1;
            group.appeals += u32::from(handed.appealed);
        }
        let mut groups: Vec<Group> = groups.into_values().collect();
        groups.sort_by_key(|group| {
            Reverse((group.appeals > 0, group.near, group.right == group.overruled, group.count))
        });
        groups
    }

    fn mark_sheet(self, at: usize) -> MarkSheet {
        let posed = &self.game.questions[at];
        let mut groups = if posed.is_closed() { self.groups(at) } else { Vec::new() };
        let more_groups = groups.len().saturating_sub(LISTED_GROUPS) as u32;
        groups.truncate(LISTED_GROUPS);
        MarkSheet {
            turn: self.game.turn(at),
            number: at as u32 + 1,
            text: posed.dealt.question.text.clone(),
            key: posed.reveal.as_ref().map(|reveal| reveal.answer.clone()),
            choices: posed.choices.clone(),
            pick: posed.dealt.question.pick(),
            void: self.game.is_void(at),
            groups,
            more_groups,
        }
    }

    fn open_appeals(self, question: usize) -> u32 {
        let mut appealed = self
            .game
            .answers_to(question)
            .map(|(_, handed)| handed)
            .filter(|handed| handed.appealed && !handed.right)
            .peekable();
        let Some(scheme) = appealed.peek().map(|_| self.game.scheme(question)) else { return 0 };
        appealed.filter(|handed| !scheme.void && scheme.ruled(handed).is_none()).count() as u32
    }

    pub(in crate::room) fn marking(self) -> Marking {
        let game = self.game;
        let shown = || (0..game.questions.len()).filter(|at| game.shown(game.turn(*at)).is_some());
        let entry = |at: usize| AskedEntry {
            turn: game.turn(at),
            number: at as u32 + 1,
            text: game.questions[at].dealt.question.text.clone(),
            appeals: self.open_appeals(at),
        };
        let marked =
            game.looking_at.or(shown().next()).map_or(0..0, |at| match game.round_of(at) {
                Some(round) if round.sheet => round.questions.clone(),
                _ => at..at + 1,
            });
        let stroke = |(at, stroke): (usize, &super::game::Stroke)| {
            let subject = match &stroke.mark {
                Mark::Award { seat, .. } | Mark::PaperScore { seat, .. } => self.name(*seat),
                Mark::Rule { turn, .. } | Mark::Void { turn } | Mark::Key { turn, .. } => {
                    (turn.0 - game.first_turn + 1).to_string()
                }
            };
            StrokeView {
                stroke: at as u32,
                mark: stroke.mark.clone(),
                subject,
                undone: stroke.undone,
            }
        };
        Marking {
            asked: shown().map(entry).collect(),
            sheets: shown()
                .filter(|at| marked.contains(at))
                .map(|at| self.mark_sheet(at))
                .collect(),
            strokes: game.pen.iter().enumerate().rev().take(LISTED_STROKES).map(stroke).collect(),
        }
    }
}

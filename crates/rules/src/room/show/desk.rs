//! The people in a show, as only its host may see them.

use protocol::{
    host::{Desk, Guest, PupilView, Tie},
    room::SeatId,
};

use super::{Hosted, Pupil, game::Step, view::NAMED_IN_A_TIE};

const LISTED_GUESTS: usize = 100;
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

    /// Tells whether a seat's name, or its pupil's, holds this text.
    pub(super) fn finder(self, search: &str) -> impl Fn(&SeatId) -> bool {
        let wanted = protocol::one_line(search).to_lowercase();
        move |seat| {
            wanted.is_empty()
                || [Some(self.name(*seat)), self.pupil_name(*seat)]
                    .into_iter()
                    .flatten()
                    .any(|name| name.to_lowercase().contains(&wanted))
        }
    }

    pub(in crate::room) fn desk(self) -> Desk {
        let matches = self.finder(&self.show.search);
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
                .filter(&matches)
                .take(LISTED_GUESTS)
                .map(|seat| self.guest(seat))
                .collect(),
            pupils: self.show.pupils.iter().map(pupil).collect(),
            rounds: self.game.rounds.iter().map(|round| round.name.clone()).collect(),
            ties: self.ties(),
            report: self.game.ended_at.map(|_| self.report_id()),
            screen_key: self.room.screen_key(),
            found: self.game.ranking.iter().filter(|seat| matches(seat)).count() as u32,
        }
    }
}

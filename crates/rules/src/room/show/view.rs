//! What players and the big screen may see of a show.

use std::ops::Range;

use protocol::{
    host::Mark,
    room::{QuestionView, SeatId, TurnId},
    show::{Act, Board, Card, Earned, Line, Paper, Place, Scene, Tally},
};
use rand::seq::SliceRandom;

use super::{
    Hosted, Purpose,
    game::{Progress, Step},
    generator,
};
use crate::{Timestamp, room::TOP_ROWS};

/// Up to this many seats all have a row; a larger room shows its top.
const FULL_BOARD: usize = 40;
const CLASS_ROWS: usize = 5;
pub(super) const NAMED_IN_A_TIE: usize = 12;
const SHOWN_AWARDS: usize = 3;

impl Hosted<'_> {
    pub(super) fn name(self, seat: SeatId) -> String {
        self.seats.get(seat).map(|seat| seat.name.to_string()).unwrap_or_default()
    }

    fn card(self, at: usize) -> Card {
        let posed = &self.game.questions[at];
        let question = &posed.dealt.question;
        let among = match self.game.round_of(at) {
            Some(_) if self.game.is_self_paced() => self.game.scored(),
            Some(round) => round.questions.clone(),
            None => at..at + 1,
        };
        Card {
            question: QuestionView {
                turn: self.game.turn(at),
                number: (at - among.start) as u32 + 1,
                of: among.len() as u32,
                seconds: posed.terms.seconds.unwrap_or(0),
                theme: self.game.round_of(at).map(|round| round.name.clone()).unwrap_or_default(),
                text: question.text.clone(),
                choices: posed.choices.clone(),
                pick: question.pick(),
                media: question.media_view(),
            },
            points: posed.terms.points,
            closest: posed.closest,
            void: self.game.is_void(at),
            tied: posed.tied.iter().take(NAMED_IN_A_TIE).map(|seat| self.name(*seat)).collect(),
            credit: posed.dealt.credit.clone(),
            reveal: posed.reveal.clone().filter(|_| posed.progress == Progress::Revealed),
        }
    }

    pub(in crate::room) fn scene(self, now: Timestamp) -> Scene {
        let (show, game) = (self.show, self.game);
        let cards = || game.on_show().map(|at| self.card(at)).collect();
        let act = match game.step() {
            Step::Lobby => Act::Lobby { questions: game.scored().len() as u32 },
            Step::Slide { title, text } => Act::Slide { title: title.clone(), text: text.clone() },
            Step::Break { title, .. } => Act::Break { title: title.clone() },
            Step::Round(at) => {
                let round = &game.rounds[*at];
                Act::Round {
                    number: *at as u32 + 1,
                    name: round.name.clone(),
                    questions: round.questions.len() as u32,
                    sheet: round.sheet,
                }
            }
            Step::Question(at) => Act::Question(Box::new(self.card(*at))),
            Step::Sheet(at) => Act::Sheet {
                name: game.rounds[*at].name.clone(),
                cards: cards(),
                collected: !game.is_open(),
                spotlight: game.spotlight,
            },
            Step::SelfPaced => Act::SelfPaced { cards: cards() },
            Step::Standings => Act::Standings {},
            Step::Podium => Act::Podium { review: cards() },
        };
        Scene {
            step: show.step,
            title: game.title.clone(),
            pin: show.pin.clone(),
            locked: show.locked,
            paused: game.paused,
            settings: show.settings,
            clock: game.clock.as_ref().map(|clock| clock.view(now)),
            act,
        }
    }

    /// The seats whose places are told to all. A class's last place is never among them.
    fn on_board(self) -> impl Iterator<Item = SeatId> {
        let (game, is_class) = (self.game, self.show.settings.class);
        let most = match game.ranking.len() {
            _ if is_class => CLASS_ROWS,
            seats @ ..=FULL_BOARD => seats,
            _ => TOP_ROWS,
        };
        // Someone who was not there is below everyone, and must not make the last pupil last but one.
        let latest = game.scored().rfind(|at| game.questions[*at].progress == Progress::Revealed);
        let took_part = |seat: &&SeatId| {
            let script = &game.scripts[*seat];
            let was_there = !script.vacant && !self.show.members[*seat].on_paper;
            script.score != 0 || (was_there && latest.is_some_and(|at| at >= script.missed))
        };
        let last = is_class.then(|| game.ranking.iter().rfind(took_part)).flatten();
        let last = last.map(|seat| game.scripts[seat].rank).filter(|rank| *rank > 1);
        let may_show = move |seat: &SeatId| {
            !is_class || (game.scripts[seat].score > 0 && Some(game.scripts[seat].rank) != last)
        };
        game.ranking.iter().copied().take(most).filter(may_show)
    }

    /// Whether those in this place may be named to all, as a tie-break does.
    pub(super) fn may_name(self, rank: u32) -> bool {
        !self.show.settings.class
            || self.on_board().any(|seat| self.game.scripts[&seat].rank == rank)
    }

    pub(in crate::room) fn board(self) -> Board {
        let game = self.game;
        let is_revealed = |questions: &Range<usize>| {
            game.questions[questions.clone()]
                .iter()
                .any(|posed| posed.progress == Progress::Revealed)
        };
        let played = game
            .rounds
            .iter()
            .rposition(|round| is_revealed(&round.questions))
            .map_or(0, |last| last + 1);
        // A class's columns would show in which round a pupil went wrong.
        let (played, earlier) =
            if self.show.settings.class { (0, None) } else { (played, game.earlier.as_ref()) };
        let place = |seat| {
            let script = &game.scripts[&seat];
            let rounds = earlier
                .map(|_| script.carried)
                .into_iter()
                .chain(script.rounds.iter().copied().take(played))
                .collect();
            Place { seat, name: self.name(seat), rank: script.rank, score: script.score, rounds }
        };
        let arrivals = self.show.members.keys().rev().take(if *game.step() == Step::Lobby {
            FULL_BOARD
        } else {
            0
        });
        Board {
            players: self.seats.len() as u32,
            rounds: earlier
                .into_iter()
                .chain(game.rounds[..played].iter().map(|round| &round.name))
                .cloned()
                .collect(),
            rows: self.on_board().map(place).collect(),
            arrivals: arrivals.map(|seat| self.name(*seat)).collect(),
        }
    }

    pub(in crate::room) fn tally(self) -> Tally {
        Tally { done: self.game.done, of: self.answerers().max(self.game.done) }
    }

    pub(in crate::room) fn paper(self, seat: SeatId) -> Option<Paper> {
        let game = self.game;
        let (script, member, on_show) =
            (game.scripts.get(&seat)?, self.show.members.get(&seat)?, game.on_show());
        let line = |at: usize| {
            let handed = script.answer(at)?;
            let result = (game.questions[at].progress == Progress::Revealed).then(|| Earned {
                right: handed.right,
                void: game.is_void(at),
                overruled: !game.questions[at].closest
                    && handed.right != handed.right_by.contains(&0),
                points: handed.points,
                streak: handed.streak,
                can_appeal: self.can_appeal(at, handed),
            });
            Some(Line {
                turn: game.turn(at),
                answer: handed.answer.clone(),
                result,
                appealed: handed.appealed,
            })
        };
        let mut order: Vec<TurnId> =
            on_show.clone().filter(|_| game.is_self_paced()).map(|at| game.turn(at)).collect();
        if !order.is_empty() {
            order.shuffle(&mut generator(
                self.room.seed,
                Purpose::Order,
                u64::from(game.number) << 32 | u64::from(seat.0),
            ));
        }
        let award = |(_, mark): (usize, &Mark)| match mark {
            Mark::Award { seat: its, points, reason } if *its == seat => {
                Some((*points, reason.clone()))
            }
            _ => None,
        };
        let tied = game.questions[on_show.clone()].first().map_or(&[][..], |posed| &posed.tied);
        Some(Paper {
            seat,
            name: self.name(seat),
            score: script.score,
            rank: (!self.show.settings.class || self.on_board().any(|own| own == seat))
                .then_some(script.rank),
            team_code: member.team_code.clone(),
            muted: member.muted,
            extra_ms: self.extra_time(seat).0,
            sits_out: !tied.is_empty() && tied.binary_search(&seat).is_err(),
            order,
            lines: game
                .last_revealed
                .filter(|at| !on_show.contains(at))
                .into_iter()
                .chain(on_show)
                .filter_map(line)
                .collect(),
            awards: game.marks().rev().filter_map(award).take(SHOWN_AWARDS).collect(),
        })
    }
}

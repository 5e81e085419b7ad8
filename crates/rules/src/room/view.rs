//! What players may see of a quick room.

use protocol::{
    counted,
    room::{
        self, Answered, Pick, QuestionView, Reveal, SeatId, Stage, Table, TurnId, You, YourAnswer,
    },
};

use super::{Asked, FULL_TABLE, Phase, Room, Source, Stock, TOP_ROWS, seats::Seat};
use crate::Timestamp;

impl Room {
    pub fn stage(&self, now: Timestamp) -> Stage {
        let stock =
            if self.phase == Phase::Lobby { self.stock.as_ref() } else { self.playing.as_ref() };
        let questions = stock.map_or(self.options.count, |stock| stock.questions.len() as u32);
        let question = |asked: &Asked| QuestionView {
            turn: TurnId(self.turn),
            number: self.opened as u32,
            of: questions,
            seconds: self.options.seconds,
            theme: self.question().map(|dealt| dealt.question.theme.clone()).unwrap_or_default(),
            text: self.question().map(|dealt| dealt.question.text.clone()).unwrap_or_default(),
            choices: asked.choices.clone(),
            pick: self.question().map_or(Pick::One, |dealt| dealt.question.pick()),
            media: self.question().map(|dealt| dealt.question.media_view()).unwrap_or_default(),
        };
        let phase = match &self.phase {
            Phase::Lobby | Phase::Closed => {
                room::Phase::Lobby { questions, seconds: self.options.seconds }
            }
            Phase::Asking { asked, .. } => room::Phase::Question(question(asked)),
            Phase::Revealed { asked, reveal, .. } => {
                room::Phase::Reveal { question: question(asked), reveal: reveal.clone() }
            }
            Phase::Results { winners, more_winners, score, .. } => room::Phase::Results {
                winners: winners.clone(),
                more_winners: *more_winners,
                score: *score,
            },
        };
        Stage {
            round: self.round,
            ms_left: self.phase_ends_at().map(|end| (end - now).whole()),
            source: stock.map(|stock| self.describe(stock)).unwrap_or_default(),
            credit: stock.and_then(|stock| stock.questions.first()?.credit.clone()),
            phase,
        }
    }

    fn describe(&self, stock: &Stock) -> String {
        let source = match &stock.source {
            Source::Pack { title } => format!("From the pack \"{title}\"."),
            Source::OpenTriviaDb => "From Open Trivia DB.".to_owned(),
            Source::SavedPool => {
                "From the saved pool of Open Trivia DB questions, as the service is out of reach."
                    .to_owned()
            }
            Source::BuiltIn if self.options.pack.is_some() => {
                "From the built-in packs, as the chosen pack is gone.".to_owned()
            }
            Source::BuiltIn => {
                "From the built-in packs, as Open Trivia DB has none for us just now.".to_owned()
            }
        };
        match stock.questions.len() as u32 {
            found if found < self.options.count => {
                format!("{source} It has only {}.", counted(found, "question"))
            }
            _ => source,
        }
    }

    fn listed(&self) -> impl Iterator<Item = (SeatId, &Seat)> {
        self.seats.ranked().take(if self.seats.len() <= FULL_TABLE { FULL_TABLE } else { TOP_ROWS })
    }

    pub fn table(&self) -> Table {
        Table {
            players: self.seats.len() as u32,
            rows: self.listed().filter_map(|(id, _)| self.seats.row(id)).collect(),
        }
    }

    pub fn answered(&self) -> Answered {
        let Phase::Asking { asked, .. } = &self.phase else { return Answered::default() };
        let seats =
            self.listed().map(|(id, _)| id).filter(|id| asked.answers.contains_key(id)).collect();
        Answered { count: asked.answers.len() as u32, waiting_for: asked.waiting_for, seats }
    }

    pub fn you(&self, seat: SeatId) -> Option<You> {
        let revealed = matches!(self.phase, Phase::Revealed { .. });
        let answer =
            self.asked().and_then(|asked| asked.answers.get(&seat)).map(|given| YourAnswer {
                turn: TurnId(self.turn),
                answer: given.answer.clone(),
                points: revealed.then_some(given.points),
            });
        Some(You { row: self.seats.row(seat)?, answer })
    }

    pub(super) fn make_reveal(&self) -> Option<Reveal> {
        let (asked, question) = (self.asked()?, &self.question()?.question);
        let given = asked.answers.values().map(|given| (&given.answer, given.right));
        Some(super::answer::reveal(question, &asked.choices, given, |guess| {
            Some(self.filtered(guess))
        }))
    }
}

//! A seat in a hosted room or in homework: what it is shown, and the audit of its paper.

use std::slice;

use protocol::{
    question::Answer,
    room::{ServerMessage, TurnId},
    show::{Act, Card, Paper, Scene, ShowView},
};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::{
    ANSWER,
    client::{Heard, Request},
    ledger::{Given, Ledger},
    run::Run,
};

/// Scores are kept from one quiz to the next, so the ledger has them all in one round.
const ROUND: u32 = 0;

pub struct Seat {
    pub ledger: Ledger,
    pub shown: Option<(Scene, Paper)>,
    random: ChaCha8Rng,
}

/// The question that a live show takes answers to.
pub fn open_turn(scene: &Scene) -> Option<TurnId> {
    match &scene.act {
        Act::Question(card) if card.reveal.is_none() => Some(card.question.turn),
        _ => None,
    }
}

fn cards(scene: &Scene) -> &[Card] {
    match &scene.act {
        Act::Question(card) => slice::from_ref(&**card),
        Act::SelfPaced { cards } | Act::Podium { review: cards } => cards.as_slice(),
        _ => &[],
    }
}

impl Seat {
    pub fn new(ledger: Ledger, run: &Run) -> Self {
        Self { ledger, shown: None, random: run.generator() }
    }

    pub fn see(&mut self, message: ServerMessage, heard: Heard, run: &Run) {
        match message {
            ServerMessage::Show(view) => {
                let ShowView { scene, paper, .. } = *view;
                match paper {
                    Some(paper) => self.show(scene, paper, heard, run),
                    None => run.report().stuck(&format!("{} has no paper", self.ledger.who)),
                }
            }
            ServerMessage::Scene(scene) => {
                if let Some((_, paper)) = self.shown.take() {
                    self.show(*scene, paper, heard, run);
                }
            }
            ServerMessage::Paper(paper) => {
                if let Some(shown) = &mut self.shown {
                    shown.1 = *paper;
                }
            }
            _ => {}
        }
    }

    /// A view, or a new scene, comes with the paper that belongs to it.
    fn show(&mut self, scene: Scene, paper: Paper, heard: Heard, run: &Run) {
        if let Some(first) = cards(&scene).first() {
            // Beside an open question, a paper still has the one that was revealed last.
            let has_earlier = open_turn(&scene).is_some() && first.question.number > 1;
            let first_line = TurnId(first.question.turn.0 - u32::from(has_earlier));
            let is_shown = |given: &Given| {
                paper.answers.iter().any(|own| own.turn == given.turn && own.answer == given.answer)
            };
            self.ledger.check_answers(first_line, is_shown, &mut run.report());
        }
        if heard.is_settled {
            let open = cards(&scene).iter().find(|card| card.reveal.is_none());
            let first_open = open.map(|card| card.question.turn);
            self.ledger.check_score(ROUND, first_open, i64::from(paper.score), &mut run.report());
        }
        self.shown = Some((scene, paper));
    }

    pub fn type_answer(&mut self, turn: TurnId) -> Request {
        let is_right: bool = self.random.random();
        let text = if is_right { ANSWER.to_owned() } else { format!("Moss {}", turn.0) };
        Request::answer(Given { round: ROUND, turn, answer: Answer::Text(text), is_right })
    }
}

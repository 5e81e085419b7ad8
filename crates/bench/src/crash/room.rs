//! A player in a quick room.

use std::sync::Arc;

use anyhow::{Context, Result};
use protocol::{
    question::Answer,
    room::{Phase, ServerMessage, Stage, You},
};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::{
    ANSWER, PACK, ROOM_PLAYERS,
    client::{Client, Heard, Participant, Request, Tab},
    ledger::{Given, Ledger},
    run::Run,
    thinking::{LONGEST_THINKING_MS, Thinking},
};
use crate::browser::{Browser, Site};

/// About one question and its reveal, so that the rooms are out of step.
const GATHERING_MS: u64 = 5000;

/// A new room's players.
pub async fn fill(site: &Arc<Site>, run: &Run) -> Result<Vec<Client<Player>>> {
    let mut creator = Browser::new(site);
    // No question times out, so a room that moves on has had every answer.
    let options = json!({"pack": PACK, "count": 15, "seconds": 600});
    let created: Value =
        creator.post("/api/rooms/create", &json!({"name": "Player 0", "options": options})).await?;
    let game = created["game"].as_str().context("a new room has no Game ID")?;
    let mut players = vec![seat(Tab::player(creator, game), game, 0, run)];
    for number in 1..ROOM_PLAYERS {
        let tab = Tab::join(Browser::new(site), game, &format!("Player {number}")).await?;
        players.push(seat(tab, game, number, run));
    }
    Ok(players)
}

fn seat(tab: Tab, game: &str, number: usize, run: &Run) -> Client<Player> {
    let who = format!("Player {number} of room {game}");
    let player = Player {
        is_creator: number == 0,
        random: run.generator(),
        thinking: Thinking::new(run.generator()),
        ledger: Ledger::new(who.clone(), "rooms"),
        shown: None,
    };
    Client::new(who, tab, player)
}

pub struct Player {
    is_creator: bool,
    random: ChaCha8Rng,
    thinking: Thinking,
    ledger: Ledger,
    shown: Option<(Stage, You)>,
}

impl Player {
    /// The protocol promises that a view, or a new stage, comes with the scores that belong to it.
    fn show(&mut self, stage: Stage, you: You, heard: Heard, run: &Run) {
        if let Phase::Question(question) | Phase::Reveal { question, .. } = &stage.phase {
            let is_shown = |given: &Given| {
                let own = you.answer.as_ref();
                own.is_some_and(|own| own.turn == given.turn && own.answer == given.answer)
            };
            self.ledger.check_answers(question.turn, is_shown, &mut run.report());
        }
        if heard.is_settled {
            let open = match &stage.phase {
                Phase::Question(question) => Some(question.turn),
                _ => None,
            };
            self.ledger.check_score(stage.round, open, i64::from(you.row.score), &mut run.report());
        }
        self.shown = Some((stage, you));
    }
}

impl Participant for Player {
    fn see(&mut self, message: ServerMessage, heard: Heard, run: &Run) {
        match message {
            ServerMessage::View(view) => {
                let view = *view;
                self.show(view.stage, view.you, heard, run);
            }
            ServerMessage::Stage(stage) => {
                if matches!(stage.phase, Phase::Question(_)) {
                    run.note_new_question(&self.ledger.who);
                }
                if let Some((_, you)) = self.shown.take() {
                    self.show(*stage, you, heard, run);
                }
            }
            ServerMessage::You(you) => {
                if let Some(shown) = &mut self.shown {
                    shown.1 = you;
                }
            }
            _ => {}
        }
    }

    fn next_request(&mut self, _run: &Run) -> Option<Request> {
        let (stage, _) = self.shown.as_ref()?;
        let longest_ms = if stage.round == 0 { GATHERING_MS } else { LONGEST_THINKING_MS };
        match &stage.phase {
            Phase::Lobby { .. } if self.is_creator => {
                self.thinking.is_over(longest_ms).then(|| Request::new(json!({"type": "start"})))
            }
            Phase::Question(question) if !self.ledger.has(question.turn) => {
                if !self.thinking.is_over(longest_ms) {
                    return None;
                }
                let choice = self.random.random_range(0..question.choices.len());
                Some(Request::answer(Given {
                    round: stage.round,
                    turn: question.turn,
                    answer: Answer::Choice(choice),
                    is_right: question.choices[choice] == ANSWER,
                }))
            }
            _ => None,
        }
    }

    fn acknowledged(&mut self, given: Given, run: &Run) {
        self.ledger.add(given, &mut run.report());
    }
}

//! A player in a hosted room, who types answers at leisure or just before the clock runs out.

use std::{ops::Range, sync::Arc, time::Duration};

use anyhow::Result;
use protocol::{room::ServerMessage, show::Scene};
use rand::RngExt;
use serde_json::json;
use tokio::time::Instant;

use super::{
    PACK, ROOM_PLAYERS,
    client::{Client, Heard, Participant, Request, Tab},
    host::{Host, LastMove},
    ledger::{Given, Ledger},
    run::Run,
    seat::{Seat, open_turn},
    thinking::{LONGEST_THINKING_MS, Thinking},
};
use crate::browser::{Browser, Site};

/// Few, so that even a short run loads another quiz.
const QUESTIONS: u32 = 6;
/// How much of a short clock a player leaves: less than most stalls of the database last.
const SPARE_MS: Range<u64> = 700..1300;

#[derive(Clone, Copy)]
pub enum Clock {
    /// No question times out, so a room that moves on has had every answer.
    Long,
    Short,
}

/// A new room's host and players.
pub async fn fill(
    site: &Arc<Site>,
    clock: Clock,
    run: &Run,
) -> Result<(Host, Vec<Client<Player>>)> {
    let mut random = run.generator();
    let seconds: u32 = match clock {
        Clock::Long => 600,
        Clock::Short => random.random_range(4..=6),
    };
    let choice = json!({"pack": PACK, "count": QUESTIONS, "seconds": seconds, "typed": true});
    let host = Host::open_room(site, choice, run).await?;
    let mut players = Vec::new();
    for number in 0..ROOM_PLAYERS {
        let name = format!("Player {number}");
        let tab = Tab::join(Browser::new(site), &host.game, &name).await?;
        let who = format!("{name} of hosted room {}", host.game);
        let habit = match clock {
            Clock::Long => Habit::Thinks(Box::new(Thinking::new(run.generator()))),
            Clock::Short => Habit::Spares(Duration::from_millis(random.random_range(SPARE_MS))),
        };
        let seat = Seat::new(Ledger::new(who.clone(), "hosted"), run);
        let player = Player { seat, habit, last_move: host.last_move(), open_until: None };
        players.push(Client::new(who, tab, player));
    }
    Ok((host, players))
}

enum Habit {
    Thinks(Box<Thinking>),
    /// Answers with this much of the clock left.
    Spares(Duration),
}

pub struct Player {
    seat: Seat,
    habit: Habit,
    last_move: LastMove,
    /// The earliest that the clock on show can run out.
    open_until: Option<Instant>,
}

impl Player {
    /// Counted from the earliest that the scene can have been made, since it may have come slowly.
    fn earliest_close(&self, scene: &Scene, heard: Heard) -> Option<Instant> {
        let made_after = match self.last_move.get() {
            Some((step, moved_at)) if step < scene.step => moved_at.max(heard.opened_at),
            _ => heard.opened_at,
        };
        let ms_left = u64::try_from(scene.clock?.ms_left).unwrap_or(0);
        Some(made_after + Duration::from_millis(ms_left))
    }
}

impl Participant for Player {
    fn see(&mut self, message: ServerMessage, heard: Heard, run: &Run) {
        match &message {
            ServerMessage::Show(view) => self.open_until = self.earliest_close(&view.scene, heard),
            ServerMessage::Scene(scene) => {
                self.open_until = self.earliest_close(scene, heard);
                if open_turn(scene).is_some() {
                    run.note_new_question(&self.seat.ledger.who);
                }
            }
            _ => {}
        }
        self.seat.see(message, heard, run);
    }

    fn next_request(&mut self, _run: &Run) -> Option<Request> {
        let (scene, _) = self.seat.shown.as_ref()?;
        let turn = open_turn(scene).filter(|turn| !self.seat.ledger.has(*turn))?;
        match &mut self.habit {
            Habit::Thinks(thinking) => {
                thinking.is_over(LONGEST_THINKING_MS).then(|| self.seat.type_answer(turn))
            }
            Habit::Spares(spare) => {
                let open_until = self.open_until?;
                let is_due = Instant::now() + *spare >= open_until;
                is_due.then(|| self.seat.type_answer(turn).racing(open_until))
            }
        }
    }

    fn acknowledged(&mut self, given: Given, run: &Run) {
        self.seat.ledger.add(given, &mut run.report());
    }
}

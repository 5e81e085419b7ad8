//! A self-paced quiz, whose pupils work through it from the first fault to the last.

use std::{
    sync::Arc,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use anyhow::Result;
use futures::future::{join_all, try_join_all};
use protocol::{quiz::MAX_QUESTIONS, room::ServerMessage};
use serde_json::json;

use super::{
    client::{Client, Heard, Participant, Request, Tab},
    host::Host,
    ledger::{Given, Ledger},
    run::Run,
    seat::Seat,
    thinking::{LONGEST_THINKING_MS, Thinking},
};
use crate::browser::{Browser, Site};

/// It has as many questions as a quiz may.
pub const PACK: &str = "crash-homework";
const PUPILS: usize = 4;
/// About as many as a pupil gets through, if the quiz is long enough for that.
const QUESTIONS_FOR_EACH_FAULT: usize = 3;
const OPEN_FOR: Duration = Duration::from_secs(7 * 24 * 60 * 60);

pub struct Homework {
    teacher: Host,
    pupils: Vec<Client<Pupil>>,
}

impl Homework {
    pub async fn set(site: &Arc<Site>, faults: u32, run: &Run) -> Result<Self> {
        // One before each fault, and one after the last.
        let stretches = faults as usize + 1;
        let count = (stretches * QUESTIONS_FOR_EACH_FAULT).min(MAX_QUESTIONS);
        let closes_at = (SystemTime::now() + OPEN_FOR).duration_since(UNIX_EPOCH)?.as_secs() * 1000;
        let choice = json!({"pack": PACK, "count": count, "typed": true, "closes_at": closes_at});
        let teacher = Host::open_room(site, choice, run).await?;
        let mut pupils = Vec::new();
        for number in 0..PUPILS {
            let name = format!("Pupil {number}");
            let tab = Tab::join(Browser::new(site), &teacher.game, &name).await?;
            let seat = Seat::new(Ledger::new(name.clone(), "homework"), run);
            let pupil = Pupil { seat, thinking: Thinking::new(run.generator()), stretches };
            pupils.push(Client::new(name, tab, pupil));
        }
        Ok(Self { teacher, pupils })
    }

    pub async fn play(&mut self, run: &Run) -> Vec<Result<()>> {
        join_all(self.pupils.iter_mut().map(|pupil| pupil.play(run))).await
    }

    /// Looks at the papers twice, since they have no scores until the quiz has ended.
    pub async fn audit(&mut self, run: &Run) -> Result<()> {
        self.audit_papers(run).await?;
        self.teacher.finish_quiz(run).await?;
        self.audit_papers(run).await
    }

    async fn audit_papers(&mut self, run: &Run) -> Result<()> {
        try_join_all(self.pupils.iter_mut().map(|pupil| pupil.audit(run))).await.map(drop)
    }
}

struct Pupil {
    seat: Seat,
    thinking: Thinking,
    stretches: usize,
}

impl Participant for Pupil {
    fn see(&mut self, message: ServerMessage, heard: Heard, run: &Run) {
        self.seat.see(message, heard, run);
    }

    fn next_request(&mut self, run: &Run) -> Option<Request> {
        let (_, paper) = self.seat.shown.as_ref()?;
        // Paced by the faults and not by the clock, so that the questions last on any machine.
        let share = paper.order.len() * (run.faults_so_far() + 1) / self.stretches;
        if self.seat.ledger.answered() >= share || !self.thinking.is_over(LONGEST_THINKING_MS) {
            return None;
        }
        let turn = paper.order.iter().copied().find(|turn| !self.seat.ledger.has(*turn))?;
        Some(self.seat.type_answer(turn))
    }

    fn acknowledged(&mut self, given: Given, run: &Run) {
        self.seat.ledger.add(given, &mut run.report());
    }
}

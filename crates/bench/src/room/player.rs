//! One player, who acts on the party's cues and notes what the server says.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::{Result, bail};
use protocol::question::Answer;
use tokio::time::sleep_until;

use super::{
    Plan,
    connection::Connection,
    cues::{Cue, Cues},
    messages::{Ask, Heard, Question, Revealed, Stage, View, You},
    record::{Fate, Play, Record},
};

/// Nearly always wrong, which is the judge's longest way.
const GUESSES: [&str; 7] =
    ["Oxygen", "Isaac Newton", "photosynthesis", "42", "the Moon", "Marie Curie", "carbon dioxyde"];

pub struct Player {
    plan: Arc<Plan>,
    cues: Arc<Cues>,
    connection: Connection,
    /// From 0, who creates a quick room.
    number: u32,
    /// From the cue to this player's answer.
    delay: Duration,
    /// When to answer, and which turn.
    due: Option<(Instant, u32)>,
    last_request: u32,
    /// Requests without a reply, to send again after reconnecting.
    pending: Vec<(u32, Ask)>,
    /// How many choices the latest question has.
    choices: usize,
    you: You,
    is_done: bool,
    record: Record,
}

impl Player {
    pub async fn arrive(
        plan: &Arc<Plan>,
        cues: &Arc<Cues>,
        game: Option<&str>,
        room: u32,
        number: u32,
    ) -> Result<Self> {
        let (site, began) = (plan.site(room, number), Instant::now());
        let connection = Connection::enter(site, plan, game, &format!("Player {number}")).await?;
        let record = Record {
            joining: began.elapsed(),
            plays: vec![Play::default(); usize::from(plan.round.questions)],
            bytes: connection.bytes,
            ..Record::default()
        };
        Ok(Self {
            plan: Arc::clone(plan),
            cues: Arc::clone(cues),
            connection,
            number,
            delay: plan.answer_delay(room, number),
            due: None,
            last_request: 0,
            pending: Vec::new(),
            choices: 0,
            you: You::default(),
            is_done: false,
            record,
        })
    }

    pub fn game(&self) -> &str {
        &self.connection.game
    }

    pub async fn run(mut self) -> Result<Record> {
        let mut cues = self.cues.follow();
        let starts = self.number == 0 && !self.plan.is_hosted();
        loop {
            let (due_at, due_turn) = self.due.unwrap_or_else(|| (Instant::now(), 0));
            tokio::select! {
                heard = self.connection.hear() => match heard? {
                    Some(heard) => self.take(heard).await?,
                    None => self.reconnect().await?,
                },
                _ = sleep_until(due_at.into()), if self.due.is_some() => {
                    self.due = None;
                    self.answer(due_turn).await?;
                }
                _ = cues.changed() => {
                    let cue = *cues.borrow_and_update();
                    match cue {
                        Cue::Start if starts => self.ask(Ask::Start).await?,
                        Cue::Answer(turn) if self.delay.is_zero() => self.answer(turn).await?,
                        Cue::Answer(turn) => self.due = Some((Instant::now() + self.delay, turn)),
                        Cue::Leave => break,
                        Cue::Wait | Cue::Start | Cue::Done => {}
                    }
                }
            }
        }
        self.connection.leave(self.last_request + 1, &Ask::Leave).await?;
        Ok(self.record)
    }

    /// `None` for a turn of a later round.
    fn play(&mut self, turn: u32) -> Option<&mut Play> {
        self.record.plays.get_mut((turn as usize).checked_sub(1)?)
    }

    /// The same each time for one player and turn, and spread evenly over the room.
    fn pick(&self, turn: u32, among: usize) -> usize {
        (self.number + turn) as usize % among.max(1)
    }

    async fn ask(&mut self, ask: Ask) -> Result<()> {
        self.last_request += 1;
        self.connection.say(self.last_request, &ask).await?;
        self.pending.push((self.last_request, ask));
        Ok(())
    }

    async fn answer(&mut self, turn: u32) -> Result<()> {
        let answer = match self.choices {
            0 => Answer::Text(GUESSES[self.pick(turn, GUESSES.len())].to_owned()),
            choices => Answer::Choice(self.pick(turn, choices)),
        };
        if let Some(play) = self.play(turn) {
            play.sent.get_or_insert_with(Instant::now);
        }
        self.ask(Ask::Answer { turn, answer }).await
    }

    async fn reconnect(&mut self) -> Result<()> {
        self.record.reconnects += 1;
        let view = self.connection.reconnect().await?;
        for (request, ask) in &self.pending {
            self.connection.say(*request, ask).await?;
        }
        self.see_view(*view).await
    }

    async fn take(&mut self, heard: Heard) -> Result<()> {
        match heard {
            Heard::View(view) => self.see_view(*view).await?,
            Heard::Stage(stage) => self.see_stage(stage).await?,
            Heard::You(you) => self.you = you,
            Heard::Said => self.record.chat_received += 1,
            Heard::Reply { request, refusal } => self.settle(request, refusal)?,
        }
        Ok(())
    }

    fn settle(&mut self, request: u32, refusal: Option<String>) -> Result<()> {
        let Some(at) = self.pending.iter().position(|(number, _)| *number == request) else {
            return Ok(());
        };
        let (_, ask) = self.pending.remove(at);
        match (ask, refusal) {
            (Ask::Start, Some(code)) => bail!("the room did not start: {code}"),
            (_, Some(_)) => self.record.refused += 1,
            (Ask::Answer { turn, .. }, None) => {
                if let Some(play) = self.play(turn) {
                    play.acknowledged.get_or_insert_with(Instant::now);
                }
            }
            (Ask::Chat, None) => self.record.chat_acknowledged += 1,
            (Ask::Start | Ask::Leave | Ask::Next { .. } | Ask::Close, None) => {}
        }
        Ok(())
    }

    async fn see_view(&mut self, view: View) -> Result<()> {
        self.you = view.you;
        let open = view.stage.phase.question.as_ref().map(|question| question.turn);
        if let Some(turn) = open
            && self.you.answer.as_ref().is_none_or(|answer| answer.turn != turn)
            && let Some(play) = self.play(turn)
            && play.acknowledged.is_some()
        {
            play.fate = Fate::Missing;
            // Or the room would wait for its deadline.
            self.answer(turn).await?;
        }
        self.see_stage(view.stage).await
    }

    async fn see_stage(&mut self, Stage { phase, .. }: Stage) -> Result<()> {
        if let Some(question) = phase.question {
            self.see_question(&question);
        } else if let Some(revealed) = phase.reveal {
            let is_news = self.see_reveal(&revealed);
            if is_news && self.plan.chat {
                self.ask(Ask::Chat).await?;
            }
        } else if phase.results.is_some() {
            self.finish(Some(self.you.row.score));
        }
        Ok(())
    }

    fn see_question(&mut self, question: &Question) {
        self.choices = question.choices.len();
        let Some(play) = self.play(question.turn) else {
            // The next round has begun, so any results have gone by.
            self.finish(None);
            return;
        };
        if play.received.is_none() {
            play.received = Some(Instant::now());
            self.cues.has_question(question.turn);
        }
    }

    /// Returns whether this is the first word on the answer's fate.
    fn see_reveal(&mut self, Revealed { question, reveal }: &Revealed) -> bool {
        let turn = question.turn;
        // Other spreads leave out rare answers, or count one answer several times.
        let is_plain = question.pick == "one" && !question.choices.is_empty();
        let chosen = reveal.spread.get(self.pick(turn, question.choices.len()));
        let is_right = is_plain && chosen.is_some_and(|share| share.right);
        let own = self.you.answer.as_ref().filter(|answer| answer.turn == turn);
        let fate = match own.and_then(|answer| answer.points) {
            Some(points) if points > 0 || !is_right => Fate::Scored(points),
            _ => Fate::Missing,
        };
        let Some(play) = self.play(turn).filter(|play| play.fate == Fate::Unseen) else {
            return false;
        };
        play.fate = fate;
        play.counted = is_plain.then(|| reveal.spread.iter().map(|share| share.count).sum());
        true
    }

    fn finish(&mut self, score: Option<u32>) {
        if !std::mem::replace(&mut self.is_done, true) {
            (self.record.final_score, self.record.bytes) = (score, self.connection.bytes);
            self.cues.has_results();
        }
    }
}

//! One pupil, who answers every question and then waits for the marks.

use std::{sync::Arc, time::Duration};

use anyhow::Result;
use indicatif::ProgressBar;
use serde::{Deserialize, de::IgnoredAny};
use serde_json::{Value, json};
use tokio::{
    sync::Barrier,
    time::{Instant, sleep, sleep_until},
};

use super::{
    device::Device,
    teacher::{ANSWER, MARKED_GUESS, MARKED_TURN},
};
use crate::{
    browser::{Browser, PATIENCE, Site},
    cli::Homework,
    wire::{extract, player_path},
};

/// Within the limit of 5 actions a second.
const PACE: Duration = Duration::from_millis(220);
/// So many get nothing right, and give the guess that the teacher will accept.
const STRUGGLING: u32 = 10;
const MISTAKES: [&str; 7] = ["Candle", "Torch", "Beacon", "Firefly", "Bonfire", "Moon", "Match"];

#[derive(Deserialize)]
struct Paper {
    score: i64,
    #[serde(default)]
    order: Vec<u32>,
    lines: Vec<Line>,
}

#[derive(Deserialize)]
struct Line {
    turn: u32,
    answer: Value,
    result: Option<IgnoredAny>,
}

pub struct Given {
    turn: u32,
    pub took: Duration,
    /// All that was received since the reply before.
    pub bytes: usize,
}

pub struct Record {
    /// In the order in which they were given.
    pub acknowledged: Vec<Given>,
    pub refused: usize,
    pub lost: usize,
    pub mark_bytes: usize,
    pub mark_changed_score: bool,
}

pub struct Pupil {
    device: Device,
    number: u32,
    /// Pupils don't answer in step, so their first answers are spread over one pause.
    delay: Duration,
    acknowledged: Vec<Given>,
    refused: usize,
}

impl Pupil {
    pub async fn join(
        site: &Arc<Site>,
        options: &Homework,
        game: &str,
        number: u32,
    ) -> Result<Self> {
        let mut browser = Browser::new(site);
        let body = json!({"game": game, "name": format!("Pupil {number}")});
        browser.post::<IgnoredAny>("/api/rooms/join", &body).await?;
        let device = Device::open(&browser, &player_path(game, !options.whole)).await?;
        let delay = PACE * number / options.pupils;
        Ok(Self { device, number, delay, acknowledged: Vec::new(), refused: 0 })
    }

    /// Meets the others and the teacher at `bell` five times; see `Teacher::run`.
    pub async fn run(mut self, bell: Arc<Barrier>, bar: ProgressBar) -> Result<Record> {
        self.device.listen_during(bell.wait()).await?;
        // News of the last arrivals must not count towards the first answers.
        self.device.listen_until_quiet().await?;
        self.answer_all(&bar).await?;
        self.device.listen_during(bell.wait()).await?;

        self.device.listen_during(bell.wait()).await?;
        let ended = self.results().await?;
        let bytes = self.device.bytes;
        let lost = self.acknowledged.iter().filter(|given| !self.is_marked(&ended, given)).count();
        self.device.listen_during(bell.wait()).await?;

        self.device.listen_during(bell.wait()).await?;
        self.device.listen_until_quiet().await?;
        Ok(Record {
            mark_bytes: self.device.bytes - bytes,
            mark_changed_score: self.paper()?.score != ended.score,
            lost,
            refused: self.refused,
            acknowledged: self.acknowledged,
        })
    }

    fn paper(&self) -> Result<Paper> {
        extract(&self.device.paper)
    }

    /// A busy server may be quiet for a while before it sends them.
    async fn results(&mut self) -> Result<Paper> {
        let give_up = Instant::now() + PATIENCE;
        loop {
            self.device.listen_until_quiet().await?;
            let paper = self.paper()?;
            if paper.lines.iter().all(|line| line.result.is_some()) || Instant::now() > give_up {
                return Ok(paper);
            }
        }
    }

    /// Those who do not struggle get two in three right.
    fn guess(&self, turn: u32) -> &'static str {
        let (is_struggling, luck) = (self.number < STRUGGLING, (self.number + turn) as usize);
        if is_struggling && turn == MARKED_TURN {
            MARKED_GUESS
        } else if is_struggling || luck.is_multiple_of(3) {
            MISTAKES[luck % MISTAKES.len()]
        } else {
            ANSWER
        }
    }

    async fn answer_all(&mut self, bar: &ProgressBar) -> Result<()> {
        self.device.listen_during(sleep(self.delay)).await?;
        let (order, mut counted) = (self.paper()?.order, self.device.bytes);
        for turn in order {
            let answer = json!({"text": self.guess(turn)});
            let request = json!({"type": "answer", "turn": turn, "answer": answer});
            let sent = Instant::now();
            let refusal = self.device.ask(request).await?;
            let given = Given { turn, took: sent.elapsed(), bytes: self.device.bytes - counted };
            counted = self.device.bytes;
            match refusal {
                None => self.acknowledged.push(given),
                Some(_) => self.refused += 1,
            }
            bar.inc(1);
            self.device.listen_during(sleep_until(sent + PACE)).await?;
        }
        Ok(())
    }

    fn is_marked(&self, paper: &Paper, given: &Given) -> bool {
        paper.lines.iter().any(|line| {
            line.turn == given.turn
                && line.answer["text"].as_str() == Some(self.guess(given.turn))
                && line.result.is_some()
        })
    }
}

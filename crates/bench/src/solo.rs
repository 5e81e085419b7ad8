//! Solo players who guess as often as the server lets a person.

use std::{sync::Arc, time::Duration};

use anyhow::{Context, Result};
use futures::{StreamExt, TryStreamExt, future::try_join_all, stream};
use indicatif::ProgressBar;
use serde::{Deserialize, Serialize, de::IgnoredAny};
use serde_json::json;
use tokio::time::{Instant, sleep_until};

use crate::{
    browser::{Browser, Site, random, request_id},
    cli::Solo,
    figures::{Rows, Spread},
    progress,
};

/// A player may act five times a second.
const ACTION_MS: u32 = 200;
/// The server's clock is not ours.
const MARGIN_MS: u32 = 20;
/// Wrong ones take the judge's longest way, and every third deals a new question.
const GUESSES: [&str; 3] = ["Quillwort", "The Treaty of Tarn", "Marsh marigold"];

#[derive(Serialize)]
pub struct Report {
    pub players: u32,
    pub seconds: f64,
    pub acknowledged: usize,
    /// Games that do not stand where their last acknowledged guess left them.
    pub lost: usize,
    pub refused: usize,
    pub guesses_per_second: f64,
    /// What this many players could send to a server that took no time.
    pub ceiling_per_second: f64,
    pub start_ms: Spread,
    pub ack_ms: Spread,
}

impl Report {
    pub fn rows(&self) -> Rows {
        vec![
            ("Players", self.players.to_string()),
            ("Acknowledged", self.acknowledged.to_string()),
            ("Lost", self.lost.to_string()),
            ("Refused", self.refused.to_string()),
            ("Guesses a second", format!("{:.0}", self.guesses_per_second)),
            ("Most that these players could send", format!("{:.0}", self.ceiling_per_second)),
            ("Starting a game", self.start_ms.to_string()),
            ("Acknowledgement", self.ack_ms.to_string()),
        ]
    }
}

#[derive(Deserialize, PartialEq)]
struct Game {
    score: u32,
    question: Option<Question>,
}

#[derive(Deserialize, PartialEq)]
struct Question {
    id: i64,
    attempts_left: usize,
}

struct Player {
    browser: Browser,
    game: Game,
    replied_at: Instant,
    starting: Duration,
    acknowledgements: Vec<Duration>,
    refused: usize,
}

impl Player {
    async fn start(site: &Arc<Site>) -> Result<Self> {
        let (mut browser, began) = (Browser::new(site), Instant::now());
        let body = json!({"name": format!("Bench {:x}", random())});
        let game: Game = browser.post("/api/solo/start", &body).await?;
        Ok(Self {
            browser,
            game,
            replied_at: Instant::now(),
            starting: began.elapsed(),
            acknowledgements: Vec::new(),
            refused: 0,
        })
    }

    async fn guess(&mut self) -> Result<()> {
        let question = self.game.question.as_ref().context("a game ended before the run did")?;
        let body = json!({
            "question": question.id,
            "guess": GUESSES[question.attempts_left % GUESSES.len()],
            "request": request_id(),
        });
        let sent = Instant::now();
        match self.browser.try_post::<Game>("/api/solo/answer", &body).await? {
            Ok(game) => {
                self.game = game;
                self.acknowledgements.push(sent.elapsed());
            }
            Err(_) => self.refused += 1,
        }
        self.replied_at = Instant::now();
        Ok(())
    }

    /// Returns whether the game was as last acknowledged. An abandoned game is on no leaderboard.
    async fn abandon(&mut self) -> Result<bool> {
        let stored: Game = self.browser.get("/api/solo/game").await?;
        self.browser.post::<IgnoredAny>("/api/solo/abandon", &json!({})).await?;
        Ok(stored == self.game)
    }
}

/// One request at a time, as a client of pgbench makes them.
async fn take_turns(
    players: &mut [Player],
    pause: Duration,
    end: Instant,
    bar: &ProgressBar,
) -> Result<()> {
    loop {
        for player in players.iter_mut() {
            let ready = (player.replied_at + pause).min(end);
            if ready > Instant::now() {
                sleep_until(ready).await;
            }
            if Instant::now() >= end {
                return Ok(());
            }
            player.guess().await?;
            bar.set_position(bar.elapsed().as_secs());
        }
    }
}

pub async fn run(options: &Solo) -> Result<Report> {
    let site = Site::new(&options.target, 0)?;
    let concurrency = usize::from(options.target.concurrency);
    let pause = Duration::from_millis(
        u64::from(options.min_answer_ms.max(ACTION_MS)) + u64::from(MARGIN_MS),
    );

    let bar = progress::step("Games to start", u64::from(options.players));
    let mut players: Vec<Player> = stream::iter(0..options.players)
        .map(|_| Player::start(&site))
        .buffer_unordered(concurrency)
        .inspect(|_| bar.inc(1))
        .try_collect()
        .await?;
    drop(bar);

    let bar = progress::step("Seconds of guessing", u64::from(options.seconds));
    let began = Instant::now();
    let end = began + Duration::from_secs(u64::from(options.seconds));
    let share = players.len().div_ceil(concurrency);
    try_join_all(players.chunks_mut(share).map(|some| take_turns(some, pause, end, &bar))).await?;
    let seconds = began.elapsed().as_secs_f64();
    drop(bar);

    let kept = try_join_all(players.iter_mut().map(Player::abandon)).await?;
    let acknowledged: usize = players.iter().map(|player| player.acknowledgements.len()).sum();
    Ok(Report {
        players: options.players,
        seconds,
        acknowledged,
        lost: kept.iter().filter(|kept| !**kept).count(),
        refused: players.iter().map(|player| player.refused).sum(),
        guesses_per_second: acknowledged as f64 / seconds,
        ceiling_per_second: f64::from(options.players) / pause.as_secs_f64(),
        start_ms: Spread::of(players.iter().map(|player| player.starting)),
        ack_ms: Spread::of(players.iter().flat_map(|player| &player.acknowledgements).copied()),
    })
}

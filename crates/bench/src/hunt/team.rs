//! A team of one, with the hunt's page open.

use std::{sync::Arc, time::Duration};

use anyhow::{Context, Result};
use futures::StreamExt;
use indicatif::ProgressBar;
use serde::{Deserialize, de::IgnoredAny};
use serde_json::json;
use tokio::time::{Instant, timeout_at};

use super::{page::Page, setup::ANSWER};
use crate::{
    browser::{Browser, PATIENCE, Site, Socket, random, request_id},
    cli::Hunt,
};

/// The hunt in full, for the audit.
#[derive(Deserialize)]
struct Whole {
    puzzles: Vec<Puzzle>,
}

#[derive(Deserialize)]
struct Puzzle {
    number: u32,
    solved: bool,
    guesses: Vec<Listed>,
}

#[derive(Deserialize)]
struct Listed {
    text: String,
}

#[derive(Deserialize)]
struct Judged {
    solved: bool,
    #[serde(default)]
    tag: String,
    #[serde(default)]
    text_tag: String,
}

pub struct Refresh {
    pub took: Duration,
    pub bytes: usize,
}

pub struct Guess {
    puzzle: u32,
    text: String,
    pub solved: bool,
    pub took: Duration,
}

pub struct Team {
    browser: Browser,
    nudges: Socket,
    hunt: i64,
    page: Page,
    pub joining: Duration,
    pub acknowledged: Vec<Guess>,
    pub refused: usize,
    pub first_page_bytes: usize,
    pub refreshes: Vec<Refresh>,
}

impl Team {
    pub async fn enter(site: &Arc<Site>, hunt: i64) -> Result<Self> {
        let (mut browser, began) = (Browser::new(site), Instant::now());
        let body = json!({"hunt": hunt, "team": format!("Bench {:x}", random()), "name": "Jo"});
        browser.post::<IgnoredAny>("/api/hunt/team", &body).await?;
        let mut nudges = browser.open(&format!("/ws/hunt?hunt={hunt}")).await?;
        // The nudge that greets every socket.
        timeout_at(began + PATIENCE, nudges.next()).await.context("no nudge came")?;
        let mut page = Page::default();
        let first_page_bytes = page.refresh(&mut browser, hunt).await?;
        Ok(Self {
            browser,
            nudges,
            hunt,
            page,
            joining: began.elapsed(),
            acknowledged: Vec::new(),
            refused: 0,
            first_page_bytes,
            refreshes: Vec::new(),
        })
    }

    pub async fn see_the_start(&mut self) -> Result<()> {
        timeout_at(Instant::now() + PATIENCE, self.nudges.next()).await.context("no nudge came")?;
        self.first_page_bytes = self.page.refresh(&mut self.browser, self.hunt).await?;
        Ok(())
    }

    /// In the driver's own hunt, every second guess is right.
    pub async fn play(
        &mut self,
        options: &Hunt,
        first: Instant,
        pause: Duration,
        bar: &ProgressBar,
    ) -> Result<()> {
        for number in 0..options.guesses {
            self.follow_until(first + pause * number).await?;
            let knows = options.token.is_some() && !number.is_multiple_of(2);
            self.guess(if knows { ANSWER.to_owned() } else { format!("Candle {number}") }).await?;
            bar.inc(1);
        }
        Ok(())
    }

    async fn follow_until(&mut self, due: Instant) -> Result<()> {
        while let Ok(frame) = timeout_at(due, self.nudges.next()).await {
            if frame.context("the server closed a team's socket")??.is_text() {
                self.refresh().await?;
            }
        }
        Ok(())
    }

    async fn refresh(&mut self) -> Result<()> {
        let began = Instant::now();
        let bytes = self.page.refresh(&mut self.browser, self.hunt).await?;
        self.refreshes.push(Refresh { took: began.elapsed(), bytes });
        Ok(())
    }

    /// The first open puzzle that is not known to be solved.
    fn next_puzzle(&self) -> Option<u32> {
        let solved = |number: u32| {
            self.acknowledged.iter().any(|guess| guess.solved && guess.puzzle == number)
        };
        self.page.numbers().find(|number| !solved(*number))
    }

    async fn guess(&mut self, text: String) -> Result<()> {
        // The nudge for a solve may still be on its way.
        if self.next_puzzle().is_none() {
            self.refresh().await?;
        }
        let puzzle = self.next_puzzle().context("the hunt has no open puzzle")?;
        self.page.show(&mut self.browser, self.hunt, puzzle).await?;
        let body = json!({
            "hunt": self.hunt,
            "puzzle": puzzle,
            "guess": text,
            "request": request_id(),
            "brief": true,
        });
        let sent = Instant::now();
        match self.browser.try_post::<Judged>("/api/hunt/answer", &body).await? {
            Ok(Judged { solved, tag, text_tag }) => {
                self.page.retag(puzzle, tag, &text_tag);
                self.acknowledged.push(Guess { puzzle, text, solved, took: sent.elapsed() });
            }
            Err(_) => self.refused += 1,
        }
        Ok(())
    }

    pub async fn count_lost(&mut self) -> Result<usize> {
        let path = format!("/api/hunt?hunt={}", self.hunt);
        let whole: Whole = self.browser.get(&path).await?;
        let is_kept = |guess: &Guess| {
            whole.puzzles.iter().any(|puzzle| {
                puzzle.number == guess.puzzle
                    && (puzzle.solved || !guess.solved)
                    && puzzle.guesses.iter().any(|listed| listed.text == guess.text)
            })
        };
        Ok(self.acknowledged.iter().filter(|guess| !is_kept(guess)).count())
    }
}

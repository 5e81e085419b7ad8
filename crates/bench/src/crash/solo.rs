//! A solo player, who plays one game after another.

use std::sync::Arc;

use anyhow::{Context, Result};
use protocol::{
    Verdict,
    solo::{ATTEMPTS, GameView, POINTS, QuestionId, TurnView},
};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use super::{
    ANSWER, PACK, resend,
    run::{Period, Run},
};
use crate::browser::{Browser, Site, request_id};

pub struct Player {
    browser: Browser,
    name: String,
    random: ChaCha8Rng,
    game: GameView,
    /// This game's acknowledged guesses, and what they earned.
    guesses: Vec<String>,
    earned: i64,
}

fn label(question: QuestionId, guess: &str) -> String {
    format!("\"{guess}\" to question {}", question.0)
}

async fn start(browser: &mut Browser, name: &str, run: &Run) -> Result<GameView> {
    resend::post(browser, "/api/solo/start", &json!({"name": name, "pack": PACK}), run).await
}

impl Player {
    pub async fn enter(site: &Arc<Site>, number: usize, run: &Run) -> Result<Self> {
        let (mut browser, name) = (Browser::new(site), format!("Soloist {number}"));
        let game = start(&mut browser, &name, run).await?;
        Ok(Self { browser, name, random: run.generator(), game, guesses: Vec::new(), earned: 0 })
    }

    pub async fn play(&mut self, run: &Run) -> Result<()> {
        while run.period() != Period::Over {
            // Only the latest game can be reviewed.
            if self.game.state.is_over() {
                self.audit(run).await?;
                self.game = start(&mut self.browser, &self.name, run).await?;
                (self.guesses, self.earned) = (Vec::new(), 0);
            }
            self.play_question(run).await?;
        }
        Ok(())
    }

    /// Always to its close, since the review has only closed questions.
    async fn play_question(&mut self, run: &Run) -> Result<()> {
        let question = self.game.question.as_ref().context("a solo game has no question")?.id;
        let misses: u8 = self.random.random_range(0..=ATTEMPTS);
        for attempt in 0..ATTEMPTS.min(misses + 1) {
            let guess =
                if attempt < misses { format!("Moss {attempt}") } else { ANSWER.to_owned() };
            run.pause().await;
            let body = json!({"question": question, "guess": guess, "request": request_id()});
            self.game = resend::post(&mut self.browser, "/api/solo/answer", &body, run).await?;
            self.guesses.push(label(question, &guess));
            if self.game.verdict == Some(Verdict::Correct) {
                self.earned += i64::from(POINTS);
            }
            run.report().acknowledge("solo");
        }
        Ok(())
    }

    pub async fn audit(&mut self, run: &Run) -> Result<()> {
        let game: GameView = resend::get(&mut self.browser, "/api/solo/game").await?;
        let turns: Vec<TurnView> = resend::get(&mut self.browser, "/api/solo/review").await?;
        let mut stored = Vec::new();
        for turn in &turns {
            stored.extend(turn.guesses.iter().map(|guess| label(turn.id, &guess.text)));
        }
        run.report().compare_answers(&self.name, &self.guesses, &stored);
        run.report().compare_score(&self.name, self.earned, i64::from(game.score));
        Ok(())
    }
}

//! A hunt team of two, who guess at the same moment.

use std::sync::Arc;

use anyhow::{Context, Result};
use futures::future::join_all;
use protocol::hunt::{GuessResult, HuntView, PuzzleView, TeamView};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use super::{
    ANSWER, resend,
    run::{Period, Run},
};
use crate::{
    browser::{Browser, Site, request_id},
    hunt::setup,
};

/// Two misses each round and the answer stay within the 30 guesses that a puzzle lists.
const MOST_ROUNDS: u32 = 14;
const MOST_PUZZLES: u32 = 500;

#[derive(Clone, Copy)]
pub struct Hunt {
    id: i64,
    puzzles: u32,
}

/// A hunt without cooldowns, long enough to outlast the faults.
pub async fn create(organiser: &mut Browser, faults: u32) -> Result<Hunt> {
    let puzzles = (faults / 2 + 10).min(MOST_PUZZLES);
    let id = setup::create(organiser, puzzles).await?;
    let configure = json!({"hunt": {"configure": {"title": "Crash", "attempts": 1000}}});
    setup::act(organiser, id, configure).await?;
    setup::start(organiser, id).await?;
    Ok(Hunt { id, puzzles })
}

pub struct Team {
    hunt: Hunt,
    name: String,
    members: [Browser; 2],
    random: ChaCha8Rng,
    /// Its acknowledged guesses, and what they earned.
    guesses: Vec<String>,
    earned: i64,
}

fn label(puzzle: u32, guess: &str) -> String {
    format!("\"{guess}\" to puzzle {puzzle}")
}

async fn guess(
    member: &mut Browser,
    hunt: i64,
    puzzle: u32,
    text: &str,
    run: &Run,
) -> Result<PuzzleView> {
    let body = json!({"hunt": hunt, "puzzle": puzzle, "guess": text, "request": request_id()});
    resend::post(member, "/api/hunt/answer", &body, run).await
}

impl Team {
    pub async fn enter(site: &Arc<Site>, hunt: Hunt, number: usize, run: &Run) -> Result<Self> {
        let (mut first, mut second) = (Browser::new(site), Browser::new(site));
        let name = format!("Team {number}");
        let founding = json!({"hunt": hunt.id, "team": name, "name": "First"});
        let team: TeamView = first.post("/api/hunt/team", &founding).await?;
        let joining = json!({"hunt": hunt.id, "code": team.code, "name": "Second"});
        second.post::<TeamView>("/api/hunt/join", &joining).await?;
        let (members, random) = ([first, second], run.generator());
        Ok(Self { hunt, name, members, random, guesses: Vec::new(), earned: 0 })
    }

    pub async fn play(&mut self, run: &Run) -> Result<()> {
        for puzzle in 1..=self.hunt.puzzles {
            for round in 0..self.random.random_range(4..=MOST_ROUNDS) {
                if run.period() == Period::Over {
                    return Ok(());
                }
                self.submit(puzzle, &[format!("Moss {round}"), format!("Fern {round}")], run)
                    .await?;
            }
            self.submit(puzzle, &[ANSWER.to_owned()], run).await?;
        }
        Ok(())
    }

    /// Sends each text from another member, all at once.
    async fn submit(&mut self, puzzle: u32, texts: &[String], run: &Run) -> Result<()> {
        run.pause().await;
        let hunt = self.hunt.id;
        let guessing = self.members.iter_mut().zip(texts);
        let replies =
            join_all(guessing.map(|(member, text)| guess(member, hunt, puzzle, text, run))).await;
        for (text, reply) in texts.iter().zip(replies) {
            let view = reply?;
            self.guesses.push(label(puzzle, text));
            if view.verdict == Some(GuessResult::Correct) {
                self.earned += i64::from(view.xp);
            }
            run.report().acknowledge("hunt");
        }
        Ok(())
    }

    pub async fn audit(&mut self, run: &Run) -> Result<()> {
        let path = format!("/api/hunt?hunt={}", self.hunt.id);
        let hunt: HuntView = resend::get(&mut self.members[0], &path).await?;
        let mut stored = Vec::new();
        for puzzle in &hunt.puzzles {
            stored.extend(puzzle.guesses.iter().map(|line| label(puzzle.number, &line.text)));
        }
        run.report().compare_answers(&self.name, &self.guesses, &stored);
        let team = hunt.team.with_context(|| format!("{} is gone", self.name))?;
        run.report().compare_score(&self.name, self.earned, team.xp);
        Ok(())
    }
}

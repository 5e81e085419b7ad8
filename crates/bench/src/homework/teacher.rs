//! The host, who sets the homework, ends it and makes one mark.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use anyhow::{Result, bail};
use serde::{Deserialize, de::IgnoredAny};
use serde_json::{Value, json};
use tokio::sync::Barrier;

use super::device::Device;
use crate::{
    browser::Browser,
    wire::{Entered, host_path},
};

/// It is right for every question.
pub const ANSWER: &str = "Lantern";
/// Wrong, until the teacher accepts it for one question.
pub const MARKED_GUESS: &str = "Gaslight";
pub const MARKED_TURN: u32 = 1;
const TIME_ALLOWED: Duration = Duration::from_secs(3600);

#[derive(Deserialize)]
struct Imported {
    saved: Saved,
}

#[derive(Deserialize)]
struct Saved {
    slug: String,
}

/// Returns the new pack's slug.
pub async fn import_pack(organiser: &mut Browser, questions: u16) -> Result<String> {
    let options = json!({"save": true, "title": "Bench"});
    let rows: Vec<String> = (1..=questions)
        .map(|number| format!("What did the watchman carry down street {number}?,{ANSWER}"))
        .collect();
    let body = format!("{options}\nQuestion,Answer\n{}\n", rows.join("\n"));
    Ok(organiser.put::<Imported>("/api/organiser/import", body).await?.saved.slug)
}

pub async fn delete_pack(organiser: &mut Browser, slug: &str) -> Result<()> {
    organiser.post::<IgnoredAny>("/api/organiser/pack/delete", &json!({"slug": slug})).await?;
    Ok(())
}

pub struct Teacher {
    device: Device,
}

impl Teacher {
    /// Opens a self-paced quiz for a class, and returns its Game ID too.
    pub async fn set_homework(
        organiser: &mut Browser,
        pack: &str,
        questions: u16,
    ) -> Result<(Self, String)> {
        let closes_at = (SystemTime::now() + TIME_ALLOWED).duration_since(UNIX_EPOCH)?;
        let closes_at = u64::try_from(closes_at.as_millis())?;
        let body = json!({
            "choice": {"pack": pack, "count": questions, "typed": true, "closes_at": closes_at},
            "settings": {"class": true},
        });
        let Entered { game } = organiser.post("/api/host/open", &body).await?;
        let device = Device::open(organiser, &host_path(&game)).await?;
        Ok((Self { device }, game))
    }

    /// Meets the pupils at `bell` when all have joined, when all have answered, when the quiz has
    /// ended, when all have their results, and when the mark is made.
    pub async fn run(&mut self, bell: &Barrier) -> Result<()> {
        self.device.listen_during(bell.wait()).await?;
        self.device.listen_during(bell.wait()).await?;
        let step = self.device.step;
        self.command(json!({"end": {"step": step}})).await?;
        self.device.listen_during(bell.wait()).await?;
        self.device.listen_during(bell.wait()).await?;
        let rule = json!({"turn": MARKED_TURN, "guess": MARKED_GUESS, "accept": true});
        self.command(json!({"mark": {"rule": rule}})).await?;
        self.device.listen_during(bell.wait()).await
    }

    /// The socket may close before the reply comes, which is no error.
    pub async fn close(&mut self) {
        self.command(json!({"close": {}})).await.ok();
    }

    async fn command(&mut self, command: Value) -> Result<()> {
        match self.device.ask(json!({"type": "host", "command": command})).await? {
            Some(code) => bail!("the host's {command} was refused: {code}"),
            None => Ok(()),
        }
    }
}

//! A hosted room's host, who presses Next.

use std::{sync::Arc, time::Duration};

use anyhow::{Result, bail};
use tokio::time::{Instant, sleep_until};

use super::{
    Plan,
    connection::Connection,
    cues::{Cue, Cues},
    messages::{Ask, Heard, Stage},
};
use crate::browser::Site;

/// As in a quick room, and in the baseline.
const REVEAL: Duration = Duration::from_secs(4);

pub struct Host {
    connection: Connection,
    last_request: u32,
    step: u64,
    has_started: bool,
    next_at: Option<Instant>,
}

impl Host {
    pub async fn open(site: &Arc<Site>, plan: &Plan) -> Result<Self> {
        let (connection, view) = Connection::host(site, plan).await?;
        let step = view.stage.step;
        Ok(Self { connection, last_request: 0, step, has_started: false, next_at: None })
    }

    pub fn game(&self) -> &str {
        &self.connection.game
    }

    /// Returns at the cue to leave, with the room still open.
    pub async fn run(mut self, cues: Arc<Cues>) -> Result<Self> {
        let mut cues = cues.follow();
        loop {
            let next_at = self.next_at;
            tokio::select! {
                heard = self.connection.hear() => self.take(heard?).await?,
                _ = sleep_until(next_at.unwrap_or_else(Instant::now)), if next_at.is_some() => {
                    self.press_next().await?;
                }
                _ = cues.changed() => {
                    let cue = *cues.borrow_and_update();
                    match cue {
                        Cue::Start => self.press_next().await?,
                        Cue::Leave => return Ok(self),
                        Cue::Wait | Cue::Answer(_) | Cue::Done => {}
                    }
                }
            }
        }
    }

    pub async fn close(mut self) -> Result<()> {
        self.connection.leave(self.last_request + 1, &Ask::Close).await
    }

    async fn press_next(&mut self) -> Result<()> {
        (self.has_started, self.next_at) = (true, None);
        self.last_request += 1;
        self.connection.say(self.last_request, &Ask::Next { step: self.step }).await
    }

    async fn take(&mut self, heard: Option<Heard>) -> Result<()> {
        match heard {
            Some(Heard::Stage(stage)) => self.see(&stage),
            Some(Heard::View(view)) => self.see(&view.stage),
            // After reconnecting, Next may be pressed twice for one step.
            Some(Heard::Reply { refusal: Some(code), .. }) if code != "stale_step" => {
                bail!("the host could not move on: {code}")
            }
            Some(_) => {}
            None => {
                let view = self.connection.reconnect().await?;
                self.see(&view.stage);
            }
        }
        Ok(())
    }

    /// A question closes by itself, once all have answered.
    fn see(&mut self, Stage { step, phase }: &Stage) {
        let moves_on = self.has_started && phase.question.is_none() && phase.results.is_none();
        let pause = if phase.reveal.is_some() { REVEAL } else { Duration::ZERO };
        self.step = *step;
        self.next_at = moves_on.then(|| Instant::now() + pause);
    }
}

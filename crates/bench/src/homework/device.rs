//! A pupil's or the teacher's socket. It passes over scenes, which hold every question.

use std::{pin::pin, time::Duration};

use anyhow::{Context, Result, bail};
use futures::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message;

use crate::{
    browser::{Browser, PATIENCE, Socket, random},
    wire::{Frame, Reply, leading, numbered_id},
};

/// Longer than a room of a thousand holds back a broadcast.
const QUIET: Duration = Duration::from_millis(1500);

#[derive(Deserialize)]
struct Hall {
    scene: Scene,
    #[serde(default)]
    paper: Value,
}

#[derive(Deserialize)]
struct Scene {
    step: u64,
}

pub struct Device {
    socket: Socket,
    salt: u64,
    last_request: u32,
    /// As on connecting; it holds until the quiz ends.
    pub step: u64,
    pub paper: Value,
    /// Of the text received, without WebSocket's framing.
    pub bytes: usize,
}

impl Device {
    /// Returns once the first view has come.
    pub async fn open(browser: &Browser, path: &str) -> Result<Self> {
        let socket = browser.open(path).await?;
        let mut device =
            Self { socket, salt: random(), last_request: 0, step: 0, paper: Value::Null, bytes: 0 };
        timeout(PATIENCE, device.hear()).await.context("no view came")??;
        Ok(device)
    }

    /// Takes in one message, and returns it if it is a reply.
    async fn hear(&mut self) -> Result<Option<Reply>> {
        let text = loop {
            match self.socket.next().await.context("the server dropped a socket")?? {
                Message::Text(text) => break text,
                Message::Close(frame) => bail!("the server closed a socket: {frame:?}"),
                _ => {}
            }
        };
        let text = text.as_str();
        self.bytes += text.len();
        let frame = Frame::split(text)?;
        match frame.kind {
            "hall" => {
                let hall: Hall = leading(frame.body)?;
                (self.step, self.paper) = (hall.scene.step, hall.paper);
            }
            "paper" => frame.update(&mut self.paper)?,
            "ack" | "refused" => return leading(frame.body).map(Some),
            _ => {}
        }
        Ok(None)
    }

    /// Sends a request, and waits for its reply. Returns the code of a refusal.
    pub async fn ask(&mut self, mut request: Value) -> Result<Option<String>> {
        self.last_request += 1;
        request["request"] = json!(numbered_id(self.salt, self.last_request));
        self.socket.send(Message::text(request.to_string())).await?;
        timeout(PATIENCE, self.hear_reply()).await.context("a request got no reply")?
    }

    async fn hear_reply(&mut self) -> Result<Option<String>> {
        loop {
            if let Some(reply) = self.hear().await? {
                return Ok(reply.code);
            }
        }
    }

    /// Reads on while it waits, as a page does, so that it is not dropped as slow or silent.
    pub async fn listen_during(&mut self, wait: impl Future) -> Result<()> {
        let mut wait = pin!(wait);
        loop {
            tokio::select! {
                heard = self.hear() => heard?,
                _ = &mut wait => return Ok(()),
            };
        }
    }

    pub async fn listen_until_quiet(&mut self) -> Result<()> {
        while let Ok(heard) = timeout(QUIET, self.hear()).await {
            heard?;
        }
        Ok(())
    }
}

//! A host, who moves the show on and loads one quiz after another.

use std::{cell::Cell, rc::Rc, sync::Arc};

use anyhow::{Context, Result};
use protocol::{
    room::ServerMessage,
    show::{Act, Scene},
};
use serde_json::{Value, json};
use tokio::time::Instant;

use super::{
    client::{Client, Heard, Participant, Request, Tab},
    resend,
    run::{Period, Run},
    seat::open_turn,
    thinking::{LONGEST_THINKING_MS, Thinking},
};
use crate::browser::{Browser, Site};

/// The step that the host last moved on from, and when: no later step's scene was made before then.
pub type LastMove = Rc<Cell<Option<(u32, Instant)>>>;

pub struct Host {
    pub game: String,
    browser: Browser,
    choice: Value,
    client: Client<Console>,
}

impl Host {
    pub async fn open_room(site: &Arc<Site>, choice: Value, run: &Run) -> Result<Self> {
        let mut browser = Browser::new(site);
        let opened: Value = browser.post("/api/host/open", &json!({"choice": choice})).await?;
        let game = opened["game"].as_str().context("a hosted room has no Game ID")?.to_owned();
        let thinking = Thinking::new(run.generator());
        let console = Console { thinking, scene: None, last_move: LastMove::default() };
        let tab = Tab::host(browser.clone(), &game);
        let client = Client::new(format!("The host of room {game}"), tab, console);
        Ok(Self { game, browser, choice, client })
    }

    pub fn last_move(&self) -> LastMove {
        Rc::clone(&self.client.participant.last_move)
    }

    pub async fn play(&mut self, run: &Run) -> Result<()> {
        let is_over = || run.period() == Period::Over;
        loop {
            self.client.play_until(|console| console.is_at_podium() || is_over(), run).await?;
            if is_over() {
                return Ok(());
            }
            // A repeat does no harm: it replaces a quiz that has not begun.
            let next = json!({"game": self.game, "choice": self.choice, "keep_scores": true});
            resend::post::<Option<Value>>(&mut self.browser, "/api/host/next", &next, run).await?;
            self.client.participant.scene = None;
        }
    }

    pub async fn finish_quiz(&mut self, run: &Run) -> Result<()> {
        self.client.play_until(Console::is_at_podium, run).await
    }
}

struct Console {
    thinking: Thinking,
    scene: Option<Scene>,
    last_move: LastMove,
}

impl Console {
    fn is_at_podium(&self) -> bool {
        self.scene.as_ref().is_some_and(|scene| matches!(scene.act, Act::Podium { .. }))
    }
}

impl Participant for Console {
    fn see(&mut self, message: ServerMessage, _heard: Heard, _run: &Run) {
        match message {
            ServerMessage::Show(view) => self.scene = Some(view.scene),
            ServerMessage::Scene(scene) => self.scene = Some(*scene),
            _ => {}
        }
    }

    fn next_request(&mut self, _run: &Run) -> Option<Request> {
        // A question is left to close by itself, or a timely answer could rightly be refused.
        let scene = self.scene.as_ref().filter(|scene| open_turn(scene).is_none())?;
        if self.is_at_podium() || !self.thinking.is_over(LONGEST_THINKING_MS) {
            return None;
        }
        let step = scene.step;
        let command = match scene.act {
            Act::SelfPaced { .. } => json!({"end": {"step": step}}),
            _ => json!({"next": {"step": step}}),
        };
        self.last_move.set(Some((step, Instant::now())));
        Some(Request::new(json!({"type": "host", "command": command})))
    }
}

//! A player in a quick room, who reconnects and resends as the page does.

use std::{sync::Arc, time::Duration};

use anyhow::{Context, Result, bail};
use futures::{SinkExt, StreamExt};
use protocol::{
    Code, RequestId,
    room::{Numbered, Phase, ServerMessage, Stage, VERSION, You, close},
};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep, timeout};
use tokio_tungstenite::tungstenite::Message;

use super::{
    ANSWER, PACK, ROOM_PLAYERS,
    ledger::{Given, Ledger},
    resend::{RETRY, reply_wait},
    run::{Period, Run},
};
use crate::browser::{Browser, Site, Socket, request_id};

/// How often a player who hears nothing looks at the clock.
const TICK: Duration = Duration::from_millis(40);
const THINKING_MS: u64 = 1500;
/// About one question and its reveal, so that the rooms are out of step.
const GATHERING_MS: u64 = 5000;

/// A new room's players.
pub async fn fill(site: &Arc<Site>, run: &Run) -> Result<Vec<Player>> {
    let mut creator = Browser::new(site);
    // No question times out, so a room that moves on has had every answer.
    let options = json!({"pack": PACK, "count": 15, "seconds": 600});
    let created: Value =
        creator.post("/api/rooms/create", &json!({"name": "Player 0", "options": options})).await?;
    let game = created["game"].as_str().context("a new room has no Game ID")?;
    let mut players = vec![Player::new(creator, game, 0, run)];
    for number in 1..ROOM_PLAYERS {
        let mut browser = Browser::new(site);
        let joining = json!({"game": game, "name": format!("Player {number}")});
        browser.post::<Value>("/api/rooms/join", &joining).await?;
        players.push(Player::new(browser, game, number, run));
    }
    Ok(players)
}

/// A way to open a socket to one seat.
#[derive(Clone)]
pub struct Tab {
    browser: Browser,
    path: String,
}

impl Tab {
    pub async fn open(&self) -> Result<Socket> {
        self.browser.open(&self.path).await
    }
}

/// The next message, or `None` when it is time to reconnect.
async fn hear(socket: &mut Socket) -> Result<Option<ServerMessage>> {
    loop {
        match socket.next().await {
            Some(Ok(Message::Text(text))) => {
                // The protocol has clients ignore what they do not know.
                if let Ok(numbered) = serde_json::from_str::<Numbered>(text.as_str()) {
                    return Ok(Some(numbered.message));
                }
            }
            Some(Ok(Message::Close(Some(frame)))) if close::is_final(frame.code.into()) => {
                bail!("the server sent a player away: {frame}")
            }
            None | Some(Err(_) | Ok(Message::Close(_))) => return Ok(None),
            Some(Ok(_)) => {}
        }
    }
}

/// A request that has had no reply.
struct Pending {
    request: RequestId,
    text: String,
    /// `None` for the request that starts the round.
    given: Option<Given>,
}

pub struct Player {
    tab: Tab,
    is_creator: bool,
    random: ChaCha8Rng,
    ledger: Ledger,
    /// What the socket has shown; `None` until its view.
    shown: Option<(Stage, You)>,
    acts_at: Option<Instant>,
    pending: Option<Pending>,
    /// Since the last reply.
    timeouts: u32,
    has_moved_on: bool,
}

impl Player {
    fn new(browser: Browser, game: &str, number: usize, run: &Run) -> Self {
        Self {
            tab: Tab { browser, path: format!("/ws/rooms/{game}?v={VERSION}") },
            is_creator: number == 0,
            random: run.generator(),
            ledger: Ledger::new(format!("Player {number} of room {game}")),
            shown: None,
            acts_at: None,
            pending: None,
            timeouts: 0,
            has_moved_on: false,
        }
    }

    pub fn tab(&self) -> Tab {
        self.tab.clone()
    }

    fn is_done(&self, run: &Run) -> bool {
        run.period() == Period::Over && self.pending.is_none()
    }

    pub async fn play(&mut self, run: &Run) -> Result<()> {
        while !self.is_done(run) {
            if let Ok(mut socket) = self.tab.open().await {
                self.converse(&mut socket, run).await?;
            }
            sleep(RETRY).await;
        }
        Ok(())
    }

    /// Takes one more view, which is checked like every other.
    pub async fn audit(&mut self, run: &Run) -> Result<()> {
        loop {
            if let Ok(mut socket) = self.tab.open().await
                && let Some(view) = hear(&mut socket).await?
            {
                return self.take(view, run);
            }
            sleep(RETRY).await;
        }
    }

    /// Plays over one socket, until it fails or the play is over.
    async fn converse(&mut self, socket: &mut Socket, run: &Run) -> Result<()> {
        self.shown = None;
        let mut asked_at = Instant::now();
        while !self.is_done(run) {
            let had_view = self.shown.is_some();
            if let Ok(heard) = timeout(TICK, hear(socket)).await {
                let Some(message) = heard? else { break };
                self.take(message, run)?;
            }
            let is_repeat = !had_view && self.shown.is_some() && self.pending.is_some();
            if (is_repeat || self.act())
                && let Some(pending) = &self.pending
            {
                // A write that fails needs no care: the next read fails too.
                socket.send(Message::text(pending.text.clone())).await.ok();
                asked_at = Instant::now();
                run.report().resent += usize::from(is_repeat);
                if pending.given.is_some() {
                    run.sent.notify_waiters();
                }
            }
            let is_waiting = self.shown.is_none() || self.pending.is_some();
            if is_waiting && asked_at.elapsed() > reply_wait(self.timeouts) {
                self.timeouts += 1;
                break;
            }
        }
        Ok(())
    }

    fn take(&mut self, message: ServerMessage, run: &Run) -> Result<()> {
        match message {
            ServerMessage::View(view) => {
                let view = *view;
                self.show(view.stage, view.you, run);
            }
            ServerMessage::Stage(stage) => {
                let is_question = matches!(stage.phase, Phase::Question(_));
                if is_question && run.period() == Period::Calm && !self.has_moved_on {
                    self.has_moved_on = true;
                    run.note_moved_on();
                }
                if let Some((_, you)) = self.shown.take() {
                    self.show(*stage, you, run);
                }
            }
            ServerMessage::You(you) => {
                if let Some(shown) = &mut self.shown {
                    shown.1 = you;
                }
            }
            ServerMessage::Ack { request } => {
                if let Some(given) = self.settle(&request).and_then(|pending| pending.given) {
                    self.ledger.add(given);
                    run.report().acknowledge("rooms");
                    run.acknowledged.notify_waiters();
                }
            }
            // It stays pending, and is sent again.
            ServerMessage::Refused { code: Code::RateLimited, .. } => {}
            ServerMessage::Refused { request, code, message, .. } => {
                let is_late = matches!(code, Code::StaleQuestion | Code::AlreadyStarted);
                if self.settle(&request).is_some() && !is_late {
                    bail!("{} was refused: {message}", self.ledger.who);
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Replies go to all of a seat's sockets, so one may be for an earlier copy of a request.
    fn settle(&mut self, request: &RequestId) -> Option<Pending> {
        self.timeouts = 0;
        self.pending.take_if(|pending| pending.request == *request)
    }

    /// The protocol promises that a view, or a new stage, comes with the scores that belong to it.
    fn show(&mut self, stage: Stage, you: You, run: &Run) {
        self.ledger.check_answers(&stage, &you, &mut run.report());
        if self.pending.is_none() {
            self.ledger.check_score(&stage, &you, &mut run.report());
        }
        let longest = if stage.round == 0 { GATHERING_MS } else { THINKING_MS };
        // Thinking goes on through a reconnection, or frequent faults would keep anyone from acting.
        let wait = Duration::from_millis(self.random.random_range(0..longest));
        self.acts_at = match stage.phase {
            Phase::Lobby { .. } if self.is_creator => self.acts_at.or(Some(Instant::now() + wait)),
            Phase::Question(_) => self.acts_at.or(Some(Instant::now() + wait)),
            _ => None,
        };
        self.shown = Some((stage, you));
    }

    /// Makes the next request if it is due, and says whether it did.
    fn act(&mut self) -> bool {
        let Some((stage, _)) = &self.shown else { return false };
        if self.pending.is_some() || self.acts_at.take_if(|at| *at <= Instant::now()).is_none() {
            return false;
        }
        let request = request_id();
        let (message, given) = match &stage.phase {
            Phase::Lobby { .. } => (json!({"type": "start", "request": request}), None),
            Phase::Question(question) if !self.ledger.has(question.turn.0) => {
                let (turn, choice) =
                    (question.turn.0, self.random.random_range(0..question.choices.len()));
                let is_right = question.choices[choice] == ANSWER;
                let message = json!({"type": "answer", "request": request, "turn": turn, "answer": {"choice": choice}});
                (message, Some(Given { round: stage.round, turn, choice, is_right }))
            }
            _ => return false,
        };
        self.pending = Some(Pending { request, text: message.to_string(), given });
        true
    }
}

//! A room's socket, which reconnects and resends as the page does, whoever uses it.

use std::time::Duration;

use anyhow::{Result, bail};
use futures::{SinkExt, StreamExt};
use protocol::{
    Code, RequestId,
    room::{Numbered, ServerMessage, VERSION, close},
};
use serde_json::{Value, json};
use tokio::time::{Instant, sleep, timeout};
use tokio_tungstenite::tungstenite::Message;

use super::{
    faults::LONGEST_STALL,
    ledger::Given,
    resend::{RETRY, reply_wait},
    run::{Period, Run},
    timeliness::Timeliness,
};
use crate::browser::{Browser, Socket, request_id};

/// How often someone who hears nothing looks at the clock.
const TICK: Duration = Duration::from_millis(40);
const PING: &str = r#"{"type":"ping"}"#;

/// What a player or a host makes of a room's messages, and asks of it.
pub trait Participant {
    /// Gets a socket's view, and then all its messages but replies.
    fn see(&mut self, message: ServerMessage, heard: Heard, run: &Run);

    /// Asked often, while the socket has had its view and no request waits for a reply.
    fn next_request(&mut self, run: &Run) -> Option<Request>;

    fn acknowledged(&mut self, _given: Given, _run: &Run) {}
}

#[derive(Clone, Copy)]
pub struct Heard {
    /// Just before the socket was opened, and so before any of its messages was made.
    pub opened_at: Instant,
    /// No request waits for its reply, so the room should have just what it has acknowledged.
    pub is_settled: bool,
}

pub struct Request {
    id: RequestId,
    text: String,
    /// `None` unless it is an answer.
    given: Option<Given>,
    timeliness: Timeliness,
}

impl Request {
    /// Gives the message its request id.
    pub fn new(mut message: Value) -> Self {
        let id = request_id();
        message["request"] = json!(id);
        Self { id, text: message.to_string(), given: None, timeliness: Timeliness::Unproven }
    }

    pub fn answer(given: Given) -> Self {
        let message = json!({"type": "answer", "turn": given.turn, "answer": given.answer});
        Self { given: Some(given), ..Self::new(message) }
    }

    /// For an answer whose clock runs at least until then.
    pub fn racing(self, open_until: Instant) -> Self {
        Self { timeliness: Timeliness::Racing { open_until }, ..self }
    }
}

/// A way to open a socket to one seat, or as the host.
#[derive(Clone)]
pub struct Tab {
    browser: Browser,
    path: String,
}

impl Tab {
    pub fn player(browser: Browser, game: &str) -> Self {
        Self { browser, path: format!("/ws/rooms/{game}?v={VERSION}") }
    }

    pub fn host(browser: Browser, game: &str) -> Self {
        Self { browser, path: format!("/ws/rooms/{game}?v={VERSION}&as=host") }
    }

    pub async fn join(mut browser: Browser, game: &str, name: &str) -> Result<Self> {
        browser.post::<Value>("/api/rooms/join", &json!({"game": game, "name": name})).await?;
        Ok(Self::player(browser, game))
    }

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
                bail!("the server sent someone away: {frame}")
            }
            None | Some(Err(_) | Ok(Message::Close(_))) => return Ok(None),
            Some(Ok(_)) => {}
        }
    }
}

/// A write that fails needs no care: the next read fails too.
async fn send(socket: &mut Socket, request: &Request, run: &Run) {
    socket.feed(Message::text(request.text.clone())).await.ok();
    if matches!(request.timeliness, Timeliness::Racing { .. }) {
        socket.feed(Message::text(PING)).await.ok();
        run.sent_late.notify_waiters();
    }
    socket.flush().await.ok();
    if request.given.is_some() {
        run.sent.notify_waiters();
    }
}

pub struct Client<P> {
    pub participant: P,
    who: String,
    tab: Tab,
    opened_at: Instant,
    has_view: bool,
    /// The request that has had no reply.
    pending: Option<Request>,
    /// Since the last reply.
    timeouts: u32,
}

impl<P: Participant> Client<P> {
    pub fn new(who: String, tab: Tab, participant: P) -> Self {
        let opened_at = Instant::now();
        Self { participant, who, tab, opened_at, has_view: false, pending: None, timeouts: 0 }
    }

    pub fn tab(&self) -> Tab {
        self.tab.clone()
    }

    pub async fn play(&mut self, run: &Run) -> Result<()> {
        self.play_until(|_| run.period() == Period::Over, run).await
    }

    /// Also sees its last request through.
    pub async fn play_until(&mut self, is_over: impl Fn(&P) -> bool, run: &Run) -> Result<()> {
        let is_done = |client: &Self| client.pending.is_none() && is_over(&client.participant);
        while !is_done(self) {
            if let Some(mut socket) = self.connect().await {
                self.converse(&mut socket, &is_done, run).await?;
            }
            sleep(RETRY).await;
        }
        Ok(())
    }

    /// Takes one more view, which is checked like every other.
    pub async fn audit(&mut self, run: &Run) -> Result<()> {
        loop {
            if let Some(mut socket) = self.connect().await {
                while let Some(message) = hear(&mut socket).await? {
                    self.take(message, run)?;
                    if self.has_view {
                        return Ok(());
                    }
                }
            }
            sleep(RETRY).await;
        }
    }

    async fn connect(&mut self) -> Option<Socket> {
        (self.opened_at, self.has_view) = (Instant::now(), false);
        if let Some(pending) = &mut self.pending {
            // The first copy may have gone down with the server, and the next may well be late.
            pending.timeliness = Timeliness::Unproven;
        }
        self.tab.open().await.ok()
    }

    /// Plays over one socket, until it fails or the play is over.
    async fn converse(
        &mut self,
        socket: &mut Socket,
        is_done: &impl Fn(&Self) -> bool,
        run: &Run,
    ) -> Result<()> {
        let mut asked_at = Instant::now();
        while !is_done(self) {
            let had_view = self.has_view;
            if let Ok(heard) = timeout(TICK, hear(socket)).await {
                let Some(message) = heard? else { break };
                self.take(message, run)?;
            }
            let is_repeat = !had_view && self.has_view && self.pending.is_some();
            let is_free = self.has_view && self.pending.is_none();
            if is_free {
                self.pending = self.participant.next_request(run);
            }
            if (is_repeat || is_free)
                && let Some(pending) = &self.pending
            {
                send(socket, pending, run).await;
                asked_at = Instant::now();
                run.report().resent += usize::from(is_repeat);
            }
            let is_waiting = !self.has_view || self.pending.is_some();
            if is_waiting && asked_at.elapsed() > self.patience() {
                self.timeouts += 1;
                break;
            }
        }
        Ok(())
    }

    /// A timely answer sits out a stalled database, since a repeat would prove nothing.
    fn patience(&self) -> Duration {
        let is_timely = self.pending.as_ref().is_some_and(|pending| pending.timeliness.is_proven());
        reply_wait(self.timeouts) + if is_timely { LONGEST_STALL } else { Duration::ZERO }
    }

    fn take(&mut self, message: ServerMessage, run: &Run) -> Result<()> {
        match message {
            ServerMessage::Pong {} => {
                if let Some(pending) = &mut self.pending {
                    pending.timeliness.note_arrival(Instant::now());
                }
            }
            ServerMessage::Ack { request } => {
                if let Some(given) = self.settle(&request, run).and_then(|settled| settled.given) {
                    self.participant.acknowledged(given, run);
                    run.acknowledged.notify_waiters();
                }
            }
            // It stays pending, and is sent again.
            ServerMessage::Refused { code: Code::RateLimited, .. } => {}
            ServerMessage::Refused { request, code, message, .. } => {
                let Some(settled) = self.settle(&request, run) else { return Ok(()) };
                if !matches!(code, Code::StaleQuestion | Code::StaleStep | Code::AlreadyStarted) {
                    bail!("{} was refused: {message}", self.who);
                }
                if settled.timeliness.is_proven() {
                    run.report().refuse_in_time(&self.who, &settled.text);
                }
            }
            news => {
                self.has_view |= matches!(news, ServerMessage::View(_) | ServerMessage::Show(_));
                if self.has_view {
                    let is_settled = self.pending.is_none();
                    let heard = Heard { opened_at: self.opened_at, is_settled };
                    self.participant.see(news, heard, run);
                }
            }
        }
        Ok(())
    }

    /// Replies go to all of a seat's sockets, so one may be for an earlier copy of a request.
    fn settle(&mut self, request: &RequestId, run: &Run) -> Option<Request> {
        self.timeouts = 0;
        let mut settled = self.pending.take_if(|pending| pending.id == *request)?;
        settled.timeliness.note_arrival(Instant::now());
        run.report().timely += usize::from(settled.timeliness.is_proven());
        Some(settled)
    }
}

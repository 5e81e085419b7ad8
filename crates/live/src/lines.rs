//! Lines: what a socket carries, over plain requests that each get a whole reply.

use std::{
    collections::{HashMap, VecDeque},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use axum::{
    Json,
    extract::ws::{Message, close_code},
    response::{IntoResponse, Response},
};
use protocol::room::MAX_MESSAGE_BYTES;
use serde::{Deserialize, Serialize};
use store::{nodes::NodeId, secret};
use tokio::{
    sync::{mpsc, watch},
    time::{Instant, sleep, timeout, timeout_at},
};

use crate::outlet::Text;

/// Proxies commonly give up on a reply after 30 seconds.
const HOLD: Duration = Duration::from_secs(15);
/// A line ends when nobody has polled it for this long.
const EXPIRY: Duration = Duration::from_secs(30);
/// An ended line waits this long for the poll that fetches its last words.
const FAREWELL_KEPT: Duration = Duration::from_secs(10);
/// As many as wait for a socket.
const MAX_UNHEARD: usize = 1024;
/// Unless they are so few that they may be one view.
const MAX_UNHEARD_BYTES: usize = 2 << 20;
const ONE_VIEW: usize = 4;
const MAX_UNREAD: usize = 32;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Poll {
    /// How many messages the client has had.
    heard: usize,
    say: Vec<String>,
    end: bool,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Polled {
    messages: Vec<Text>,
    #[serde(skip_serializing_if = "Option::is_none")]
    closed: Option<Closed>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Closed {
    code: u16,
    reason: String,
}

impl Closed {
    fn try_again() -> Self {
        Self { code: close_code::AGAIN, reason: String::new() }
    }
}

impl Polled {
    pub(crate) fn try_again() -> Self {
        Self { messages: Vec::new(), closed: Some(Closed::try_again()) }
    }
}

#[derive(Default)]
struct State {
    /// Messages are kept until a poll says that they were heard, since a reply may be lost.
    heard: usize,
    unheard: VecDeque<Text>,
    closed: Option<Closed>,
    polled_at: Option<Instant>,
}

/// The polls' end of a line.
#[derive(Clone)]
struct Handset {
    player: Arc<str>,
    state: watch::Sender<State>,
    said: mpsc::Sender<Message>,
}

/// This node's lines.
#[derive(Clone, Default)]
pub struct Lines(Arc<Mutex<HashMap<String, Handset>>>);

/// The server's end.
pub struct Line {
    id: String,
    lines: Lines,
    state: watch::Sender<State>,
    said: mpsc::Receiver<Message>,
}

/// The node that has this line.
pub fn node_of(id: &str) -> Option<NodeId> {
    id.split_once('-')?.0.parse().ok().map(NodeId)
}

fn close(state: &watch::Sender<State>, closed: Closed) {
    state.send_modify(|state| state.closed = state.closed.take().or(Some(closed)));
}

impl Lines {
    fn all(&self) -> MutexGuard<'_, HashMap<String, Handset>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn open(&self, node: NodeId, player: &str) -> Line {
        let id = format!("{}-{}", node.0, secret::token());
        let (state, (sender, said)) = (watch::Sender::default(), mpsc::channel(MAX_UNREAD));
        let handset = Handset { player: player.into(), state: state.clone(), said: sender };
        self.all().insert(id.clone(), handset);
        Line { id, lines: self.clone(), state, said }
    }

    /// A poll that says or ends something returns at once; any other waits for news.
    pub async fn poll(&self, id: &str, player: &str, Poll { heard, say, end }: Poll) -> Polled {
        let own = self.all().get(id).filter(|own| *own.player == *player).cloned();
        let Some(Handset { state, said, .. }) = own else { return Polled::try_again() };
        state.send_modify(|state| {
            let newly_heard = heard.saturating_sub(state.heard).min(state.unheard.len());
            state.unheard.drain(..newly_heard);
            (state.heard, state.polled_at) = (state.heard + newly_heard, Some(Instant::now()));
        });
        if say.is_empty() && !end {
            // A sign of life, as a browser's answer to a ping is.
            said.try_send(Message::Pong(Default::default())).ok();
            let has_news = |state: &State| !state.unheard.is_empty() || state.closed.is_some();
            timeout(HOLD, state.subscribe().wait_for(has_news)).await.ok();
            let state = state.borrow();
            return Polled {
                messages: state.unheard.iter().cloned().collect(),
                closed: state.closed.clone(),
            };
        }
        if say.iter().any(|text| text.len() > MAX_MESSAGE_BYTES) {
            let reason = format!("A message has at most {MAX_MESSAGE_BYTES} bytes.");
            close(&state, Closed { code: close_code::SIZE, reason });
            said.send(Message::Close(None)).await.ok();
            return Polled::default();
        }
        for message in say.into_iter().map(Message::text).chain(end.then_some(Message::Close(None)))
        {
            said.send(message).await.ok();
        }
        Polled::default()
    }
}

impl Line {
    pub(crate) fn opened(&self) -> Response {
        Json(serde_json::json!({"line": self.id})).into_response()
    }

    /// Waits for the first poll.
    pub(crate) async fn is_taken_up(&self) -> bool {
        let mut state = self.state.subscribe();
        timeout(EXPIRY, state.wait_for(|state| state.polled_at.is_some())).await.is_ok()
    }

    /// `None` once it has expired.
    pub(crate) async fn read(&mut self) -> Option<Message> {
        loop {
            let expires_at =
                Some(self.state.borrow().polled_at? + EXPIRY).filter(|at| *at > Instant::now())?;
            if let Ok(message) = timeout_at(expires_at, self.said.recv()).await {
                return message;
            }
        }
    }

    /// `None` if the client has fallen too far behind.
    pub(crate) fn write(&self, messages: &mut dyn Iterator<Item = Message>) -> Option<()> {
        for message in messages {
            match message {
                Message::Text(text) => {
                    self.state.send_modify(|state| state.unheard.push_back(Text(text)))
                }
                Message::Close(Some(frame)) => close(
                    &self.state,
                    Closed { code: frame.code, reason: frame.reason.to_string() },
                ),
                _ => {}
            }
        }
        let unheard = &self.state.borrow().unheard;
        let is_light =
            || unheard.iter().map(|text| text.0.len()).sum::<usize>() <= MAX_UNHEARD_BYTES;
        (unheard.len() <= ONE_VIEW || (unheard.len() <= MAX_UNHEARD && is_light())).then_some(())
    }
}

impl Drop for Line {
    fn drop(&mut self) {
        close(&self.state, Closed::try_again());
        let (lines, id) = (self.lines.clone(), std::mem::take(&mut self.id));
        if self.state.borrow().polled_at.is_none() {
            lines.all().remove(&id);
        } else if let Ok(runtime) = tokio::runtime::Handle::try_current() {
            runtime.spawn(async move {
                sleep(FAREWELL_KEPT).await;
                lines.all().remove(&id);
            });
        }
    }
}

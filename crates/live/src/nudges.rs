//! Tells a hunt's open pages that they should fetch again. A nudge itself says nothing more.

use std::{
    collections::HashMap,
    sync::{Mutex, PoisonError},
    time::Duration,
};

use axum::{
    extract::ws::{Message, WebSocket, WebSocketUpgrade},
    response::Response,
};
use futures::future::select_all;
use protocol::hunt::{HuntId, TeamId};
use tokio::{sync::watch, time::timeout};
use tokio_util::sync::CancellationToken;

/// Changes that come faster than this are told as one.
const LEAST_GAP: Duration = Duration::from_millis(300);
const PING_EVERY: Duration = Duration::from_secs(20);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    /// Its settings, state, puzzles or announcements.
    Hunt(HuntId),
    Team(TeamId),
    Scoreboard(HuntId),
    /// Anything that its organisers see.
    Desk(HuntId),
}

pub struct Nudges {
    topics: Mutex<HashMap<Topic, watch::Sender<()>>>,
    stopping: CancellationToken,
}

impl Nudges {
    pub fn new(stopping: CancellationToken) -> Self {
        Self { topics: Mutex::default(), stopping }
    }

    fn with_topics<T>(&self, work: impl FnOnce(&mut HashMap<Topic, watch::Sender<()>>) -> T) -> T {
        work(&mut self.topics.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Call it after the commit.
    pub fn send(&self, changed: impl IntoIterator<Item = Topic>) {
        self.with_topics(|topics| {
            changed
                .into_iter()
                .filter_map(|topic| topics.get(&topic))
                .for_each(|topic| topic.send_replace(()))
        });
    }

    /// Forgets the topics that nobody follows.
    pub fn tidy(&self) {
        self.with_topics(|topics| topics.retain(|_, topic| topic.receiver_count() > 0));
    }

    /// `first` and `more` are what the caller has found that this visitor may follow.
    pub fn accept(&self, upgrade: WebSocketUpgrade, first: Topic, more: Option<Topic>) -> Response {
        let followed = [first].into_iter().chain(more);
        let followed = self.with_topics(|topics| {
            followed.map(|topic| topics.entry(topic).or_default().subscribe()).collect()
        });
        let stopping = self.stopping.clone();
        let upgrade = upgrade.read_buffer_size(256).max_message_size(256).max_frame_size(256);
        upgrade.on_upgrade(async move |socket| {
            stopping.run_until_cancelled(relay(socket, followed)).await;
        })
    }
}

async fn relay(mut socket: WebSocket, mut followed: Vec<watch::Receiver<()>>) -> Option<()> {
    // The first nudge covers whatever happened while the page was connecting.
    let mut next = Some(Message::text("changed"));
    loop {
        if let Some(message) = next.take() {
            timeout(PING_EVERY, socket.send(message)).await.ok()?.ok()?;
            tokio::time::sleep(LEAST_GAP).await;
        }
        tokio::select! {
            (changed, _, _) = select_all(followed.iter_mut().map(|topic| Box::pin(topic.changed()))) => {
                next = Some(changed.map(|()| Message::text("changed")).ok()?);
            }
            frame = socket.recv() => drop(frame?.ok()?),
            () = tokio::time::sleep(PING_EVERY) => next = Some(Message::Ping(Default::default())),
        }
    }
}

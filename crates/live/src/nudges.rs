//! Tells a hunt's open pages that they should fetch again. A nudge itself says nothing more.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use axum::{extract::ws::Message, response::Response};
use futures::{StreamExt, future::select_all};
use protocol::{
    Refusal,
    hunt::{HuntId, TeamId},
};
use serde::{Deserialize, Serialize};
use store::secret::Player;
use tokio::{
    sync::{mpsc, watch},
    time::timeout,
};
use tokio_util::sync::CancellationToken;

use crate::{
    Bus, Gate, Standing, Watch, rights,
    share::Tally,
    wire::{Offer, Wire},
};

/// Changes that come faster than this are told as one.
const LEAST_GAP: Duration = Duration::from_millis(300);
const PING_EVERY: Duration = Duration::from_secs(20);
/// A page has nothing to say on this socket.
const MAX_MESSAGE_BYTES: usize = 256;
/// A team member's sockets past these are an onlooker's.
const MAX_TABS: usize = 8;
const SUBJECT: &str = "nudges";
/// Nudges for other nodes beyond this many are dropped; pages also fetch now and then unasked.
const WAITING: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Topic {
    /// Its settings, state, puzzles or announcements.
    Hunt(HuntId),
    Team(TeamId),
    Scoreboard(HuntId),
    /// Anything that its organisers see.
    Desk(HuntId),
}

/// Who opens a socket, and what they have been found to be allowed to follow.
pub struct Follower {
    pub topics: Vec<Topic>,
    pub player: Player,
    pub address: IpAddr,
    /// Set for the desk, and for a seat in the test team.
    pub right: Option<Watch>,
}

pub struct Nudges {
    tabs: Tally<Player>,
    topics: Mutex<HashMap<Topic, watch::Sender<()>>>,
    for_other_nodes: mpsc::Sender<Topic>,
    gate: Arc<Gate>,
    stopping: CancellationToken,
}

impl Nudges {
    pub fn start(bus: Option<Bus>, gate: Arc<Gate>, stopping: CancellationToken) -> Arc<Self> {
        let (for_other_nodes, outgoing) = mpsc::channel(WAITING);
        let nudges = Arc::new(Self {
            tabs: Tally::default(),
            topics: Mutex::default(),
            for_other_nodes,
            gate,
            stopping: stopping.clone(),
        });
        if let Some(bus) = bus {
            tokio::spawn(
                stopping.run_until_cancelled_owned(Arc::clone(&nudges).share(bus, outgoing)),
            );
        }
        nudges
    }

    async fn share(self: Arc<Self>, bus: Bus, mut outgoing: mpsc::Receiver<Topic>) -> Option<()> {
        let (mut incoming, mut batch) = (bus.subscribe(SUBJECT).await?, Vec::new());
        loop {
            tokio::select! {
                _ = outgoing.recv_many(&mut batch, WAITING) => {
                    bus.publish(SUBJECT, serde_json::to_vec(&std::mem::take(&mut batch)).ok()?).await;
                }
                message = incoming.next() => {
                    serde_json::from_slice::<Vec<Topic>>(&message?.payload).unwrap_or_default().into_iter().for_each(|topic| self.tell(topic));
                }
                // Any topic may have changed meanwhile.
                () = bus.reconnected() => self.with_topics(|topics| topics.values().for_each(|topic| topic.send_replace(()))),
            }
        }
    }

    fn tell(&self, topic: Topic) {
        self.with_topics(|topics| topics.get(&topic).map(|topic| topic.send_replace(())));
    }

    fn with_topics<T>(&self, work: impl FnOnce(&mut HashMap<Topic, watch::Sender<()>>) -> T) -> T {
        work(&mut self.topics.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Call it after the commit.
    pub fn send(&self, changed: impl IntoIterator<Item = Topic>) {
        for topic in changed {
            self.tell(topic);
            self.for_other_nodes.try_send(topic).ok();
        }
    }

    /// Forgets the topics that nobody follows.
    pub fn tidy(&self) {
        self.with_topics(|topics| topics.retain(|_, topic| topic.receiver_count() > 0));
    }

    pub fn accept(self: &Arc<Self>, offer: Offer, follower: Follower) -> Result<Response, Refusal> {
        let Follower { topics: followed, player, address, right } = follower;
        let has_team = followed.iter().any(|topic| matches!(topic, Topic::Team(_)));
        let (nudges, is_organiser) = (Arc::clone(self), right.is_some());
        let admit = move || {
            let standing = match is_organiser {
                true => Standing::Organiser,
                false if has_team && nudges.tabs.of(&player) < MAX_TABS => Standing::TeamMember,
                false => Standing::Onlooker,
            };
            let ended = nudges.stopping.child_token();
            Ok((
                (nudges.gate.enter(address, standing, Some(&ended))?, nudges.tabs.add(player)),
                ended,
            ))
        };
        let followed = self.with_topics(|topics| {
            followed.into_iter().map(|topic| topics.entry(topic).or_default().subscribe()).collect()
        });
        offer.take(MAX_MESSAGE_BYTES, admit, async move |wire, (held, ended)| {
            tokio::select! {
                _ = ended.run_until_cancelled(relay(wire, followed)) => {}
                () = rights::ended(right.as_ref()) => {}
            }
            drop(held);
        })
    }
}

async fn relay(mut wire: Wire, mut followed: Vec<watch::Receiver<()>>) -> Option<()> {
    // The first nudge covers whatever happened while the page was connecting.
    let mut next = Some(Message::text("changed"));
    loop {
        if let Some(message) = next.take() {
            timeout(PING_EVERY, wire.write([message].into_iter())).await.ok()??;
            tokio::time::sleep(LEAST_GAP).await;
        }
        tokio::select! {
            (changed, _, _) = select_all(followed.iter_mut().map(|topic| Box::pin(topic.changed()))) => {
                next = Some(changed.map(|()| Message::text("changed")).ok()?);
            }
            frame = wire.read() => drop(frame?.ok().filter(|frame| !matches!(frame, Message::Close(_)))?),
            () = tokio::time::sleep(PING_EVERY) => next = Some(Message::Ping(Default::default())),
        }
    }
}

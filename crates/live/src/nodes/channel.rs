//! A conversation between two nodes. Its frames are numbered and never repeated: a gap or a silence
//! ends it, and the browsers that used it connect again and resend what was not acknowledged.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use async_nats::Subscriber;
use axum::body::Bytes;
use futures::StreamExt;
use serde::{Serialize, de::DeserializeOwned};
use store::{nodes::NodeId, secret};
use tokio::{
    runtime::Handle,
    sync::mpsc,
    time::{Instant, timeout_at},
};

use super::Bus;

pub const BEAT: Duration = Duration::from_millis(700);
const SILENCE: Duration = Duration::from_secs(3);
/// The other node answers a new channel at once, if it is there.
const FIRST_SILENCE: Duration = Duration::from_millis(1500);
/// NATS takes 1 MB in a message by default.
const FRAME_BYTES: usize = 256 << 10;
const WAITING_FRAMES: usize = 4096;
/// The sender, the channel, the frame's number and its kind.
const HEADER_BYTES: usize = 32;

const LAST_PART: u64 = 0;
const PART: u64 = 1;
const GOODBYE: u64 = 2;

struct Frame {
    number: u64,
    kind: u64,
    body: Bytes,
}

/// This node's ends of all channels.
pub struct Exchange {
    bus: Bus,
    node: NodeId,
    channels: Mutex<HashMap<u64, mpsc::Sender<Frame>>>,
}

fn subject(node: NodeId) -> String {
    format!("node.{}", node.0)
}

impl Exchange {
    pub async fn open(bus: Bus, node: NodeId) -> Option<(Arc<Self>, Subscriber)> {
        let frames = bus.subscribe(&subject(node)).await?;
        Some((Arc::new(Self { bus, node, channels: Mutex::default() }), frames))
    }

    fn channels(&self) -> MutexGuard<'_, HashMap<u64, mpsc::Sender<Frame>>> {
        self.channels.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Odd ids are a caller's ends, so that a late frame of an answer never looks like a new call.
    pub fn call(self: &Arc<Self>, peer: NodeId) -> Channel {
        self.channel(peer, secret::number() | 1)
    }

    fn channel(self: &Arc<Self>, peer: NodeId, id: u64) -> Channel {
        let (sender, frames) = mpsc::channel(WAITING_FRAMES);
        self.channels().insert(id, sender);
        Channel {
            exchange: Arc::clone(self),
            peer,
            id,
            frames,
            sent: 0,
            received: 0,
            parts: Vec::new(),
            gives_up_at: Instant::now() + FIRST_SILENCE,
        }
    }

    /// Hands each frame to its channel, and each channel that another node opens to `answer`.
    pub async fn listen(self: Arc<Self>, mut frames: Subscriber, answer: impl Fn(Channel)) {
        while let Some(message) = frames.next().await {
            let Some(header) = message.payload.first_chunk::<HEADER_BYTES>() else { continue };
            let [peer, id, number, kind] =
                std::array::from_fn(|at| u64::from_le_bytes(header.as_chunks().0[at]));
            if number == 0 && id.is_multiple_of(2) && !self.channels().contains_key(&id) {
                answer(self.channel(NodeId(peer as i64), id));
            }
            // A frame that finds no room leaves a gap.
            let frame = Frame { number, kind, body: message.payload.slice(HEADER_BYTES..) };
            self.channels().get(&id).map(|channel| channel.try_send(frame));
        }
    }
}

pub struct Channel {
    exchange: Arc<Exchange>,
    peer: NodeId,
    pub id: u64,
    frames: mpsc::Receiver<Frame>,
    sent: u64,
    received: u64,
    parts: Vec<u8>,
    gives_up_at: Instant,
}

impl Channel {
    fn next_frame(&mut self, kind: u64, body: &[u8]) -> Vec<u8> {
        let header =
            [self.exchange.node.0 as u64, self.id ^ 1, self.sent, kind].map(u64::to_le_bytes);
        self.sent += 1;
        [header.as_flattened(), body].concat()
    }

    /// An empty batch is a sign of life.
    pub async fn send<T: Serialize>(&mut self, batch: &[T]) -> Option<()> {
        let bytes = serde_json::to_vec(batch).ok()?;
        let mut parts = bytes.chunks(FRAME_BYTES).peekable();
        while let Some(part) = parts.next() {
            let frame =
                self.next_frame(if parts.peek().is_some() { PART } else { LAST_PART }, part);
            self.exchange.bus.publish(&subject(self.peer), frame).await?;
        }
        Some(())
    }

    /// The next batch, or `None` when the channel has ended. Nothing is lost if this is cancelled.
    pub async fn receive<T: DeserializeOwned>(&mut self) -> Option<Vec<T>> {
        loop {
            let frame = timeout_at(self.gives_up_at, self.frames.recv()).await.ok()??;
            if frame.number != self.received || frame.kind == GOODBYE {
                return None;
            }
            (self.received, self.gives_up_at) = (self.received + 1, Instant::now() + SILENCE);
            self.parts.extend(frame.body);
            if frame.kind == LAST_PART {
                return serde_json::from_slice(&std::mem::take(&mut self.parts)).ok();
            }
        }
    }
}

/// Says goodbye, at a shutdown too, which saves the other end from waiting for the silence.
impl Drop for Channel {
    fn drop(&mut self) {
        self.exchange.channels().remove(&self.id);
        let goodbye = self.next_frame(GOODBYE, &[]);
        let (bus, peer) = (self.exchange.bus.clone(), subject(self.peer));
        if let Ok(runtime) = Handle::try_current() {
            runtime.spawn(async move { bus.publish(&peer, goodbye).await });
        }
    }
}

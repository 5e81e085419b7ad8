//! The bounded queue between a room and one socket.
//!
//! A channel would take several times the memory, and wake the socket for each message. This wakes
//! it once for all that a batch has for it, so that they leave in one write.

use std::sync::{
    Arc, Mutex, MutexGuard, PoisonError,
    atomic::{AtomicU64, Ordering},
};

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, close_code};
use serde::{Deserialize, Serialize};
use tokio::sync::Notify;

use crate::{metrics::METRICS, parts::Known};

/// A client that falls this far behind is dropped, and gets a fresh view when it returns.
const QUEUE: usize = 1024;

/// Unique on its node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct LinkId(u64);

#[derive(Default)]
struct Queue {
    texts: Vec<Utf8Bytes>,
    farewell: Option<Box<Message>>,
}

/// The socket's end.
#[derive(Default)]
pub struct Outbox {
    queue: Mutex<Queue>,
    filled: Notify,
}

/// The room's end. Dropping it closes the socket.
pub struct Link {
    pub id: LinkId,
    outbox: Arc<Outbox>,
    /// Nothing is sent before its first view.
    pub has_view: bool,
    /// Set for a lean socket.
    pub known: Option<Known>,
}

impl Outbox {
    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// What is to be written, and then the frame to close with, if it is time to.
    pub async fn take(&self) -> (Vec<Utf8Bytes>, Option<Box<Message>>) {
        self.filled.notified().await;
        let Queue { texts, farewell } = std::mem::take(&mut *self.queue());
        (texts, farewell)
    }
}

impl Link {
    pub fn new() -> (Self, Arc<Outbox>) {
        static LAST: AtomicU64 = AtomicU64::new(0);
        let (id, outbox) = (LinkId(LAST.fetch_add(1, Ordering::Relaxed)), Arc::<Outbox>::default());
        (Self { id, outbox: Arc::clone(&outbox), has_view: false, known: None }, outbox)
    }

    /// It is written after the next [`Link::wake`].
    pub fn push(&self, text: Utf8Bytes) {
        let mut queue = self.outbox.queue();
        if queue.texts.len() >= QUEUE {
            METRICS.dropped_clients.inc();
            *queue = Queue { texts: Vec::new(), farewell: Some(Box::new(try_again())) };
        } else if self.has_view && queue.farewell.is_none() {
            queue.texts.push(text);
        }
    }

    pub fn wake(&self) {
        self.outbox.filled.notify_one();
    }

    pub fn close(self, code: u16, reason: &str) {
        self.outbox.queue().farewell = Some(Box::new(close_frame(code, reason)));
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.outbox.queue().farewell.get_or_insert_with(|| Box::new(try_again()));
        self.wake();
    }
}

pub fn close_frame(code: u16, reason: &str) -> Message {
    // A close frame has room for 123 bytes.
    Message::Close(Some(CloseFrame {
        code,
        reason: reason[..reason.floor_char_boundary(123)].into(),
    }))
}

pub fn try_again() -> Message {
    close_frame(close_code::AGAIN, "Connect again for a fresh view.")
}

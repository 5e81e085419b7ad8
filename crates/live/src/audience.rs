//! A room's open sockets, and the numbering of what is sent to them.

use std::{
    collections::HashMap,
    sync::atomic::{AtomicU64, Ordering},
    time::{Duration, Instant},
};

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes};
use protocol::room::{Numbered, SeatId, ServerMessage, close};
use rules::{
    Timestamp,
    room::{News, Room},
};
use tokio::sync::mpsc;

/// A client that falls this far behind is dropped, and gets a fresh view when it returns.
const QUEUE: usize = 1024;
const MAX_TABS: usize = 8;
/// Arrivals and answers are announced in batches, so that each costs the others nothing.
const FLUSH_EVERY: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LinkId(u64);

/// The way to one socket. Dropping it closes the socket.
pub struct Link {
    pub id: LinkId,
    queue: Option<mpsc::Sender<Message>>,
    /// Nothing is sent before its first view.
    has_view: bool,
}

impl Link {
    pub fn new() -> (Self, mpsc::Receiver<Message>) {
        static LAST: AtomicU64 = AtomicU64::new(0);
        let (queue, outgoing) = mpsc::channel(QUEUE);
        (
            Self {
                id: LinkId(LAST.fetch_add(1, Ordering::Relaxed)),
                queue: Some(queue),
                has_view: false,
            },
            outgoing,
        )
    }

    fn send(&mut self, text: &Utf8Bytes) {
        if self.has_view {
            self.queue.take_if(|queue| queue.try_send(Message::Text(text.clone())).is_err());
        }
    }

    pub fn close(self, code: u16, reason: &str) {
        self.queue.map(|queue| queue.try_send(close_frame(code, reason)));
    }
}

pub fn close_frame(code: u16, reason: &str) -> Message {
    // A close frame has room for 123 bytes.
    Message::Close(Some(CloseFrame {
        code,
        reason: reason[..reason.floor_char_boundary(123)].into(),
    }))
}

pub fn encode(seq: Option<u64>, seat_seq: Option<u64>, message: ServerMessage) -> Utf8Bytes {
    serde_json::to_string(&Numbered { seq, seat_seq, message })
        .expect("views hold only plain data")
        .into()
}

#[derive(Default)]
struct Listener {
    seq: u64,
    tabs: Vec<Link>,
}

#[derive(Default)]
pub struct Audience {
    seats: HashMap<SeatId, Listener>,
    links: HashMap<LinkId, SeatId>,
    seq: u64,
    table_is_stale: bool,
    answered_is_stale: bool,
    flushed_at: Option<Instant>,
}

impl Audience {
    pub fn len(&self) -> usize {
        self.seats.len()
    }

    pub fn seat_of(&self, link: LinkId) -> Option<SeatId> {
        self.links.get(&link).copied()
    }

    pub fn attach(&mut self, seat: SeatId, link: Link) {
        self.links.insert(link.id, seat);
        let tabs = &mut self.seats.entry(seat).or_default().tabs;
        if tabs.len() >= MAX_TABS {
            let oldest = tabs.remove(0);
            self.links.remove(&oldest.id);
            oldest.close(close::TOO_MANY_TABS, "This game is open in too many tabs.");
        }
        tabs.reserve_exact(1);
        tabs.push(link);
    }

    /// Returns the link's seat if this was its last.
    pub fn detach(&mut self, link: LinkId) -> Option<SeatId> {
        let seat = self.links.remove(&link)?;
        let tabs = &mut self.seats.get_mut(&seat)?.tabs;
        tabs.retain(|tab| tab.id != link);
        tabs.is_empty().then(|| self.seats.remove(&seat)).map(|_| seat)
    }

    pub fn close_seat(&mut self, seat: SeatId, code: u16, reason: &str) {
        for link in self.seats.remove(&seat).into_iter().flat_map(|listener| listener.tabs) {
            self.links.remove(&link.id);
            link.close(code, reason);
        }
    }

    pub fn close_all(&mut self, code: u16, reason: &str) {
        std::mem::take(self)
            .seats
            .into_values()
            .flat_map(|listener| listener.tabs)
            .for_each(|link| link.close(code, reason));
    }

    pub fn send(&mut self, seat: SeatId, message: ServerMessage) {
        if let Some(listener) = self.seats.get_mut(&seat) {
            listener.send(message);
        }
    }

    /// Serialised once, whatever the number of sockets.
    fn broadcast(&mut self, message: ServerMessage) {
        self.seq += 1;
        let text = encode(Some(self.seq), None, message);
        self.seats
            .values_mut()
            .flat_map(|listener| &mut listener.tabs)
            .for_each(|link| link.send(&text));
    }

    pub fn send_view(&mut self, link: LinkId, room: &Room, now: Timestamp) {
        if let Some(seat) = self.seat_of(link)
            && let Some(view) = room.view(seat, now)
            && let Some(listener) = self.seats.get_mut(&seat)
            && let Some(link) = listener.tabs.iter_mut().find(|tab| tab.id == link)
        {
            link.has_view = true;
            link.send(&encode(
                Some(self.seq),
                Some(listener.seq),
                ServerMessage::View(Box::new(view)),
            ));
        }
    }

    /// How soon the next batch of arrivals and answers is due, if there is one.
    pub fn next_flush(&self) -> Option<Duration> {
        let since = self.flushed_at.map_or(FLUSH_EVERY, |at| at.elapsed());
        (self.table_is_stale || self.answered_is_stale).then(|| FLUSH_EVERY.saturating_sub(since))
    }

    /// Sends what has changed. Returns the seats that are gone, to be closed after their last reply.
    pub fn announce(&mut self, room: &Room, news: Vec<News>, now: Timestamp) -> Vec<SeatId> {
        let (mut stage, mut scores, mut leavers) = (false, false, Vec::new());
        for item in news {
            match item {
                News::Stage => stage = true,
                News::Scores => scores = true,
                News::Table => self.table_is_stale = true,
                News::Answered => self.answered_is_stale = true,
                News::You(seat) => room
                    .you(seat)
                    .into_iter()
                    .for_each(|you| self.send(seat, ServerMessage::You(you))),
                News::Chat(Some(seat), line) => self.send(seat, ServerMessage::Chat(line)),
                News::Chat(None, line) => self.broadcast(ServerMessage::Chat(line)),
                News::Unseated(seat) => leavers.push(seat),
            }
        }
        if stage || self.next_flush().is_some_and(|wait| wait.is_zero()) {
            self.flushed_at = Some(Instant::now());
            if std::mem::take(&mut self.table_is_stale) {
                self.broadcast(ServerMessage::Table(room.table()));
            }
            if std::mem::take(&mut self.answered_is_stale) {
                self.broadcast(ServerMessage::Answered(room.answered()));
            }
        }
        if scores {
            for (seat, listener) in &mut self.seats {
                room.you(*seat).into_iter().for_each(|you| listener.send(ServerMessage::You(you)));
            }
        }
        // Last, so that a client that sees a new stage has the scores that go with it.
        if stage {
            self.broadcast(ServerMessage::Stage(Box::new(room.stage(now))));
        }
        leavers
    }
}

impl Listener {
    fn send(&mut self, message: ServerMessage) {
        self.seq += 1;
        let text = encode(None, Some(self.seq), message);
        self.tabs.iter_mut().for_each(|link| link.send(&text));
    }
}

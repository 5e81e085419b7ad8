//! The task that owns one room: it takes inputs in batches, commits what they caused, and only then
//! acknowledges and broadcasts.

use std::{sync::Arc, time::Duration};

use judge::Known;
use protocol::{
    Code, Name, Refusal,
    room::{ClientMessage, GameId, SeatId, ServerMessage, close},
};
use rules::{
    Judging, Timestamp,
    room::{Command, Outcome, Room},
};
use store::secret::Player;
use tokio::{
    sync::{mpsc, oneshot},
    time::sleep,
};

use crate::{
    Rooms,
    audience::{Audience, Link, LinkId},
    supply,
};

const MAX_BATCH: usize = 4096;
/// A restart replays at most about this many entries for each room.
const SNAPSHOT_EVERY: usize = 2000;
const RETRY: Duration = Duration::from_millis(500);
/// A room looks at the clock at least this often, in case it was set.
const LONGEST_NAP: Duration = Duration::from_secs(1);

pub enum Input {
    Join { player: Player, name: Name, reply: oneshot::Sender<Result<(), Refusal>> },
    IsSeated { player: Player, reply: oneshot::Sender<bool> },
    Attach { player: Player, link: Link },
    Detach { link: LinkId },
    Message { link: LinkId, message: ClientMessage },
}

/// What is owed to someone once the batch is committed.
enum Owed {
    Joined(oneshot::Sender<Result<(), Refusal>>, Result<(), Refusal>),
    Seated(oneshot::Sender<bool>, bool),
    Reply(SeatId, ServerMessage),
    View(LinkId),
}

struct Running<'a> {
    rooms: &'a Rooms,
    room: Room,
    batch: i64,
    since_snapshot: usize,
    audience: Audience,
    known: Arc<Known>,
    outcome: Outcome,
    owed: Vec<Owed>,
    /// When the room was last known to be in service.
    working_at: Timestamp,
}

/// Runs a room until it closes. When the database fails, what is in memory may be ahead of it, so
/// the room drops its sockets and starts again from what was committed.
pub async fn run(
    rooms: Arc<Rooms>,
    id: GameId,
    mut fresh: Option<Room>,
    mut inbox: mpsc::Receiver<Input>,
) {
    let mut failed_at = None;
    loop {
        let result = match Running::open(&rooms, &id, fresh.take(), failed_at).await {
            Ok(Some(mut running)) => {
                let result = running.serve(&mut inbox).await;
                failed_at = Some(running.working_at);
                result
            }
            Ok(None) => Ok(()),
            Err(error) => Err(error),
        };
        let Err(error) = result else { break };
        tracing::warn!(%error, "a room waits for the database");
        sleep(RETRY).await;
        while inbox.try_recv().is_ok() {}
    }
    rooms.running().remove(&id);
}

impl<'a> Running<'a> {
    async fn open(
        rooms: &'a Rooms,
        id: &GameId,
        fresh: Option<Room>,
        failed_at: Option<Timestamp>,
    ) -> store::Result<Option<Self>> {
        let running = |room, batch| Self {
            rooms,
            room,
            batch,
            since_snapshot: 0,
            audience: Audience::default(),
            known: Arc::default(),
            outcome: Outcome::default(),
            owed: Vec::new(),
            working_at: rooms.setup.clock.now(),
        };
        if let Some(room) = fresh {
            return Ok(Some(running(room, 0)));
        }
        let Some(loaded) = rooms.setup.store.load_room(id).await? else { return Ok(None) };
        let mut running = running(loaded.room, loaded.batch);
        running.command(Command::Recover { since: failed_at.unwrap_or(loaded.alive_at) }).ok();
        // The snapshot also makes the room this node's.
        running.since_snapshot = SNAPSHOT_EVERY;
        running.commit().await?;
        Ok(Some(running))
    }

    async fn serve(&mut self, inbox: &mut mpsc::Receiver<Input>) -> store::Result<()> {
        let mut inputs = Vec::new();
        while !self.room.is_closed() {
            let now = self.now();
            let deadline =
                self.room.wake_at().map(|due| Duration::from_millis((due - now).whole().into()));
            let nap = [deadline, self.audience.next_flush(), Some(LONGEST_NAP)]
                .into_iter()
                .flatten()
                .min();
            // Whatever arrived during the last commit forms the next batch.
            tokio::select! {
                _ = inbox.recv_many(&mut inputs, MAX_BATCH) => {}
                () = sleep(nap.unwrap_or(LONGEST_NAP)) => {}
            }
            self.working_at = self.now();
            if let Some(dealt) = self.room.question() {
                self.known = self.rooms.setup.store.known(dealt).await?;
            }
            for input in inputs.drain(..) {
                self.take(input).await?;
            }
            inputs.shrink_to(16);
            self.room.tick(self.now(), &mut self.outcome);
            if self.room.needs_questions() {
                self.stock().await?;
            }
            self.commit().await?;
            self.tell();
        }
        self.audience.close_all(close::NO_SUCH_GAME, "This game has closed.");
        self.rooms.setup.store.delete_room(self.room.id()).await
    }

    fn now(&self) -> Timestamp {
        self.rooms.setup.clock.now()
    }

    fn command(&mut self, command: Command) -> Result<(), Refusal> {
        let (judging, now) =
            (Judging { mode: self.rooms.setup.judge, known: &self.known }, self.now());
        self.room.handle(command, judging, now, &mut self.outcome)
    }

    async fn stock(&mut self) -> store::Result<()> {
        let stock =
            supply::next_round(&self.rooms.setup.store, &self.rooms.feed, &self.room).await?;
        self.command(Command::Stock(stock)).ok();
        Ok(())
    }

    async fn take(&mut self, input: Input) -> store::Result<()> {
        match input {
            Input::Join { player, name, reply } => {
                let result =
                    self.command(Command::Join { player: player.as_str().to_owned(), name });
                self.owed.push(Owed::Joined(reply, result));
            }
            Input::IsSeated { player, reply } => {
                self.owed.push(Owed::Seated(reply, self.room.seat_of(player.as_str()).is_some()));
            }
            Input::Attach { player, link } => match self.room.seat_of(player.as_str()) {
                Some(seat) => {
                    self.owed.push(Owed::View(link.id));
                    self.audience.attach(seat, link);
                    self.command(Command::Connect { seat }).ok();
                }
                None => link.close(close::NOT_IN_ROOM, Code::NotInRoom.message()),
            },
            Input::Detach { link } => {
                if let Some(seat) = self.audience.detach(link) {
                    self.command(Command::Disconnect { seat }).ok();
                }
            }
            Input::Message { link, message } => self.take_message(link, message).await?,
        }
        Ok(())
    }

    async fn take_message(&mut self, link: LinkId, message: ClientMessage) -> store::Result<()> {
        let Some(seat) = self.audience.seat_of(link) else { return Ok(()) };
        let (request, command) = match message {
            ClientMessage::Sync | ClientMessage::Ping => {
                self.owed.push(Owed::View(link));
                return Ok(());
            }
            ClientMessage::Start { request } => {
                // The pool may have filled while the players gathered.
                if self.room.needs_questions() || self.room.has_stand_ins() {
                    self.stock().await?;
                }
                (request.clone(), Command::Start { seat, request })
            }
            ClientMessage::Answer { request, turn, answer } => {
                (request.clone(), Command::Answer { seat, request, turn, answer })
            }
            ClientMessage::Chat { request, text, to } => {
                (request.clone(), Command::Chat { seat, request, to, text })
            }
            ClientMessage::Leave { request } => (request, Command::Leave { seat }),
        };
        let reply = match self.command(command) {
            Ok(()) => ServerMessage::Ack { request },
            Err(Refusal { code, message, .. }) => ServerMessage::Refused { request, code, message },
        };
        self.owed.push(Owed::Reply(seat, reply));
        Ok(())
    }

    async fn commit(&mut self) -> store::Result<()> {
        let (store, entries) = (&self.rooms.setup.store, std::mem::take(&mut self.outcome.entries));
        if !entries.is_empty() {
            store.append(self.room.id(), self.batch + 1, &entries).await?;
            self.batch += 1;
            self.since_snapshot += entries.len();
        }
        // A snapshot costs as much as the room has players, so a large room takes fewer.
        if self.since_snapshot >= SNAPSHOT_EVERY.max(self.audience.len() * 10) {
            store.save_snapshot(self.rooms.node, &self.room, self.batch).await?;
            self.since_snapshot = 0;
        }
        Ok(())
    }

    fn tell(&mut self) {
        let (now, news) = (self.now(), std::mem::take(&mut self.outcome.news));
        let leavers = self.audience.announce(&self.room, news, now);
        // Someone who asked may have gone meanwhile.
        for owed in std::mem::take(&mut self.owed) {
            match owed {
                Owed::Joined(reply, result) => drop(reply.send(result)),
                Owed::Seated(reply, seated) => drop(reply.send(seated)),
                Owed::Reply(seat, message) => self.audience.send(seat, message),
                Owed::View(link) => self.audience.send_view(link, &self.room, now),
            }
        }
        for seat in leavers {
            self.audience.close_seat(seat, close::NOT_IN_ROOM, "You have left the game.");
        }
    }
}

//! Running rooms: one task for each, their sockets, and their supply of questions.

mod audience;
mod feed;
mod nudges;
mod socket;
mod supply;
mod task;
mod throttle;

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use protocol::{
    Code, Name, Refusal,
    room::{GameId, Options},
};
use rules::{names, room::Room};
use store::{
    Clock, Store,
    rooms::NodeId,
    secret::{self, Player},
};
use tokio::sync::{mpsc, oneshot};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use self::{feed::Feed, task::Input};
pub use self::{
    nudges::{Nudges, Topic},
    throttle::Throttle,
};

/// Commands wait here for their room; when it is full, their senders wait.
const INBOX: usize = 4096;
/// An outage is measured to within this much.
const HEARTBEAT: Duration = Duration::from_millis(500);

pub struct Setup {
    pub store: Store,
    pub clock: Clock,
    pub throttle: Arc<Throttle>,
    pub judge: judge::Mode,
    /// `None` when offline.
    pub opentdb: Option<packs::opentdb::Client>,
    pub max_rooms: usize,
    pub max_players: u32,
    pub stopping: CancellationToken,
    pub tasks: TaskTracker,
}

/// All the rooms of this server.
pub struct Rooms {
    setup: Setup,
    node: NodeId,
    feed: Feed,
    running: Mutex<HashMap<GameId, mpsc::Sender<Input>>>,
}

impl Rooms {
    /// Resumes every room in the database.
    pub async fn start(setup: Setup) -> store::Result<Arc<Self>> {
        let node = setup.store.add_node(setup.clock.now()).await?;
        let feed = Feed::new(setup.opentdb.is_some());
        let rooms = Arc::new(Self { setup, node, feed, running: Mutex::default() });
        for id in rooms.setup.store.open_rooms().await? {
            rooms.spawn(id, None);
        }
        let (beating, feeding) = (Arc::clone(&rooms), Arc::clone(&rooms));
        rooms.in_background(async move { beating.beat().await });
        rooms.in_background(async move { feeding.feed.run(&feeding.setup).await });
        Ok(rooms)
    }

    fn in_background(&self, work: impl Future<Output = ()> + Send + 'static) {
        self.setup.tasks.spawn(self.setup.stopping.clone().run_until_cancelled_owned(work));
    }

    async fn beat(&self) {
        loop {
            tokio::time::sleep(HEARTBEAT).await;
            if !self.running().is_empty() {
                // A missed beat only makes the next outage look a little longer.
                self.setup.store.keep_alive(self.node, self.setup.clock.now()).await.ok();
            }
        }
    }

    fn running(&self) -> MutexGuard<'_, HashMap<GameId, mpsc::Sender<Input>>> {
        self.running.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn spawn(self: &Arc<Self>, id: GameId, fresh: Option<Room>) {
        let (sender, inbox) = mpsc::channel(INBOX);
        self.running().insert(id.clone(), sender);
        self.in_background(task::run(Arc::clone(self), id, fresh, inbox));
    }

    fn inbox(&self, id: &GameId) -> Result<mpsc::Sender<Input>, Refusal> {
        self.running().get(id).cloned().ok_or_else(|| Code::UnknownGame.into())
    }

    /// Makes a room with its creator in it.
    pub async fn create(
        self: &Arc<Self>,
        options: Options,
        player: &Player,
        name: Name,
    ) -> Result<GameId, Refusal> {
        options.check()?;
        if self.running().len() >= self.setup.max_rooms {
            return Err(Refusal::new(
                Code::Full,
                "This server is full: it has no room for another game just now.",
            ));
        }
        let (id, store) = (names::game_id(secret::seed()), &self.setup.store);
        let room = Room::new(
            id.clone(),
            options,
            secret::seed(),
            self.setup.max_players,
            self.setup.clock.now(),
        );
        room.admit(&name)?;
        supply::check_pack(store, &room).await?;
        store.create_room(self.node, &room).await.map_err(unavailable)?;
        self.spawn(id.clone(), Some(room));
        self.join(&id, player, name).await?;
        Ok(id)
    }

    /// Returns once the seat is committed. A player who has a seat there keeps it.
    pub async fn join(&self, id: &GameId, player: &Player, name: Name) -> Result<(), Refusal> {
        self.ask(id, |reply| Input::Join { player: player.clone(), name, reply }).await?
    }

    pub async fn is_seated(&self, id: &GameId, player: &Player) -> Result<bool, Refusal> {
        self.ask(id, |reply| Input::IsSeated { player: player.clone(), reply }).await
    }

    async fn ask<T>(
        &self,
        id: &GameId,
        input: impl FnOnce(oneshot::Sender<T>) -> Input,
    ) -> Result<T, Refusal> {
        let (reply, replied) = oneshot::channel();
        self.inbox(id)?.send(input(reply)).await.ok();
        // A request is dropped by a room that has just closed, or that could not commit it.
        replied.await.map_err(|_| self.inbox(id).err().unwrap_or(Code::Unavailable.into()))
    }
}

fn unavailable(error: store::Error) -> Refusal {
    tracing::error!(%error, "the database failed a room");
    Code::Unavailable.into()
}

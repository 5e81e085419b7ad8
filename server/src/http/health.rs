//! Whether this node can keep an answer, and if not, why.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use axum::{
    Json, Router,
    extract::State,
    response::{IntoResponse, Response},
    routing::get,
};
use live::Rooms;
use protocol::{Code, Refusal, Reply};
use tokio::{
    sync::Mutex,
    time::{Instant, timeout},
};

use super::envelope::refuse;
use crate::database::Database;

const PATIENCE: Duration = Duration::from_secs(3);
/// Anyone may ask, and each probe is a write.
const KEPT_FOR: Duration = Duration::from_secs(1);

pub struct Health {
    database: Arc<Database>,
    rooms: Arc<Rooms>,
    /// Another server has taken the database for itself.
    pub is_displaced: AtomicBool,
    latest: Mutex<Option<(Instant, Result<(), String>)>>,
}

impl Health {
    pub fn new(database: Arc<Database>, rooms: Arc<Rooms>) -> Self {
        Self { database, rooms, is_displaced: AtomicBool::new(false), latest: Mutex::default() }
    }

    async fn of_database(&self) -> Result<(), String> {
        let mut latest = self.latest.lock().await;
        if let Some((_, found)) = latest.as_ref().filter(|(at, _)| at.elapsed() < KEPT_FOR) {
            return found.clone();
        }
        let cause = match timeout(PATIENCE, self.database.store.probe()).await {
            Ok(Ok(())) => None,
            Ok(Err(error)) => Some(self.database.breakdown().unwrap_or(error.to_string())),
            Err(_) => Some(self.database.breakdown().unwrap_or("it does not answer".to_owned())),
        };
        let found =
            cause.map_or(Ok(()), |cause| Err(format!("The database stores nothing: {cause}")));
        latest.insert((Instant::now(), found)).1.clone()
    }

    /// For a load balancer: whether this node can serve any room.
    async fn of_node(&self) -> Result<(), String> {
        if self.is_displaced.load(Ordering::Relaxed) {
            Err("Another server is using the database.".to_owned())
        } else if !self.rooms.is_in_touch() {
            Err("NATS is out of reach.".to_owned())
        } else {
            self.of_database().await
        }
    }
}

fn reply(found: Result<(), String>) -> Response {
    match found {
        Ok(()) => Json(Reply::ok("The database answers.", ())).into_response(),
        Err(cause) => refuse(Refusal::new(Code::Unavailable, cause.into())),
    }
}

pub fn routes<S>(health: Arc<Health>) -> Router<S> {
    type Asked = State<Arc<Health>>;
    Router::new()
        .route("/healthz", get(async |health: Asked| reply(health.of_database().await)))
        .route("/readyz", get(async |health: Asked| reply(health.of_node().await)))
        .with_state(health)
}

//! All SQL, with one module for each subject.

pub mod accounts;
mod clock;
pub mod hunt;
pub mod leaderboard;
pub mod library;
pub mod nodes;
pub mod packs;
pub mod pool;
pub mod quizzes;
pub mod reports;
pub mod rooms;
pub mod secret;
pub mod solo;

use std::{sync::Arc, time::Duration};

pub use clock::Clock;
pub use sqlx::postgres::PgConnectOptions as Address;
use sqlx::{
    Connection, PgConnection, PgPool, Postgres, migrate::MigrateError, postgres::PgPoolOptions,
};

type Transaction = sqlx::Transaction<'static, Postgres>;

const MAX_CONNECTIONS: u32 = 16;
const CONNECT_TIMEOUT: Duration = Duration::from_secs(8);
/// One is used at a time; the rest stand in for any that hang.
const LEASE_CONNECTIONS: u32 = 4;
/// The database ends the transaction of a node that freezes, and so frees its locks for the others.
const LIMIT_IDLING: &str = "SET idle_in_transaction_session_timeout = '5s'";

/// A fault, as opposed to a refusal: the action may not have happened.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Sql(sqlx::Error),
    #[error("the database could not be brought up to date: {0}")]
    Migration(MigrateError),
    #[error("the database is from a newer Quizhall (it has migration {0}), and was left untouched")]
    Newer(i64),
    #[error("the room may have been taken over by another node")]
    Fenced,
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        Self::Sql(error)
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::Sql(sqlx::Error::Decode(error.into()))
    }
}

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone)]
pub struct Store {
    pool: PgPool,
    /// Apart, so that a busy node does not lose its rooms while it queues for a connection.
    leases: PgPool,
    known: Arc<packs::KnownCache>,
}

impl Store {
    /// Connects, and runs the migrations that the database lacks.
    pub async fn open(address: Address) -> Result<Self> {
        // A pool would retry until its time-out and then hide the cause.
        let connecting =
            tokio::time::timeout(CONNECT_TIMEOUT, PgConnection::connect_with(&address));
        let timed_out = |_| sqlx::Error::Io(std::io::ErrorKind::TimedOut.into());
        connecting.await.map_err(timed_out)??.close().await?;

        let options = || PgPoolOptions::new().acquire_timeout(CONNECT_TIMEOUT);
        let leases =
            options().max_connections(LEASE_CONNECTIONS).connect_lazy_with(address.clone());
        let pool = options()
            .max_connections(MAX_CONNECTIONS)
            .after_connect(|db, _| {
                Box::pin(async move {
                    sqlx::query(LIMIT_IDLING).execute(db).await?;
                    Ok(())
                })
            })
            .connect_lazy_with(address);
        sqlx::migrate!("../../migrations").run(&pool).await.map_err(|error| match error {
            MigrateError::VersionMissing(version) => Error::Newer(version),
            other => Error::Migration(other),
        })?;
        Ok(Self { pool, leases, known: Arc::default() })
    }

    pub async fn ping(&self) -> Result<()> {
        sqlx::query("SELECT 1").execute(&self.pool).await?;
        Ok(())
    }

    pub async fn close(&self) {
        self.leases.close().await;
        self.pool.close().await;
    }

    /// For work that computes at length between its statements, as on a large pack.
    async fn begin_slow(&self) -> Result<Transaction> {
        let mut tx = self.pool.begin().await?;
        sqlx::query("SET LOCAL idle_in_transaction_session_timeout = '2min'")
            .execute(&mut *tx)
            .await?;
        Ok(tx)
    }
}

/// PostgreSQL has no unsigned integers, and no count here comes near either limit.
fn unsigned(number: impl TryInto<u32>) -> u32 {
    number.try_into().unwrap_or(0)
}

fn signed(number: impl TryInto<i32>) -> i32 {
    number.try_into().unwrap_or(i32::MAX)
}

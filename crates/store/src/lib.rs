//! All SQL, with one module for each subject.

pub mod accounts;
pub mod backup;
mod clock;
pub mod hunt;
pub mod leaderboard;
pub mod library;
pub mod nodes;
pub mod packs;
pub mod pool;
mod pruning;
pub mod quizzes;
pub mod reports;
pub mod rooms;
pub mod secret;
pub mod solo;

use std::{sync::Arc, time::Duration};

pub use clock::Clock;
use sqlx::{
    Connection, PgPool, Postgres,
    migrate::{MigrateError, Migrator},
    postgres::PgPoolOptions,
};
pub use sqlx::{PgConnection, postgres::PgConnectOptions as Address};

type Transaction = sqlx::Transaction<'static, Postgres>;

static MIGRATOR: Migrator = sqlx::migrate!("../../migrations");

const MAX_CONNECTIONS: u32 = 16;
const CONNECT_TIMEOUT: Duration = Duration::from_secs(8);
/// Longer than the wait for a connection, so that a busy database is not taken for a stalled one.
const PATIENCE: Duration = Duration::from_secs(10);
/// The pool pings a connection as it takes it back, so one that has idled less needs no second ping.
const TRUSTED_IDLING: Duration = Duration::from_millis(50);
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
    #[error("the database has not renewed this node's lease in time")]
    LeaseLapsed,
}

impl Error {
    /// Whether PostgreSQL refused a value, such as a text with a NUL in it, and would again.
    pub fn is_bad_value(&self) -> bool {
        const DATA_EXCEPTION: &str = "22";
        let Self::Sql(error) = self else { return false };
        error
            .as_database_error()
            .and_then(|error| error.code())
            .is_some_and(|code| code.starts_with(DATA_EXCEPTION))
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        Self::Sql(error)
    }
}

impl From<MigrateError> for Error {
    fn from(error: MigrateError) -> Self {
        match error {
            MigrateError::VersionMissing(version) => Self::Newer(version),
            other => Self::Migration(other),
        }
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
        connect(&address).await?.close().await?;

        let options = || PgPoolOptions::new().acquire_timeout(CONNECT_TIMEOUT);
        let leases =
            options().max_connections(LEASE_CONNECTIONS).connect_lazy_with(address.clone());
        let pool = options()
            .max_connections(MAX_CONNECTIONS)
            .test_before_acquire(false)
            .before_acquire(|db, about| {
                Box::pin(async move {
                    if about.idle_for > TRUSTED_IDLING { db.ping().await } else { Ok(()) }
                        .map(|()| true)
                })
            })
            .after_connect(|db, _| {
                Box::pin(async move {
                    sqlx::query(backup::SHARE_SCHEMA).execute(&mut *db).await?;
                    sqlx::query(LIMIT_IDLING).execute(db).await?;
                    Ok(())
                })
            })
            .connect_lazy_with(address);
        MIGRATOR.run(&pool).await?;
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

/// One connection, with no migrations run.
pub async fn connect(address: &Address) -> Result<PgConnection> {
    let connecting = tokio::time::timeout(CONNECT_TIMEOUT, PgConnection::connect_with(address));
    Ok(connecting.await.map_err(timed_out)??)
}

/// Bounds a wait for the database. A room that waited for ever would keep its sockets open and serve
/// none. It can safely give up a write, since loading the room again voids that.
pub async fn in_time<T, E: Into<Error>>(
    work: impl Future<Output = std::result::Result<T, E>>,
) -> Result<T> {
    tokio::time::timeout(PATIENCE, work).await.map_err(timed_out)?.map_err(Into::into)
}

fn timed_out(_: tokio::time::error::Elapsed) -> Error {
    Error::Sql(sqlx::Error::Io(std::io::ErrorKind::TimedOut.into()))
}

/// PostgreSQL has no unsigned integers, and no count here comes near either limit.
fn unsigned(number: impl TryInto<u32>) -> u32 {
    number.try_into().unwrap_or(0)
}

fn signed(number: impl TryInto<i32>) -> i32 {
    number.try_into().unwrap_or(i32::MAX)
}

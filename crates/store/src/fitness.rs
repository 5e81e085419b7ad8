//! Whether a database can keep Quizhall's promises: at the start, and while it runs.

use sqlx::{AssertSqlSafe, Connection, PgConnection, Row};

use crate::{Address, Error, Result, Store, connect, secret};

/// Unprepared, since a prepared statement is one of the things that a pooler breaks.
async fn ask(db: &mut PgConnection, sql: &'static str) -> Result<String> {
    Ok(sqlx::raw_sql(sql).fetch_one(db).await?.try_get(0)?)
}

pub(crate) async fn check_encoding(db: &mut PgConnection) -> Result<()> {
    match ask(db, "SHOW server_encoding").await?.as_str() {
        "UTF8" => Ok(()),
        other => Err(Error::Unfit(format!(
            "its encoding is {other}, which cannot hold every name and answer; use a database made with ENCODING 'UTF8' (UTF-8)"
        ))),
    }
}

pub(crate) async fn check(address: &Address) -> Result<()> {
    const PROCESS: &str = "SELECT pg_backend_pid()::text";
    let (mut db, mut other) = (connect(address).await?, connect(address).await?);
    check_encoding(&mut db).await?;
    if ask(&mut db, "SHOW fsync").await? == "off" {
        let cause = "fsync is off, so a power cut could lose acknowledged answers; switch it on";
        return Err(Error::Unfit(cause.to_owned()));
    }
    // A pooler that shares sessions gives the second connection the first one's process, or the
    // first another one next time.
    let own = ask(&mut db, PROCESS).await?;
    let shared = match sqlx::raw_sql("BEGIN").execute(&mut other).await {
        Ok(_) => ask(&mut other, PROCESS).await? == own || ask(&mut db, PROCESS).await? != own,
        Err(_) => true,
    };
    if shared {
        let cause = "a pooler such as PgBouncer shares its sessions; connect directly, or set pool_mode = session";
        return Err(Error::Unfit(cause.to_owned()));
    }
    sqlx::raw_sql("ROLLBACK").execute(&mut other).await?;
    other.close().await?;
    Ok(db.close().await?)
}

impl Store {
    /// Writes a new file and takes it back. Changing a row would succeed on a full disk.
    pub async fn probe(&self) -> Result<()> {
        let name = &secret::token()[..16];
        let mut tx = self.leases.begin().await?;
        let create =
            format!("CREATE UNLOGGED TABLE probe_{name} AS SELECT generate_series(1, 2000)");
        sqlx::raw_sql(AssertSqlSafe(create)).execute(&mut *tx).await?;
        Ok(tx.rollback().await?)
    }
}

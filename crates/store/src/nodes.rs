//! Running servers, and their leases on rooms.

use std::time::Duration;

use protocol::room::GameId;
use rules::Timestamp;
use sqlx::{Connection, PgConnection};

use crate::{Result, Store, in_time};

/// How long a node keeps its rooms without a sign of life.
pub const LEASE: Duration = Duration::from_secs(4);

/// One run of one server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeId(pub i64);

pub struct Owner {
    pub node: NodeId,
    pub has_lease: bool,
}

/// A server's right to run on a database: alone, or beside others that share a NATS server. It is a
/// lock that lasts as long as its connection.
pub struct Tenancy(PgConnection);

impl Tenancy {
    /// Call it every second or so: the database ends the tenancy of a machine that has vanished.
    pub async fn renew(&mut self) -> Result<()> {
        in_time(self.0.ping()).await
    }

    pub async fn end(self) {
        self.0.close().await.ok();
    }
}

fn game_id(id: &str) -> Option<GameId> {
    GameId::parse(id).ok()
}

impl Store {
    /// `None` if another server is in the way.
    pub async fn take_tenancy(&self, is_alone: bool) -> Result<Option<Tenancy>> {
        let mut db = self.leases.acquire().await?.detach();
        sqlx::raw_sql("SET idle_session_timeout = '10s'").execute(&mut db).await?;
        let lock = sqlx::query_scalar(
            "SELECT CASE WHEN $1 THEN pg_try_advisory_lock(7172, oid::int)
                         ELSE pg_try_advisory_lock_shared(7172, oid::int) END
             FROM pg_namespace WHERE nspname = current_schema()",
        );
        let is_taken: bool = in_time(lock.bind(is_alone).fetch_one(&mut db)).await?;
        Ok(is_taken.then_some(Tenancy(db)))
    }

    pub async fn add_node(&self, now: Timestamp) -> Result<NodeId> {
        // A day is long past any doubt about whether a server still runs.
        sqlx::query(
            "DELETE FROM nodes WHERE lease_until < now() AND alive_at < $1 - 86400000 AND id NOT IN (SELECT node_id FROM rooms)",
        )
        .bind(now.0)
        .execute(&self.pool)
        .await?;
        let insert = sqlx::query_scalar(
            "INSERT INTO nodes (alive_at, lease_until) VALUES ($1, now() + $2) RETURNING id",
        );
        Ok(NodeId(insert.bind(now.0).bind(LEASE).fetch_one(&self.pool).await?))
    }

    /// Extends the node's lease by `lease` from now. Returns how many rooms it has, and those of them
    /// that the operator wants closed.
    pub async fn renew(
        &self,
        node: NodeId,
        now: Timestamp,
        lease: Duration,
    ) -> Result<(usize, Vec<GameId>)> {
        let update = sqlx::query_as(
            "WITH renewed AS (
                 INSERT INTO nodes (id, alive_at, lease_until) OVERRIDING SYSTEM VALUE VALUES ($1, $2, now() + $3)
                 ON CONFLICT (id) DO UPDATE SET alive_at = $2, lease_until = now() + $3
             ) SELECT count(*), coalesce(array_agg(id) FILTER (WHERE closing), '{}') FROM rooms WHERE node_id = $1",
        );
        let (rooms, closing): (i64, Vec<String>) =
            update.bind(node.0).bind(now.0).bind(lease).fetch_one(&self.leases).await?;
        Ok((rooms as usize, closing.iter().filter_map(|id| game_id(id)).collect()))
    }

    /// Takes the rooms whose owners' leases have ended, or with `all` every room. Each comes with
    /// the time when its owner was last alive.
    pub async fn claim_rooms(&self, node: NodeId, all: bool) -> Result<Vec<(GameId, Timestamp)>> {
        let update = sqlx::query_as(if all {
            "UPDATE rooms SET node_id = $1, epoch = epoch + 1 FROM nodes
             WHERE nodes.id = node_id AND node_id <> $1 RETURNING rooms.id, alive_at"
        } else {
            // A room that a frozen node has locked is left for a later call: to wait for it would
            // hold up the other rooms, and this node's own lease.
            "WITH lapsed AS (
                 SELECT rooms.id, alive_at FROM rooms JOIN nodes ON nodes.id = node_id
                 WHERE node_id <> $1 AND lease_until <= now() FOR NO KEY UPDATE OF rooms SKIP LOCKED
             ) UPDATE rooms SET node_id = $1, epoch = epoch + 1 FROM lapsed
             WHERE rooms.id = lapsed.id RETURNING rooms.id, alive_at"
        });
        let rows: Vec<(String, i64)> = update.bind(node.0).fetch_all(&self.leases).await?;
        Ok(rows
            .iter()
            .filter_map(|(id, alive_at)| Some((game_id(id)?, Timestamp(*alive_at))))
            .collect())
    }

    pub async fn rooms_of(&self, node: NodeId) -> Result<Vec<GameId>> {
        let query = sqlx::query_scalar("SELECT id FROM rooms WHERE node_id = $1");
        let ids: Vec<String> = query.bind(node.0).fetch_all(&self.leases).await?;
        Ok(ids.iter().filter_map(|id| game_id(id)).collect())
    }

    pub async fn owner_of(&self, id: &GameId) -> Result<Option<Owner>> {
        let query = sqlx::query_as(
            "SELECT node_id, lease_until > now() FROM rooms JOIN nodes ON nodes.id = node_id WHERE rooms.id = $1",
        );
        let row: Option<(i64, bool)> = query.bind(id.as_str()).fetch_optional(&self.pool).await?;
        Ok(row.map(|(node, has_lease)| Owner { node: NodeId(node), has_lease }))
    }

    /// The name under which this site's nodes talk to each other.
    pub async fn channel(&self) -> Result<String> {
        Ok(sqlx::query_scalar("SELECT channel FROM site").fetch_one(&self.pool).await?)
    }
}

use protocol::room::GameId;
use rules::{
    Timestamp,
    room::{Entry, Event, Room},
};

use crate::{Result, Store, secret::Player};

/// One run of one server.
#[derive(Clone, Copy, Debug)]
pub struct NodeId(i64);

pub struct Loaded {
    pub room: Room,
    /// The number of its last batch.
    pub batch: i64,
    /// When the server that ran it was last alive.
    pub alive_at: Timestamp,
}

impl Store {
    pub async fn add_node(&self, now: Timestamp) -> Result<NodeId> {
        // A day is long past any doubt about whether a server still runs.
        sqlx::query("DELETE FROM nodes WHERE alive_at < $1 - 86400000 AND id NOT IN (SELECT node_id FROM rooms)")
            .bind(now.0)
            .execute(&self.pool)
            .await?;
        let insert = sqlx::query_scalar("INSERT INTO nodes (alive_at) VALUES ($1) RETURNING id");
        Ok(NodeId(insert.bind(now.0).fetch_one(&self.pool).await?))
    }

    pub async fn keep_alive(&self, node: NodeId, now: Timestamp) -> Result<()> {
        sqlx::query("UPDATE nodes SET alive_at = $2 WHERE id = $1")
            .bind(node.0)
            .bind(now.0)
            .execute(&self.pool)
            .await?;
        Ok(())
    }

    pub async fn create_room(&self, node: NodeId, room: &Room) -> Result<()> {
        let insert = sqlx::query("INSERT INTO rooms (id, node_id, snapshot) VALUES ($1, $2, $3)");
        insert
            .bind(room.id().as_str())
            .bind(node.0)
            .bind(serde_json::to_string(room)?)
            .execute(&self.pool)
            .await?;
        Ok(())
    }

    pub async fn open_rooms(&self) -> Result<Vec<GameId>> {
        let ids: Vec<String> =
            sqlx::query_scalar("SELECT id FROM rooms").fetch_all(&self.pool).await?;
        Ok(ids.iter().filter_map(|id| GameId::parse(id).ok()).collect())
    }

    /// Rebuilds a room from its snapshot and the batches after it.
    pub async fn load_room(&self, id: &GameId) -> Result<Option<Loaded>> {
        let row: Option<(String, i64, i64, Vec<String>)> = sqlx::query_as(
            "SELECT snapshot, snapshot_batch, alive_at, ARRAY(
                 SELECT entries FROM room_batches WHERE room_id = $1 AND number > snapshot_batch ORDER BY number
             ) FROM rooms JOIN nodes ON nodes.id = node_id WHERE rooms.id = $1",
        )
        .bind(id.as_str())
        .fetch_optional(&self.pool)
        .await?;
        let Some((snapshot, mut batch, alive_at, batches)) = row else { return Ok(None) };
        let mut room: Room = serde_json::from_str(&snapshot)?;
        for entries in batches {
            batch += 1;
            for entry in serde_json::from_str::<Vec<Entry>>(&entries)? {
                room.apply(&entry, &mut Vec::new());
            }
        }
        Ok(Some(Loaded { room, batch, alive_at: Timestamp(alive_at) }))
    }

    /// Commits a batch in one statement. It fails if that number has been written already.
    pub async fn append(&self, id: &GameId, batch: i64, entries: &[Entry]) -> Result<()> {
        let joined = entries.iter().filter_map(|entry| match &entry.event {
            Event::Joined { player, .. } => Some(player.as_str()),
            _ => None,
        });
        sqlx::query(
            "WITH batch AS (INSERT INTO room_batches (room_id, number, entries) VALUES ($1, $2, $3))
             INSERT INTO latest_rooms (player, room_id) SELECT DISTINCT unnest($4::text[]), $1
             ON CONFLICT (player) DO UPDATE SET room_id = $1",
        )
        .bind(id.as_str())
        .bind(batch)
        .bind(serde_json::to_string(entries)?)
        .bind(joined.collect::<Vec<_>>())
        .execute(&self.pool)
        .await?;
        Ok(())
    }

    /// Stores the room as it is after `batch`, and as this node's.
    pub async fn save_snapshot(&self, node: NodeId, room: &Room, batch: i64) -> Result<()> {
        // The latest batches stay, so that a stale writer still runs into their numbers.
        sqlx::query(
            "WITH covered AS (DELETE FROM room_batches WHERE room_id = $1 AND number < $3 - 1000)
             UPDATE rooms SET snapshot = $2, snapshot_batch = $3, node_id = $4 WHERE id = $1 AND snapshot_batch <= $3",
        )
        .bind(room.id().as_str())
        .bind(serde_json::to_string(room)?)
        .bind(batch)
        .bind(node.0)
        .execute(&self.pool)
        .await?;
        Ok(())
    }

    /// Removes a closed room with its chat.
    pub async fn delete_room(&self, id: &GameId) -> Result<()> {
        sqlx::query("DELETE FROM rooms WHERE id = $1")
            .bind(id.as_str())
            .execute(&self.pool)
            .await?;
        Ok(())
    }

    pub async fn latest_room(&self, player: &Player) -> Result<Option<GameId>> {
        let query = sqlx::query_scalar("SELECT room_id FROM latest_rooms WHERE player = $1");
        let id: Option<String> = query.bind(player.as_str()).fetch_optional(&self.pool).await?;
        Ok(id.and_then(|id| GameId::parse(&id).ok()))
    }
}

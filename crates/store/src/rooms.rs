//! Rooms as snapshots and logs.

use protocol::room::GameId;
use rules::room::{Caller, Entry, Results, Room, stored};
use sqlx::PgExecutor;

use crate::{Error, Result, Store, in_time, nodes::NodeId, reports, secret::Player};

/// The right to write a room's log, and where that log ends.
#[derive(Clone, Copy, Debug, Default)]
pub struct LogWriter {
    epoch: i64,
    batch: i64,
    since_snapshot: usize,
    is_outdated: bool,
}

impl LogWriter {
    /// How many entries loading the room would replay.
    pub fn since_snapshot(&self) -> usize {
        self.since_snapshot
    }

    /// Whether the database holds an older version, or lines that the room has wiped. A snapshot
    /// replaces both.
    pub fn is_outdated(&self) -> bool {
        self.is_outdated
    }

    fn pass(&mut self, batch: &[Entry]) {
        self.batch += 1;
        self.since_snapshot += batch.len();
        self.is_outdated |= stored::wipes_chat(batch);
    }
}

#[derive(sqlx::FromRow)]
pub struct OpenRoom {
    pub id: String,
    /// A quick room has none.
    pub title: Option<String>,
    pub organiser: Option<String>,
    pub minutes_open: i64,
    /// Those whose latest room it is.
    pub browsers: i64,
}

impl Store {
    /// `None` if another room has its PIN.
    pub async fn create_room(&self, node: NodeId, room: &Room) -> Result<Option<LogWriter>> {
        let insert = sqlx::query(
            "WITH made AS (
                 INSERT INTO rooms (id, node_id, snapshot, pin, host, title) VALUES ($1, $2, $3, $4, $5, $6)
                 ON CONFLICT (pin) DO NOTHING RETURNING id
             ), shown AS (INSERT INTO media_uses (name, room_id) SELECT DISTINCT unnest($7::text[]), id FROM made)
             SELECT FROM made",
        );
        let insert = insert
            .bind(room.id().as_str())
            .bind(node.0)
            .bind(stored::snapshot(room)?)
            .bind(room.host().map(|host| &host.pin))
            .bind(room.host().map(|host| host.caller.key()))
            .bind(room.door().map(|door| door.title))
            .bind(room.media());
        Ok((insert.execute(&self.pool).await?.rows_affected() == 1).then(LogWriter::default))
    }

    /// Rebuilds a room from its snapshot and the batches after it, if it is this node's. Every
    /// earlier log is void from then on, so a write that was still on its way cannot land.
    pub async fn load_room(&self, node: NodeId, id: &GameId) -> Result<Option<(Room, LogWriter)>> {
        let fence = sqlx::query_scalar(
            "UPDATE rooms SET epoch = epoch + 1 WHERE id = $1 AND node_id = $2 RETURNING epoch",
        );
        let Some(epoch) =
            in_time(fence.bind(id.as_str()).bind(node.0).fetch_optional(&self.pool)).await?
        else {
            return Ok(None);
        };
        let query = sqlx::query_as(
            "SELECT snapshot, snapshot_batch, ARRAY(
                 SELECT entries FROM room_batches WHERE room_id = $1 AND number > snapshot_batch ORDER BY number
             ) FROM rooms WHERE id = $1",
        );
        let (snapshot, batch, batches): (String, i64, Vec<String>) =
            in_time(query.bind(id.as_str()).fetch_one(&self.pool)).await?;
        let stored::Restored { room, entries, needs_snapshot } =
            stored::restore(&snapshot, &batches)?;
        let batch = batch + batches.len() as i64;
        Ok(Some((
            room,
            LogWriter { epoch, batch, since_snapshot: entries, is_outdated: needs_snapshot },
        )))
    }

    /// Commits a batch, with the reports that it has changed.
    pub async fn append(
        &self,
        id: &GameId,
        log: &mut LogWriter,
        entries: &[Entry],
        results: &[Results],
    ) -> Result<()> {
        if results.is_empty() {
            insert_batch(&self.pool, id, *log, entries).await?;
        } else {
            let mut tx = in_time(self.pool.begin()).await?;
            insert_batch(&mut *tx, id, *log, entries).await?;
            for results in results {
                in_time(reports::save(&mut tx, results)).await?;
            }
            in_time(tx.commit()).await?;
        }
        log.pass(entries);
        Ok(())
    }

    /// Stores the room as it is after the log's last batch.
    pub async fn save_snapshot(&self, room: &Room, log: &mut LogWriter) -> Result<()> {
        let update = sqlx::query(
            "WITH saved AS (UPDATE rooms SET snapshot = $2, snapshot_batch = $3 WHERE id = $1 AND epoch = $4 RETURNING id)
             DELETE FROM room_batches USING saved WHERE room_id = saved.id AND number <= $3",
        );
        let update = update
            .bind(room.id().as_str())
            .bind(stored::snapshot(room)?)
            .bind(log.batch)
            .bind(log.epoch);
        in_time(update.execute(&self.pool)).await?;
        *log = LogWriter { epoch: log.epoch, batch: log.batch, ..LogWriter::default() };
        Ok(())
    }

    /// Removes a closed room with its chat.
    pub async fn delete_room(&self, id: &GameId) -> Result<()> {
        let delete = sqlx::query("DELETE FROM rooms WHERE id = $1").bind(id.as_str());
        in_time(delete.execute(&self.pool)).await?;
        Ok(())
    }

    pub async fn latest_room(&self, player: &Player) -> Result<Option<GameId>> {
        self.find_room("SELECT room_id FROM latest_rooms WHERE player = $1", player.as_str()).await
    }

    pub async fn room_with_pin(&self, pin: &str) -> Result<Option<GameId>> {
        self.find_room("SELECT id FROM rooms WHERE pin = $1", pin).await
    }

    /// With the title that each began with.
    pub async fn rooms_hosted_by(
        &self,
        host: &Caller,
    ) -> Result<Vec<((GameId, String), (String, i64))>> {
        let query = sqlx::query_as(
            "SELECT id, title, pin, (extract(epoch FROM opened_at) * 1000)::bigint FROM rooms
             WHERE host = $1 OR host = $2 ORDER BY opened_at DESC, id",
        );
        let rows: Vec<(String, String, String, i64)> =
            query.bind(host.key()).bind(&host.player).fetch_all(&self.pool).await?;
        Ok(rows
            .into_iter()
            .filter_map(|(id, title, pin, at)| Some(((GameId::parse(&id).ok()?, title), (pin, at))))
            .collect())
    }

    /// Every open room, the newest first.
    pub async fn open_rooms(&self) -> Result<Vec<OpenRoom>> {
        let query = sqlx::query_as(
            "SELECT rooms.id, title, name AS organiser,
                 (extract(epoch FROM now() - opened_at) / 60)::bigint AS minutes_open,
                 (SELECT count(*) FROM latest_rooms WHERE room_id = rooms.id) AS browsers
             FROM rooms LEFT JOIN organisers ON organisers.id::text = host ORDER BY opened_at DESC",
        );
        Ok(query.fetch_all(&self.pool).await?)
    }

    /// Has their nodes close these rooms, and those that no organiser opened in the last `minutes`.
    /// Returns them all.
    pub async fn close_rooms(&self, ids: &[&str], minutes: Option<u32>) -> Result<Vec<String>> {
        let update = sqlx::query_scalar(
            "UPDATE rooms SET closing = true WHERE id = ANY ($1) OR (
                 opened_at > now() - $2 * interval '1 minute'
                 AND NOT EXISTS (SELECT FROM organisers WHERE organisers.id::text = host)
             ) RETURNING id",
        );
        Ok(update.bind(ids).bind(minutes.map(f64::from)).fetch_all(&self.pool).await?)
    }

    async fn find_room(&self, query: &'static str, key: &str) -> Result<Option<GameId>> {
        let id: Option<String> =
            sqlx::query_scalar(query).bind(key).fetch_optional(&self.pool).await?;
        Ok(id.and_then(|id| GameId::parse(&id).ok()))
    }
}

/// One statement, so that a node that freezes holds no lock. The row's lock makes a takeover wait
/// for this write, and the epoch refuses this write after one.
async fn insert_batch(
    db: impl PgExecutor<'_>,
    id: &GameId,
    log: LogWriter,
    entries: &[Entry],
) -> Result<()> {
    let seated: Vec<&str> =
        entries.iter().filter_map(|entry| entry.event.seated_player()).collect();
    let media: Vec<&String> = entries.iter().flat_map(|entry| entry.event.media()).collect();
    let insert = sqlx::query(
        "WITH own AS (SELECT id FROM rooms WHERE id = $1 AND epoch = $5 FOR SHARE),
         seated AS (
             INSERT INTO latest_rooms (player, room_id) SELECT DISTINCT unnest($4::text[]), id FROM own
             ON CONFLICT (player) DO UPDATE SET room_id = $1
         ), shown AS (
             INSERT INTO media_uses (name, room_id) SELECT DISTINCT unnest($6::text[]), id FROM own
             ON CONFLICT DO NOTHING
         ) INSERT INTO room_batches (room_id, number, entries) SELECT id, $2, $3 FROM own",
    )
    .bind(id.as_str())
    .bind(log.batch + 1)
    .bind(stored::batch(entries)?)
    .bind(seated)
    .bind(log.epoch)
    .bind(media);
    let inserted = in_time(insert.execute(db)).await?;
    if inserted.rows_affected() == 1 { Ok(()) } else { Err(Error::Fenced) }
}

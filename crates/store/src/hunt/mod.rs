//! Hunts. A turn at a puzzle is a [`Visit`], and all other work a [`HuntTx`]; each is all or nothing.

mod edition;
mod files;
mod log;
mod teams;
mod visit;

use std::sync::Arc;

use protocol::{Name, hunt::HuntId};
use rules::hunt::Hunt;
use sqlx::types::Json;

pub(crate) use self::edition::Editions;
pub use self::{
    edition::Edition,
    files::FileEntry,
    teams::{Member, TeamRow},
    visit::{Addition, Log, Members, NewGuess, Precedent, Seat, Visit},
};
use crate::{Result, Store, Transaction, accounts::Organiser};

/// A transaction on one hunt. Dropping it without [`HuntTx::commit`] changes nothing.
///
/// Locks are taken in one order: the hunt, a player, then teams.
pub struct HuntTx {
    tx: Transaction,
    pub id: HuntId,
    pub hunt: Arc<Hunt>,
    pub featured: bool,
}

impl Store {
    /// `None` for `id` is the featured hunt. Organisers take `to_edit`, one at a time.
    pub async fn open_hunt(&self, id: Option<HuntId>, to_edit: bool) -> Result<Option<HuntTx>> {
        let mut tx = self.pool.begin().await?;
        if to_edit {
            let lock = sqlx::query(
                "SELECT FROM hunts, site WHERE id = coalesce($1, featured_hunt_id) FOR NO KEY UPDATE OF hunts",
            );
            lock.bind(id.map(|id| id.0)).execute(&mut *tx).await?;
        }
        let query = sqlx::query_as(
            "SELECT id, hunts.xmin::text, id IS NOT DISTINCT FROM featured_hunt_id FROM hunts, site
             WHERE id = coalesce($1, featured_hunt_id)",
        );
        let Some((id, version, featured)) =
            query.bind(id.map(|id| id.0)).fetch_optional(&mut *tx).await?
        else {
            return Ok(None);
        };
        let edition = self.editions.get(&mut tx, HuntId(id), version).await?;
        Ok(edition.map(|own| HuntTx { tx, id: own.id, hunt: Arc::clone(&own.hunt), featured }))
    }

    pub async fn create_hunt(&self, hunt: Hunt, owner: &Organiser) -> Result<HuntTx> {
        let mut tx = self.pool.begin().await?;
        let insert = sqlx::query_scalar(
            "WITH made AS (INSERT INTO hunts (hunt) VALUES ($1) RETURNING id),
                 owned AS (INSERT INTO hunt_organisers SELECT id, $2 FROM made WHERE $2 IS NOT NULL)
             SELECT id FROM made",
        );
        let id = HuntId(insert.bind(Json(&hunt)).bind(owner.id).fetch_one(&mut *tx).await?);
        Ok(HuntTx { tx, id, hunt: Arc::new(hunt), featured: false })
    }

    /// Adds and features this hunt, the first time only.
    pub async fn install_demo_hunt(&self, hunt: &Hunt) -> Result<()> {
        let install = sqlx::query(
            "WITH made AS (
                 INSERT INTO hunts (hunt) SELECT $1 FROM (SELECT FROM site WHERE NOT has_had_demo FOR UPDATE) AS new RETURNING id
             ) UPDATE site SET featured_hunt_id = made.id, has_had_demo = true FROM made",
        );
        install.bind(Json(hunt)).execute(&self.pool).await?;
        Ok(())
    }

    /// The hunts that an organiser may run, newest first, and whether each is featured.
    pub async fn hunts_of(&self, organiser: &Organiser) -> Result<Vec<(HuntId, Hunt, bool)>> {
        let query = sqlx::query_as(
            "SELECT id, hunt - 'puzzles', id IS NOT DISTINCT FROM featured_hunt_id FROM hunts, site
             WHERE $2 OR id IN (SELECT hunt_id FROM hunt_organisers WHERE organiser_id = $1) ORDER BY id DESC",
        );
        let rows: Vec<(i64, Json<Hunt>, bool)> =
            query.bind(organiser.id).bind(organiser.is_admin).fetch_all(&self.pool).await?;
        Ok(rows
            .into_iter()
            .map(|(id, Json(hunt), featured)| (HuntId(id), hunt, featured))
            .collect())
    }
}

impl HuntTx {
    pub async fn commit(self) -> Result<()> {
        Ok(self.tx.commit().await?)
    }

    /// Ends a transaction that has only read.
    pub fn into_hunt(self) -> Arc<Hunt> {
        self.hunt
    }

    /// This transaction's own copy, to be saved.
    pub fn hunt_mut(&mut self) -> &mut Hunt {
        Arc::make_mut(&mut self.hunt)
    }

    /// Stores [`HuntTx::hunt`], and drops the files of puzzles that it no longer has.
    pub async fn save(&mut self) -> Result<()> {
        let puzzles: Vec<i32> =
            self.hunt.puzzles().iter().map(|puzzle| crate::signed(puzzle.id.0)).collect();
        let update = sqlx::query(
            "WITH orphans AS (DELETE FROM hunt_files WHERE hunt_id = $1 AND puzzle_id <> ALL ($3))
             UPDATE hunts SET hunt = $2 WHERE id = $1",
        );
        update.bind(self.id.0).bind(Json(&self.hunt)).bind(puzzles).execute(&mut *self.tx).await?;
        Ok(())
    }

    pub async fn delete(&mut self) -> Result<()> {
        sqlx::query("DELETE FROM hunts WHERE id = $1")
            .bind(self.id.0)
            .execute(&mut *self.tx)
            .await?;
        Ok(())
    }

    pub async fn feature(&mut self) -> Result<()> {
        sqlx::query("UPDATE site SET featured_hunt_id = $1")
            .bind(self.id.0)
            .execute(&mut *self.tx)
            .await?;
        Ok(())
    }

    /// The ids and names of those with whom the hunt is shared.
    pub async fn organisers(&mut self) -> Result<Vec<(i64, String)>> {
        let query = sqlx::query_as(
            "SELECT id, name FROM hunt_organisers JOIN organisers ON id = organiser_id WHERE hunt_id = $1 ORDER BY id",
        );
        Ok(query.bind(self.id.0).fetch_all(&mut *self.tx).await?)
    }

    pub async fn is_run_by(&mut self, organiser: &Organiser) -> Result<bool> {
        Ok(organiser.is_admin
            || self.organisers().await?.iter().any(|(id, _)| Some(*id) == organiser.id))
    }

    /// Returns whether there is an organiser with this name. One who is removed loses their test seats.
    pub async fn set_shared(&mut self, name: &Name, shared: bool) -> Result<bool> {
        let query = sqlx::query_scalar(
            "WITH named AS (SELECT id, is_admin FROM organisers WHERE name_key = $2),
                 unseated AS (
                     DELETE FROM team_members USING named WHERE NOT $3 AND NOT is_admin AND hunt_id = $1
                         AND (session IN (SELECT hash FROM sessions WHERE organiser_id = named.id)
                              OR token IN (SELECT hash FROM api_tokens WHERE organiser_id = named.id))
                 ),
                 added AS (INSERT INTO hunt_organisers SELECT $1, id FROM named WHERE $3 ON CONFLICT DO NOTHING),
                 removed AS (DELETE FROM hunt_organisers WHERE NOT $3 AND hunt_id = $1 AND organiser_id IN (SELECT id FROM named))
             SELECT EXISTS (SELECT FROM named)",
        );
        Ok(query.bind(self.id.0).bind(name.key()).bind(shared).fetch_one(&mut *self.tx).await?)
    }

    pub async fn entry_codes(&mut self) -> Result<Vec<String>> {
        let query = sqlx::query_scalar(
            "SELECT code FROM hunt_entry_codes WHERE hunt_id = $1 ORDER BY code",
        );
        Ok(query.bind(self.id.0).fetch_all(&mut *self.tx).await?)
    }

    pub async fn add_entry_codes(&mut self, codes: &[String]) -> Result<()> {
        let insert = sqlx::query(
            "INSERT INTO hunt_entry_codes SELECT $1, unnest($2::text[]) ON CONFLICT DO NOTHING",
        );
        insert.bind(self.id.0).bind(codes).execute(&mut *self.tx).await?;
        Ok(())
    }

    /// Returns whether the code was there to use.
    pub async fn use_entry_code(&mut self, code: &str) -> Result<bool> {
        let delete = sqlx::query("DELETE FROM hunt_entry_codes WHERE hunt_id = $1 AND code = $2");
        Ok(delete.bind(self.id.0).bind(code).execute(&mut *self.tx).await?.rows_affected() > 0)
    }
}

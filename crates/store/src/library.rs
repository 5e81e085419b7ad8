//! Organisers' packs.

use protocol::editor::PackEntry;
use rules::Pack;

use crate::{
    Result, Store, Transaction,
    accounts::Organiser,
    packs::{Origin, is_slug},
    quizzes, unsigned,
};

/// A pack under its row lock. Dropping it changes nothing.
pub struct LockedPack {
    tx: Transaction,
    slug: String,
    pub pack: Pack,
    /// Each question's, in step with them; `None` for a new one.
    pub ids: Vec<Option<String>>,
    pub private: bool,
}

impl Store {
    /// The packs that an organiser may read: their own, and the built-in ones. With `only`, just that one.
    pub async fn packs_of(
        &self,
        organiser: &Organiser,
        only: Option<&str>,
    ) -> Result<Vec<PackEntry>> {
        if only.is_some_and(|slug| !is_slug(slug)) {
            return Ok(Vec::new());
        }
        let query = sqlx::query_as(
            "SELECT slug, title, question_count, private, built_in_hash IS NOT NULL AS built_in FROM packs
             WHERE ($1 OR owner_id = $2 OR built_in_hash IS NOT NULL) AND ($3::text IS NULL OR slug = $3)
             ORDER BY built_in, lower(title), id",
        );
        let rows: Vec<(String, String, i32, bool, bool)> = query
            .bind(organiser.is_admin)
            .bind(organiser.id)
            .bind(only)
            .fetch_all(&self.pool)
            .await?;
        let entry = |(slug, title, questions, private, built_in): (_, _, i32, _, _)| PackEntry {
            slug,
            title,
            questions: unsigned(questions),
            private,
            built_in,
        };
        Ok(rows.into_iter().map(entry).collect())
    }

    pub async fn lock_pack(&self, slug: &str) -> Result<Option<LockedPack>> {
        let mut tx = self.begin_slow().await?;
        let lock = sqlx::query_scalar("SELECT private FROM packs WHERE slug = $1 FOR UPDATE");
        let private = lock.bind(slug).fetch_optional(&mut *tx).await?;
        let Some(((pack, ids), private)) = Self::read_pack(&mut *tx, slug).await?.zip(private)
        else {
            return Ok(None);
        };
        quizzes::pin_items(&mut tx, slug, &pack, &ids).await?;
        let ids = ids.into_iter().map(Some).collect();
        Ok(Some(LockedPack { tx, slug: slug.to_owned(), pack, ids, private }))
    }

    /// With the pictures and sounds that nothing else has.
    pub async fn delete_pack(&self, slug: &str) -> Result<()> {
        sqlx::query("DELETE FROM packs WHERE slug = $1").bind(slug).execute(&self.pool).await?;
        self.delete_unused_media().await
    }
}

impl LockedPack {
    pub async fn commit(mut self) -> Result<()> {
        let origin = Origin::Imported { private: Some(self.private) };
        Store::write_pack(&mut self.tx, &self.slug, &self.pack, &self.ids, origin, drop).await?;
        Ok(self.tx.commit().await?)
    }
}

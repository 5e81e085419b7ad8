//! Organisers' packs, and the pictures and sounds of their questions.

use protocol::editor::PackEntry;
use rules::Pack;

use crate::{
    Result, Store, Transaction,
    accounts::Organiser,
    packs::{Origin, is_slug},
    unsigned,
};

/// A pack under its row lock. Dropping it changes nothing.
pub struct LockedPack {
    tx: Transaction,
    slug: String,
    pub pack: Pack,
    pub private: bool,
}

fn media_names(pack: &Pack) -> Vec<&String> {
    pack.questions.iter().flat_map(|question| question.media()).collect()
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
        let pack = Self::read_pack(&mut *tx, slug).await?;
        Ok(pack.zip(private).map(|(pack, private)| LockedPack {
            tx,
            slug: slug.to_owned(),
            pack,
            private,
        }))
    }

    pub async fn delete_pack(&self, slug: &str) -> Result<()> {
        sqlx::query("DELETE FROM packs WHERE slug = $1").bind(slug).execute(&self.pool).await?;
        Ok(())
    }

    pub async fn add_media(&self, name: &str, content: &[u8]) -> Result<()> {
        sqlx::query("INSERT INTO media VALUES ($1, $2) ON CONFLICT DO NOTHING")
            .bind(name)
            .bind(content)
            .execute(&self.pool)
            .await?;
        Ok(())
    }

    pub async fn media(&self, name: &str) -> Result<Option<Vec<u8>>> {
        let query = sqlx::query_scalar("SELECT content FROM media WHERE name = $1");
        Ok(query.bind(protocol::one_line(name)).fetch_optional(&self.pool).await?)
    }

    /// The pictures and sounds that the pack names and the database lacks.
    pub async fn missing_media(&self, pack: &Pack) -> Result<Vec<String>> {
        let query = sqlx::query_scalar(
            "SELECT unnest($1::text[]) EXCEPT SELECT name FROM media ORDER BY 1",
        );
        Ok(query.bind(media_names(pack)).fetch_all(&self.pool).await?)
    }

    /// The pack, with the name and content of each of its pictures and sounds.
    pub async fn load_pack_with_media(
        &self,
        slug: &str,
    ) -> Result<Option<(Pack, Vec<(String, Vec<u8>)>)>> {
        let Some(pack) = self.load_pack(slug).await? else { return Ok(None) };
        let query =
            sqlx::query_as("SELECT name, content FROM media WHERE name = ANY ($1) ORDER BY name");
        let media = query.bind(media_names(&pack)).fetch_all(&self.pool).await?;
        Ok(Some((pack, media)))
    }
}

impl LockedPack {
    pub async fn commit(mut self) -> Result<()> {
        // A pack that is there already keeps its owner.
        Store::write_pack(
            &mut self.tx,
            &self.slug,
            &self.pack,
            Origin::Imported { private: self.private, owner: None },
            drop,
        )
        .await?;
        Ok(self.tx.commit().await?)
    }
}

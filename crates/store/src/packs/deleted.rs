//! Deleted packs and questions, while they can be restored.

use protocol::editor::{Deleted, PAGE_SIZE, RESTORABLE_DAYS};
use rules::Question;

use crate::{Result, Store, accounts::Organiser, aside, signed, unsigned};

/// Of the row at hand, where `$1` is how many days it is kept.
macro_rules! days_left {
    () => {
        "ceil($1 - extract(epoch FROM now() - deleted_at) / 86400)::integer"
    };
}

impl Store {
    /// It is private from now on, also if it is restored.
    pub async fn delete_pack(&self, slug: &str) -> Result<()> {
        let update = sqlx::query(
            "UPDATE packs SET slug = NULL, former_slug = slug, private = true, deleted_at = now() WHERE slug = $1",
        );
        update.bind(slug).execute(&self.pool).await?;
        Ok(())
    }

    pub async fn deleted_packs(&self, owner: &Organiser) -> Result<Vec<Deleted>> {
        let query = sqlx::query_as(concat!(
            "SELECT id::text, title, ",
            days_left!(),
            " FROM packs WHERE slug IS NULL AND ($2 OR owner_id = $3) ORDER BY deleted_at DESC"
        ));
        let query = query.bind(signed(RESTORABLE_DAYS)).bind(owner.is_admin).bind(owner.id);
        let rows: Vec<(String, String, i32)> = query.fetch_all(&self.pool).await?;
        Ok(rows
            .into_iter()
            .map(|(id, text, days)| Deleted { id, text, days_left: unsigned(days) })
            .collect())
    }

    /// Returns its slug: the one that it had, unless another pack has taken that.
    pub async fn restore_pack(&self, owner: &Organiser, id: &str) -> Result<Option<String>> {
        let update = sqlx::query_scalar(
            "UPDATE packs AS own SET deleted_at = NULL, slug = coalesce(slug, CASE
                 WHEN EXISTS (SELECT FROM packs WHERE slug = own.former_slug)
                 THEN left(former_slug, 50) || '-' || substr(md5(random()::text), 1, 8) ELSE former_slug
             END)
             WHERE id::text = $1 AND former_slug IS NOT NULL AND ($2 OR owner_id = $3) RETURNING slug",
        );
        let update = update.bind(protocol::one_line(id)).bind(owner.is_admin).bind(owner.id);
        Ok(update.fetch_optional(&self.pool).await?)
    }

    /// The latest that hold this normalised search, and how many do.
    pub async fn deleted_questions(
        &self,
        slug: &str,
        wanted: String,
    ) -> Result<(Vec<Deleted>, usize)> {
        let query = sqlx::query_as(concat!(
            "SELECT id, body::text, ", days_left!(), ", count(*) OVER () FROM deleted_questions
             WHERE pack_id = (SELECT id FROM packs WHERE slug = $2) ORDER BY deleted_at DESC, place LIMIT $3"
        ));
        let most = wanted.is_empty().then_some(PAGE_SIZE as i64);
        let rows: Vec<(String, String, i32, i64)> =
            query.bind(signed(RESTORABLE_DAYS)).bind(slug).bind(most).fetch_all(&self.pool).await?;
        aside(move || {
            let (all, mut found) =
                (rows.first().map_or(0, |row| unsigned(row.3) as usize), Vec::new());
            for (id, body, days, _) in rows {
                let question: Question = serde_json::from_str(&body)?;
                if question.mentions(&wanted) {
                    found.push(Deleted {
                        id,
                        text: question.prompt.text,
                        days_left: unsigned(days),
                    });
                }
            }
            let count = if wanted.is_empty() { all } else { found.len() };
            found.truncate(PAGE_SIZE);
            Ok((found, count))
        })
        .await
    }

    /// Deletes for good what has been restorable for long enough.
    pub async fn purge_deleted(&self) -> Result<()> {
        let packs = concat!("DELETE FROM packs WHERE ", days_left!(), " <= 0");
        let questions = concat!(
            "WITH gone AS (DELETE FROM deleted_questions WHERE ",
            days_left!(),
            " <= 0 RETURNING pack_id, id)
             DELETE FROM media_uses WHERE (pack_id, question_id) IN (SELECT * FROM gone)"
        );
        for delete in [packs, questions] {
            sqlx::query(delete).bind(signed(RESTORABLE_DAYS)).execute(&self.pool).await?;
        }
        Ok(())
    }
}

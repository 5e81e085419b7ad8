//! Saved running orders, and the questions that they name.

use protocol::quiz::{Quiz, QuizEntry, SavedQuiz};
use rules::Dealt;
use sqlx::types::Json;

use crate::{Result, Store, accounts::Organiser, packs::DealtRow, signed};

impl Store {
    pub async fn quizzes_of(&self, owner: &Organiser) -> Result<Vec<QuizEntry>> {
        let query = sqlx::query_as(
            "SELECT id, quiz->>'title' FROM quizzes WHERE $1 OR owner_id = $2 ORDER BY id DESC",
        );
        let rows: Vec<(i64, String)> =
            query.bind(owner.is_admin).bind(owner.id).fetch_all(&self.pool).await?;
        Ok(rows.into_iter().map(|(id, title)| QuizEntry { id, title }).collect())
    }

    /// `None` also if it is another organiser's.
    pub async fn quiz(&self, owner: &Organiser, id: i64) -> Result<Option<SavedQuiz>> {
        let query = sqlx::query_as(
            "SELECT revision, quiz FROM quizzes WHERE ($1 OR owner_id = $2) AND id = $3",
        );
        let row: Option<(i32, Json<Quiz>)> =
            query.bind(owner.is_admin).bind(owner.id).bind(id).fetch_optional(&self.pool).await?;
        Ok(row.map(|(revision, Json(quiz))| SavedQuiz { id, revision, quiz }))
    }

    pub async fn add_quiz(&self, owner: &Organiser, quiz: &Quiz) -> Result<i64> {
        let insert =
            sqlx::query_scalar("INSERT INTO quizzes (owner_id, quiz) VALUES ($1, $2) RETURNING id");
        Ok(insert.bind(owner.id).bind(Json(quiz)).fetch_one(&self.pool).await?)
    }

    /// Returns the new revision, or `None` if the stored one is not the one that was edited.
    pub async fn save_quiz(&self, saved: &SavedQuiz) -> Result<Option<i32>> {
        let update = sqlx::query_scalar(
            "UPDATE quizzes SET quiz = $3, revision = revision + 1 WHERE id = $1 AND revision = $2 RETURNING revision",
        );
        Ok(update
            .bind(saved.id)
            .bind(saved.revision)
            .bind(Json(&saved.quiz))
            .fetch_optional(&self.pool)
            .await?)
    }

    pub async fn delete_quiz(&self, id: i64) -> Result<()> {
        sqlx::query("DELETE FROM quizzes WHERE id = $1").bind(id).execute(&self.pool).await?;
        Ok(())
    }

    /// The first `most` questions of a pack, shared or not, in its order or in one that `salt` gives.
    /// With `among`, only those whose text or answer is one of these.
    pub async fn deal_pack(
        &self,
        slug: &str,
        salt: Option<i64>,
        among: Option<&[&str]>,
        most: usize,
    ) -> Result<Vec<Dealt>> {
        let query = sqlx::query_as(
            "SELECT body, fingerprint, pack_id, revision, title, credit, judge FROM questions JOIN packs ON packs.id = pack_id
             WHERE slug = $1 AND ($3::text[] IS NULL OR body->>'text' = ANY ($3) OR body->>'answer' = ANY ($3))
             ORDER BY hashint8(fingerprint # $2), position LIMIT $4",
        );
        let rows: Vec<DealtRow> = query
            .bind(slug)
            .bind(salt)
            .bind(among)
            .bind(signed(most))
            .fetch_all(&self.pool)
            .await?;
        Ok(rows.into_iter().map(Dealt::from).collect())
    }
}

//! The language of a pack whose author has named none.

use judge::Language;
use sqlx::PgConnection;

use super::places;
use crate::{Result, Store};

/// The first questions tell as much as all would, and keep an edit quick.
const QUESTIONS: usize = 30;
const CHARS_OF_EACH: usize = 200;

pub(super) async fn find(db: &mut PgConnection, pack: i64) -> Result<()> {
    let questions = places::questions_from(db, pack, 0, QUESTIONS).await?;
    let texts =
        questions.iter().flat_map(|own| own.prompt.text.chars().take(CHARS_OF_EACH).chain([' ']));
    let found = Language::of_questions(&texts.collect::<String>()).map_or("", Language::tag);
    let update =
        sqlx::query("UPDATE packs SET language = $2 WHERE id = $1 AND NOT language_is_given");
    update.bind(pack).bind(found).execute(db).await?;
    Ok(())
}

impl Store {
    /// For packs that were stored before packs had a language.
    pub async fn find_languages(&self) -> Result<()> {
        let mut db = self.pool.acquire().await?;
        let query = sqlx::query_scalar("SELECT id FROM packs WHERE language IS NULL");
        let packs: Vec<i64> = query.fetch_all(&mut *db).await?;
        for pack in packs {
            find(&mut db, pack).await?;
        }
        Ok(())
    }
}

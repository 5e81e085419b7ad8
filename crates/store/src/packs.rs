use std::{
    collections::{BTreeMap, HashMap, HashSet},
    sync::{Arc, Mutex, PoisonError},
};

use judge::Known;
use protocol::pack::{Difficulty, PackView};
use rules::{Dealt, Pack, PackId, Question, deck::Shelf, identity};
use sqlx::{
    PgConnection, PgExecutor, Postgres, postgres::PgArguments, query::QueryAs, types::Json,
};
use tokio::sync::OnceCell;

use crate::{Result, Store, accounts::Organiser, in_time, media, quizzes, signed, unsigned};

/// Questions are inserted this many at a time, which bounds the memory of a large import.
const BATCH: usize = 2000;
/// The cache of packs' answers starts afresh past this many packs.
const MAX_CACHED_PACKS: usize = 256;

pub(crate) type KnownCache = Mutex<HashMap<(PackId, i32), Arc<OnceCell<Arc<Known>>>>>;

#[derive(Clone, Copy)]
pub enum Origin<'a> {
    BuiltIn {
        hash: &'a str,
    },
    /// Never takes another pack's place. `owner` is the organiser who made it, if one did.
    New {
        private: bool,
        owner: Option<i64>,
    },
    /// Takes the place of the pack with its slug, which keeps its owner. With `None` it stays as
    /// private or shared as it was, and a new one is private.
    Imported {
        private: Option<bool>,
    },
}

/// Which questions a room wants for a round.
#[derive(Clone, Copy)]
pub struct Wish<'a> {
    pub level: Option<Difficulty>,
    /// Only those that make sense without their choices.
    pub typed: bool,
    /// Fingerprints to leave out.
    pub except: &'a [i64],
    /// The same salt gives the same order.
    pub salt: i64,
    pub count: usize,
}

impl<'a> Wish<'a> {
    /// Binds the next five parameters, in the order of the fields.
    pub(crate) fn bind_to<Row>(
        &self,
        query: QueryAs<'a, Postgres, Row, PgArguments>,
    ) -> QueryAs<'a, Postgres, Row, PgArguments> {
        query
            .bind(self.level.map(Difficulty::as_str))
            .bind(self.typed)
            .bind(self.except)
            .bind(self.salt)
            .bind(signed(self.count))
    }
}

/// What saving a pack made of it.
#[derive(Debug, PartialEq, Eq)]
pub struct Saved {
    pub replaced: bool,
    pub private: bool,
    /// Questions that solo leaves out, because they need their choices or repeat another.
    pub need_choices: usize,
    pub repeated: usize,
}

impl Store {
    /// Adds a pack or replaces the one with this slug, all or nothing. `progress` is told how many
    /// questions are stored so far. `None` if the pack must be new, and its slug is taken.
    pub async fn save_pack(
        &self,
        slug: &str,
        pack: &Pack,
        origin: Origin<'_>,
        progress: impl Fn(usize),
    ) -> Result<Option<Saved>> {
        let mut tx = self.begin_slow().await?;
        sqlx::query("SELECT FROM packs WHERE slug = $1 FOR UPDATE")
            .bind(slug)
            .execute(&mut *tx)
            .await?;
        let mut ids = vec![None; pack.questions.len()];
        if !matches!(origin, Origin::New { .. })
            && let Some((old, old_ids)) = Self::read_pack(&mut *tx, slug).await?
        {
            quizzes::pin_items(&mut tx, slug, &old, &old_ids).await?;
            let old: Vec<_> = old_ids.iter().map(String::as_str).zip(&old.questions).collect();
            ids = identity::carried_ids(&old, &pack.questions);
        }
        let saved = Self::write_pack(&mut tx, slug, pack, &ids, origin, progress).await?;
        tx.commit().await?;
        Ok(saved)
    }

    /// A question whose id is `None` gets a new one.
    pub(crate) async fn write_pack(
        db: &mut PgConnection,
        slug: &str,
        pack: &Pack,
        ids: &[Option<String>],
        origin: Origin<'_>,
        progress: impl Fn(usize),
    ) -> Result<Option<Saved>> {
        let (hash, private, owner) = match origin {
            Origin::BuiltIn { hash } => (Some(hash), Some(false), None),
            Origin::New { private, owner } => (None, Some(private), owner),
            Origin::Imported { private } => (None, private, None),
        };
        let written: Option<(i64, i32, bool)> = sqlx::query_as(
            "INSERT INTO packs (slug, title, credit, judge, private, built_in_hash, question_count, owner_id)
             VALUES ($1, $2, $3, $4, coalesce($5, true), $6, $7, $8)
             ON CONFLICT (slug) DO UPDATE SET title = $2, credit = $3, judge = $4,
                 private = coalesce($5, packs.private), built_in_hash = $6, question_count = $7,
                 revision = packs.revision + 1
             WHERE NOT $9 RETURNING id, revision, private",
        )
        .bind(slug)
        .bind(&pack.title)
        .bind(&pack.credit)
        .bind(pack.judge.map(|mode| mode.to_string()))
        .bind(private)
        .bind(hash)
        .bind(signed(pack.questions.len()))
        .bind(owner)
        .bind(matches!(origin, Origin::New { .. }))
        .fetch_optional(&mut *db)
        .await?;
        let Some((id, revision, private)) = written else { return Ok(None) };
        let (need_choices, repeated) =
            replace_questions(db, id, &pack.questions, ids, progress).await?;
        media::note_uses(db, id, pack).await?;
        Ok(Some(Saved { replaced: revision > 1, private, need_choices, repeated }))
    }

    /// With the id of each question.
    pub async fn load_pack(&self, slug: &str) -> Result<Option<(Pack, Vec<String>)>> {
        Self::read_pack(&self.pool, slug).await
    }

    pub(crate) async fn read_pack(
        db: impl PgExecutor<'_>,
        slug: &str,
    ) -> Result<Option<(Pack, Vec<String>)>> {
        type Row = (String, Option<String>, Option<String>, Vec<Json<Question>>, Vec<String>);
        let row: Option<Row> = sqlx::query_as(
            "SELECT title, credit, judge,
                 ARRAY(SELECT body FROM questions WHERE pack_id = packs.id ORDER BY position),
                 ARRAY(SELECT id FROM questions WHERE pack_id = packs.id ORDER BY position)
             FROM packs WHERE slug = $1",
        )
        .bind(slug)
        .fetch_optional(db)
        .await?;
        Ok(row.map(|(title, credit, judge, questions, ids)| {
            let judge = judge.and_then(|mode| mode.parse().ok());
            let questions = questions.into_iter().map(|question| question.0).collect();
            (Pack { title, credit, judge, questions }, ids)
        }))
    }

    /// The slug and file hash of each built-in pack in the database.
    pub async fn built_in_hashes(&self) -> Result<HashMap<String, String>> {
        let query =
            sqlx::query_as("SELECT slug, built_in_hash FROM packs WHERE built_in_hash IS NOT NULL");
        Ok(query.fetch_all(&self.pool).await?.into_iter().collect())
    }

    /// The packs that anyone may play, imported ones first.
    pub async fn shared_packs(&self) -> Result<Vec<PackView>> {
        self.playable_packs(None).await
    }

    /// The shared packs, and the organiser's private ones.
    pub async fn playable_packs(&self, organiser: Option<&Organiser>) -> Result<Vec<PackView>> {
        let rows: Vec<(String, String, i32, i64)> = sqlx::query_as(
            "SELECT slug, title, question_count,
                 (SELECT coalesce(sum(size), 0) FROM shelves WHERE pack_id = packs.id)
             FROM packs WHERE NOT private OR $1 OR owner_id = $2 ORDER BY built_in_hash IS NOT NULL, lower(title), id",
        ).bind(organiser.is_some_and(|organiser| organiser.is_admin)).bind(organiser.and_then(|organiser| organiser.id))
        .fetch_all(&self.pool)
        .await?;
        let view = |(slug, title, all, typed): (String, String, i32, i64)| PackView {
            slug,
            title,
            questions: unsigned(all),
            typed_questions: unsigned(typed),
        };
        Ok(rows.into_iter().map(view).collect())
    }

    /// `None` if there is no such pack, or it is private.
    pub async fn shared_pack_title(&self, slug: &str) -> Result<Option<String>> {
        if !is_slug(slug) {
            return Ok(None);
        }
        let query = sqlx::query_scalar("SELECT title FROM packs WHERE slug = $1 AND NOT private");
        Ok(query.bind(slug).fetch_optional(&self.pool).await?)
    }

    /// Questions for a round, from the shared pack with this slug or from all built-in ones.
    pub async fn draw_from_pack(&self, slug: Option<&str>, wish: &Wish<'_>) -> Result<Vec<Dealt>> {
        let query = sqlx::query_as(
            "SELECT body, fingerprint, pack_id, revision, title, credit, judge FROM (
                 SELECT DISTINCT ON (fingerprint) pack_id, position
                 FROM questions JOIN packs ON packs.id = pack_id
                 WHERE NOT private AND (slug = $1 OR ($1 IS NULL AND built_in_hash IS NOT NULL))
                     AND ($2 IS NULL OR level = $2) AND (NOT $3 OR slot IS NOT NULL)
                     AND fingerprint NOT IN (SELECT unnest($4))
             ) AS fitting JOIN questions USING (pack_id, position) JOIN packs ON packs.id = pack_id
             ORDER BY hashint8(fingerprint # $5) LIMIT $6",
        );
        let rows: Vec<DealtRow> = wish.bind_to(query.bind(slug)).fetch_all(&self.pool).await?;
        Ok(rows.into_iter().map(Dealt::from).collect())
    }

    /// The answers of the pack that a question came from, indexed once for each revision.
    pub async fn known(&self, dealt: &Dealt) -> Result<Arc<Known>> {
        self.known_in(&self.pool, dealt).await
    }

    pub(crate) async fn known_in(
        &self,
        db: impl PgExecutor<'_>,
        dealt: &Dealt,
    ) -> Result<Arc<Known>> {
        let Some(source) = dealt.source else { return Ok(Arc::default()) };
        let cell = {
            let mut cache = self.known.lock().unwrap_or_else(PoisonError::into_inner);
            if !cache.contains_key(&source) && cache.len() >= MAX_CACHED_PACKS {
                cache.clear();
            }
            cache.retain(|(pack, revision), _| *pack != source.0 || *revision >= source.1);
            Arc::clone(cache.entry(source).or_default())
        };
        let index = async move {
            let query =
                sqlx::query_scalar("SELECT body->>'answer' FROM questions WHERE pack_id = $1");
            let answers: Vec<String> = in_time(query.bind(source.0.0).fetch_all(db)).await?;
            let work =
                tokio::task::spawn_blocking(move || Known::new(answers.iter().map(String::as_str)));
            Ok(Arc::new(work.await.unwrap_or_default()))
        };
        cell.get_or_try_init(|| index).await.cloned()
    }
}

pub const MAX_SLUG_CHARS: usize = 64;

/// Lower-case letters, digits, hyphens and underscores.
pub fn is_slug(text: &str) -> bool {
    let allowed = |c: char| (c.is_alphanumeric() && !c.is_uppercase()) || matches!(c, '-' | '_');
    (1..=MAX_SLUG_CHARS).contains(&text.chars().count()) && text.chars().all(allowed)
}

/// Returns how many questions got no slot because they need their choices, and how many repeat.
async fn replace_questions(
    db: &mut PgConnection,
    pack: i64,
    questions: &[Question],
    ids: &[Option<String>],
    progress: impl Fn(usize),
) -> Result<(usize, usize)> {
    sqlx::query("DELETE FROM questions WHERE pack_id = $1").bind(pack).execute(&mut *db).await?;
    sqlx::query("DELETE FROM shelves WHERE pack_id = $1").bind(pack).execute(&mut *db).await?;
    let (mut sizes, mut seen) = (BTreeMap::<Difficulty, i32>::new(), HashSet::new());
    let (mut need_choices, mut repeated) = (0, 0);
    for (number, (batch, ids)) in questions.chunks(BATCH).zip(ids.chunks(BATCH)).enumerate() {
        let fingerprints: Vec<i64> = batch.iter().map(Question::fingerprint).collect();
        let mut slots = Vec::with_capacity(batch.len());
        for (question, fingerprint) in batch.iter().zip(&fingerprints) {
            let typed = question.can_be_typed();
            let is_new = typed && seen.insert(*fingerprint);
            need_choices += usize::from(!typed);
            repeated += usize::from(typed && !is_new);
            slots.push(is_new.then(|| {
                let size = sizes.entry(question.level()).or_default();
                *size += 1;
                *size - 1
            }));
        }
        sqlx::query(
            "INSERT INTO questions (pack_id, position, body, fingerprint, level, slot, id)
             SELECT $1, $2 + at, body, fingerprint, level, slot, coalesce(id, substr(md5(random()::text), 1, 12))
             FROM unnest($3::jsonb[], $4::bigint[], $5::text[], $6::integer[], $7::text[])
                 WITH ORDINALITY AS batch (body, fingerprint, level, slot, id, at)",
        )
        .bind(pack)
        .bind(signed(number * BATCH))
        .bind(batch.iter().map(Json).collect::<Vec<_>>())
        .bind(fingerprints)
        .bind(batch.iter().map(|question| question.level().as_str()).collect::<Vec<_>>())
        .bind(slots)
        .bind(ids)
        .execute(&mut *db)
        .await?;
        progress(number * BATCH + batch.len());
    }
    for (level, size) in sizes {
        let insert = sqlx::query("INSERT INTO shelves (pack_id, level, size) VALUES ($1, $2, $3)");
        insert.bind(pack).bind(level.as_str()).bind(size).execute(&mut *db).await?;
    }
    if questions.len() > BATCH {
        // Without fresh statistics the planner would sort a large pack to pick one question.
        sqlx::query("ANALYZE questions").execute(db).await?;
    }
    Ok((need_choices, repeated))
}

/// The shelves of the pack with this slug, or of all built-in packs.
pub(crate) async fn shelves(db: &mut PgConnection, slug: Option<&str>) -> Result<Vec<Shelf>> {
    let rows: Vec<(i64, String, i32)> = sqlx::query_as(
        "SELECT pack_id, level, size FROM shelves JOIN packs ON packs.id = pack_id
         WHERE slug = $1 OR ($1 IS NULL AND built_in_hash IS NOT NULL) ORDER BY slug, level",
    )
    .bind(slug)
    .fetch_all(db)
    .await?;
    let shelf = |(pack, level, size): (i64, String, i32)| Shelf {
        pack: PackId(pack),
        level: Difficulty::parse(&level).unwrap_or_default(),
        size: unsigned(size),
    };
    Ok(rows.into_iter().map(shelf).collect())
}

/// A question with what it inherits from its pack.
#[derive(sqlx::FromRow)]
pub(crate) struct DealtRow {
    body: Json<Question>,
    fingerprint: i64,
    pack_id: i64,
    revision: i32,
    title: String,
    credit: Option<String>,
    judge: Option<String>,
}

impl From<DealtRow> for Dealt {
    fn from(row: DealtRow) -> Self {
        let mut question = row.body.0;
        question.judge = question.judge.or(row.judge.and_then(|mode| mode.parse().ok()));
        if question.theme.is_empty() {
            question.theme = row.title;
        }
        let source = Some((PackId(row.pack_id), row.revision));
        Self { question, fingerprint: row.fingerprint, source, credit: row.credit }
    }
}

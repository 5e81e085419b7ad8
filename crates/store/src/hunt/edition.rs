//! Hunts as they were read, kept until they change, since a guess must not cost a hunt's length.

use std::{
    collections::HashMap,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    sync::Arc,
};

use protocol::{desk::PuzzleId, hunt::HuntId};
use quick_cache::{
    DefaultHashBuilder, OptionsBuilder, Weighter,
    sync::{Cache, DefaultLifecycle},
};
use rules::hunt::Hunt;
use sqlx::{PgConnection, types::Json};

use super::FileEntry;
use crate::Result;

/// Several of the largest.
const KEPT_BYTES: u64 = 160 << 20;
const USUAL_HUNTS: usize = 200;

/// A row's `xmin`, which PostgreSQL changes with every update.
pub(super) type Version = String;

/// A hunt and the list of its files, at one time.
pub struct Edition {
    pub id: HuntId,
    pub hunt: Arc<Hunt>,
    files: HashMap<PuzzleId, Vec<FileEntry>>,
    text_hashes: HashMap<PuzzleId, [u64; 2]>,
    bytes: u64,
}

impl Edition {
    pub fn files(&self, puzzle: PuzzleId) -> &[FileEntry] {
        self.files.get(&puzzle).map_or(&[], Vec::as_slice)
    }

    /// Of a puzzle's body and of its solution; the same on every node.
    pub fn text_hashes(&self, puzzle: PuzzleId) -> [u64; 2] {
        self.text_hashes.get(&puzzle).copied().unwrap_or_default()
    }

    async fn read(db: &mut PgConnection, id: HuntId) -> Result<Option<Self>> {
        let query = sqlx::query_as(
            "SELECT hunt::text, ARRAY(
                 SELECT jsonb_build_object('puzzle', puzzle_id, 'name', name, 'media_type', media_type,
                     'length', octet_length(content), 'digest', digest)
                 FROM hunt_files WHERE hunt_id = $1 ORDER BY name
             ) FROM hunts WHERE id = $1",
        );
        let row: Option<(String, Vec<Json<FileEntry>>)> =
            query.bind(id.0).fetch_optional(db).await?;
        let Some((stored, listed)) = row else { return Ok(None) };
        crate::aside(move || {
            let (hunt, mut files) =
                (serde_json::from_str::<Hunt>(&stored)?, HashMap::<_, Vec<_>>::new());
            listed
                .into_iter()
                .for_each(|Json(file)| files.entry(file.puzzle).or_default().push(file));
            let hash = |text| BuildHasherDefault::<DefaultHasher>::new().hash_one(text);
            let text_hashes = hunt
                .puzzles()
                .iter()
                .map(|own| (own.id, [&own.body, &own.solution].map(hash)))
                .collect();
            Ok(Some(Self {
                id,
                hunt: Arc::new(hunt),
                files,
                text_hashes,
                bytes: stored.len() as u64,
            }))
        })
        .await
    }
}

#[derive(Clone)]
struct Size;

impl Weighter<(HuntId, Version), Arc<Edition>> for Size {
    fn weight(&self, _: &(HuntId, Version), edition: &Arc<Edition>) -> u64 {
        edition.bytes
    }
}

pub(crate) struct Editions(Cache<(HuntId, Version), Arc<Edition>, Size>);

impl Default for Editions {
    fn default() -> Self {
        // One shard, since each may hold only its share of the bytes.
        let options = OptionsBuilder::new()
            .shards(1)
            .estimated_items_capacity(USUAL_HUNTS)
            .weight_capacity(KEPT_BYTES)
            .build();
        let options = options.expect("both capacities are given");
        Self(Cache::with_options(
            options,
            Size,
            DefaultHashBuilder::default(),
            DefaultLifecycle::default(),
        ))
    }
}

impl Editions {
    /// That version or a later one; `None` if the hunt has just been deleted.
    pub(super) async fn get(
        &self,
        db: &mut PgConnection,
        id: HuntId,
        version: Version,
    ) -> Result<Option<Arc<Edition>>> {
        let key = (id, version);
        let vacancy = match self.0.get_value_or_guard_async(&key).await {
            Ok(edition) => return Ok(Some(edition)),
            Err(vacancy) => vacancy,
        };
        let Some(edition) = Edition::read(db, id).await?.map(Arc::new) else { return Ok(None) };
        self.0.retain(|(other, _), _| *other != id);
        vacancy.insert(Arc::clone(&edition)).ok();
        Ok(Some(edition))
    }
}

//! Serves pictures, sounds and puzzles' files from one shared copy, part by part, however many
//! phones ask at once.

use std::{io, ops::Range, sync::Arc};

use axum::{
    body::{Body, Bytes},
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
use protocol::{Code, Refusal};
use quick_cache::{DefaultHashBuilder, OptionsBuilder, UnitWeighter, sync::Cache};
use store::{Store, media::Content};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

const PART_BYTES: u32 = 512 << 10;
const KEPT_PARTS: usize = 96;
/// With those that slow phones still hold.
const MOST_PARTS: usize = 512;
/// What a download may write before it lets others have the thread.
const PIECE_BYTES: usize = 128 << 10;

pub struct MediaCache {
    store: Store,
    parts: Cache<(Content, u32), Bytes>,
    memory: Arc<Semaphore>,
    /// Most of the database's connections stay free for play.
    queries: Semaphore,
    /// Few downloads are ready to run at once, so that a room's turn never comes after hundreds.
    turns: Semaphore,
}

struct Part(Vec<u8>, #[expect(dead_code, reason = "it is only held")] OwnedSemaphorePermit);

impl AsRef<[u8]> for Part {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

impl MediaCache {
    pub fn new(store: Store) -> Self {
        let options = OptionsBuilder::new()
            .shards(1)
            .estimated_items_capacity(KEPT_PARTS)
            .weight_capacity(KEPT_PARTS as u64)
            .build()
            .expect("both capacities are given");
        Self {
            store,
            parts: Cache::with_options(
                options,
                UnitWeighter,
                DefaultHashBuilder::default(),
                Default::default(),
            ),
            memory: Arc::new(Semaphore::new(MOST_PARTS)),
            queries: Semaphore::new(3),
            turns: Semaphore::new(4),
        }
    }

    async fn part(&self, content: &Content, number: u32) -> Result<Bytes, Refusal> {
        let load = async {
            let memory =
                Arc::clone(&self.memory).acquire_owned().await.map_err(|_| Code::Internal)?;
            let _query = self.queries.acquire().await;
            let read = self.store.read_part(content, number * PART_BYTES, PART_BYTES).await?;
            Ok(Bytes::from_owner(Part(read.ok_or(Code::NotFound)?, memory)))
        };
        self.parts.get_or_insert_async(&(content.clone(), number), load).await
    }

    /// The media type, length and content of a question's picture or sound.
    pub async fn find(&self, name: String) -> Result<(String, u32, Content), Refusal> {
        let query = self.queries.acquire().await;
        let length = self.store.media_length(&name).await?.ok_or(Code::NotFound)?;
        drop(query);
        let content = Content::Media { name };
        let (media_type, _) =
            packs::media::sniff(&self.part(&content, 0).await?).ok_or(Code::NotFound)?;
        Ok((media_type.to_owned(), length, content))
    }

    /// The content, or the one range of it that the request asks for.
    pub fn serve(self: Arc<Self>, content: Content, length: u32, request: &HeaderMap) -> Response {
        let (Content::Media { name: hash } | Content::HuntFile { digest: hash }) = &content;
        let tag = format!("\"{hash}\"");
        let sent = |name| request.get(name).and_then(|value| value.to_str().ok());
        let wanted = sent(header::RANGE)
            .filter(|_| sent(header::IF_RANGE).is_none_or(|known| known == tag))
            .and_then(|text| http_range_header::parse_range_header(text).ok())
            .filter(|wanted| wanted.ranges.len() == 1);
        let (status, range) = match wanted.map(|wanted| wanted.validate(length.into())) {
            None => (StatusCode::OK, 0..length),
            Some(Ok(ranges)) if *ranges[0].start() < length.into() => (
                StatusCode::PARTIAL_CONTENT,
                *ranges[0].start() as u32..*ranges[0].end() as u32 + 1,
            ),
            Some(_) => {
                let whole = [(header::CONTENT_RANGE, format!("bytes */{length}"))];
                return (StatusCode::RANGE_NOT_SATISFIABLE, whole).into_response();
            }
        };
        let place = (status == StatusCode::PARTIAL_CONTENT).then(|| {
            [(header::CONTENT_RANGE, format!("bytes {}-{}/{length}", range.start, range.end - 1))]
        });
        let headers = [
            (header::ACCEPT_RANGES, "bytes".to_owned()),
            (header::CONTENT_LENGTH, range.len().to_string()),
            (header::ETAG, tag),
        ];
        let pieces =
            futures::stream::try_unfold((self, content, range), async |(cache, content, range)| {
                if range.is_empty() {
                    return io::Result::Ok(None);
                }
                let piece = cache.piece(&content, &range).await?;
                let rest = range.start + piece.len() as u32..range.end;
                Ok(Some((piece, (cache, content, rest))))
            });
        (status, headers, place, Body::from_stream(pieces)).into_response()
    }

    /// The start of `range`. An error cuts the reply short, which its length shows.
    async fn piece(&self, content: &Content, range: &Range<u32>) -> io::Result<Bytes> {
        let part = self.part(content, range.start / PART_BYTES).await;
        let (part, start) = (part.map_err(io::Error::other)?, (range.start % PART_BYTES) as usize);
        let end = part.len().min(start + range.len().min(PIECE_BYTES));
        let _turn = self.turns.acquire().await;
        tokio::task::yield_now().await;
        (start < end).then(|| part.slice(start..end)).ok_or(io::ErrorKind::UnexpectedEof.into())
    }
}

//! The files that pages load: what cargo-leptos built, and the catalogues. They are in the binary,
//! which `ServeDir` is given as its file system.

use std::{
    collections::BTreeMap,
    future::{Ready, ready},
    io::{self, Cursor, Read},
    path::PathBuf,
    pin::Pin,
    sync::{Mutex, PoisonError},
    task::{Context, Poll},
    time::{Duration, SystemTime},
};

use axum::{
    body::{Body, Bytes},
    extract::Request,
    http::{HeaderValue, StatusCode, header},
    response::Response,
};
use flate2::{Compression, read::GzEncoder};
use rust_embed::Embed;
use sha2::{Digest, Sha256};
use tokio::io::{AsyncRead, AsyncSeek, ReadBuf};
use tower_http::services::{ServeDir, fs};

/// The WASM, its script, the stylesheet and `public/`. A release has each compressed too.
#[derive(Clone, Embed)]
#[folder = "../target/site"]
#[allow_missing = true]
struct Site;

#[derive(Clone)]
struct Asset {
    content: Cursor<Bytes>,
    /// `ServeDir` makes the ETag from a file's time, so this stands for the content's hash.
    time: SystemTime,
}

impl Asset {
    fn new(hash: [u8; 32], content: Bytes) -> Self {
        let seconds = u32::from_be_bytes(std::array::from_fn(|at| hash[at]));
        Self {
            content: Cursor::new(content),
            time: SystemTime::UNIX_EPOCH + Duration::from_secs(seconds.into()),
        }
    }

    fn read(path: &str) -> Option<Self> {
        if let Some(file) = Site::get(path) {
            return Some(Self::new(file.metadata.sha256_hash(), Bytes::from_owner(file.data)));
        }
        // The build has not compressed the catalogues, nor any file of a debug build.
        let mut made = Vec::new();
        match path.strip_suffix(".gz").filter(|plain| !plain.ends_with(".gz")) {
            Some(plain) => drop(
                GzEncoder::new(Self::at(plain)?.content, Compression::new(7))
                    .read_to_end(&mut made)
                    .ok()?,
            ),
            None => made = app::catalogue(path)?.into(),
        }
        Some(Self::new(Sha256::digest(&made).into(), made.into()))
    }

    /// A debug build reads and hashes a file, which takes most of a second for the WASM. So that is
    /// done once, unless `cargo leptos watch` is changing the files.
    fn at(path: &str) -> Option<Self> {
        static KEPT: Mutex<BTreeMap<String, Asset>> = Mutex::new(BTreeMap::new());
        let kept = || KEPT.lock().unwrap_or_else(PoisonError::into_inner);
        let known =
            kept().get(path).filter(|_| std::env::var_os("LEPTOS_WATCH").is_none()).cloned();
        known.or_else(|| {
            Self::read(path).inspect(|asset| drop(kept().insert(path.to_owned(), asset.clone())))
        })
    }
}

impl fs::Backend for Site {
    type File = Asset;
    type Metadata = Asset;
    type OpenFuture = Ready<io::Result<Asset>>;
    type MetadataFuture = Ready<io::Result<Asset>>;

    fn open(&self, path: PathBuf) -> Self::OpenFuture {
        let path = path.strip_prefix(".").unwrap_or(&path).to_str();
        ready(path.and_then(Asset::at).ok_or(io::ErrorKind::NotFound.into()))
    }

    fn metadata(&self, path: PathBuf) -> Self::MetadataFuture {
        self.open(path)
    }
}

impl fs::Metadata for Asset {
    fn is_dir(&self) -> bool {
        false
    }

    fn modified(&self) -> io::Result<SystemTime> {
        Ok(self.time)
    }

    fn len(&self) -> u64 {
        self.content.get_ref().len() as u64
    }
}

impl fs::File for Asset {
    type Metadata = Self;
    type MetadataFuture<'a> = Ready<io::Result<Self>>;

    fn metadata(&self) -> Self::MetadataFuture<'_> {
        ready(Ok(self.clone()))
    }
}

impl AsyncRead for Asset {
    fn poll_read(
        mut self: Pin<&mut Self>,
        task: &mut Context<'_>,
        into: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.content).poll_read(task, into)
    }
}

impl AsyncSeek for Asset {
    fn start_seek(mut self: Pin<&mut Self>, to: io::SeekFrom) -> io::Result<()> {
        Pin::new(&mut self.content).start_seek(to)
    }

    fn poll_complete(mut self: Pin<&mut Self>, task: &mut Context<'_>) -> Poll<io::Result<u64>> {
        Pin::new(&mut self.content).poll_complete(task)
    }
}

/// The file at this address, if there is one.
pub async fn serve(request: Request<()>) -> Option<Response> {
    let files = ServeDir::with_backend("", Site).append_index_html_on_directories(false);
    let response = files.precompressed_br().precompressed_gzip().try_call(request).await.ok()?;
    if matches!(response.status(), StatusCode::NOT_FOUND | StatusCode::METHOD_NOT_ALLOWED) {
        return None;
    }
    let mut response = response.map(Body::new);
    response.headers_mut().remove(header::LAST_MODIFIED);
    // File names stay the same from one release to the next, so a browser asks each time.
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    Some(response)
}

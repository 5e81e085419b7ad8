//! The files that pages load: what cargo-leptos built, and the translations.

use std::{
    collections::BTreeMap,
    io::Read,
    sync::{Mutex, PoisonError},
};

use app::backend::catalogue_script;
use axum::{
    body::Bytes,
    extract::Request,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use flate2::{Compression, read::GzEncoder};
use rust_embed::Embed;
use sha2::{Digest, Sha256};

/// The WASM, its script, the stylesheet and `public/`. A release has each compressed too.
#[derive(Embed)]
#[folder = "../target/site"]
#[allow_missing = true]
struct Site;

#[derive(Clone)]
struct Asset {
    kind: String,
    tag: String,
    bytes: Bytes,
}

impl Asset {
    fn new(kind: &str, hash: &[u8], bytes: Bytes) -> Self {
        Self { kind: kind.to_owned(), tag: format!("\"{}\"", hex::encode(&hash[..16])), bytes }
    }

    fn built(path: &str) -> Option<Self> {
        let file = Site::get(path)?;
        let bytes = Bytes::from_owner(file.data);
        Some(Self::new(file.metadata.mimetype(), &file.metadata.sha256_hash(), bytes))
    }

    fn catalogue(path: &str) -> Option<Self> {
        let script = catalogue_script(path)?;
        Some(Self::new("text/javascript; charset=utf-8", &Sha256::digest(&script), script.into()))
    }

    /// For what the build has not compressed: the catalogues, and all of a debug build.
    fn gzipped(path: &str) -> Option<Self> {
        let plain = Self::at(path.strip_suffix(".gz").filter(|plain| !plain.ends_with(".gz"))?)?;
        let mut packed = Vec::new();
        GzEncoder::new(&*plain.bytes, Compression::default()).read_to_end(&mut packed).ok()?;
        Some(Self::new("application/gzip", &Sha256::digest(&packed), packed.into()))
    }

    /// A debug build reads and hashes a file, which takes most of a second for the WASM. So that is
    /// done once, unless `cargo leptos watch` is changing the files.
    fn at(path: &str) -> Option<Self> {
        static KEPT: Mutex<BTreeMap<String, Asset>> = Mutex::new(BTreeMap::new());
        let kept = || KEPT.lock().unwrap_or_else(PoisonError::into_inner);
        let known =
            kept().get(path).filter(|_| std::env::var_os("LEPTOS_WATCH").is_none()).cloned();
        known.or_else(|| {
            let asset = Self::built(path)
                .or_else(|| Self::catalogue(path))
                .or_else(|| Self::gzipped(path))?;
            kept().insert(path.to_owned(), asset.clone());
            Some(asset)
        })
    }
}

/// The file at this address, compressed if there is such a form and the browser takes it.
pub fn serve(request: &Request) -> Option<Response> {
    let path = request.uri().path().strip_prefix('/').filter(|_| request.method().is_safe())?;
    if path.split('/').any(|part| part.is_empty() || part.starts_with('.')) {
        return None;
    }
    let plain = Asset::at(path)?;
    let sent =
        |name| request.headers().get(name).and_then(|value| value.to_str().ok()).unwrap_or("");
    let compressed = [("br", "br"), ("gzip", "gz")].into_iter().find_map(|(encoding, ending)| {
        let accepted = sent(header::ACCEPT_ENCODING).split(',').any(|name| name.trim() == encoding);
        Some((accepted.then_some(encoding)?, Asset::at(&format!("{path}.{ending}"))?))
    });
    let kind = plain.kind.clone();
    let (encoding, file) =
        compressed.map_or((None, plain), |(encoding, file)| (Some(encoding), file));
    let unchanged = sent(header::IF_NONE_MATCH).contains(&file.tag);
    // File names stay the same from one release to the next, so a browser asks each time.
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::ETAG, file.tag),
        (header::CACHE_CONTROL, "no-cache".to_owned()),
        (header::VARY, "accept-encoding".to_owned()),
    ];
    if unchanged {
        return Some((StatusCode::NOT_MODIFIED, headers).into_response());
    }
    let encoding = encoding.map(|encoding| [(header::CONTENT_ENCODING, encoding)]);
    Some((headers, encoding, file.bytes).into_response())
}

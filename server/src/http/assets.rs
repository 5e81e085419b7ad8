use std::{
    collections::BTreeMap,
    sync::{Mutex, PoisonError},
};

use axum::{
    extract::Request,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use rust_embed::{Embed, EmbeddedFile};

/// What cargo-leptos built: the WASM, its script, the stylesheet and `public/`.
#[derive(Embed)]
#[folder = "../target/site"]
#[allow_missing = true]
struct Site;

/// A debug build reads and hashes a file for each request, which takes most of a second for the WASM.
/// So it is done once, unless `cargo leptos watch` is changing the files.
fn site_file(path: &str) -> Option<EmbeddedFile> {
    static READ: Mutex<BTreeMap<String, EmbeddedFile>> = Mutex::new(BTreeMap::new());
    let read = || READ.lock().unwrap_or_else(PoisonError::into_inner);
    let known = read().get(path).filter(|_| std::env::var_os("LEPTOS_WATCH").is_none()).cloned();
    known.or_else(|| {
        Site::get(path).inspect(|file| drop(read().insert(path.to_owned(), file.clone())))
    })
}

/// The site's file at this address, compressed if the build made it so and the browser takes it.
pub fn serve(request: &Request) -> Option<Response> {
    let path = request.uri().path().strip_prefix('/').filter(|_| request.method().is_safe())?;
    if path.split('/').any(|part| part.is_empty() || part.starts_with('.')) {
        return None;
    }
    let plain = site_file(path)?;
    let kind = plain.metadata.mimetype().to_owned();
    let sent =
        |name| request.headers().get(name).and_then(|value| value.to_str().ok()).unwrap_or("");
    let compressed = [("br", "br"), ("gzip", "gz")].into_iter().find_map(|(encoding, ending)| {
        let accepted = sent(header::ACCEPT_ENCODING).split(',').any(|name| name.trim() == encoding);
        Some((accepted.then_some(encoding)?, site_file(&format!("{path}.{ending}"))?))
    });
    let (encoding, file) =
        compressed.map_or((None, plain), |(encoding, file)| (Some(encoding), file));
    let tag = format!("\"{}\"", hex::encode(&file.metadata.sha256_hash()[..16]));
    let unchanged = sent(header::IF_NONE_MATCH).contains(&tag);
    // File names stay the same from one release to the next, so a browser asks each time.
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::ETAG, tag),
        (header::CACHE_CONTROL, "no-cache".to_owned()),
        (header::VARY, "accept-encoding".to_owned()),
    ];
    if unchanged {
        return Some((StatusCode::NOT_MODIFIED, headers).into_response());
    }
    Some(
        (headers, encoding.map(|encoding| [(header::CONTENT_ENCODING, encoding)]), file.data)
            .into_response(),
    )
}

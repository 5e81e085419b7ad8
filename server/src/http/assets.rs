use axum::{
    extract::Request,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use rust_embed::Embed;

/// What cargo-leptos built: the WASM, its script, the stylesheet and `public/`.
#[derive(Embed)]
#[folder = "../target/site"]
#[allow_missing = true]
struct Site;

/// The site's file at this address, compressed if the build made it so and the browser takes it.
pub fn serve(request: &Request) -> Option<Response> {
    let path = request.uri().path().strip_prefix('/').filter(|_| request.method().is_safe())?;
    if path.split('/').any(|part| part.is_empty() || part.starts_with('.')) {
        return None;
    }
    let plain = Site::get(path)?;
    let kind = plain.metadata.mimetype().to_owned();
    let sent =
        |name| request.headers().get(name).and_then(|value| value.to_str().ok()).unwrap_or("");
    let compressed = [("br", "br"), ("gzip", "gz")].into_iter().find_map(|(encoding, ending)| {
        let accepted = sent(header::ACCEPT_ENCODING).split(',').any(|name| name.trim() == encoding);
        Some((accepted.then_some(encoding)?, Site::get(&format!("{path}.{ending}"))?))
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

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{
    Extension,
    body::{Body, HttpBody},
    extract::{MatchedPath, Request, State},
    http::{HeaderValue, header},
    middleware::Next,
    response::Response,
};
use service::{Call, Services, Visitor};

use super::{
    envelope::refuse,
    upload::{Upload, too_slow},
};

const MAX_BODY_BYTES: usize = 64 << 10;
/// A puzzle has long texts.
const MAX_ORGANISER_BODY_BYTES: usize = 1 << 20;
const BODY_TIMEOUT: Duration = Duration::from_secs(60);

pub async fn limit_body(
    State(services): State<Arc<Services>>,
    Extension(visitor): Extension<Visitor>,
    request: Request,
    next: Next,
) -> Response {
    // An upload is read by its own route, once that knows the sender to be an organiser.
    let is_upload = request
        .extensions()
        .get::<MatchedPath>()
        .is_some_and(|path| super::files::UPLOADS.contains(&path.as_str()));
    if request.method().is_safe() || is_upload {
        return next.run(request).await;
    }
    let (parts, body) = request.into_parts();
    let path = parts.uri.path();
    let (is_organisers, length) = (path.starts_with("/api/organiser/"), body.size_hint().upper());
    if is_organisers
        && length.is_none_or(|length| length > MAX_BODY_BYTES as u64)
        && let Err(refused) = Call::new(services, visitor).organiser().await
    {
        return refuse(refused);
    }
    let limit = if is_organisers { MAX_ORGANISER_BODY_BYTES } else { MAX_BODY_BYTES };
    let read = tokio::time::timeout(BODY_TIMEOUT, Upload::new(body).bytes(limit)).await;
    let body = match read.unwrap_or_else(|_| Err(too_slow())) {
        Ok(bytes) if bytes.is_empty() && path.starts_with("/api/") => Body::from("{}"),
        Ok(bytes) => Body::from(bytes),
        Err(refusal) => return refuse(refusal),
    };
    next.run(Request::from_parts(parts, body)).await
}

/// Adds the headers that a reply has not set itself; a page sets its own security policy.
pub async fn harden_and_log(request: Request, next: Next) -> Response {
    let (method, uri, started) = (request.method().clone(), request.uri().clone(), Instant::now());
    let mut response = next.run(request).await;
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, "default-src 'none'; frame-ancestors 'none'"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    // The query is left out, since it may hold a one-time code.
    let (path, status, ms) =
        (uri.path(), response.status().as_u16(), started.elapsed().as_millis());
    if response.status().is_server_error() {
        tracing::warn!(%method, path, status, ms, "request failed");
    } else {
        tracing::debug!(%method, path, status, ms, "request");
    }
    response
}

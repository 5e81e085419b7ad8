use std::time::{Duration, Instant};

use axum::{
    body::{Body, HttpBody, to_bytes},
    extract::Request,
    http::{HeaderValue, header},
    middleware::Next,
    response::Response,
};
use protocol::{Code, Refusal};

use super::envelope::refuse;

const MAX_BODY_BYTES: usize = 64 << 10;
const BODY_TIMEOUT: Duration = Duration::from_secs(60);

pub async fn limit_body(request: Request, next: Next) -> Response {
    if request.method().is_safe() {
        return next.run(request).await;
    }
    let limit = MAX_BODY_BYTES;
    let too_large = || {
        refuse(Refusal::new(
            Code::TooLarge,
            format!("The request is larger than {} KB.", limit >> 10),
        ))
    };
    let (parts, body) = request.into_parts();
    if body.size_hint().lower() > limit as u64 {
        return too_large();
    }
    let body = match tokio::time::timeout(BODY_TIMEOUT, to_bytes(body, limit)).await {
        Ok(Ok(bytes)) if bytes.is_empty() && parts.uri.path().starts_with("/api/") => {
            Body::from("{}")
        }
        Ok(Ok(bytes)) => Body::from(bytes),
        Ok(Err(_)) => return too_large(),
        Err(_) => {
            return refuse(Refusal::new(Code::BadRequest, "The request took too long to arrive."));
        }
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

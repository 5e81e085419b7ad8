//! Carries out a request with an `Idempotency-Key` once, however often it is sent.

use std::{sync::Arc, time::Duration};

use axum::{
    Extension,
    body::{Body, to_bytes},
    extract::{Request, State},
    http::{Method, header::CONTENT_TYPE},
    middleware::Next,
    response::{IntoResponse, Response},
};
use protocol::{Code, Refusal, once};
use service::{Call, Services, Visitor};
use store::{Store, replies::Claim, secret};

use tokio::time::{Instant, sleep};

use super::envelope::refuse;

/// How long a repeat waits for the reply to a first request that is still under way.
const PATIENCE: Duration = Duration::from_secs(10);

pub async fn answer_repeats(
    State(services): State<Arc<Services>>,
    Extension(visitor): Extension<Visitor>,
    request: Request,
    next: Next,
) -> Response {
    let applies = request.method() == Method::POST && once::is_kept(request.uri().path());
    let Some(key) = request.headers().get(once::HEADER).filter(|_| applies).cloned() else {
        return next.run(request).await;
    };
    // The body has been read within its limit already.
    let (parts, body) = request.into_parts();
    let body = to_bytes(body, usize::MAX).await.unwrap_or_default();
    let sender = match &visitor.bearer {
        Some(token) => format!("{token} {}", parts.uri),
        None => format!("{} {:?} {}", visitor.player.as_str(), visitor.session, parts.uri),
    };
    let key = secret::hash([sender.as_bytes(), key.as_bytes(), &body].join(&b'\n'));
    let (store, request) =
        (Call::new(services, visitor).store, Request::from_parts(parts, Body::from(body)));
    // A task of its own, since a sender who gives up must not leave a claim without its reply.
    let served = tokio::spawn(async move { serve(&store, &key, next.run(request)).await });
    served.await.unwrap_or_else(|_| Err(Code::Internal.into())).unwrap_or_else(refuse)
}

async fn serve(
    store: &Store,
    key: &str,
    work: impl Future<Output = Response>,
) -> Result<Response, Refusal> {
    let give_up = Instant::now() + PATIENCE;
    loop {
        match store.claim_reply(key).await? {
            Claim::First => break,
            Claim::UnderWay if Instant::now() < give_up => sleep(PATIENCE / 40).await,
            Claim::UnderWay => return Err(Code::Unavailable.into()),
            Claim::Answered(body) => {
                return Ok(([(CONTENT_TYPE, "application/json")], body).into_response());
            }
        }
    }
    let (parts, body) = work.await.into_parts();
    let body = to_bytes(body, usize::MAX).await.unwrap_or_default();
    if let Err(error) = store.settle_reply(key, parts.status.is_success().then_some(&body)).await {
        tracing::warn!(%error, "a reply could not be kept");
    }
    Ok(Response::from_parts(parts, Body::from(body)))
}

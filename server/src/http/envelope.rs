use axum::{
    Json,
    body::to_bytes,
    extract::Request,
    http::{
        StatusCode,
        header::{ACCEPT, RETRY_AFTER},
    },
    middleware::Next,
    response::{IntoResponse, Response},
};
use leptos::server_fn::error::SERVER_FN_ERROR_HEADER;
use protocol::{Code, Refusal};

pub fn refuse(refusal: impl Into<Refusal>) -> Response {
    let refusal = refusal.into();
    let status =
        StatusCode::from_u16(refusal.code.http_status()).unwrap_or(StatusCode::BAD_REQUEST);
    let wait = refusal.wait().map(|seconds| [(RETRY_AFTER, seconds.to_string())]);
    (status, wait, Json(refusal)).into_response()
}

/// A server function answers every error with 500, malformed JSON too.
pub async fn give_refusals_their_status(mut request: Request, next: Next) -> Response {
    // It would also answer a client that accepts HTML with a redirect.
    request.headers_mut().remove(ACCEPT);
    let response = next.run(request).await;
    if !response.headers().contains_key(SERVER_FN_ERROR_HEADER) {
        return response;
    }
    let body = to_bytes(response.into_body(), usize::MAX).await.unwrap_or_default();
    refuse(serde_json::from_slice::<Refusal>(&body).unwrap_or_else(|_| Code::Internal.into()))
}

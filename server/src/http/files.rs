//! Puzzles' files, which are bytes and not JSON.

use std::sync::Arc;

use app::backend::{self, Call, Services, Visitor};
use axum::{
    Extension, Json,
    body::Body,
    extract::{Path, State, rejection::PathRejection},
    http::header,
    response::{IntoResponse, Response},
};
use protocol::{
    Code,
    desk::{MAX_FILE_BYTES, PuzzleId},
    hunt::HuntId,
};

use super::{envelope::refuse, guard::read_body};

pub const ROUTE: &str = "/api/hunt/files/{hunt}/{puzzle}/{name}";

type Address = Result<Path<(HuntId, PuzzleId, String)>, PathRejection>;

pub async fn download(
    State(services): State<Arc<Services>>,
    Extension(visitor): Extension<Visitor>,
    address: Address,
) -> Response {
    let Ok(Path((hunt, puzzle, name))) = address else { return refuse(Code::NotFound) };
    match backend::download(&Call::new(services, visitor), hunt, puzzle, &name).await {
        Ok((media_type, content)) => {
            // The browser takes the file's name from the address.
            let disposition =
                if media_type == "application/octet-stream" { "attachment" } else { "inline" };
            let headers = [
                (header::CONTENT_TYPE, media_type.as_str()),
                (header::CONTENT_DISPOSITION, disposition),
                (
                    header::CONTENT_SECURITY_POLICY,
                    "default-src 'none'; media-src 'self'; frame-ancestors 'none'",
                ),
            ];
            (headers, content).into_response()
        }
        Err(refused) => refuse(refused.0),
    }
}

pub async fn upload(
    State(services): State<Arc<Services>>,
    Extension(visitor): Extension<Visitor>,
    address: Address,
    body: Body,
) -> Response {
    let Ok(Path((hunt, puzzle, name))) = address else { return refuse(Code::NotFound) };
    match backend::upload(
        &Call::new(services, visitor),
        hunt,
        puzzle,
        &name,
        read_body(body, MAX_FILE_BYTES),
    )
    .await
    {
        Ok(reply) => Json(reply).into_response(),
        Err(refused) => refuse(refused.0),
    }
}

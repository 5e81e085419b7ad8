//! The routes that carry bytes and not JSON.

use std::sync::Arc;

use app::{
    api::Refused,
    backend::{self, Call, Services, Visitor},
};
use axum::{
    Json, Router,
    body::Body,
    extract::{FromRequestParts, Path},
    http::{header, request::Parts},
    response::{IntoResponse, Response},
    routing::{get, put},
};
use packs::Exported;
use protocol::{
    Code,
    desk::{MAX_FILE_BYTES, PuzzleId},
    editor::{MAX_IMPORT_BYTES, MAX_MEDIA_BYTES},
    hunt::HuntId,
};
use serde::{Serialize, de::DeserializeOwned};

use super::{envelope::refuse, guard::read_body};

const PUZZLE_FILE: &str = "/api/hunt/files/{hunt}/{puzzle}/{name}";
const HUNT_ZIP: &str = "/api/organiser/hunts/zip";
const IMPORT: &str = "/api/organiser/import";
const MEDIA: &str = "/api/organiser/media/{family}";
/// These read their own bodies, once they know the sender to be an organiser.
pub const UPLOADS: [&str; 4] = [PUZZLE_FILE, HUNT_ZIP, IMPORT, MEDIA];

const FILE_POLICY: &str = "default-src 'none'; media-src 'self'; img-src data:; style-src 'unsafe-inline'; frame-ancestors 'none'";
/// Room for an import's first line, with its mended rows.
const MAX_OPTIONS_BYTES: usize = 1 << 20;

/// The call, and what its address holds.
struct At<T>(Call, T);

impl<T: DeserializeOwned + Send> FromRequestParts<Arc<Services>> for At<T> {
    type Rejection = Response;

    async fn from_request_parts(
        parts: &mut Parts,
        services: &Arc<Services>,
    ) -> Result<Self, Response> {
        let Path(address) =
            Path::from_request_parts(parts, services).await.map_err(|_| refuse(Code::NotFound))?;
        let visitor =
            parts.extensions.get::<Visitor>().cloned().ok_or_else(|| refuse(Code::Internal))?;
        Ok(Self(Call::new(Arc::clone(services), visitor), address))
    }
}

fn json(result: Result<impl Serialize, Refused>) -> Response {
    result.map_or_else(|refused| refuse(refused.0), |reply| Json(reply).into_response())
}

/// `found` is a media type, a disposition and the content.
fn file(found: Result<(impl AsRef<str>, impl AsRef<str>, Vec<u8>), Refused>) -> Response {
    match found {
        Ok((media_type, disposition, content)) => {
            let headers = [
                (header::CONTENT_TYPE, media_type.as_ref()),
                (header::CONTENT_DISPOSITION, disposition.as_ref()),
                (header::CONTENT_SECURITY_POLICY, FILE_POLICY),
            ];
            (headers, content).into_response()
        }
        Err(refused) => refuse(refused.0),
    }
}

pub fn routes() -> Router<Arc<Services>> {
    type PuzzleFile = At<(HuntId, PuzzleId, String)>;
    let download = async |At(call, (hunt, puzzle, name)): PuzzleFile| {
        // The browser takes the file's name from the address.
        file(backend::download(&call, hunt, puzzle, &name).await.map(|(media_type, content)| {
            let disposition =
                if media_type == "application/octet-stream" { "attachment" } else { "inline" };
            (media_type, disposition, content)
        }))
    };
    let upload = async |At(call, (hunt, puzzle, name)): PuzzleFile, body: Body| {
        json(backend::upload(&call, hunt, puzzle, &name, read_body(body, MAX_FILE_BYTES)).await)
    };
    let export_hunt = async |At(call, hunt): At<HuntId>| {
        file(
            backend::export_hunt(&call, hunt)
                .await
                .map(|zip| ("application/zip", "attachment; filename=\"hunt.zip\"", zip)),
        )
    };
    let import_hunt = async |At(call, ()): At<()>, body: Body| {
        json(backend::import_hunt(&call, read_body(body, MAX_IMPORT_BYTES)).await)
    };
    let import_pack = async |At(call, ()): At<()>, body: Body| {
        json(
            backend::import_pack(&call, read_body(body, MAX_IMPORT_BYTES + MAX_OPTIONS_BYTES))
                .await,
        )
    };
    let upload_media = async |At(call, family): At<String>, body: Body| {
        json(backend::upload_media(&call, &family, read_body(body, MAX_MEDIA_BYTES)).await)
    };
    Router::new()
        .route(PUZZLE_FILE, get(download).put(upload))
        .route(HUNT_ZIP, put(import_hunt))
        .route("/api/organiser/hunts/{hunt}/zip", get(export_hunt))
        .route(IMPORT, put(import_pack))
        .route("/api/organiser/export/{slug}/{format}", get(export_pack))
        .route("/api/reports/{id}/{format}", get(export_report))
        .route(MEDIA, put(upload_media))
        .route("/api/media/{name}", get(media))
}

fn export(name: &str, exported: Result<Exported, Refused>) -> Response {
    file(exported.map(|exported| {
        let how = if exported.ending == "html" { "inline" } else { "attachment" };
        let name = name.replace(|c: char| !c.is_ascii_alphanumeric(), "-");
        (
            exported.media_type,
            format!("{how}; filename=\"{name}.{}\"", exported.ending),
            exported.bytes,
        )
    }))
}

async fn export_pack(At(call, (slug, format)): At<(String, String)>) -> Response {
    export(&slug, backend::export_pack(&call, &slug, &format).await)
}

async fn export_report(At(call, (id, format)): At<(String, String)>) -> Response {
    export(&format!("report-{id}"), backend::export_report(&call, &id, &format).await)
}

/// Its name is the hash of its content, so only someone who was shown the question can ask for it.
async fn media(At(call, name): At<String>) -> Response {
    let found = async {
        let content = call.store.media(&name).await?.ok_or(Code::NotFound)?;
        Ok((packs::media::sniff(&content).ok_or(Code::NotFound)?.0, "inline", content))
    };
    let mut response = file(found.await);
    if response.status().is_success() {
        response.headers_mut().insert(
            header::CACHE_CONTROL,
            header::HeaderValue::from_static("private, max-age=31536000, immutable"),
        );
    }
    response
}

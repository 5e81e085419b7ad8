//! The routes that carry bytes and not JSON.

use std::sync::Arc;

use app::{
    api::Refused,
    backend::{
        self, Call, Services, Visitor,
        transit::{Export, Upload},
    },
};
use axum::{
    Extension, Json, Router,
    body::Body,
    extract::{FromRequestParts, Path},
    http::{HeaderMap, header, request::Parts},
    response::{IntoResponse, Response},
    routing::{get, put},
};
use protocol::{Code, desk::PuzzleId, hunt::HuntId};
use serde::{Serialize, de::DeserializeOwned};
use store::media::Content;
use tokio_util::io::ReaderStream;

use super::{envelope::refuse, media::Shelf};

const PUZZLE_FILE: &str = "/api/hunt/files/{hunt}/{puzzle}/{name}";
const HUNT_ZIP: &str = "/api/organiser/hunts/zip";
const IMPORT: &str = "/api/organiser/import";
const MEDIA: &str = "/api/organiser/media/{family}";
/// These read their own bodies, once they know the sender to be an organiser.
pub const UPLOADS: [&str; 4] = [PUZZLE_FILE, HUNT_ZIP, IMPORT, MEDIA];

const FILE_POLICY: &str = "default-src 'none'; media-src 'self'; img-src data:; style-src 'unsafe-inline'; frame-ancestors 'none'";
const EXPORT_PIECE_BYTES: usize = 64 << 10;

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

fn file(media_type: &str, disposition: &str, content: impl IntoResponse) -> Response {
    let headers = [
        (header::CONTENT_TYPE, media_type),
        (header::CONTENT_DISPOSITION, disposition),
        (header::CONTENT_SECURITY_POLICY, FILE_POLICY),
    ];
    (headers, content).into_response()
}

/// The browser takes the file's name from the address.
fn stored(
    shelf: Arc<Shelf>,
    found: Result<(String, u32, Content), Refused>,
    request: &HeaderMap,
) -> Response {
    match found {
        Ok((media_type, length, content)) => {
            let how =
                if media_type == "application/octet-stream" { "attachment" } else { "inline" };
            file(&media_type, how, shelf.serve(content, length, request))
        }
        Err(refused) => refuse(refused.0),
    }
}

pub fn routes(shelf: Shelf) -> Router<Arc<Services>> {
    type PuzzleFile = At<(HuntId, PuzzleId, String)>;
    let download =
        async |At(call, (hunt, puzzle, name)): PuzzleFile, Extension(shelf), request: HeaderMap| {
            stored(shelf, backend::download(&call, hunt, puzzle, &name).await, &request)
        };
    let upload = async |At(call, (hunt, puzzle, name)): PuzzleFile, body: Body| {
        json(backend::upload(&call, hunt, puzzle, &name, Upload::new(body)).await)
    };
    let export_hunt =
        async |At(call, hunt): At<HuntId>| export("hunt", backend::export_hunt(&call, hunt).await);
    let import_hunt = async |At(call, ()): At<()>, body: Body| {
        json(backend::import_hunt(&call, Upload::new(body)).await)
    };
    let import_pack = async |At(call, ()): At<()>, body: Body| {
        json(backend::import_pack(&call, Upload::new(body)).await)
    };
    let upload_media = async |At(call, family): At<String>, body: Body| {
        json(backend::upload_media(&call, &family, Upload::new(body)).await)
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
        .layer(Extension(Arc::new(shelf)))
}

fn export(name: &str, made: Result<Export, Refused>) -> Response {
    let made = match made {
        Ok(made) => made,
        Err(refused) => return refuse(refused.0),
    };
    let how = if made.ending == "html" { "inline" } else { "attachment" };
    let name = name.replace(|c: char| !c.is_ascii_alphanumeric(), "-");
    let pieces =
        ReaderStream::with_capacity(tokio::fs::File::from_std(made.file), EXPORT_PIECE_BYTES);
    let content = ([(header::CONTENT_LENGTH, made.length)], Body::from_stream(pieces));
    file(made.media_type, &format!("{how}; filename=\"{name}.{}\"", made.ending), content)
}

async fn export_pack(At(call, (slug, format)): At<(String, String)>) -> Response {
    export(&slug, backend::export_pack(&call, &slug, &format).await)
}

async fn export_report(At(call, (id, format)): At<(String, String)>) -> Response {
    export(&format!("report-{id}"), backend::export_report(&call, &id, &format).await)
}

/// Its name is the hash of its content, so only someone who was shown the question can ask for it.
async fn media(
    At(_, name): At<String>,
    Extension(shelf): Extension<Arc<Shelf>>,
    request: HeaderMap,
) -> Response {
    let found = shelf.find(name).await;
    let mut response = stored(shelf, found, &request);
    if response.status().is_success() {
        response.headers_mut().insert(
            header::CACHE_CONTROL,
            header::HeaderValue::from_static("private, max-age=31536000, immutable"),
        );
    }
    response
}

//! The routes that open a socket or a line, and the one that polls a line.

use std::sync::Arc;

use axum::{
    Extension, Json, Router,
    body::Bytes,
    extract::{
        FromRequestParts, Path, Query, State,
        rejection::{PathRejection, QueryRejection},
        ws::WebSocketUpgrade,
    },
    http::{HeaderMap, Method, header, request::Parts},
    response::{IntoResponse, Response},
    routing::{get, post},
};
use live::{Knock, Offer};
use protocol::{
    Code, Refusal,
    hunt::HuntId,
    room::{Role, VERSION},
};
use serde::Deserialize;
use service::{Call, Services, Visitor, hunt::follower};
use store::accounts::Right;

use super::envelope::refuse;

pub fn routes() -> Router<Arc<Services>> {
    Router::new()
        .route("/ws/rooms/{game}", get(room))
        .route("/ws/hunt", get(hunt))
        .route("/poll/rooms/{game}", post(room))
        .route("/poll/hunt", post(hunt))
        .route("/poll/lines/{line}", post(poll))
}

/// A request for a WebSocket, or else for a line.
struct Wanted(Option<WebSocketUpgrade>);

impl<S: Send + Sync> FromRequestParts<S> for Wanted {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Response> {
        if parts.method == Method::POST {
            return Ok(Self(None));
        }
        if is_cross_site(&parts.headers) {
            return Err(refuse(Code::CrossSite));
        }
        let upgrade = WebSocketUpgrade::from_request_parts(parts, state).await;
        upgrade
            .map(|upgrade| Self(Some(upgrade)))
            .map_err(|_| malformed("This address takes a WebSocket."))
    }
}

impl Wanted {
    fn offer(self, call: &Call) -> Offer {
        self.0.map_or_else(|| call.rooms.offer_line(&call.visitor.player), Offer::Socket)
    }
}

fn malformed(rule: &'static str) -> Response {
    refuse(Refusal::new(Code::BadRequest, rule.into()))
}

#[derive(Deserialize)]
struct Asked {
    v: Option<u32>,
    #[serde(default, rename = "as")]
    role: Role,
    key: Option<Box<str>>,
    #[serde(default)]
    lean: bool,
}

async fn room(
    State(services): State<Arc<Services>>,
    Extension(visitor): Extension<Visitor>,
    game: Result<Path<String>, PathRejection>,
    asked: Result<Query<Asked>, QueryRejection>,
    wanted: Wanted,
) -> Response {
    let (Ok(Path(game)), Ok(Query(Asked { v, role, key, lean }))) = (game, asked) else {
        return malformed(
            "This address takes an optional ?v=1, &lean=true, and &as=host or &as=screen.",
        );
    };
    let call = Call::new(services, visitor);
    let accept = async {
        call.throttle.action(&call.visitor.player)?;
        if wanted.0.is_none() {
            // A line takes no place until it is polled, so this is its only bound.
            call.throttle.arrival(call.visitor.address)?;
        }
        let organiser = if role == Role::Player { None } else { call.organiser_if_any().await? };
        let knock = Knock {
            game,
            version: v.unwrap_or(VERSION),
            role,
            player: call.visitor.player.clone(),
            address: call.visitor.address,
            organiser: organiser.as_ref().and_then(|organiser| organiser.id),
            right: organiser
                .map(|own| call.rights.watch(Right { credential: own.credential, hunt: None })),
            key,
            is_lean: lean,
        };
        call.rooms.accept(wanted.offer(&call), knock)
    };
    accept.await.unwrap_or_else(refuse)
}

#[derive(Deserialize)]
struct Following {
    hunt: Option<HuntId>,
    page: Option<String>,
}

async fn hunt(
    State(services): State<Arc<Services>>,
    Extension(visitor): Extension<Visitor>,
    following: Result<Query<Following>, QueryRejection>,
    wanted: Wanted,
) -> Response {
    let Ok(Query(Following { hunt, page })) = following else {
        return malformed("This address takes an optional ?hunt=ID.");
    };
    let call = Call::new(services, visitor);
    match follower(&call, hunt, page.as_deref()).await {
        Ok(follower) => call.nudges.accept(wanted.offer(&call), follower).unwrap_or_else(refuse),
        Err(refused) => refuse(refused),
    }
}

async fn poll(
    State(services): State<Arc<Services>>,
    Extension(visitor): Extension<Visitor>,
    line: Result<Path<String>, PathRejection>,
    body: Bytes,
) -> Response {
    match (line, serde_json::from_slice(&body)) {
        (Ok(Path(line)), Ok(poll)) => {
            Json(services.rooms.poll(line, &visitor.player, poll).await).into_response()
        }
        (Err(_), _) => refuse(Code::NotFound),
        (_, Err(error)) => refuse(Refusal::unreadable(error)),
    }
}

/// An upgrade is a GET, which the check on other requests lets through.
fn is_cross_site(headers: &HeaderMap) -> bool {
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or(""));
    text(header::ORIGIN)
        .is_some_and(|origin| origin.split_once("://").map(|(_, host)| host) != text(header::HOST))
}

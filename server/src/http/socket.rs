use std::sync::Arc;

use axum::{
    Extension,
    extract::{
        Path, Query, State,
        rejection::{PathRejection, QueryRejection},
        ws::{WebSocketUpgrade, rejection::WebSocketUpgradeRejection},
    },
    http::{HeaderMap, header},
    response::Response,
};
use live::Knock;
use protocol::{
    Code, Refusal,
    hunt::HuntId,
    room::{Role, VERSION},
};
use serde::Deserialize;
use service::{Call, Services, Visitor, hunt::follower};
use store::accounts::Right;

use super::envelope::refuse;

#[derive(Deserialize)]
pub struct Version {
    v: Option<u32>,
    #[serde(default, rename = "as")]
    role: Role,
    key: Option<Box<str>>,
}

pub async fn room(
    State(services): State<Arc<Services>>,
    Extension(visitor): Extension<Visitor>,
    game: Result<Path<String>, PathRejection>,
    version: Result<Query<Version>, QueryRejection>,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Response {
    if is_cross_site(&headers) {
        return refuse(Code::CrossSite);
    }
    let (Ok(Path(game)), Ok(Query(version)), Ok(upgrade)) = (game, version, upgrade) else {
        return refuse(Refusal::new(
            Code::BadRequest,
            "This address takes a WebSocket, with an optional ?v=1 and &as=host or &as=screen."
                .into(),
        ));
    };
    let (call, role) = (Call::new(services, visitor), version.role);
    let accept = async {
        call.throttle.action(&call.visitor.player)?;
        let organiser = if role == Role::Player { None } else { call.organiser_if_any().await? };
        let knock = Knock {
            game,
            version: version.v.unwrap_or(VERSION),
            role,
            player: call.visitor.player.clone(),
            address: call.visitor.address,
            organiser: organiser.as_ref().and_then(|organiser| organiser.id),
            right: organiser
                .map(|own| call.rights.watch(Right { credential: own.credential, hunt: None })),
            key: version.key,
        };
        call.rooms.accept(upgrade, knock)
    };
    accept.await.unwrap_or_else(refuse)
}

#[derive(Deserialize)]
pub struct Following {
    hunt: Option<HuntId>,
    page: Option<String>,
}

pub async fn hunt(
    State(services): State<Arc<Services>>,
    Extension(visitor): Extension<Visitor>,
    following: Result<Query<Following>, QueryRejection>,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Response {
    if is_cross_site(&headers) {
        return refuse(Code::CrossSite);
    }
    let (Ok(Query(Following { hunt, page })), Ok(upgrade)) = (following, upgrade) else {
        return refuse(Refusal::new(
            Code::BadRequest,
            "This address takes a WebSocket, with an optional ?hunt=ID.".into(),
        ));
    };
    let call = Call::new(services, visitor);
    match follower(&call, hunt, page.as_deref()).await {
        Ok(follower) => call.nudges.accept(upgrade, follower).unwrap_or_else(refuse),
        Err(refused) => refuse(refused),
    }
}

/// An upgrade is a GET, which the check on other requests lets through.
fn is_cross_site(headers: &HeaderMap) -> bool {
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or(""));
    text(header::ORIGIN)
        .is_some_and(|origin| origin.split_once("://").map(|(_, host)| host) != text(header::HOST))
}

use std::net::SocketAddr;

use app::backend::{Visitor, cookies};
use axum::{
    extract::{ConnectInfo, Request},
    http::header::{AUTHORIZATION, ETAG, SET_COOKIE},
    middleware::Next,
    response::Response,
};
use store::secret::{self, Player};

/// Knows a browser by its cookie, and gives one to a browser that has none.
///
/// This must run after the check for cross-site requests: a browser withholds its cookie from
/// another site's form post, and a new one would replace it.
pub async fn identify(
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let sent =
        cookies::read(request.headers(), cookies::PLAYER).filter(|token| secret::is_token(token));
    let token = sent.clone().unwrap_or_else(secret::token);
    let authorization =
        request.headers().get(AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
    let visitor = Visitor {
        player: Player::from_token(&token),
        address: peer.ip(),
        session: cookies::read(request.headers(), cookies::SESSION),
        bearer: authorization
            .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
            .map(|(_, token)| token.trim().to_owned()),
    };
    request.extensions_mut().insert(visitor);
    let mut response = next.run(request).await;
    let may_be_cached = response.headers().contains_key(ETAG);
    if sent.is_none() && !may_be_cached {
        response
            .headers_mut()
            .append(SET_COOKIE, cookies::set(cookies::PLAYER, &token, cookies::PLAYER_DAYS));
    }
    response
}

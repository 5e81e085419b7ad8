use axum::http::{HeaderMap, HeaderValue, header::COOKIE};
use cookie::{Cookie, SameSite, time::Duration};

pub const PLAYER: &str = "quizhall_player";
pub const SESSION: &str = "quizhall_organiser";
pub const LANGUAGE: &str = "quizhall_language";
pub const PLAYER_DAYS: i64 = 365;

pub fn read(headers: &HeaderMap, name: &str) -> Option<String> {
    // Another program on this host may have set a cookie that is not ASCII.
    let lines = headers.get_all(COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
    let mut cookies = lines.flat_map(Cookie::split_parse).flatten();
    cookies.find(|cookie| cookie.name() == name).map(|cookie| cookie.value().to_owned())
}

/// A `Set-Cookie` value. The server adds `Secure` to it when the request came by TLS.
pub fn set(name: &str, token: &str, days: i64) -> HeaderValue {
    let cookie = Cookie::build((name, token)).path("/").http_only(true).same_site(SameSite::Lax);
    HeaderValue::try_from(cookie.max_age(Duration::days(days)).to_string())
        .expect("tokens and language codes are letters and digits")
}

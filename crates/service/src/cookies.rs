use axum::http::{
    HeaderMap, HeaderValue,
    header::{ACCEPT_LANGUAGE, COOKIE},
};
use cookie::{Cookie, SameSite, time::Duration};
use protocol::Language;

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

/// The visitor's own choice, else the first of ours with the browser's highest weight, else English.
pub fn language(headers: &HeaderMap) -> Language {
    let weighed = |entry: &str| -> Option<(Language, f32)> {
        let (tag, weight) = entry.split_once(';').unwrap_or((entry, "q=1"));
        Some((Language::from_code(tag.trim())?, weight.split_once('=')?.1.trim().parse().ok()?))
    };
    let accepted = headers.get(ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok()).unwrap_or("");
    let wanted = accepted.split(',').filter_map(weighed).filter(|(_, weight)| *weight > 0.0);
    let preferred = wanted.min_by(|a, b| b.1.total_cmp(&a.1)).map(|(language, _)| language);
    let chosen = read(headers, LANGUAGE).and_then(|code| Language::from_code(&code));
    chosen.or(preferred).unwrap_or(Language::English)
}

#[cfg(test)]
mod tests {
    use protocol::Language::{English, French, German, Spanish};

    use super::*;

    fn asked(accepted: &str, cookie: &str) -> Language {
        let mut headers = HeaderMap::new();
        headers.insert(ACCEPT_LANGUAGE, accepted.parse().unwrap());
        headers.insert(COOKIE, cookie.parse().unwrap());
        language(&headers)
    }

    #[test]
    fn the_browsers_weightiest_language_is_taken() {
        assert_eq!(asked("de-AT,de;q=0.9,en;q=0.8", ""), German);
        assert_eq!(asked("en;q=0.5, ja, FR-ca ; q=0.7", ""), French);
        assert_eq!(asked("es,fr", ""), Spanish);
        assert_eq!(asked("fr;q=0,de;q=much,es;q=NaN,*", ""), English);
        assert_eq!(asked("", ""), English);
    }

    #[test]
    fn the_cookie_outranks_the_browser() {
        assert_eq!(asked("de", "other=1; quizhall_language=en"), English);
        assert_eq!(asked("de", "quizhall_language=xx"), German);
    }
}

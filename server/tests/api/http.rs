use std::io;

use flate2::read::GzDecoder;
use reqwest::Method;
use serde_json::json;

use crate::harness::TestApp;

#[tokio::test(flavor = "multi_thread")]
async fn bad_requests_get_a_refusal_that_names_the_cause() {
    let app = TestApp::start(&[]).await;
    let client = app.client();
    let raw =
        async |body: String| client.send(Method::POST, "/api/solo/start", |r| r.body(body)).await;

    let broken = raw("{\"name\": ".to_owned()).await;
    assert_eq!(broken.refusal(), (400, "bad_request"));
    assert_eq!((&broken.json["success"], &broken.json["data"]), (&json!(false), &json!(null)));
    let missing = client.post("/api/solo/answer", json!({"question": 1})).await;
    assert!(missing.json["message"].as_str().unwrap().contains("guess"), "{}", missing.text);
    assert_eq!(raw("x".repeat(70_000)).await.refusal(), (413, "too_large"));
    assert_eq!(client.get("/api/nothing").await.refusal(), (404, "not_found"));
    assert_eq!(client.get("/api/solo/start").await.refusal(), (405, "wrong_method"));
    assert_eq!(client.get("/api/leaderboard?kind=odd").await.refusal(), (400, "bad_request"));
    assert_eq!(client.get("/api/leaderboard?pack=a%00b").await.refusal(), (404, "unknown_pack"));
    assert_eq!(client.get("/api/solo/game").await.refusal(), (404, "no_game"));
    for path in ["/nothing", "/Cargo.toml", "/pkg/..%2f..%2f..%2fCargo.toml"] {
        assert_eq!(client.get(path).await.status, 404, "{path}");
    }
    assert_eq!(client.get("/healthz").await.status, 200);
}

#[tokio::test(flavor = "multi_thread")]
async fn requests_from_other_sites_are_refused_and_get_no_cookie() {
    let app = TestApp::start(&[]).await;
    let start = async |name: &str, value: &str| {
        let build = |request: reqwest::RequestBuilder| {
            request.header(name, value).json(&json!({"quick": true}))
        };
        app.client().send(Method::POST, "/api/solo/start", build).await
    };
    for (name, value) in [("origin", "http://other.example"), ("sec-fetch-site", "cross-site")] {
        let response = start(name, value).await;
        assert_eq!(response.refusal(), (403, "cross_site"));
        assert!(!response.headers.contains_key("set-cookie"));
    }
    assert_eq!(start("origin", &app.server().url()).await.status, 200);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_page_has_a_security_policy_and_its_cookie_is_stored_only_as_a_hash() {
    let app = TestApp::start(&[]).await;
    let client = app.client();
    let page = client.get("/").await;
    let policy = page.headers["content-security-policy"].to_str().unwrap();
    assert!(
        policy.contains("script-src 'self' 'nonce-") && policy.contains("frame-ancestors 'none'")
    );
    let cookie = page.headers["set-cookie"].to_str().unwrap();
    assert!(cookie.contains("HttpOnly") && cookie.contains("SameSite=Lax"), "{cookie}");

    let form = async |name| {
        client.send(Method::POST, "/forms/solo", |r| r.form(&[("name", name), ("pack", "")])).await
    };
    assert_eq!(form("?").await.headers["location"], "/?refused=invalid_name");
    assert_eq!(form("Ines").await.headers["location"], "/");
    let stored: String = sqlx::query_scalar("SELECT player FROM solo_games")
        .fetch_one(&mut app.db().await)
        .await
        .unwrap();
    assert_eq!(stored, store::secret::hash(client.cookie().split('=').nth(1).unwrap()));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_catalogue_is_compressed_and_sent_once() {
    let app = TestApp::start(&[]).await;
    let client = app.client();
    let get = async |name: &str, value: &str| {
        client.send(Method::GET, "/locales/de.js", |request| request.header(name, value)).await
    };
    let plain = get("accept-encoding", "identity").await;
    assert!(plain.text.contains("Bestenliste"));

    let packed = get("accept-encoding", "gzip, deflate").await;
    assert_eq!(packed.headers["content-encoding"], "gzip");
    assert_eq!(io::read_to_string(GzDecoder::new(&*packed.bytes)).unwrap(), plain.text);
    assert_eq!(get("if-none-match", plain.headers["etag"].to_str().unwrap()).await.status, 304);
    assert_eq!(client.get("/locales/xx.js").await.status, 404);
}

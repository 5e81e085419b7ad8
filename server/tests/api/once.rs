//! Requests that are sent again under one `Idempotency-Key`.

use reqwest::Method;
use serde_json::{Value, json};

use crate::{
    accounts::invited,
    harness::{Client, Response, TestApp},
};

async fn post(client: &Client, path: &str, key: &str, body: Value) -> Response {
    client
        .send(Method::POST, path, |request| request.header("idempotency-key", key).json(&body))
        .await
}

#[tokio::test(flavor = "multi_thread")]
async fn a_repeat_gets_the_first_reply_at_once_or_after_a_restart_and_nobody_else_does() {
    let mut app = TestApp::start(&[]).await;
    let (mara, noor) = (invited(&app, "Mara").await, invited(&app, "Noor").await);
    let make = async |client, key| {
        post(client, "/api/organiser/hunts", key, json!({"title": "Ponds"})).await.data().clone()
    };
    let (first, second) = tokio::join!(make(&mara, "a"), make(&mara, "a"));
    assert_eq!(first, second);
    app.restart_after(1).await;
    assert_eq!(make(&mara, "a").await, first);
    assert_ne!(make(&mara, "b").await, first);
    assert_ne!(make(&noor, "a").await, first);
    assert_eq!(mara.get("/api/account").await.data()["hunts"].as_array().unwrap().len(), 2);
}

#[tokio::test(flavor = "multi_thread")]
async fn no_secret_and_no_refusal_is_kept() {
    let app = TestApp::start(&[]).await;
    let (admin, mara) = (app.admin().await, invited(&app, "Mara").await);
    post(&mara, "/api/organiser/tokens/create", "a", json!({"label": "Lobby"})).await.data();
    post(&admin, "/api/organiser/invite", "a", json!({})).await.data();
    assert_eq!(post(&mara, "/api/organiser/hunts", "a", json!({"title": ""})).await.status, 400);
    let kept = sqlx::query_scalar::<_, i64>("SELECT count(*) FROM replies");
    assert_eq!(kept.fetch_one(&mut app.db().await).await.unwrap(), 0);
}

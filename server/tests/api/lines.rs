//! A room and a hunt, with no WebSocket.

use serde_json::{Value, json};

use crate::{
    harness::{Client, TestApp, uuid},
    hunts::{Night, guess},
};

struct Line {
    client: Client,
    address: String,
    heard: usize,
}

impl Line {
    async fn open(client: &Client, path: &str) -> Self {
        let id = client.post(path, json!({})).await.json["line"].as_str().unwrap().to_owned();
        Self { client: client.clone(), address: format!("/poll/lines/{id}"), heard: 0 }
    }

    async fn poll(&self, body: Value) -> Value {
        self.client.post(&self.address, body).await.json
    }

    /// Returns the reply that holds this text.
    async fn until(&mut self, text: &str) -> Value {
        loop {
            let reply = self.poll(json!({"heard": self.heard})).await;
            self.heard += reply["messages"].as_array().unwrap().len();
            if reply.to_string().contains(text) {
                return reply;
            }
            assert!(reply["closed"].is_null(), "{reply}");
        }
    }
}

async fn room(app: &TestApp) -> (Client, String) {
    app.import_herbs(5).await;
    let client = app.client();
    let made = client
        .post("/api/rooms/create", json!({"name": "Ann", "options": {"pack": "herbs"}}))
        .await;
    (client, format!("/poll/rooms/{}", made.data()["game"].as_str().unwrap()))
}

#[tokio::test(flavor = "multi_thread")]
async fn a_line_repeats_what_was_not_heard_and_is_its_openers_alone() {
    let app = TestApp::start(&[]).await;
    let (ann, path) = room(&app).await;
    let mut line = Line::open(&ann, &path).await;
    line.until("lobby").await;
    let request = uuid();
    line.poll(json!({"say": [json!({"type": "start", "request": request}).to_string()]})).await;

    line.until(&request).await;
    let acknowledged = line.heard;
    line.poll(json!({"say": [r#"{"type":"ping"}"#]})).await;
    let first = line.poll(json!({"heard": acknowledged})).await;
    assert_eq!(
        line.poll(json!({"heard": acknowledged})).await["messages"][0],
        first["messages"][0]
    );

    let stranger = app.client().post(&line.address, json!({"heard": 0})).await.json;
    assert_eq!(stranger, json!({"messages": [], "closed": {"code": 1013, "reason": ""}}));
    line.poll(json!({"say": [json!({"type": "leave", "request": uuid()}).to_string()]})).await;
    assert_eq!(line.until("closed").await["closed"]["code"], 4403);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_line_is_closed_as_a_socket_is_and_spare_ones_take_no_place() {
    let app = TestApp::start(&["--max-connections", "5"]).await;
    let (ann, path) = room(&app).await;
    let mut kept = Line::open(&ann, &path).await;
    kept.until("lobby").await;
    for _ in 0..9 {
        Line::open(&ann, &path).await;
    }
    kept.poll(json!({"say": [r#"{"type":"ping"}"#]})).await;
    assert!(kept.until("pong").await["closed"].is_null());
    for (body, code) in [
        (json!({"say": ["nonsense"]}), 1007),
        (json!({"say": ["x".repeat(9000)]}), 1009),
        (json!({"end": true}), 1000),
    ] {
        let mut line = Line::open(&ann, &path).await;
        line.poll(body).await;
        assert_eq!(line.until("closed").await["closed"]["code"], code);
    }
    assert_eq!(
        Line::open(&app.client(), &path).await.until("closed").await["closed"]["code"],
        4403
    );
    assert_eq!(
        ann.post(&kept.address, json!({"heard": "all"})).await.refusal(),
        (400, "bad_request")
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_line_carries_a_hunts_nudges_and_the_desks_only_for_organisers() {
    let night = Night::start().await;
    let (jo, _) = night.team("Owls").await;
    let mut line = Line::open(&jo, "/poll/hunt").await;
    line.until("changed").await;
    guess(&jo, 1, "Lamp").await.data();
    assert_eq!(line.until("changed").await["messages"], json!(["changed"]));
    assert_eq!(jo.post("/poll/hunt?page=desk", json!({})).await.refusal().0, 401);
}

//! A room's player, host or big screen, over a real WebSocket.

use std::time::Duration;

use futures::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async,
    tungstenite::{Error, Message, client::IntoClientRequest},
};

use crate::harness::{Client, TestApp, uuid};

/// Only a hung test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub async fn connect(client: &Client, path: &str, origin: Option<&str>) -> Result<Socket, Error> {
    let mut request = (client.url.replace("http", "ws") + path).into_client_request()?;
    request.headers_mut().extend(client.headers());
    if let Some(origin) = origin {
        request.headers_mut().insert("origin", origin.parse().unwrap());
    }
    Ok(connect_async(request).await?.0)
}

/// Waits until the server has ended a socket.
pub async fn ended(mut socket: Socket) {
    let end = async { while let Some(Ok(_)) = socket.next().await {} };
    tokio::time::timeout(PATIENCE, end).await.expect("the socket ends");
}

pub struct Seat {
    pub client: Client,
    pub game: String,
    role: String,
    stream: Socket,
    /// The latest view, kept up to date as a page would.
    pub view: Value,
    /// Every message so far.
    pub heard: Vec<String>,
    numbers: [u64; 2],
}

impl Seat {
    pub async fn create(app: &TestApp, name: &str, options: Value) -> Self {
        let client = app.client();
        let created =
            client.post("/api/rooms/create", json!({"name": name, "options": options})).await;
        Self::open(client, created.data()["game"].as_str().unwrap()).await
    }

    pub async fn join(app: &TestApp, game: &str, name: &str) -> Self {
        let client = app.client();
        client.post("/api/rooms/join", json!({"name": name, "game": game})).await.data();
        Self::open(client, game).await
    }

    pub async fn connect(client: Client, game: &str, origin: Option<&str>) -> Result<Self, Error> {
        Self::connect_as(client, game, "player", origin).await
    }

    pub async fn connect_as(
        client: Client,
        game: &str,
        role: &str,
        origin: Option<&str>,
    ) -> Result<Self, Error> {
        // Players' older pages send no role.
        let query = if role == "player" { String::new() } else { format!("?as={role}") };
        let stream = connect(&client, &format!("/ws/rooms/{game}{query}"), origin).await?;
        Ok(Self {
            client,
            game: game.to_owned(),
            role: role.to_owned(),
            stream,
            view: Value::Null,
            heard: Vec::new(),
            numbers: [0; 2],
        })
    }

    pub async fn open(client: Client, game: &str) -> Self {
        Self::open_as(client, game, "player").await
    }

    pub async fn open_as(client: Client, game: &str, role: &str) -> Self {
        let mut seat = Self::connect_as(client, game, role, None).await.unwrap();
        let last = if role == "host" { "marking" } else { "version" };
        seat.until(|view| !view["version"].is_null() && !view[last].is_null()).await;
        seat
    }

    /// Opens a hosted room, and returns its host.
    pub async fn host(client: &Client, opening: Value) -> Self {
        let opened = client.post("/api/host/open", opening).await;
        Self::open_as(client.clone(), opened.data()["game"].as_str().unwrap(), "host").await
    }

    pub async fn reconnect(&mut self) {
        *self = Self::open_as(self.client.clone(), &self.game, &self.role).await;
    }

    /// The next message, or the code and reason with which the socket closed.
    pub async fn next(&mut self) -> Result<Value, (u16, String)> {
        loop {
            match tokio::time::timeout(PATIENCE, self.stream.next()).await.expect("a message comes")
            {
                Some(Ok(Message::Text(text))) => return Ok(self.absorb(&text)),
                Some(Ok(Message::Close(Some(frame)))) => {
                    return Err((frame.code.into(), frame.reason.to_string()));
                }
                Some(Ok(_)) => {}
                other => return Err((1006, format!("{other:?}"))),
            }
        }
    }

    fn absorb(&mut self, text: &str) -> Value {
        self.heard.push(text.to_owned());
        let mut numbered: Value = text.parse().unwrap();
        if let Some(patch) = numbered.get("patch") {
            let kind = patch.as_object().unwrap().keys().next().unwrap().clone();
            protocol::patch::apply(&mut self.view, patch.clone());
            numbered["message"] = json!({&kind: self.view[&kind]});
        }
        let (kind, body) = numbered["message"].as_object().unwrap().iter().next().unwrap();
        let is_whole = kind == "view" || kind == "hall";
        for (last, key) in self.numbers.iter_mut().zip(["seq", "seat_seq"]) {
            if let Some(number) = numbered[key].as_u64() {
                assert!(is_whole || number == *last + 1, "a gap before {text}");
                *last = number;
            }
        }
        match kind.as_str() {
            "view" | "hall" => self.view = body.clone(),
            "chat" => self.view["chat"].as_array_mut().unwrap().push(body.clone()),
            "stage" | "table" | "answered" | "you" | "scene" | "board" | "tally" | "paper"
            | "desk" | "marking" => self.view[kind] = body.clone(),
            _ => {}
        }
        numbered["message"].clone()
    }

    pub async fn until(&mut self, holds: impl Fn(&Value) -> bool) {
        while !holds(&self.view) {
            self.next().await.unwrap();
        }
    }

    /// Waits for a phase, and returns what it holds.
    pub async fn phase(&mut self, name: &str) -> Value {
        self.until(|view| !view["stage"]["phase"][name].is_null()).await;
        self.view["stage"]["phase"][name].clone()
    }

    /// Takes in all that the room has sent so far.
    pub async fn catch_up(&mut self) {
        self.send_raw(json!({"type": "ping"}).to_string()).await;
        while self.next().await.unwrap()["pong"].is_null() {}
    }

    pub async fn closed(&mut self) -> (u16, String) {
        loop {
            if let Err(close) = self.next().await {
                return close;
            }
        }
    }

    pub async fn send_raw(&mut self, message: impl Into<Message>) {
        self.stream.send(message.into()).await.unwrap();
    }

    /// Sends a command, and returns "ack" or the refusal's code.
    pub async fn ask(&mut self, mut command: Value) -> String {
        let request =
            command.as_object_mut().unwrap().entry("request").or_insert(uuid().into()).clone();
        self.send_raw(command.to_string()).await;
        loop {
            let message = self.next().await.unwrap();
            if message["ack"]["request"] == request {
                return "ack".to_owned();
            }
            if message["refused"]["request"] == request {
                return message["refused"]["code"].as_str().unwrap().to_owned();
            }
        }
    }

    pub async fn start(&mut self) {
        assert_eq!(self.ask(json!({"type": "start"})).await, "ack");
    }

    pub async fn answer(&mut self, answer: Value) -> String {
        let turn = self.phase("question").await["turn"].clone();
        self.ask(json!({"type": "answer", "turn": turn, "answer": answer})).await
    }

    /// Waits for a hosted room's act, and returns what it holds.
    pub async fn act(&mut self, name: &str) -> Value {
        self.until(|view| !view["scene"]["act"][name].is_null()).await;
        self.view["scene"]["act"][name].clone()
    }

    pub async fn command(&mut self, command: Value) -> String {
        self.ask(json!({"type": "host", "command": command})).await
    }

    /// Presses the host's Next, once it has caught up with the room.
    pub async fn advance(&mut self, presses: usize) {
        self.send_raw(json!({"type": "sync"}).to_string()).await;
        while self.next().await.unwrap()["hall"].is_null() {}
        for _ in 0..presses {
            let step = self.view["scene"]["step"].clone();
            assert_eq!(self.command(json!({"next": {"step": step}})).await, "ack");
        }
    }

    pub async fn guess(&mut self, turn: u32, text: &str) {
        let answer = json!({"type": "answer", "turn": turn, "answer": {"text": text}});
        assert_eq!(self.ask(answer).await, "ack");
    }

    /// Plays a round of choices alone, and returns its questions.
    pub async fn play_round(&mut self, app: &TestApp) -> Vec<Value> {
        let mut questions = Vec::new();
        loop {
            let question = self.phase("question").await;
            assert_eq!(self.answer(json!({"choice": 0})).await, "ack");
            self.phase("reveal").await;
            self.skip_ahead(app, 4).await;
            let is_last = question["number"] == question["of"];
            questions.push(question);
            if is_last {
                self.phase("results").await;
                return questions;
            }
        }
    }

    /// Moves the clock on, and wakes the room so that it notices at once.
    pub async fn skip_ahead(&mut self, app: &TestApp, seconds: u32) {
        app.wait(seconds);
        app.client().get(&format!("/api/rooms/entrance?game={}", self.game)).await.data();
    }
}

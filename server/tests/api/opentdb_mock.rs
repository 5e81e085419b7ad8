//! Open Trivia DB on loopback, with its rate limit, response codes, encodings and outages.

use std::{
    collections::{HashMap, HashSet},
    sync::{Arc, Mutex, MutexGuard},
};

use axum::{
    Json, Router,
    body::Body,
    extract::{Query, State},
    http::{StatusCode, Uri},
    response::{Html, IntoResponse, Response},
};
use base64::{Engine, prelude::BASE64_STANDARD};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use protocol::room::CATEGORIES;
use rules::{Millis, Timestamp};
use serde_json::{Value, json};
use store::{Clock, secret};

const LEVELS: [&str; 3] = ["easy", "medium", "hard"];
const TOKEN_LIFE: Millis = Millis::seconds(6 * 60 * 60);

#[derive(Clone, Copy, Debug)]
pub enum Outage {
    Page(u16),
    Stall,
    Hangup,
}

#[derive(Default)]
pub struct Service {
    clock: Clock,
    /// How many questions each category has.
    size: usize,
    last_call: Option<Timestamp>,
    /// When each token was last used, and what it has been sent.
    tokens: HashMap<String, (Timestamp, HashSet<(u8, usize)>)>,
    pub outage: Option<Outage>,
    pub limit_with_200: bool,
    /// The response code of each call so far.
    pub codes: Vec<u64>,
}

pub struct Mock {
    pub url: String,
    service: Arc<Mutex<Service>>,
}

impl Mock {
    pub async fn start(clock: Clock, size: usize) -> Self {
        let service = Arc::new(Mutex::new(Service { clock, size, ..Service::default() }));
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        tokio::spawn(
            axum::serve(listener, Router::new().fallback(serve).with_state(Arc::clone(&service)))
                .into_future(),
        );
        Self { url, service }
    }

    pub fn service(&self) -> MutexGuard<'_, Service> {
        self.service.lock().unwrap()
    }
}

async fn serve(
    State(service): State<Arc<Mutex<Service>>>,
    uri: Uri,
    Query(query): Query<HashMap<String, String>>,
) -> Response {
    let outage = service.lock().unwrap().outage;
    match outage {
        Some(Outage::Page(status)) => {
            (StatusCode::from_u16(status).unwrap(), Html("<h1>Back soon</h1>")).into_response()
        }
        Some(Outage::Stall) => std::future::pending().await,
        Some(Outage::Hangup) => {
            Body::from_stream(futures::stream::iter([Ok("{\"resp"), Err("gone")])).into_response()
        }
        None => {
            let mut service = service.lock().unwrap();
            let body = service.answer(uri.path(), &query);
            let code = body["response_code"].as_u64().unwrap_or(0);
            service.codes.push(code);
            let limited = code == 5 && !service.limit_with_200;
            (if limited { StatusCode::TOO_MANY_REQUESTS } else { StatusCode::OK }, Json(body))
                .into_response()
        }
    }
}

impl Service {
    fn answer(&mut self, path: &str, query: &HashMap<String, String>) -> Value {
        let (now, get) = (self.clock.now(), |key: &str| query.get(key).map(String::as_str));
        if self.last_call.replace(now).is_some_and(|last| now - last < Millis::seconds(5)) {
            return json!({"response_code": 5, "result": []});
        }
        self.tokens.retain(|_, (used, _)| now - *used < TOKEN_LIFE);
        match (path, get("command")) {
            ("/api_token.php", Some("request")) => {
                let token = secret::token();
                self.tokens.insert(token.clone(), (now, HashSet::new()));
                json!({"response_code": 0, "response_message": "Token Generated Successfully!", "token": token})
            }
            ("/api.php", _) => self
                .questions(now, get)
                .unwrap_or_else(|code| json!({"response_code": code, "results": []})),
            _ => panic!("the client has no need of {path}"),
        }
    }

    fn questions<'a>(
        &mut self,
        now: Timestamp,
        get: impl Fn(&str) -> Option<&'a str>,
    ) -> Result<Value, u8> {
        let amount: usize = get("amount")
            .and_then(|text| text.parse().ok())
            .filter(|n| (1..=50).contains(n))
            .ok_or(2)?;
        let mut token =
            get("token").map(|token| self.tokens.get_mut(token).ok_or(3)).transpose()?;
        let all = CATEGORIES.iter().flat_map(|(id, _)| (0..self.size).map(|number| (*id, number)));
        let mut fitting: Vec<(u8, usize)> = all
            .filter(|(id, _)| get("category").is_none_or(|wanted| wanted == id.to_string()))
            .filter(|(_, number)| get("difficulty").is_none_or(|level| level == LEVELS[number % 3]))
            .filter(|key| token.as_ref().is_none_or(|(_, sent)| !sent.contains(key)))
            .collect();
        if fitting.len() < amount {
            return Err(if token.is_some() { 4 } else { 1 });
        }
        fitting.sort_by_cached_key(|_| secret::token());
        fitting.truncate(amount);
        if let Some((used, sent)) = &mut token {
            *used = now;
            sent.extend(&fitting);
        }
        let results: Vec<Value> =
            fitting.into_iter().map(|(id, number)| result(id, number, get("encode"))).collect();
        Ok(json!({"response_code": 0, "results": results}))
    }
}

fn result(id: u8, number: usize, encoding: Option<&str>) -> Value {
    let encode = |text: &str| match encoding {
        Some("base64") => BASE64_STANDARD.encode(text),
        Some("url3986") => utf8_percent_encode(text, NON_ALPHANUMERIC).to_string(),
        Some("urlLegacy") => {
            utf8_percent_encode(text, NON_ALPHANUMERIC).to_string().replace("%20", "+")
        }
        _ => text
            .replace('&', "&amp;")
            .replace('<', "&lt;")
            .replace('\'', "&#039;")
            .replace('π', "&pi;"),
    };
    let category = CATEGORIES.iter().find(|(own, _)| *own == id).unwrap().1;
    let (kind, right, wrong) = if number % 5 == 4 {
        ("boolean", "False", vec!["True"])
    } else {
        ("multiple", "Café d'Ys ", vec!["Orm", "Vey", "Lisk"])
    };
    json!({
        "type": encode(kind),
        "difficulty": encode(LEVELS[number % 3]),
        "category": encode(category),
        "question": encode(&format!(" Is π <  4 in rid\u{ad}dle {id}.{number}? ")),
        "correct_answer": encode(right),
        "incorrect_answers": wrong.into_iter().map(encode).collect::<Vec<_>>(),
    })
}

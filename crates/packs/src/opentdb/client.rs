//! One call at a time; the caller keeps to the service's pace of one call in five seconds.

use std::time::Duration;

use protocol::pack::Difficulty;
use reqwest::Url;
use rules::Question;
use serde::Deserialize;

use crate::Unreadable;

/// The most questions that the service gives in one call.
pub const MAX_AMOUNT: u32 = 50;
const TIMEOUT: Duration = Duration::from_secs(8);
const MAX_REPLY_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Filter {
    pub category: Option<u8>,
    pub difficulty: Option<Difficulty>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    /// Codes 1 and 4: asking for fewer may work.
    #[error("it has fewer such questions than were asked for")]
    TooFew,
    #[error("it refused a parameter")]
    BadParameter,
    #[error("the token has expired")]
    BadToken,
    #[error("it was called too soon")]
    RateLimited,
    #[error("it is out of reach: {0}")]
    Outage(String),
}

#[derive(Deserialize)]
struct Head {
    response_code: u8,
    token: Option<String>,
}

pub struct Client {
    http: reqwest::Client,
    base: String,
}

impl Client {
    pub fn new(url: &str) -> Result<Self, Unreadable> {
        let base = Url::parse(url).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let base = base
            .ok_or_else(|| Unreadable::new(format!("\"{url}\" is not an http or https address")))?;
        let builder = reqwest::Client::builder().timeout(TIMEOUT).user_agent("Quizhall");
        let http = builder
            .build()
            .map_err(|error| Unreadable::new(format!("cannot make an HTTP client: {error}")))?;
        Ok(Self {
            http,
            base: base.as_str().trim_end_matches("api.php").trim_end_matches('/').to_owned(),
        })
    }

    /// A token keeps the service from sending a question twice.
    pub async fn new_token(&self) -> Result<String, Failure> {
        let (head, _) = self.call("api_token.php", &[("command", "request".to_owned())]).await?;
        head.token.ok_or_else(|| Failure::Outage("its reply has no token".to_owned()))
    }

    pub async fn questions(
        &self,
        filter: Filter,
        amount: u32,
        token: Option<&str>,
    ) -> Result<Vec<Question>, Failure> {
        let mut query = vec![
            ("amount", amount.clamp(1, MAX_AMOUNT).to_string()),
            ("encode", "base64".to_owned()),
        ];
        query.extend(filter.category.map(|id| ("category", id.to_string())));
        query.extend(filter.difficulty.map(|level| ("difficulty", level.as_str().to_owned())));
        query.extend(token.map(|token| ("token", token.to_owned())));
        let (_, body) = self.call("api.php", &query).await?;
        Ok(super::read(&body).map_err(|error| Failure::Outage(error.to_string()))?.pack.questions)
    }

    /// The body decides, whatever the HTTP status: code 5 comes with 429 or with 200.
    async fn call(&self, path: &str, query: &[(&str, String)]) -> Result<(Head, String), Failure> {
        let outage = |error: reqwest::Error| Failure::Outage(error.without_url().to_string());
        let mut response = self
            .http
            .get(format!("{}/{path}", self.base))
            .query(query)
            .send()
            .await
            .map_err(outage)?;
        let mut body = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(outage)? {
            body.extend_from_slice(&chunk);
            if body.len() > MAX_REPLY_BYTES {
                return Err(Failure::Outage("its reply is too long".to_owned()));
            }
        }
        let body = String::from_utf8_lossy(&body).into_owned();
        let not_json =
            |_| Failure::Outage(format!("it answered {} without JSON", response.status()));
        let head: Head = serde_json::from_str(&body).map_err(not_json)?;
        match head.response_code {
            0 => Ok((head, body)),
            1 | 4 => Err(Failure::TooFew),
            2 => Err(Failure::BadParameter),
            3 => Err(Failure::BadToken),
            5 => Err(Failure::RateLimited),
            other => Err(Failure::Outage(format!("it answered with code {other}"))),
        }
    }
}

//! One visitor's cookie, requests and sockets.

use std::{
    fmt,
    hash::{BuildHasher, RandomState},
    sync::Arc,
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use protocol::RequestId;
use reqwest::{RequestBuilder, header::SET_COOKIE};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;
use tokio::{
    net::TcpStream,
    sync::Semaphore,
    time::{Instant, sleep, timeout},
};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::{client::IntoClientRequest, protocol::WebSocketConfig},
};

use crate::cli::Target;

/// A server that takes longer than this over one step has failed.
pub const PATIENCE: Duration = Duration::from_secs(60);
/// Shorter than the server's, so that no request is sent as it hangs up.
const KEEP_ALIVE: Duration = Duration::from_secs(10);
/// The library clears its whole buffer before each read, and the default is 128 KB.
const READ_BUFFER: usize = 2048;
/// Open files that are neither a player's socket nor in the HTTP pool.
const SPARE_FILES: u64 = 64;

pub type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub fn random() -> u64 {
    RandomState::new().hash_one(0_u8)
}

pub fn request_id() -> RequestId {
    RequestId::from_random((u128::from(random()) << 64) | u128::from(random()))
}

/// Visitors share one bounded pool of HTTP connections: one each would double the open files and
/// use up the ports.
pub struct Site {
    host: String,
    http: reqwest::Client,
    turns: Semaphore,
}

impl Site {
    /// Fails at once if this process may not hold `sockets` sockets.
    pub fn new(target: &Target, sockets: u64) -> Result<Arc<Self>> {
        let host = target.url.strip_prefix("http://").context("--url must start with http://")?;
        allow_files(sockets + 2 * u64::from(target.concurrency) + SPARE_FILES)?;
        Ok(Arc::new(Self {
            host: host.trim_end_matches('/').to_owned(),
            http: reqwest::Client::builder()
                .no_proxy()
                .timeout(PATIENCE)
                .pool_idle_timeout(KEEP_ALIVE)
                .build()?,
            turns: Semaphore::new(usize::from(target.concurrency)),
        }))
    }
}

fn allow_files(needed: u64) -> Result<()> {
    let (soft, hard) = getrlimit(Resource::RLIMIT_NOFILE)?;
    ensure!(needed <= hard, "this needs {needed} open files, and `ulimit -Hn` allows {hard}");
    if soft < needed {
        setrlimit(Resource::RLIMIT_NOFILE, needed, hard)?;
    }
    Ok(())
}

/// Its code is text, so that a newer server's refusals can be read.
#[derive(Debug, Deserialize)]
pub struct Refused {
    pub code: String,
    message: String,
}

impl fmt::Display for Refused {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.message, self.code)
    }
}

impl std::error::Error for Refused {}

#[derive(Deserialize)]
struct Envelope<T> {
    data: T,
}

#[derive(Clone)]
pub struct Browser {
    site: Arc<Site>,
    cookie: Option<String>,
    token: Option<String>,
    received: usize,
}

impl Browser {
    pub fn new(site: &Arc<Site>) -> Self {
        Self { site: Arc::clone(site), cookie: None, token: None, received: 0 }
    }

    pub fn organiser(site: &Arc<Site>, token: &str) -> Self {
        Self { token: Some(token.to_owned()), ..Self::new(site) }
    }

    /// The bytes of all HTTP replies so far, without their heads.
    pub fn received(&self) -> usize {
        self.received
    }

    pub async fn get<T: DeserializeOwned>(&mut self, path: &str) -> Result<T> {
        let request = self.site.http.get(format!("http://{}{path}", self.site.host));
        self.send(request).await?.with_context(|| format!("{path} was refused"))
    }

    pub async fn put<T: DeserializeOwned>(&mut self, path: &str, body: String) -> Result<T> {
        let request = self.site.http.put(format!("http://{}{path}", self.site.host)).body(body);
        self.send(request).await?.with_context(|| format!("{path} was refused"))
    }

    /// The outer error is a fault, and the inner one an ordinary refusal.
    pub async fn try_post<T: DeserializeOwned>(
        &mut self,
        path: &str,
        body: &Value,
    ) -> Result<Result<T, Refused>> {
        let request = self.site.http.post(format!("http://{}{path}", self.site.host)).json(body);
        self.send(request).await
    }

    /// Waits out a rate limit, which a crowd from one address can meet.
    pub async fn post<T: DeserializeOwned>(&mut self, path: &str, body: &Value) -> Result<T> {
        let give_up = Instant::now() + PATIENCE;
        loop {
            match self.try_post::<T>(path, body).await? {
                Err(refused) if refused.code == "rate_limited" && Instant::now() < give_up => {}
                reply => return reply.with_context(|| format!("{path} was refused")),
            }
            sleep(Duration::from_secs(1)).await;
        }
    }

    async fn send<T: DeserializeOwned>(
        &mut self,
        mut request: RequestBuilder,
    ) -> Result<Result<T, Refused>> {
        if let Some(cookie) = &self.cookie {
            request = request.header("cookie", cookie.as_str());
        }
        if let Some(token) = &self.token {
            request = request.bearer_auth(token);
        }
        let _turn = self.site.turns.acquire().await?;
        let response = request.send().await?;
        if let Some(line) = response.headers().get(SET_COOKIE) {
            self.cookie = line.to_str()?.split(';').next().map(str::to_owned);
        }
        let status = response.status();
        let body = response.bytes().await?;
        self.received += body.len();
        let reply = if status.is_success() {
            serde_json::from_slice::<Envelope<T>>(&body).map(|envelope| Ok(envelope.data))
        } else {
            serde_json::from_slice::<Refused>(&body).map(Err)
        };
        reply.with_context(|| format!("a reply with status {status} could not be read"))
    }

    pub async fn open(&self, path: &str) -> Result<Socket> {
        let mut request = format!("ws://{}{path}", self.site.host).into_client_request()?;
        if let Some(cookie) = &self.cookie {
            request.headers_mut().insert("cookie", cookie.parse()?);
        }
        if let Some(token) = &self.token {
            request.headers_mut().insert("authorization", format!("Bearer {token}").parse()?);
        }
        let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER);
        // Boxed, so that each player's task need not keep room for a handshake.
        let connecting = Box::pin(connect_async_with_config(request, Some(config), true));
        let opened =
            timeout(PATIENCE, connecting).await.context("a socket did not open in time")?;
        Ok(opened.with_context(|| format!("cannot open a socket to {}", self.site.host))?.0)
    }
}

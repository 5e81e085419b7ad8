use std::{sync::Arc, time::Duration};

use async_nats::{Client, ConnectOptions, Event, Subscriber};
use percent_encoding::percent_decode_str;
use tokio::{sync::Notify, time::timeout};

const RECONNECT_EVERY: Duration = Duration::from_millis(250);
/// A server that leaves three pings unanswered is out of reach.
const PING_EVERY: Duration = Duration::from_secs(2);
const SEND_TIMEOUT: Duration = Duration::from_secs(1);

/// One site's subjects on a NATS server. It may lose messages, but never reorders one sender's.
#[derive(Clone)]
pub struct Bus {
    client: Client,
    prefix: Arc<str>,
    reconnected: Arc<Notify>,
}

impl Bus {
    pub async fn connect(url: &str, channel: &str) -> Result<Self, async_nats::Error> {
        let servers = url
            .split(',')
            .map(|server| server.trim().parse())
            .collect::<Result<Vec<async_nats::ServerAddr>, _>>()?;
        let reconnected = Arc::<Notify>::default();
        let told = Arc::clone(&reconnected);
        let on_event = move |event| {
            match event {
                Event::Connected => told.notify_one(),
                Event::Disconnected => tracing::warn!("NATS is out of reach"),
                _ => {}
            }
            std::future::ready(())
        };
        let mut options = ConnectOptions::new()
            .name("quizhall")
            .no_echo()
            .ping_interval(PING_EVERY)
            .reconnect_delay_callback(|_| RECONNECT_EVERY)
            .event_callback(on_event);
        let decoded = |part| percent_decode_str(part).decode_utf8_lossy().into_owned();
        match servers.first().map(|server| (server.username(), server.password())) {
            Some((Some(user), Some(password))) => {
                options = options.user_and_password(decoded(user), decoded(password))
            }
            Some((Some(token), None)) => options = options.token(decoded(token)),
            _ => {}
        }
        Ok(Self {
            client: options.connect(servers).await?,
            prefix: format!("quizhall.{channel}").into(),
            reconnected,
        })
    }

    pub(crate) async fn subscribe(&self, subject: &str) -> Option<Subscriber> {
        self.client.subscribe(format!("{}.{subject}", self.prefix)).await.ok()
    }

    /// `None` if it is certainly lost.
    pub(crate) async fn publish(&self, subject: &str, payload: Vec<u8>) -> Option<()> {
        timeout(
            SEND_TIMEOUT,
            self.client.publish(format!("{}.{subject}", self.prefix), payload.into()),
        )
        .await
        .ok()?
        .ok()
    }

    /// Waits until the connection has been made anew. It wakes one caller only.
    pub(crate) async fn reconnected(&self) {
        self.reconnected.notified().await;
    }

    pub fn is_connected(&self) -> bool {
        self.client.connection_state() == async_nats::connection::State::Connected
    }
}

//! The way to one page: a WebSocket, or where those are blocked a line that it polls.

use std::time::Duration;

use axum::{
    extract::ws::{Message, WebSocket, WebSocketUpgrade},
    response::Response,
};
use futures::SinkExt;
use protocol::Refusal;
use tokio::time::timeout;

use crate::lines::Line;

/// How long a closing socket waits for the client, so that the reason is not lost in a reset.
const LINGER: Duration = Duration::from_millis(500);
/// An answer fits; the default would be most of a player's memory.
const READ_BUFFER_BYTES: usize = 256;

pub enum Wire {
    Socket(Box<WebSocket>),
    Line(Line),
}

/// A request for a [`Wire`].
pub enum Offer {
    Socket(WebSocketUpgrade),
    Line(Line),
}

impl Offer {
    /// Replies, and has the wire served in a task of its own, so that the request's larger one ends.
    /// `admit` gives what the wire holds while it is open.
    pub(crate) fn take<Held: Send + 'static, F: Future<Output: Send> + Send + 'static>(
        self,
        max_message_bytes: usize,
        admit: impl FnOnce() -> Result<Held, Refusal> + Send + 'static,
        serve: impl FnOnce(Wire, Held) -> F + Send + 'static,
    ) -> Result<Response, Refusal> {
        match self {
            Self::Socket(upgrade) => {
                let held = admit()?;
                let upgrade = upgrade
                    .read_buffer_size(READ_BUFFER_BYTES)
                    .max_message_size(max_message_bytes)
                    .max_frame_size(max_message_bytes);
                Ok(upgrade.on_upgrade(async |socket| {
                    drop(tokio::spawn(serve(Wire::Socket(Box::new(socket)), held)))
                }))
            }
            Self::Line(line) => {
                let reply = line.opened();
                tokio::spawn(async move {
                    // A page may ask for several at once, and then uses only one.
                    if line.is_taken_up().await
                        && let Ok(held) = admit()
                    {
                        serve(Wire::Line(line), held).await;
                    }
                });
                Ok(reply)
            }
        }
    }
}

impl Wire {
    /// Nothing is lost if this is cancelled.
    pub(crate) async fn read(&mut self) -> Option<Result<Message, axum::Error>> {
        match self {
            Self::Socket(socket) => socket.recv().await,
            Self::Line(line) => Box::pin(line.read()).await.map(Ok),
        }
    }

    /// Writes them in one flush.
    pub(crate) async fn write(
        &mut self,
        mut messages: impl Iterator<Item = Message>,
    ) -> Option<()> {
        match self {
            Self::Socket(socket) => {
                for message in messages {
                    socket.feed(message).await.ok()?;
                }
                socket.flush().await.ok()
            }
            Self::Line(line) => line.write(&mut messages),
        }
    }

    pub(crate) async fn part(&mut self, farewell: Message) {
        let parting = async {
            self.write([farewell].into_iter()).await?;
            while self.read().await?.is_ok() {}
            std::future::pending::<Option<()>>().await
        };
        timeout(LINGER, parting).await.ok();
    }
}

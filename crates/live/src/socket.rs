//! One player's WebSocket.

use std::{sync::Arc, time::Duration};

use axum::{
    extract::ws::{Message, WebSocket, WebSocketUpgrade, close_code},
    response::Response,
};
use futures::SinkExt;
use protocol::{
    Code, Refusal,
    room::{ClientMessage, GameId, MAX_MESSAGE_BYTES, ServerMessage, VERSION, close},
};
use store::secret::Player;
use tokio::{
    sync::mpsc,
    time::{Instant, interval_at, timeout},
};

use crate::{
    Rooms,
    audience::{Link, LinkId, close_frame, encode},
    task::Input,
};

/// A client that has been silent through two of these has gone. Browsers answer pings by
/// themselves, even in a background tab.
const PING_EVERY: Duration = Duration::from_secs(10);
const WRITE_TIMEOUT: Duration = Duration::from_secs(10);
/// How long a closing socket waits for the client, so that the reason is not lost in a reset.
const LINGER: Duration = Duration::from_millis(500);

impl Rooms {
    pub fn accept(
        self: &Arc<Self>,
        upgrade: WebSocketUpgrade,
        game: String,
        version: u32,
        player: Player,
    ) -> Response {
        let rooms = Arc::clone(self);
        // The default read buffer would be most of a player's memory.
        let upgrade = upgrade
            .read_buffer_size(4096)
            .max_message_size(MAX_MESSAGE_BYTES)
            .max_frame_size(MAX_MESSAGE_BYTES);
        upgrade.on_upgrade(move |mut socket| {
            rooms.setup.tasks.clone().track_future(async move {
                let farewell = match GameId::parse(&game).and_then(|id| rooms.inbox(&id)) {
                    _ if version != VERSION => {
                        close_frame(close::OTHER_VERSION, "This server speaks protocol version 1.")
                    }
                    Ok(inbox) => {
                        Connection { rooms: &rooms, socket: &mut socket, inbox, player }
                            .serve()
                            .await
                    }
                    Err(refusal) => close_frame(close::NO_SUCH_GAME, &refusal.message),
                };
                let part = async {
                    socket.send(farewell).await.ok()?;
                    while socket.recv().await?.is_ok() {}
                    std::future::pending::<Option<()>>().await
                };
                timeout(LINGER, part).await.ok();
            })
        })
    }
}

struct Connection<'a> {
    rooms: &'a Rooms,
    socket: &'a mut WebSocket,
    inbox: mpsc::Sender<Input>,
    player: Player,
}

fn try_again() -> Message {
    close_frame(close_code::AGAIN, "Connect again for a fresh view.")
}

impl Connection<'_> {
    /// Returns the frame to close with.
    async fn serve(mut self) -> Message {
        let (link, outgoing) = Link::new();
        let id = link.id;
        if self.inbox.send(Input::Attach { player: self.player.clone(), link }).await.is_err() {
            return try_again();
        }
        let farewell = self.relay(id, outgoing).await;
        self.inbox.send(Input::Detach { link: id }).await.ok();
        farewell
    }

    async fn relay(&mut self, link: LinkId, mut outgoing: mpsc::Receiver<Message>) -> Message {
        let mut pings = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
        pings.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        let mut silent_pings = 0;
        loop {
            let step = tokio::select! {
                message = outgoing.recv() => match message {
                    Some(message) => self.write(message, &mut outgoing).await,
                    None => Err(try_again()),
                },
                frame = self.socket.recv() => {
                    silent_pings = 0;
                    self.read(link, frame, &mut outgoing).await
                }
                _ = pings.tick() => {
                    silent_pings += 1;
                    if silent_pings > 2 { Err(try_again()) } else { self.write(Message::Ping(Default::default()), &mut outgoing).await }
                }
            };
            if let Err(farewell) = step {
                return farewell;
            }
        }
    }

    /// Writes `first` and whatever else is queued, in one flush.
    async fn write(
        &mut self,
        first: Message,
        outgoing: &mut mpsc::Receiver<Message>,
    ) -> Result<(), Message> {
        let writing = async {
            for message in
                std::iter::once(first).chain(std::iter::from_fn(|| outgoing.try_recv().ok()))
            {
                if matches!(message, Message::Close(_)) {
                    return Err(message);
                }
                self.socket.feed(message).await.map_err(|_| try_again())?;
            }
            self.socket.flush().await.map_err(|_| try_again())
        };
        timeout(WRITE_TIMEOUT, writing).await.unwrap_or_else(|_| Err(try_again()))
    }

    async fn read(
        &mut self,
        link: LinkId,
        frame: Option<Result<Message, axum::Error>>,
        outgoing: &mut mpsc::Receiver<Message>,
    ) -> Result<(), Message> {
        let text = match frame {
            Some(Ok(Message::Text(text))) => text,
            Some(Ok(Message::Ping(_) | Message::Pong(_))) => return Ok(()),
            Some(Ok(Message::Binary(_))) => {
                return Err(close_frame(close_code::UNSUPPORTED, "Messages are JSON text."));
            }
            None | Some(Ok(Message::Close(_))) => return Err(close_frame(close_code::NORMAL, "")),
            // axum does not let its socket library's errors be matched.
            Some(Err(error)) if error.to_string().contains("too long") => {
                return Err(close_frame(
                    close_code::SIZE,
                    &format!("A message has at most {MAX_MESSAGE_BYTES} bytes."),
                ));
            }
            Some(Err(error)) => return Err(close_frame(close_code::PROTOCOL, &error.to_string())),
        };
        let malformed = |error| {
            close_frame(close_code::INVALID, &format!("The message could not be read: {error}"))
        };
        let message: ClientMessage = serde_json::from_str(&text).map_err(malformed)?;
        let throttle = &self.rooms.setup.throttle;
        let allowed = match message {
            ClientMessage::Ping => {
                return self
                    .write(Message::Text(encode(None, None, ServerMessage::Pong {})), outgoing)
                    .await;
            }
            ClientMessage::Chat { .. } => throttle.chat(&self.player),
            _ => throttle.action(&self.player),
        };
        match (allowed, message.request().cloned()) {
            (Ok(()), _) => {
                self.inbox.send(Input::Message { link, message }).await.map_err(|_| try_again())
            }
            (Err(Refusal { code, message, .. }), Some(request)) => {
                let refused = encode(None, None, ServerMessage::Refused { request, code, message });
                self.write(Message::Text(refused), outgoing).await
            }
            (Err(_), None) => Err(close_frame(close_code::POLICY, Code::RateLimited.message())),
        }
    }
}

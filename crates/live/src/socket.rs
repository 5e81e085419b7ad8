//! One socket or line to a room.

use std::{net::IpAddr, sync::Arc, time::Duration};

use axum::{
    extract::ws::{Message, close_code},
    response::Response,
};

use protocol::{
    Code, Refusal, key, phrase,
    room::{ClientMessage, GameId, MAX_MESSAGE_BYTES, Role, ServerMessage, VERSION, close},
};
use rules::room::Caller;
use store::secret::Player;
use tokio::{
    sync::mpsc,
    time::{Instant, sleep, timeout},
};

use crate::{
    Rooms, Standing, Watch,
    input::{Attachment, Input, Signal},
    link::{Link, LinkId, Outbox, close_frame, try_again},
    metrics::{Counted, METRICS},
    outlet::{HERE, Text},
    rights,
    wire::{Offer, Wire},
};

/// A client that has been silent this long is pinged, and after two such pings it has gone. Browsers
/// answer pings by themselves, even in a background tab.
const PING_AFTER: Duration = Duration::from_secs(10);
const WRITE_TIMEOUT: Duration = Duration::from_secs(10);

const MEASURING: &[u8] = b"delay";

/// Who opens a socket, and what for.
pub struct Knock {
    pub game: String,
    pub version: u32,
    pub role: Role,
    pub player: Player,
    pub address: IpAddr,
    pub organiser: Option<i64>,
    /// Set if an organiser's sign-in or token came with it.
    pub right: Option<Watch>,
    /// From the host's link to the big screen.
    pub key: Option<Box<str>>,
    pub is_lean: bool,
}

impl Rooms {
    pub fn accept(self: &Arc<Self>, offer: Offer, knock: Knock) -> Result<Response, Refusal> {
        let standing = if knock.right.is_some() { Standing::Organiser } else { Standing::Player };
        let (rooms, gate, address) =
            (Arc::clone(self), Arc::clone(&self.setup.gate), knock.address);
        let (admit, knock) = (move || gate.enter(address, standing, None), Box::new(knock));
        offer.take(MAX_MESSAGE_BYTES, admit, move |mut wire, place| {
            rooms.setup.tasks.clone().track_future(async move {
                let _held = (place, Counted::among(&METRICS.players));
                // Boxed, since a task is as large as its largest moment, and these pass.
                let farewell = match Box::pin(Connection::open(&rooms, &mut wire, *knock)).await {
                    Ok(mut connection) => connection.serve().await,
                    Err(farewell) => farewell,
                };
                Box::pin(wire.part(farewell)).await;
            })
        })
    }
}

struct Connection<'a> {
    rooms: &'a Rooms,
    wire: &'a mut Wire,
    inbox: mpsc::Sender<Input>,
    outbox: Arc<Outbox>,
    link: LinkId,
    player: Player,
    role: Role,
    right: Option<Watch>,
    /// When the ping that measures the delay was sent, and the quickest round trip so far.
    measuring_since: Option<Instant>,
    delay_ms: Option<u32>,
}

/// An error is the frame to close with.
type Step<T = ()> = Result<T, Message>;

impl<'a> Connection<'a> {
    async fn open(rooms: &'a Rooms, wire: &'a mut Wire, knock: Knock) -> Step<Self> {
        let Knock { game, version, role, player, organiser, right, key, is_lean, .. } = knock;
        if version != VERSION {
            return Err(close_frame(close::OTHER_VERSION, key!(this_page_is_out_of_date)));
        }
        let inbox = async { rooms.inbox(&GameId::parse(&game)?).await }.await.map_err(
            |refusal: Refusal| match refusal.code {
                Code::UnknownGame => close_frame(close::NO_SUCH_GAME, &refusal.code.phrase().key),
                _ => close_frame(close_code::AGAIN, &refusal.message),
            },
        )?;
        let ((link, outbox), caller) =
            (Link::new(), Caller { player: player.as_str().to_owned(), organiser });
        let id = link.id;
        // Both or neither, so that a room that starts again in between drops the link.
        let permits = inbox.reserve_many(2).await.map_err(|_| try_again())?;
        let attach = Signal::Attach(Box::new(Attachment { caller, role, key, is_lean }));
        let now = rooms.setup.clock.now();
        permits
            .zip([Input::Plug(link), Input::Socket(HERE, id, attach, now)])
            .for_each(|(permit, input)| permit.send(input));
        Ok(Self {
            rooms,
            wire,
            inbox,
            outbox,
            link: id,
            player,
            role,
            right,
            measuring_since: None,
            delay_ms: None,
        })
    }

    async fn serve(&mut self) -> Message {
        let (mut alarm, mut heard_at, mut silent_pings) =
            (std::pin::pin!(sleep(PING_AFTER)), Instant::now(), 0);
        let farewell = loop {
            let step = tokio::select! {
                biased;
                // A screen may be let in again, on its link's key.
                () = rights::ended(self.right.as_ref()) => Err(match self.role {
                    Role::Host => close_frame(close::NOT_IN_ROOM, key!(you_are_signed_out_sign)),
                    Role::Screen | Role::Player => try_again(),
                }),
                (texts, farewell) = self.outbox.take() => {
                    let written = Box::pin(self.write(texts.into_iter().map(Message::Text))).await;
                    farewell.map_or(written, |farewell| Err(*farewell))
                }
                frame = self.wire.read() => {
                    (heard_at, silent_pings) = (Instant::now(), 0);
                    Box::pin(self.read(frame)).await
                }
                () = &mut alarm => {
                    let is_silent = heard_at.elapsed() >= PING_AFTER;
                    alarm.as_mut().reset(if is_silent { Instant::now() } else { heard_at } + PING_AFTER);
                    silent_pings += u8::from(is_silent);
                    match silent_pings {
                        0 => Ok(()),
                        1 | 2 => Box::pin(self.write([Message::Ping(Default::default())].into_iter())).await,
                        _ => Err(dropped()),
                    }
                }
            };
            if let Err(farewell) = step {
                break farewell;
            }
        };
        Box::pin(self.signal(Signal::Detach)).await.ok();
        farewell
    }

    async fn signal(&mut self, signal: Signal) -> Step {
        let input = Input::Socket(HERE, self.link, signal, self.rooms.setup.clock.now());
        self.inbox.send(input).await.map_err(|_| try_again())
    }

    async fn write(&mut self, messages: impl Iterator<Item = Message>) -> Step {
        timeout(WRITE_TIMEOUT, self.wire.write(messages))
            .await
            .map_err(|_| dropped())?
            .ok_or_else(try_again)
    }

    async fn reply(&mut self, message: ServerMessage) -> Step {
        self.write([Message::Text(Text::unnumbered(message).0)].into_iter()).await
    }

    async fn read(&mut self, frame: Option<Result<Message, axum::Error>>) -> Step {
        let text = match frame {
            Some(Ok(Message::Text(text))) => text,
            Some(Ok(Message::Pong(payload))) if payload == MEASURING => {
                let measured =
                    self.measuring_since.take().map(|since| since.elapsed().as_millis() as u32);
                self.delay_ms = measured.into_iter().chain(self.delay_ms).min();
                return Ok(());
            }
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
        let mut message: ClientMessage = serde_json::from_str(&text).map_err(malformed)?;
        if let ClientMessage::Buzz { delay_ms, .. } = &mut message {
            *delay_ms = self.delay_ms.unwrap_or(0);
        }
        let setup = &self.rooms.setup;
        let allowed = match message {
            ClientMessage::Ping => return self.reply(ServerMessage::Pong {}).await,
            // The browser itself answers a ping frame, so a page cannot make its delay look longer.
            ClientMessage::Measure => {
                self.measuring_since.get_or_insert_with(Instant::now);
                return self.write([Message::Ping(MEASURING.into())].into_iter()).await;
            }
            ClientMessage::Chat { .. } if !setup.has_chat => {
                Err(Refusal::new(Code::SwitchedOff, phrase!(chat_is_switched_off_on_this)))
            }
            ClientMessage::Chat { .. } => setup.throttle.chat(&self.player),
            _ => setup.throttle.action(&self.player),
        };
        match (allowed, message.request()) {
            (Ok(()), _) => self.signal(Signal::Message(message)).await,
            (Err(refusal), Some(request)) => {
                self.reply(ServerMessage::refused(request.clone(), refusal)).await
            }
            (Err(_), None) => {
                Err(close_frame(close_code::POLICY, &Code::RateLimited.phrase().to_string()))
            }
        }
    }
}

fn dropped() -> Message {
    METRICS.dropped_clients.inc();
    try_again()
}

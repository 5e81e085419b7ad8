//! One player's or host's connection to a room, on either server.

use std::{sync::Arc, time::Duration};

use anyhow::{Context, Result, bail};
use futures::{SinkExt, StreamExt};
use protocol::room::close;
use tokio::time::{Instant, sleep, timeout};
use tokio_tungstenite::tungstenite::Message;

use super::{
    Plan,
    messages::{Ask, Heard, View},
    quizhall::{self, Reader},
    socketio,
};
use crate::{
    browser::{Browser, PATIENCE, Site, Socket, random},
    cli::Protocol,
    wire,
};

/// As the page waits.
const RETRY: Duration = Duration::from_secs(1);

pub struct Connection {
    protocol: Protocol,
    browser: Browser,
    path: String,
    /// Socket.IO's alone.
    greeting: String,
    salt: u64,
    socket: Socket,
    /// Quizhall's alone.
    reader: Reader,
    pub game: String,
    /// Of the text received, without WebSocket's framing.
    pub bytes: usize,
}

impl Connection {
    /// Takes a seat in `game`, or in a new room, and waits for the first view.
    pub async fn enter(
        site: &Arc<Site>,
        plan: &Plan,
        game: Option<&str>,
        name: &str,
    ) -> Result<Self> {
        let mut browser = Browser::new(site);
        let (path, greeting, game) = match plan.protocol {
            Protocol::Quizhall => {
                let game = quizhall::enter(&mut browser, game, name, &plan.round).await?;
                (wire::player_path(&game, !plan.round.whole), String::new(), game)
            }
            Protocol::Socketio => {
                let player = random();
                let game = game.map_or_else(|| format!("{player:016X}"), str::to_owned);
                let greeting = socketio::greeting(&game, player, name, &plan.round);
                (socketio::PATH.to_owned(), greeting, game)
            }
        };
        Ok(Self::open(plan.protocol, browser, path, greeting, game).await?.0)
    }

    /// Opens a hosted room, and waits for its host's first view.
    pub async fn host(site: &Arc<Site>, plan: &Plan) -> Result<(Self, Box<View>)> {
        let mut browser = match &plan.round.token {
            Some(token) => Browser::organiser(site, token),
            None => Browser::new(site),
        };
        let game = quizhall::open(&mut browser, &plan.round).await?;
        let path = wire::host_path(&game);
        Self::open(Protocol::Quizhall, browser, path, String::new(), game).await
    }

    async fn open(
        protocol: Protocol,
        browser: Browser,
        path: String,
        greeting: String,
        game: String,
    ) -> Result<(Self, Box<View>)> {
        let socket = browser.open(&path).await?;
        let (salt, reader) = (random(), Reader::default());
        let mut connection =
            Self { protocol, browser, path, greeting, salt, socket, reader, game, bytes: 0 };
        let first = connection.first_view().await?;
        let view = match first {
            Some(view) => view,
            None => connection.reconnect().await?,
        };
        Ok((connection, view))
    }

    async fn first_view(&mut self) -> Result<Option<Box<View>>> {
        loop {
            match timeout(PATIENCE, self.hear()).await.context("no view came")?? {
                Some(Heard::View(view)) => return Ok(Some(view)),
                Some(_) => {}
                None => return Ok(None),
            }
        }
    }

    pub async fn reconnect(&mut self) -> Result<Box<View>> {
        let give_up = Instant::now() + PATIENCE;
        while Instant::now() < give_up {
            sleep(RETRY).await;
            let Ok(socket) = self.browser.open(&self.path).await else { continue };
            self.socket = socket;
            if let Some(view) = self.first_view().await? {
                return Ok(view);
            }
        }
        bail!("a player lost the connection, and could not get it back")
    }

    /// The next message of use, or `None` when it is time to reconnect. Reading answers
    /// WebSocket's pings.
    pub async fn hear(&mut self) -> Result<Option<Heard>> {
        loop {
            let text = match self.socket.next().await {
                Some(Ok(Message::Text(text))) => text,
                Some(Ok(Message::Close(Some(frame)))) if close::is_final(frame.code.into()) => {
                    bail!("the server sent a player away: {frame}")
                }
                None | Some(Err(_) | Ok(Message::Close(_))) => return Ok(None),
                Some(Ok(_)) => continue,
            };
            let text = text.as_str();
            self.bytes += text.len();
            let heard = match self.protocol {
                Protocol::Quizhall => self.reader.read(text)?,
                Protocol::Socketio => {
                    if let Some(reflex) = socketio::reflex(text, &self.greeting) {
                        self.socket.send(Message::text(reflex.to_owned())).await.ok();
                    }
                    socketio::read(text)?
                }
            };
            if heard.is_some() {
                return Ok(heard);
            }
        }
    }

    /// A write that fails is no error: the next read fails too, and that reconnects.
    pub async fn say(&mut self, request: u32, ask: &Ask) -> Result<()> {
        let text = match self.protocol {
            Protocol::Quizhall => quizhall::write(self.salt, request, ask)?,
            Protocol::Socketio => socketio::write(request, ask)?,
        };
        self.socket.send(Message::text(text)).await.ok();
        Ok(())
    }

    /// Gives up the seat or closes the room, so that nothing plays on for nobody.
    pub async fn leave(&mut self, request: u32, farewell: &Ask) -> Result<()> {
        self.say(request, farewell).await?;
        // Socket.IO leaves it to the client to close.
        if self.protocol == Protocol::Socketio {
            self.socket.send(Message::Close(None)).await.ok();
        }
        let closed = async {
            while self
                .socket
                .next()
                .await
                .is_some_and(|frame| frame.is_ok_and(|message| !message.is_close()))
            {}
        };
        timeout(PATIENCE, closed).await.context("the server did not let a player leave")
    }
}

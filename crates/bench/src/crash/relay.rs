//! A TCP relay between the players and the server, which can cut and stall their connections.

use std::{io, net::SocketAddr, time::Duration};

use tokio::{
    io::copy,
    net::{TcpListener, TcpStream},
    sync::{broadcast, watch},
    task::JoinHandle,
    time::{sleep, timeout},
};

/// What happens to the connections that are open. A third lose only their replies, so that
/// requests take effect unacknowledged; a third lose both ways; a third are spared.
#[derive(Clone, Copy)]
pub struct Trouble {
    /// For how long nothing gets through.
    pub hold: Duration,
    /// Whether the connection then ends, or delivers what was held.
    pub cut: bool,
    /// Decides which third is which.
    pub salt: u8,
}

pub struct Relay {
    address: SocketAddr,
    server: watch::Sender<Option<SocketAddr>>,
    troubles: broadcast::Sender<Trouble>,
    accepting: JoinHandle<()>,
}

impl Relay {
    pub async fn start() -> io::Result<Self> {
        let listener = TcpListener::bind("127.0.0.1:0").await?;
        let address = listener.local_addr()?;
        let (server, aimed) = watch::channel(None);
        let (troubles, _) = broadcast::channel(64);
        let accepting = tokio::spawn(accept(listener, aimed, troubles.clone()));
        Ok(Self { address, server, troubles, accepting })
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    /// `None` hangs up on newcomers: a dead server's port may go to some other program.
    pub fn aim(&self, server: Option<SocketAddr>) {
        self.server.send_replace(server);
    }

    pub fn trouble(&self, trouble: Trouble) {
        self.troubles.send(trouble).ok();
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.accepting.abort();
    }
}

async fn accept(
    listener: TcpListener,
    aimed: watch::Receiver<Option<SocketAddr>>,
    troubles: broadcast::Sender<Trouble>,
) {
    for number in 0..u64::MAX {
        let Ok((client, _)) = listener.accept().await else {
            sleep(Duration::from_millis(10)).await;
            continue;
        };
        let server = *aimed.borrow();
        if let Some(server) = server {
            tokio::spawn(carry(client, server, number, troubles.subscribe()));
        }
    }
}

async fn carry(
    mut client: TcpStream,
    server: SocketAddr,
    number: u64,
    mut troubles: broadcast::Receiver<Trouble>,
) -> io::Result<()> {
    let mut server = TcpStream::connect(server).await?;
    client.set_nodelay(true)?;
    server.set_nodelay(true)?;
    let (mut from_client, mut to_client) = client.split();
    let (mut from_server, mut to_server) = server.split();
    // A direction is held simply by not polling its copy.
    let mut requests = Box::pin(copy(&mut from_client, &mut to_server));
    let mut replies = Box::pin(copy(&mut from_server, &mut to_client));
    loop {
        let trouble = tokio::select! {
            _ = &mut requests => return Ok(()),
            _ = &mut replies => return Ok(()),
            trouble = troubles.recv() => trouble.map_err(io::Error::other)?,
        };
        let has_ended = match (number + u64::from(trouble.salt)) % 3 {
            0 => timeout(trouble.hold, &mut requests).await.is_ok(),
            1 => {
                sleep(trouble.hold).await;
                false
            }
            _ => continue,
        };
        if has_ended || trouble.cut {
            return Ok(());
        }
    }
}

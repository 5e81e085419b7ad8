//! Accepts connections, and keeps those that say nothing from using up the open files.

use std::{
    collections::{BTreeMap, HashMap},
    net::{IpAddr, SocketAddr},
    pin::pin,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use axum::{
    Router,
    extract::{ConnectInfo, Request},
    serve::Listener,
};
use futures::{FutureExt, future::select_all};
use hyper::{
    body::Incoming,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use live::share::log_refusal;
use tokio::net::{TcpListener, TcpStream};
use tokio_util::{either::Either, sync::CancellationToken, task::TaskTracker};

use super::{
    https::{Encrypted, Https},
    visitor::network_of,
};

/// For a request's head, whether it is the first on its connection or not.
const LONGEST_SILENCE: Duration = Duration::from_secs(20);
/// A request's head must fit, and a reply is buffered no further.
const BUFFER_BYTES: usize = 64 << 10;

/// Whether a request is under way, and the connection's number. The least is closed first.
type Rank = (bool, u64);

/// The connections that are not yet, or never will be, WebSockets.
#[derive(Default)]
struct Open {
    count: usize,
    by_address: HashMap<IpAddr, BTreeMap<Rank, CancellationToken>>,
}

impl Open {
    fn remove(&mut self, address: IpAddr, rank: Rank) -> Option<CancellationToken> {
        let own = self.by_address.get_mut(&address)?;
        let closed = own.remove(&rank)?;
        if own.is_empty() {
            self.by_address.remove(&address);
        }
        self.count -= 1;
        Some(closed)
    }

    fn add(&mut self, address: IpAddr, rank: Rank, closed: CancellationToken) {
        self.by_address.entry(address).or_default().insert(rank, closed);
        self.count += 1;
    }

    /// Closes one of the address that has the most.
    fn shed(&mut self) -> Option<()> {
        let (address, own) = self.by_address.iter().max_by_key(|(_, own)| own.len())?;
        log_refusal("connections", *address);
        self.remove(*address, *own.first_key_value()?.0).map(|closed| closed.cancel())
    }
}

/// One connection's entry among the open ones.
struct Entry {
    open: Arc<Mutex<Open>>,
    address: IpAddr,
    number: u64,
}

fn locked(open: &Mutex<Open>) -> MutexGuard<'_, Open> {
    open.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Entry {
    fn set_busy(&self, is_busy: bool) {
        let mut open = locked(&self.open);
        if let Some(closed) = open.remove(self.address, (!is_busy, self.number)) {
            open.add(self.address, (is_busy, self.number), closed);
        }
    }
}

impl Drop for Entry {
    fn drop(&mut self) {
        self.set_busy(false);
        locked(&self.open).remove(self.address, (false, self.number));
    }
}

/// Serves until `stopping`, and then lets requests under way finish. `most` says how many
/// connections there are files for.
pub async fn serve(
    mut listeners: Vec<TcpListener>,
    https: Option<Https>,
    router: Router,
    most: impl Fn() -> usize,
    stopping: CancellationToken,
    tasks: TaskTracker,
) {
    // Builds its routes once, not for each request.
    let (router, open) = (router.with_state(()), Arc::<Mutex<Open>>::default());
    for number in 0.. {
        let accepting = select_all(listeners.iter_mut().map(|own| Box::pin(Listener::accept(own))));
        let Some(((stream, peer), ..)) = stopping.run_until_cancelled(accepting).await else {
            return;
        };
        let (address, closed) = (network_of(peer.ip()), CancellationToken::new());
        let entry = Entry { open: Arc::clone(&open), address, number };
        let has_shed = {
            let mut open = locked(&open);
            let has_shed = open.count >= most() && open.shed().is_some();
            open.add(address, (false, number), closed.clone());
            has_shed
        };
        let serving =
            converse(stream, peer, https.clone(), router.clone(), entry, stopping.child_token());
        tasks.spawn(closed.run_until_cancelled_owned(serving));
        if has_shed {
            // Its file is freed only once its task has run.
            tokio::task::yield_now().await;
        }
    }
}

async fn converse(
    stream: TcpStream,
    peer: SocketAddr,
    https: Option<Https>,
    router: Router,
    entry: Entry,
    stopping: CancellationToken,
) {
    stream.set_nodelay(true).ok();
    #[cfg(target_os = "linux")]
    {
        use nix::sys::socket::{setsockopt, sockopt::TcpUserTimeout};
        const UNREAD_REPLY_MS: u32 = 120_000;
        setsockopt(&stream, TcpUserTimeout, &UNREAD_REPLY_MS).ok();
    }
    let stream = match https {
        None => Either::Left(stream),
        Some(https) => {
            let handshake = Box::pin(tokio::time::timeout(LONGEST_SILENCE, https.accept(stream)));
            let Some(Ok(Ok(Some(stream)))) = stopping.run_until_cancelled(handshake).await else {
                return;
            };
            stream
        }
    };
    let is_encrypted = matches!(stream, Either::Right(_));
    let (router, entry) = (TowerToHyperService::new(router), Arc::new(entry));
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        if is_encrypted {
            request.extensions_mut().insert(Encrypted);
        }
        let entry = Arc::clone(&entry);
        entry.set_busy(true);
        router.call(request).inspect(move |_| entry.set_busy(false))
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(LONGEST_SILENCE)
        .max_buf_size(BUFFER_BYTES)
        .serve_connection(TokioIo::new(stream), service);
    let mut connection = pin!(connection.with_upgrades());
    if stopping.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        connection.await.ok();
    }
}

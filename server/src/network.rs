//! Listeners, and what this machine allows them.

use std::net::{Ipv4Addr, SocketAddr};

use anyhow::{Context, Result};
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use tokio::net::{TcpListener, TcpSocket};

/// A whole hall may connect in the same second.
const BACKLOG: u32 = 4096;
/// Open files that are left for the database and for plain requests.
const OTHER_FILES: u64 = 500;

/// With `everywhere`, only the port of `wanted` counts.
pub async fn listen(wanted: &str, everywhere: bool) -> Result<TcpListener> {
    let listening = async {
        let found = tokio::net::lookup_host(wanted).await?;
        let mut address =
            found.min_by_key(SocketAddr::is_ipv6).context("the name has no address")?;
        if everywhere {
            address.set_ip(Ipv4Addr::UNSPECIFIED.into());
        }
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        socket.set_reuseaddr(true)?;
        socket.bind(address)?;
        anyhow::Ok(socket.listen(BACKLOG)?)
    };
    listening.await.with_context(|| format!("cannot listen on {wanted}"))
}

/// Where others on the network reach a server that listens on every address.
pub fn lan_url(listening: SocketAddr) -> Option<String> {
    let own = if_addrs::get_if_addrs().ok().filter(|_| listening.ip().is_unspecified())?;
    let candidates =
        own.iter().filter(|own| own.ip().is_ipv4() && !own.is_loopback() && !own.is_link_local());
    // Containers' bridges and VPNs have addresses too, which no phone can reach.
    let is_virtual = |name: &str| {
        ["docker", "br-", "virbr", "veth", "tun", "utun", "wg", "tailscale"]
            .iter()
            .any(|start| name.starts_with(start))
    };
    let best = candidates.min_by_key(|own| (is_virtual(&own.name), !own.is_oper_up()))?;
    Some(format!("http://{}:{}", best.ip(), listening.port()))
}

/// Raises the limit on open files as far as it goes, and returns how many sockets fit within it.
pub fn socket_limit(wanted: u32) -> usize {
    let (soft, hard) = getrlimit(Resource::RLIMIT_NOFILE).unwrap_or((u64::MAX, u64::MAX));
    let needed = (u64::from(wanted) * 11 / 10 + OTHER_FILES).max(soft).min(hard);
    let files =
        if setrlimit(Resource::RLIMIT_NOFILE, needed, hard).is_ok() { needed } else { soft };
    let fitting = (files.saturating_sub(OTHER_FILES).max(files / 2).saturating_add(1) / 11)
        .saturating_mul(10)
        + 10;
    if fitting < wanted.into() {
        tracing::warn!(
            sockets = fitting,
            "the limit on open files allows fewer sockets than --max-connections"
        );
    }
    fitting.min(wanted.into()) as usize
}

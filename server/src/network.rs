//! Listeners, and what this machine allows them.

use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr},
    path::Path,
};

use anyhow::{Context, Result};
use if_addrs::Interface;
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use tokio::net::{TcpListener, TcpSocket};

use crate::cli::Serve;

const HTTP_PORT: u16 = 80;
const HTTPS_PORT: u16 = 443;
/// A whole hall may connect in the same second.
const BACKLOG: u32 = 4096;
/// Open files that are left for the database and for plain requests.
const OTHER_FILES: u64 = 500;
/// Those of them that are no connection's.
const OWN_FILES: usize = 200;
const LEAST_CONNECTIONS: usize = 4096;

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

/// The server's own listener, and after it any that only redirects to HTTPS.
pub async fn listeners(options: &Serve, usual: SocketAddr) -> Result<Vec<TcpListener>> {
    let usual =
        if options.domain.is_some() { (Ipv4Addr::UNSPECIFIED, HTTPS_PORT).into() } else { usual };
    let own =
        listen(&options.addr.clone().unwrap_or_else(|| usual.to_string()), options.lan).await?;
    let address = own.local_addr()?;
    let beside = (options.domain.is_some() && address.port() == HTTPS_PORT)
        .then(|| SocketAddr::new(address.ip(), HTTP_PORT).to_string());
    Ok(match options.redirect_addr.clone().or(beside) {
        Some(wanted) => vec![own, listen(&wanted, options.lan).await?],
        None => vec![own],
    })
}

pub fn https_url(domain: &str, listening: SocketAddr) -> String {
    match listening.port() {
        HTTPS_PORT => format!("https://{domain}"),
        port => format!("https://{domain}:{port}"),
    }
}

/// Where others on the network reach a server that listens on every address.
pub fn lan_url(listening: SocketAddr) -> Option<String> {
    let own = if_addrs::get_if_addrs().ok().filter(|_| listening.ip().is_unspecified())?;
    Some(format!("http://{}:{}", lan_address(&own)?, listening.port()))
}

/// A container's own address is not one that phones can reach.
pub fn is_in_container() -> bool {
    ["/.dockerenv", "/run/.containerenv"].iter().any(|mark| Path::new(mark).exists())
        || ["container", "KUBERNETES_SERVICE_HOST"]
            .iter()
            .any(|name| std::env::var_os(name).is_some())
}

/// The address that a phone is likeliest to reach.
fn lan_address(interfaces: &[Interface]) -> Option<Ipv4Addr> {
    let candidates = interfaces.iter().filter_map(|own| match own.ip() {
        IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local() => Some((own, ip)),
        _ => None,
    });
    // Containers' bridges and VPNs have addresses too, which few phones can reach.
    let is_virtual = |name: &str| {
        ["docker", "br-", "virbr", "veth", "tun", "utun", "wg", "tailscale"]
            .iter()
            .any(|start| name.starts_with(start))
    };
    candidates
        .min_by_key(|(own, ip)| (is_virtual(&own.name), !own.is_oper_up(), !ip.is_private()))
        .map(|(_, ip)| ip)
}

/// How the open files are shared out.
#[derive(Clone, Copy)]
pub struct Files {
    all: usize,
    pub sockets: usize,
}

impl Files {
    /// Raises the limit on open files as far as `wanted` sockets need, or as it goes.
    pub fn allow(wanted: u32) -> Self {
        let (soft, hard) = getrlimit(Resource::RLIMIT_NOFILE).unwrap_or((u64::MAX, u64::MAX));
        let needed = (u64::from(wanted) * 31 / 10 + LEAST_CONNECTIONS as u64).max(soft).min(hard);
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
        Self {
            all: files.try_into().unwrap_or(usize::MAX),
            sockets: fitting.min(wanted.into()) as usize,
        }
    }

    /// How many plain connections may be open beside so many sockets.
    pub fn connections_beside(self, sockets: usize) -> usize {
        let free = self.all.saturating_sub(sockets);
        (free - OWN_FILES.min(free / 2)).min(LEAST_CONNECTIONS.max(2 * self.sockets))
    }
}

#[cfg(test)]
mod tests {
    use if_addrs::{IfAddr, IfOperStatus, Ifv4Addr, Ifv6Addr};

    use super::*;

    /// Only the name and the address count, so the rest is arbitrary.
    fn up(name: &str, address: &str) -> Interface {
        let addr = match address.parse::<IpAddr>().unwrap() {
            IpAddr::V4(ip) => {
                IfAddr::V4(Ifv4Addr { ip, netmask: ip, prefixlen: 0, broadcast: None })
            }
            IpAddr::V6(ip) => {
                IfAddr::V6(Ifv6Addr { ip, netmask: ip, prefixlen: 0, broadcast: None })
            }
        };
        let oper_status = IfOperStatus::Up;
        Interface { name: name.to_owned(), addr, index: None, oper_status, is_p2p: false }
    }

    #[track_caller]
    fn assert_beats(better: &Interface, worse: &Interface) {
        for pair in [[better, worse], [worse, better]] {
            let chosen = lan_address(&pair.map(Interface::clone));
            assert_eq!(chosen.map(IpAddr::V4), Some(better.ip()), "against {}", worse.name);
        }
    }

    #[test]
    fn a_private_address_beats_a_public_one() {
        for private in ["192.168.1.20", "10.0.0.20", "172.16.0.20"] {
            assert_beats(&up("wlan0", private), &up("eth0", "203.0.113.7"));
        }
    }

    #[test]
    fn bridges_tunnels_and_unplugged_interfaces_come_last() {
        let public = up("eth0", "203.0.113.7");
        for name in ["docker0", "br-5f2a", "virbr0", "veth91", "tun0", "wg0"] {
            assert_beats(&public, &up(name, "172.17.0.1"));
        }
        let unplugged = Interface { oper_status: IfOperStatus::Down, ..up("eth1", "10.0.0.20") };
        assert_beats(&public, &unplugged);
    }

    #[test]
    fn loopback_link_local_and_ipv6_are_never_chosen() {
        let useless = [up("lo", "127.0.0.1"), up("eth0", "169.254.3.4"), up("eth0", "fd00::7")];
        assert_eq!(lan_address(&useless), None);
        assert_eq!(lan_address(&[]), None);
        for worse in &useless {
            assert_beats(&up("wg0", "10.8.0.2"), worse);
        }
    }

    #[test]
    fn a_server_on_one_address_names_no_other() {
        assert_eq!(lan_url(SocketAddr::from((Ipv4Addr::LOCALHOST, 3000))), None);
    }
}

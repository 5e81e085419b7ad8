//! A running server: its listener, its database and its background work.

use std::{net::SocketAddr, sync::Arc, time::Duration};

use anyhow::{Context, Result};
use app::backend::{Services, Settings};
use axum::serve::ListenerExt;
use live::{Nudges, Rooms, Throttle};
use rules::{Millis, solo::Limits};
use store::Clock;
use tokio::net::{TcpListener, TcpSocket};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    cli::Serve,
    commands,
    database::{Database, Role},
    http,
};

/// How long requests under way may take to finish at a shutdown.
const GRACE: Duration = Duration::from_secs(5);
/// A whole hall may connect in the same second.
const BACKLOG: u32 = 4096;

pub struct Server {
    address: SocketAddr,
    /// The secret of the link that makes the administrator, until there is one.
    first_admin: Option<String>,
    services: Arc<Services>,
    database: Arc<Database>,
    stopping: CancellationToken,
    tasks: TaskTracker,
}

impl Server {
    /// Returns once requests are being served.
    pub async fn start(options: &Serve, clock: Clock) -> Result<Self> {
        let site = http::site_settings()?;
        let opentdb = (!options.offline)
            .then(|| packs::opentdb::Client::new(&options.opentdb_url))
            .transpose()?;
        let wanted = options.addr.clone().unwrap_or_else(|| site.site_addr.to_string());
        let listener =
            listen(&wanted).await.with_context(|| format!("cannot listen on {wanted}"))?;
        let address = listener.local_addr()?;

        let database = Arc::new(Database::open(&options.database, Role::Server).await?);
        let store = database.store.clone();
        commands::packs::install_built_in(&store).await?;
        store.install_demo_hunt(&packs::hunt_file::demo(clock.now())?).await?;
        let first_admin = store.invite_first_admin(clock.now()).await?;

        let settings = Settings {
            solo: Limits {
                game_time: Millis::seconds(options.solo_seconds),
                least_answer_time: Millis(options.min_answer_ms.into()),
            },
            judge: options.judge,
            block_paste: !options.allow_paste,
            block_dev_tools: !options.allow_dev_tools,
            filter_profanity: options.filter_profanity,
        };
        let (stopping, tasks) = (CancellationToken::new(), TaskTracker::new());
        let throttle = Arc::new(Throttle::default());
        let rooms = Rooms::start(live::Setup {
            store: store.clone(),
            clock: clock.clone(),
            throttle: Arc::clone(&throttle),
            judge: options.judge,
            opentdb,
            max_rooms: options.max_rooms,
            max_players: options.max_room_players,
            stopping: stopping.clone(),
            tasks: tasks.clone(),
        })
        .await?;
        let nudges = Nudges::new(stopping.clone());
        let services = Arc::new(Services { store, clock, settings, throttle, rooms, nudges });
        let router = http::router(site, Arc::clone(&services));
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        let serving =
            axum::serve(listener, router.into_make_service_with_connect_info::<SocketAddr>());
        tasks.spawn(
            serving.with_graceful_shutdown(stopping.clone().cancelled_owned()).into_future(),
        );
        let chores = keep_house(Arc::clone(&services), Arc::clone(&database));
        tasks.spawn(stopping.clone().run_until_cancelled_owned(chores));
        tracing::info!(%address, "serving");
        Ok(Self { address, first_admin, services, database, stopping, tasks })
    }

    pub fn url(&self) -> String {
        match self.address {
            address if address.ip().is_unspecified() => {
                format!("http://localhost:{}", address.port())
            }
            address => format!("http://{address}"),
        }
    }

    pub fn first_admin_link(&self) -> Option<String> {
        self.first_admin
            .as_ref()
            .map(|secret| format!("{}/account?invitation={secret}", self.url()))
    }

    pub fn services(&self) -> &Services {
        &self.services
    }

    /// Lets requests under way finish, then leaves the database.
    pub async fn stop(self) {
        self.stopping.cancel();
        self.tasks.close();
        let finishing = async {
            self.tasks.wait().await;
            self.database.store.close().await;
        };
        if tokio::time::timeout(GRACE, finishing).await.is_err() {
            tracing::warn!("some requests did not finish in time");
        }
    }
}

async fn listen(wanted: &str) -> Result<TcpListener> {
    let found = tokio::net::lookup_host(wanted).await?;
    let address = found.min_by_key(SocketAddr::is_ipv6).context("the name has no address")?;
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(true)?;
    socket.bind(address)?;
    Ok(socket.listen(BACKLOG)?)
}

/// Deadlines are checked whenever a game is loaded; this only sees to games that nobody loads.
async fn keep_house(services: Arc<Services>, database: Arc<Database>) {
    for second in 0_u64.. {
        tokio::time::sleep(Duration::from_secs(1)).await;
        if let Err(error) = services.store.end_overdue_games(services.clock.now()).await {
            tracing::warn!(%error, "the database does not answer");
            database.revive().await;
        }
        if second % 60 == 0 {
            services.throttle.tidy();
            services.nudges.tidy();
        }
    }
}

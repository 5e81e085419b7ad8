//! The database that a command works on: the one that it was given, or a private one.

use std::{env, path::PathBuf, sync::Arc};

use anyhow::{Context, Result, anyhow, ensure};
use store::{Address, Store};
use tokio::task::spawn_blocking;

use crate::cli::DatabaseOptions;
pub use crate::cluster::{Cluster, Role};

/// Where a database is. A private cluster runs at least as long as this is kept.
pub struct Location {
    address: Address,
    cluster: Option<Arc<Cluster>>,
}

impl Location {
    pub async fn find(options: &DatabaseOptions, role: Role) -> Result<Self> {
        if let Some(url) = options.database_url.as_deref().filter(|url| !url.is_empty()) {
            let is_postgres = url.starts_with("postgres://") || url.starts_with("postgresql://");
            ensure!(is_postgres, "the database URL must start with postgres://");
            // The URL may hold a password, so no message repeats it.
            let address: Address =
                url.parse().map_err(|error| anyhow!("the database URL is not valid: {error}"))?;
            return Ok(Self { address, cluster: None });
        }
        let folder = options.data_dir.clone().map_or_else(default_data_dir, Ok)?;
        let cluster = spawn_blocking(move || Cluster::join(&folder, role)).await??;
        Ok(Self { address: cluster.url().parse()?, cluster: Some(Arc::new(cluster)) })
    }

    /// Connects without migrating.
    pub async fn connect(&self) -> Result<store::PgConnection> {
        store::connect(&self.address).await.with_context(|| self.cannot_use())
    }

    fn cannot_use(&self) -> String {
        if self.cluster.is_some() {
            return "cannot use the private database".to_owned();
        }
        let (host, port) = (self.address.get_host(), self.address.get_port());
        format!("cannot use the database at {host}:{port}")
    }
}

pub struct Database {
    pub store: Store,
    cluster: Option<Arc<Cluster>>,
}

impl Database {
    pub async fn open(options: &DatabaseOptions, role: Role) -> Result<Self> {
        let location = Location::find(options, role).await?;
        let store =
            Store::open(location.address.clone()).await.with_context(|| location.cannot_use())?;
        Ok(Self { store, cluster: location.cluster })
    }

    /// Opens the database for one piece of work, whether or not a server is using it.
    pub async fn with<T, E: Into<anyhow::Error>>(
        options: &DatabaseOptions,
        work: impl AsyncFnOnce(&Store) -> Result<T, E>,
    ) -> Result<T> {
        let database = Self::open(options, Role::Guest).await?;
        let result = work(&database.store).await;
        database.store.close().await;
        result.map_err(Into::into)
    }

    /// Why the private cluster is down, if it is and its log says.
    pub fn breakdown(&self) -> Option<String> {
        self.cluster.as_ref()?.breakdown()
    }

    /// Starts the private cluster again if it has died.
    pub async fn revive(&self) {
        if let Some(cluster) = self.cluster.clone()
            && let Ok(Err(error)) = spawn_blocking(move || cluster.revive()).await
        {
            tracing::error!(error = format!("{error:#}"), "the private database does not start");
        }
    }
}

fn default_data_dir() -> Result<PathBuf> {
    if nix::unistd::geteuid().is_root() {
        return Ok("/var/lib/quizhall".into());
    }
    let base = env::var_os("XDG_DATA_HOME").filter(|folder| !folder.is_empty()).map(PathBuf::from);
    let base = base.or_else(|| Some(env::home_dir()?.join(".local/share")));
    Ok(base.context("there is no home folder; give --data-dir")?.join("quizhall"))
}

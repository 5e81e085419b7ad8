//! The database that a command works on: the one that it was given, or a private one.

use std::{env, path::PathBuf, sync::Arc};

use anyhow::{Context, Result, anyhow, ensure};
use store::{Address, Store};
use tokio::task::spawn_blocking;

use crate::cli::DatabaseOptions;
pub use crate::cluster::{Cluster, Role};

pub struct Database {
    pub store: Store,
    cluster: Option<Arc<Cluster>>,
}

impl Database {
    pub async fn open(options: &DatabaseOptions, role: Role) -> Result<Self> {
        if let Some(url) = options.database_url.as_deref().filter(|url| !url.is_empty()) {
            let is_postgres = url.starts_with("postgres://") || url.starts_with("postgresql://");
            ensure!(is_postgres, "the database URL must start with postgres://");
            // The URL may hold a password, so no message repeats it.
            let address: Address =
                url.parse().map_err(|error| anyhow!("the database URL is not valid: {error}"))?;
            let place = format!("{}:{}", address.get_host(), address.get_port());
            let store = Store::open(address)
                .await
                .with_context(|| format!("cannot use the database at {place}"))?;
            return Ok(Self { store, cluster: None });
        }
        let folder = options.data_dir.clone().map_or_else(default_data_dir, Ok)?;
        let cluster = spawn_blocking(move || Cluster::join(&folder, role)).await??;
        let store =
            Store::open(cluster.url().parse()?).await.context("cannot use the private database")?;
        Ok(Self { store, cluster: Some(Arc::new(cluster)) })
    }

    /// Opens the database for one piece of work, whether or not a server is using it.
    pub async fn with<T>(
        options: &DatabaseOptions,
        work: impl AsyncFnOnce(&Store) -> store::Result<T>,
    ) -> Result<T> {
        let database = Self::open(options, Role::Guest).await?;
        let result = work(&database.store).await;
        database.store.close().await;
        Ok(result?)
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

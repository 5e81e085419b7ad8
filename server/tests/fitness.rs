//! Databases and brokers that cannot keep an acknowledged answer are refused, or reported.

mod folder;

use std::{
    fs,
    net::{TcpListener, TcpStream},
    os::unix::{fs::PermissionsExt, process::CommandExt},
    process::{Child, Command, Stdio},
    time::Duration,
};

use folder::{Folder, Serving, assert_one_line_failure};
use nix::{
    sys::signal::{Signal, kill},
    unistd::{Pid, Uid, geteuid},
};
use quizhall::database::{Cluster, Role};
use sqlx::{AssertSqlSafe, Connection, PgConnection};

/// An outside database, as far as a server can tell.
struct Site {
    cluster: Cluster,
    folder: Folder,
}

impl Site {
    fn new() -> Self {
        let folder = Folder::new();
        Self { cluster: Cluster::join(&folder.data(), Role::Guest).unwrap(), folder }
    }

    async fn execute(&self, sql: &str) {
        let mut db = PgConnection::connect(&self.cluster.url()).await.unwrap();
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut db).await.unwrap();
    }

    fn serve(&self, flags: &[&str]) -> Serving {
        self.folder.serve_with(&[&["--database-url", &self.cluster.url()], flags].concat())
    }

    #[track_caller]
    fn assert_refused(&self, url: &str, cause: &str) {
        assert_one_line_failure(
            &self.folder.run(&["serve", "--addr", "127.0.0.1:0", "--database-url", url]),
            cause,
        );
    }
}

/// A program on a loopback port, which ends with the test.
struct Daemon(Child);

impl Daemon {
    fn start(command: &mut Command, port: u16) -> Self {
        let daemon = Self(command.stderr(Stdio::null()).spawn().unwrap());
        let is_up = |_| {
            std::thread::sleep(Duration::from_millis(50));
            TcpStream::connect(("127.0.0.1", port)).is_ok()
        };
        assert!((0..600).any(is_up), "{command:?} does not listen");
        daemon
    }

    fn signal(&self, signal: Signal) {
        kill(Pid::from_raw(self.0.id().try_into().unwrap()), signal).unwrap();
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

async fn comes_to_say(server: &Serving, path: &str, status: u16, words: &str) {
    for _ in 0..600 {
        let reply = reqwest::get(format!("{}{path}", server.url)).await.unwrap();
        if reply.status() == status && reply.text().await.unwrap().contains(words) {
            return;
        }
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    panic!("{path} never said {words}");
}

#[tokio::test]
async fn a_second_server_another_encoding_and_no_fsync_are_refused_at_the_start() {
    let site = Site::new();
    let first = site.serve(&[]);
    site.assert_refused(&site.cluster.url(), "already serving");
    comes_to_say(&first, "/readyz", 200, "").await;
    drop(first);
    drop(site.serve(&[]));

    site.execute("CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0").await;
    site.assert_refused(&site.cluster.url().replace("/postgres?", "/latin?"), "UTF-8");
    site.execute("ALTER SYSTEM SET fsync = off").await;
    site.execute("SELECT pg_reload_conf(), pg_sleep(0.5)").await;
    site.assert_refused(&site.cluster.url(), "fsync");
}

#[tokio::test]
async fn a_commit_is_durable_whatever_the_databases_own_setting() {
    let site = Site::new();
    site.execute("ALTER DATABASE postgres SET synchronous_commit = off").await;
    let server = site.serve(&[]);
    site.execute(
        "ALTER TABLE room_batches ADD CHECK (current_setting('synchronous_commit') = 'on')",
    )
    .await;
    let create = reqwest::Client::new().post(format!("{}/api/rooms/create", server.url));
    assert_eq!(
        create.json(&serde_json::json!({"name": "Ann"})).send().await.unwrap().status(),
        200
    );
}

#[tokio::test]
async fn a_database_that_answers_but_stores_nothing_is_not_ready_and_says_why() {
    let site = Site::new();
    let server = site.serve(&[]);
    for (setting, status, words) in [("on", 503, "read-only"), ("off", 200, "")] {
        site.execute(&format!("ALTER SYSTEM SET default_transaction_read_only = {setting}")).await;
        site.execute("SELECT pg_reload_conf()").await;
        for path in ["/healthz", "/readyz"] {
            comes_to_say(&server, path, status, words).await;
        }
    }
}

#[tokio::test]
async fn pgbouncer_works_with_sessions_and_is_refused_by_name_otherwise() {
    let (site, settings) = (Site::new(), tempfile::tempdir().unwrap());
    let socket = site.cluster.url().split_once("host=").unwrap().1.to_owned();
    fs::set_permissions(settings.path(), fs::Permissions::from_mode(0o755)).unwrap();
    for mode in ["session", "transaction"] {
        let (port, file) = (free_port(), settings.path().join("pgbouncer.ini"));
        let text = format!(
            "[databases]\npostgres = host={socket} user=quizhall\n[pgbouncer]\nlisten_addr = 127.0.0.1\n\
             listen_port = {port}\nunix_socket_dir =\nauth_type = any\npool_mode = {mode}\n"
        );
        fs::write(&file, text).unwrap();
        let mut command = Command::new("pgbouncer");
        if geteuid() == Uid::from_raw(0) {
            // It refuses to run as root, and only the cluster's owner can reach the socket.
            command.uid(std::os::unix::fs::MetadataExt::uid(&fs::metadata(&socket).unwrap()));
        }
        let _pooler = Daemon::start(command.arg(file), port);
        let url = format!("postgres://quizhall@127.0.0.1:{port}/postgres");
        match mode {
            "session" => {
                comes_to_say(&site.folder.serve_with(&["--database-url", &url]), "/readyz", 200, "")
                    .await
            }
            _ => site.assert_refused(&url, "PgBouncer"),
        }
    }
}

#[tokio::test]
async fn a_nats_password_is_decoded_and_a_frozen_nats_is_noticed() {
    let (site, port) = (Site::new(), free_port());
    let flags = [
        "--addr",
        "127.0.0.1",
        "--port",
        &port.to_string(),
        "--user",
        "quiz",
        "--pass",
        "p@ss/word",
    ];
    let nats = Daemon::start(Command::new("nats-server").args(flags), port);
    let server =
        site.serve(&["--nats-url", &format!("nats://quiz:p%40ss%2Fword@127.0.0.1:{port}")]);
    site.assert_refused(&site.cluster.url(), "already serving");
    for (signal, status, words) in [(Signal::SIGSTOP, 503, "NATS"), (Signal::SIGCONT, 200, "")] {
        nats.signal(signal);
        comes_to_say(&server, "/readyz", status, words).await;
    }
}

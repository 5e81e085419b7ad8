//! `quizhall backup` and `quizhall restore`.

mod folder;

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::{Read, Write},
    os::unix::fs::PermissionsExt,
    process::Output,
};

use folder::{Folder, assert_one_line_failure, text};
use quizhall::database::{Cluster, Role};
use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, Connection, PgConnection};
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

/// A folder whose cluster stays up, so that a test can look inside and make outside databases.
struct Site {
    // Declared first, so that it stops before its folder is removed.
    cluster: Cluster,
    folder: Folder,
}

impl Site {
    fn new() -> Self {
        let folder = Folder::new();
        Self { cluster: Cluster::join(&folder.data(), Role::Guest).unwrap(), folder }
    }

    /// With a pack, and a backup of that in `all.zip`.
    fn backed_up() -> Self {
        let site = Self::new();
        assert_success(&site.folder.run(&["import", "My Tarns.toml", "--share"]));
        assert_success(&site.folder.run(&["backup", "all.zip"]));
        site
    }

    async fn private(&self) -> PgConnection {
        PgConnection::connect(&self.cluster.url()).await.unwrap()
    }

    /// An empty database and its URL. Its owner is no superuser. Commands can use the URL because
    /// they inherit the handle on the cluster's folder.
    async fn outside(&self, name: &str) -> (PgConnection, String) {
        let mut db = self.private().await;
        execute(&mut db, &format!("CREATE ROLE {name} LOGIN")).await;
        execute(&mut db, &format!("CREATE DATABASE {name} OWNER {name}")).await;
        let url = self.cluster.url().replace("//quizhall@", &format!("//{name}@"));
        let url = url.replace("/postgres?", &format!("/{name}?"));
        (PgConnection::connect(&url).await.unwrap(), url)
    }

    /// Restores, with `--replace`, a sound zip that is `all.zip` with one entry changed.
    fn restore_changed(&self, name: &str, change: impl Fn(String) -> String) -> Output {
        let mut old = ZipArchive::new(File::open(self.folder.file("all.zip")).unwrap()).unwrap();
        let mut new = ZipWriter::new(File::create(self.folder.file("changed.zip")).unwrap());
        let names: Vec<String> = old.file_names().flatten().map(String::from).collect();
        for entry in names {
            let mut content = String::new();
            old.by_name(&entry).unwrap().read_to_string(&mut content).unwrap();
            if entry == name {
                content = change(content);
            }
            new.start_file(entry, SimpleFileOptions::default()).unwrap();
            new.write_all(content.as_bytes()).unwrap();
        }
        new.finish().unwrap();
        self.folder.run(&["restore", "changed.zip", "--replace"])
    }
}

#[track_caller]
fn assert_success(output: &Output) {
    assert!(output.status.success(), "{}", text(&output.stderr));
}

async fn execute(db: &mut PgConnection, sql: &str) {
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(db).await.unwrap();
}

async fn column(db: &mut PgConnection, sql: &str) -> Vec<String> {
    sqlx::query_scalar(AssertSqlSafe(sql)).fetch_all(db).await.unwrap()
}

/// A digest of each table's rows, and the migrations, sequences and constraints.
async fn everything(db: &mut PgConnection) -> BTreeMap<String, Vec<String>> {
    let mut found = BTreeMap::new();
    let tables = "SELECT tablename::text FROM pg_tables WHERE schemaname = 'public' AND tablename <> '_sqlx_migrations'";
    for table in column(db, tables).await {
        let sql = format!(
            "SELECT count(*) || ' ' || coalesce(md5(string_agg(t::text, '' ORDER BY t::text)), '') FROM {table} t"
        );
        found.insert(table, column(db, &sql).await);
    }
    for sql in [
        "SELECT version || ' ' || checksum::text FROM _sqlx_migrations ORDER BY 1",
        "SELECT concat(sequencename, ' ', last_value) FROM pg_sequences ORDER BY 1",
        "SELECT concat(conname, pg_get_constraintdef(oid)) FROM pg_constraint WHERE connamespace = 'public'::regnamespace ORDER BY 1",
    ] {
        found.insert(sql.to_owned(), column(db, sql).await);
    }
    found
}

#[tokio::test]
async fn every_table_goes_from_a_running_server_to_an_outside_database() {
    let site = Site::new();
    assert_success(&site.folder.run(&["import", "My Tarns.toml", "--share"]));
    assert_success(&site.folder.run(&["admin", "token"]));
    let _server = site.folder.serve();
    let mut private = site.private().await;
    execute(&mut private, include_str!("every_table.sql")).await;
    let before = everything(&mut private).await;
    for (name, lines) in &before {
        // An empty table has no digest, and an unused sequence no value.
        let is_filled = lines.iter().all(|line| !line.ends_with(' '));
        assert!(is_filled, "every_table.sql must fill {name}: {lines:?}");
    }

    assert_success(&site.folder.run(&["backup", "all.zip"]));
    let mode = fs::metadata(site.folder.file("all.zip")).unwrap().permissions().mode();
    assert_eq!(mode & 0o777, 0o600);
    let (mut outside, url) = site.outside("elsewhere").await;
    assert_success(&site.folder.run(&["restore", "all.zip", "--database-url", &url]));
    assert_eq!(everything(&mut outside).await, before);

    // The deleted team's id is not given out again.
    let next = "INSERT INTO teams (hunt_id, name_key, code, team) VALUES (1, 'c', 'c', '{}') RETURNING id::text";
    assert_eq!(column(&mut outside, next).await, ["3"]);
    assert_eq!(column(&mut private, next).await, ["3"]);
    let next_ids = "SELECT concat(sequencename, ' ', nextval(sequencename::text))
        FROM pg_sequences ORDER BY 1";
    assert_eq!(column(&mut outside, next_ids).await, column(&mut private, next_ids).await);
    assert_success(&site.folder.run(&["export", "my-tarns", "--database-url", &url]));
}

#[tokio::test]
async fn a_restore_overwrites_only_what_it_may() {
    let site = Site::backed_up();
    let run = |args: &[&str]| site.folder.run(args);
    let (mut outside, url) = site.outside("elsewhere").await;
    assert_one_line_failure(&run(&["backup", "none.zip", "--database-url", &url]), "never used");
    assert!(!site.folder.file("none.zip").exists());

    let server = site.folder.serve();
    assert_one_line_failure(&run(&["restore", "all.zip", "--replace"]), "already serving");
    let by_url = ["restore", "all.zip", "--replace", "--database-url", &site.cluster.url()];
    assert_one_line_failure(&run(&by_url), "stop it first");
    drop(server);

    assert_success(&run(&["import", "My Tarns.toml", "--slug", "later", "--share"]));
    assert_one_line_failure(&run(&["restore", "all.zip"]), "--replace");
    assert_success(&run(&["export", "later"]));
    assert_success(&run(&["restore", "all.zip", "--replace"]));
    assert!(!run(&["export", "later"]).status.success());

    // What a server makes by being started is nobody's data.
    execute(&mut site.private().await, "DELETE FROM packs").await;
    drop(site.folder.serve());
    assert_success(&run(&["restore", "all.zip"]));

    execute(&mut outside, "CREATE TABLE invoices AS SELECT 'paid' AS state").await;
    let shared = run(&["restore", "all.zip", "--replace", "--database-url", &url]);
    assert_one_line_failure(&shared, "invoices");
    assert_eq!(column(&mut outside, "SELECT state FROM invoices").await, ["paid"]);
}

#[tokio::test]
async fn a_damaged_or_newer_backup_changes_nothing() {
    let site = Site::backed_up();
    assert_success(&site.folder.run(&["import", "My Tarns.toml", "--slug", "later", "--share"]));
    let mut db = site.private().await;
    let before = everything(&mut db).await;

    let whole = fs::read(site.folder.file("all.zip")).unwrap();
    let mut flipped = whole.clone();
    // Past the first entry's header, and well inside the manifest.
    flipped[200] ^= 0xff;
    for bytes in [&whole[..whole.len() / 2], &flipped[..], &b"Not a zip"[..]] {
        fs::write(site.folder.file("bad.zip"), bytes).unwrap();
        assert_one_line_failure(&site.folder.run(&["restore", "bad.zip", "--replace"]), "damaged");
    }
    for (key, value, cause) in [
        ("format", json!(2), "newer Quizhall"),
        ("migration", json!(9999), "newer Quizhall"),
        ("tables", json!({}), "damaged"),
    ] {
        let output = site.restore_changed("manifest.json", |content| {
            let mut manifest: Value = content.parse().unwrap();
            manifest[key] = value.clone();
            manifest.to_string()
        });
        assert_one_line_failure(&output, cause);
    }
    // These fail only when other tables have been loaded.
    let bad_row = site.restore_changed("tables/shelves.tsv", |rows| rows + "nonsense\n");
    assert_one_line_failure(&bad_row, "shelves");
    let orphans = site.restore_changed("tables/packs.tsv", |_| String::new());
    assert_one_line_failure(&orphans, "foreign key");
    assert_eq!(everything(&mut db).await, before);
}

#[tokio::test]
async fn a_backup_from_an_older_release_is_migrated() {
    let site = Site::new();
    let (mut old, url) = site.outside("older").await;
    let migrator = sqlx::migrate!("../migrations");
    migrator.run_to(5, &mut old).await.unwrap();
    execute(
        &mut old,
        "INSERT INTO packs (slug, title, private, question_count) VALUES ('old', 'Old', false, 0)",
    )
    .await;
    let before = everything(&mut old).await;
    assert_success(&site.folder.run(&["backup", "old.zip", "--database-url", &url]));
    assert_eq!(everything(&mut old).await, before, "a backup migrates nothing");

    assert_success(&site.folder.run(&["restore", "old.zip"]));
    let mut restored = site.private().await;
    let slugs = column(&mut restored, "SELECT slug FROM packs WHERE owner_id IS NULL").await;
    assert_eq!(slugs, ["old"]);
    let applied = column(&mut restored, "SELECT description FROM _sqlx_migrations").await;
    assert_eq!(applied.len(), migrator.iter().count());
}

#[tokio::test]
async fn a_database_from_a_newer_release_is_left_untouched() {
    let site = Site::backed_up();
    let mut db = site.private().await;
    execute(&mut db, "INSERT INTO _sqlx_migrations VALUES (9999, 'later', now(), true, '', 0)")
        .await;
    let before = everything(&mut db).await;
    for command in [
        &["serve", "--addr", "127.0.0.1:0"][..],
        &["import", "My Tarns.toml"],
        &["backup", "newer.zip"],
        &["restore", "all.zip", "--replace"],
    ] {
        assert_one_line_failure(&site.folder.run(command), "from a newer Quizhall");
    }
    assert_eq!(everything(&mut db).await, before);
}

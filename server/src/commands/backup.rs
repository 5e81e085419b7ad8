//! A backup is a zip with a manifest, and a file of rows for each table.

use std::{
    fs::File,
    io::{self, BufWriter, Write},
};

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use store::backup::{Contents, Restore, Snapshot};
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use crate::{
    cli,
    database::{Location, Role},
};

const FORMAT: u64 = 1;
const MANIFEST: &str = "manifest.json";
const DAMAGED: &str = "the file is damaged, or is not a Quizhall backup";

#[derive(Serialize, Deserialize)]
struct Manifest {
    format: u64,
    #[serde(flatten)]
    contents: Contents,
}

fn entry(table: &str) -> String {
    format!("tables/{table}.tsv")
}

pub async fn backup(options: cli::Backup) -> Result<()> {
    let file = options.file.as_path();
    let cannot_write = || format!("cannot write {}", file.display());
    // Renaming would replace a link or a device, not write to it.
    let is_plain = file.symlink_metadata().ok().is_none_or(|found| found.is_file());
    ensure!(is_plain, "{} is not an ordinary file", file.display());
    let path = std::path::absolute(file).with_context(cannot_write)?;
    let folder = path.parent().with_context(cannot_write)?;
    // It has mode 0600, and removes itself unless it is renamed.
    let draft = tempfile::NamedTempFile::new_in(folder).with_context(cannot_write)?;

    let location = Location::find(&options.database, Role::Guest).await?;
    let mut db = location.connect().await?;
    let snapshot = Snapshot::take(&mut db).await?;
    tokio::select! {
        written = write(snapshot, draft.as_file()) => written.with_context(cannot_write)?,
        _ = tokio::signal::ctrl_c() => bail!("interrupted; no backup was made"),
    }
    draft.persist(&path).map_err(|failure| failure.error).with_context(cannot_write)?;
    File::open(folder)?.sync_all()?;
    Ok(super::print(format!("Backed up to {}.\n", file.display()))?)
}

async fn write(mut snapshot: Snapshot<'_>, file: &File) -> Result<()> {
    let manifest = Manifest { format: FORMAT, contents: snapshot.contents().clone() };
    let options = SimpleFileOptions::default().large_file(true).unix_permissions(0o600);
    let mut zip = ZipWriter::new(BufWriter::new(file));
    zip.start_file(MANIFEST, options)?;
    zip.write_all(&serde_json::to_vec_pretty(&manifest)?)?;
    for table in manifest.contents.tables.keys() {
        zip.start_file(entry(table), options)?;
        snapshot.copy(table, &mut zip).await?;
    }
    zip.finish()?.flush()?;
    Ok(file.sync_all()?)
}

pub async fn restore(options: cli::Restore) -> Result<()> {
    let file = options.file.as_path();
    let opened = File::open(file).with_context(|| format!("cannot read {}", file.display()))?;
    let mut zip = ZipArchive::new(opened).context(DAMAGED)?;
    let contents = check(&mut zip)?;

    // A server's role keeps servers off a private cluster, even one that has lost its connections.
    let location = Location::find(&options.database, Role::Server).await?;
    let mut db = location.connect().await?;
    let mut restore = Restore::begin(&mut db, &contents, options.replace).await?;
    let tables = restore.tables();
    for table in &tables {
        let rows = zip.by_name(&entry(table)).context(DAMAGED)?;
        let loaded = restore.load(table, rows).await;
        loaded.with_context(|| format!("nothing was restored, as {table} cannot be loaded"))?;
    }
    restore.finish().await?;

    let mut report = format!("Restored from {}.\n", file.display());
    for table in contents.tables.keys() {
        if !tables.contains(table) {
            report.push_str(&format!("The table {table} is not Quizhall's, and was left out.\n"));
        }
    }
    Ok(super::print(report)?)
}

/// Reads the whole zip, which tests its checksums, so that damage is not taken for bad rows.
fn check(zip: &mut ZipArchive<File>) -> Result<Contents> {
    let manifest: serde_json::Value =
        serde_json::from_reader(zip.by_name(MANIFEST).context(DAMAGED)?).context(DAMAGED)?;
    let format = manifest["format"].as_u64().context(DAMAGED)?;
    ensure!(format <= FORMAT, "the backup is from a newer Quizhall (it has format {format})");
    let Manifest { contents, .. } = serde_json::from_value(manifest).context(DAMAGED)?;
    for table in contents.tables.keys() {
        let mut rows = zip.by_name(&entry(table)).context(DAMAGED)?;
        io::copy(&mut rows, &mut io::sink()).context(DAMAGED)?;
    }
    Ok(contents)
}

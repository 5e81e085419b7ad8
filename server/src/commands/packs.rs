use std::{fs::File, io::Read, path::Path};

use anyhow::{Context, Result, ensure};
use packs::{BUILT_IN_PREFIX, Reading, media::Media};
use protocol::editor::Problem;
use serde_json::json;
use store::{
    Store,
    packs::{MAX_SLUG_CHARS, Origin, is_slug},
    secret,
};

use super::print;
use crate::{
    cli::{Export, Import},
    database::Database,
};

const PROGRESS_EVERY: usize = 10_000;

fn stem(file: &Path) -> String {
    file.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn read(file: &Path) -> Result<Reading> {
    let mut bytes = Vec::new();
    File::open(file)
        .and_then(|open| open.take(packs::MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", file.display()))?;
    packs::read(&bytes, &stem(file)).with_context(|| file.display().to_string())
}

fn list(problems: &[Problem]) -> String {
    problems.iter().map(|problem| format!("{}: {}\n", problem.place, problem.message)).collect()
}

fn lines(texts: &[String]) -> String {
    texts.iter().map(|text| format!("{text}\n")).collect()
}

fn counted(count: usize, noun: &str) -> String {
    protocol::counted(i64::try_from(count).unwrap_or(i64::MAX), noun)
}

pub fn check(file: &Path, as_json: bool) -> Result<()> {
    let reading = read(file);
    if let (Err(error), true) = (&reading, as_json) {
        let problem = Problem {
            place: "file".to_owned(),
            message: error.root_cause().to_string(),
            remains: None,
        };
        print(format!("{:#}\n", json!({"format": null, "questions": [], "problems": [problem]})))?;
    }
    let reading = reading?;
    let duplicates = reading.duplicates();
    let Reading { format, pack, mut problems, .. } = reading;
    problems.iter_mut().for_each(|problem| problem.remains = None);
    print(if as_json {
        format!(
            "{:#}\n",
            json!({"format": format, "questions": pack.questions, "problems": problems, "duplicates": duplicates})
        )
    } else {
        let (usable, faults) =
            (counted(pack.questions.len(), "usable question"), counted(problems.len(), "problem"));
        format!("{}{}{}: {usable}, {faults}.\n", list(&problems), lines(&duplicates), pack.title)
    })?;
    ensure!(!pack.questions.is_empty(), "{} has no usable question", file.display());
    Ok(())
}

pub async fn import(options: Import) -> Result<()> {
    let slug = options.slug.unwrap_or_else(|| {
        let slug = judge::words(&stem(&options.file)).join("-");
        slug.chars().take(MAX_SLUG_CHARS).collect()
    });
    ensure!(
        is_slug(&slug) && !slug.starts_with(BUILT_IN_PREFIX),
        "\"{slug}\" cannot be a slug: give --slug 1 to {MAX_SLUG_CHARS} lower-case letters, digits and \
         hyphens that do not start with \"{BUILT_IN_PREFIX}\""
    );
    let reading = read(&options.file)?;
    eprint!("{}", lines(&reading.duplicates()));
    let Reading { pack, problems, media, .. } = reading;
    eprint!("{}", list(&problems));
    ensure!(
        !pack.questions.is_empty(),
        "{} has no usable question; nothing was imported",
        options.file.display()
    );

    let (origin, all) =
        (Origin::Imported { private: options.private, owner: None }, pack.questions.len());
    let progress = |stored: usize| {
        if stored.is_multiple_of(PROGRESS_EVERY) {
            eprintln!("Stored {stored} of {all} questions.");
        }
    };
    let (saved, missing) = Database::with(&options.database, async |store| {
        for Media { name, content } in &media {
            store.add_media(name, content).await?;
        }
        Ok((
            store.save_pack(&slug, &pack, origin, progress).await?,
            store.missing_media(&pack).await?,
        ))
    })
    .await?;
    if !missing.is_empty() {
        eprintln!(
            "These pictures and sounds are missing; a zip can bring them: {}",
            missing.join(", ")
        );
    }
    let verb = if saved.replaced { "Replaced" } else { "Imported" };
    let mut report = format!(
        "{verb} \"{}\" as {slug}: {}.\n",
        pack.title,
        counted(pack.questions.len(), "question")
    );
    report += if options.private { "It is private.\n" } else { "Everyone can play it.\n" };
    for (count, why) in
        [(saved.need_choices, "that need their choices"), (saved.repeated, "that repeat another")]
    {
        if count > 0 {
            report += &format!("Solo leaves out {count} {why}.\n");
        }
    }
    if !problems.is_empty() {
        report += &format!("The file had {}, listed above.\n", counted(problems.len(), "problem"));
    }
    Ok(print(report)?)
}

pub async fn export(options: Export) -> Result<()> {
    let found = Database::with(&options.database, async |store| {
        store.load_pack_with_media(&options.slug).await
    })
    .await?;
    let (pack, media) =
        found.with_context(|| format!("there is no pack with the slug \"{}\"", options.slug))?;
    let media: Vec<Media> =
        media.into_iter().map(|(name, content)| Media { name, content }).collect();
    let exported = packs::export(&pack, &media, options.format)?;
    exported.loss.inspect(|loss| eprintln!("{loss}"));
    Ok(print(exported.bytes)?)
}

/// Loads each built-in pack whose file is new or has changed.
pub async fn install_built_in(store: &Store) -> Result<()> {
    let installed = store.built_in_hashes().await?;
    for (name, bytes) in packs::built_in() {
        let (slug, hash) = (format!("{BUILT_IN_PREFIX}{name}"), secret::hash(&bytes));
        if installed.get(&slug) != Some(&hash) {
            let pack = packs::read(&bytes, &name)?.pack;
            store.save_pack(&slug, &pack, Origin::BuiltIn { hash: &hash }, drop).await?;
        }
    }
    Ok(())
}

use std::{collections::HashMap, fs::File, io::BufReader};

use live::Topic;
use packs::{
    Archive, ExportFormat, Unreadable,
    hunt_file::{self, Attachment},
};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use protocol::{
    Code, Refusal, Reply, bounded,
    desk::{MAX_FILE_BYTES, PuzzleId},
    hunt::{FileView, HuntId},
    one_line, phrase,
};
use store::{accounts::Organiser, hunt::FileEntry, media::Content};

use super::{finish, markdown, open, open_as_organiser, own_team};
use crate::{
    Api, Call, aside,
    export::{Export, fetch},
};

const MAX_FILES_A_PUZZLE: usize = 50;
/// Of all its files, so that the hunt's zip can always be imported.
const MAX_HUNT_BYTES: usize = 1000 << 20;
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_');

fn path(hunt: HuntId, puzzle: PuzzleId) -> String {
    format!("/api/hunt/files/{}/{}/", hunt.0, puzzle.0)
}

/// It changes with the content, so that an open page fetches a file that has been replaced.
fn version(file: &FileEntry) -> String {
    file.digest.chars().take(8).collect()
}

pub fn folder(hunt: HuntId, puzzle: PuzzleId, all: &[FileEntry]) -> markdown::Folder {
    let own = all.iter().filter(|file| file.puzzle == puzzle);
    markdown::Folder {
        path: path(hunt, puzzle),
        files: own.map(|file| (file.name.clone(), view(hunt, file).address)).collect(),
    }
}

pub fn view(hunt: HuntId, file: &FileEntry) -> FileView {
    let name = utf8_percent_encode(&file.name, ESCAPED);
    let address = format!("{}{name}?v={}", path(hunt, file.puzzle), version(file));
    FileView { name: file.name.clone(), address, media_type: file.media_type.clone() }
}

/// Its type goes by its content, never by its name. What could hold a script, as SVG and HTML can, is only downloaded.
fn entry(puzzle: PuzzleId, name: &str, content: &[u8]) -> Result<FileEntry, Refusal> {
    let name = bounded(phrase!(the_files_name), one_line(name).replace(['/', '\\'], "-"), 1..=150)?;
    let media_type = packs::media::sniff(content)
        .map_or("application/octet-stream", |(media_type, _)| media_type);
    Ok(FileEntry {
        puzzle,
        name,
        media_type: media_type.to_owned(),
        length: content.len() as u32,
        digest: store::secret::hash(content),
    })
}

/// The file's media type, length and content. A locked puzzle's file is refused just as a missing one is.
pub async fn download(
    call: &Call,
    hunt: HuntId,
    puzzle: PuzzleId,
    name: &str,
) -> Result<(String, u32, Content), Refusal> {
    // The name that is checked must be the name that is looked up.
    let (name, organiser) = (&one_line(name), call.organiser().await.ok());
    let (mut tx, now) = (open(call, Some(hunt)).await?, call.clock.now());
    let team = own_team(call, &mut tx).await?.map(|(row, _)| row.team);
    let mut may_see =
        tx.hunt.puzzle(puzzle).is_some_and(|puzzle| tx.hunt.shows(puzzle, team.as_ref(), now))
            && tx.hunt.shows_file(name, now);
    if let Some(organiser) = organiser.filter(|_| !may_see) {
        may_see = tx.is_run_by(&organiser).await?;
    }
    let file = if may_see { tx.file(puzzle, name).await? } else { None };
    file.ok_or(Code::NotFound.into())
}

pub async fn upload(
    call: &Call,
    hunt: HuntId,
    puzzle: PuzzleId,
    name: &str,
    content: impl Future<Output = Result<Vec<u8>, Refusal>>,
) -> Api<FileView> {
    // Asked before the content arrives, and again after, so that no lock waits on the network.
    open_as_organiser(call, Some(hunt), false).await?;
    let content = content.await?;
    let file = entry(puzzle, name, &content)?;
    let (mut tx, _) = open_as_organiser(call, Some(hunt), true).await?;
    tx.hunt.existing(puzzle)?;
    let mut others = tx.files().await?;
    others.retain(|other| other.puzzle != puzzle || other.name != file.name);
    let siblings = others.iter().filter(|other| other.puzzle == puzzle).count();
    Refusal::unless_within(phrase!(the_number_of_files), siblings + 1, 0..=MAX_FILES_A_PUZZLE)?;
    if others.iter().chain([&file]).map(|file| file.length as usize).sum::<usize>() > MAX_HUNT_BYTES
    {
        let message = phrase!(a_hunts_files_hold_at_most, n = MAX_HUNT_BYTES >> 20);
        return Err(Refusal::new(Code::TooLarge, message));
    }
    tx.put_file(&file, &content).await?;
    finish(call, tx, [Topic::Hunt(hunt)]).await?;
    Ok(Reply::ok("The file is saved.", view(hunt, &file)))
}

/// The hunt as one zip.
pub async fn export_hunt(call: &Call, hunt: HuntId) -> Result<Export, Refusal> {
    let (mut tx, _) = open_as_organiser(call, Some(hunt), false).await?;
    let mut files = Vec::new();
    for FileEntry { puzzle, name, .. } in tx.files().await? {
        files.extend(
            tx.file(puzzle, &name)
                .await?
                .map(|(_, length, content)| (puzzle, name, length, content)),
        );
    }
    let (hunt, store) = (tx.into_hunt(), call.store.clone());
    Export::make(ExportFormat::Zip, move |out| {
        let read = |(puzzle, name, length, content)| {
            let changed = || Unreadable::unwritten(format!("{name} was changed meanwhile"));
            let content = fetch(store.read_part(&content, 0, length))?.ok_or_else(changed)?;
            Ok((puzzle, name, content))
        };
        hunt_file::write(&hunt, files.into_iter().map(read), out)
    })
    .await
}

/// Makes a new hunt of the organiser's from such a zip, all or nothing.
pub async fn import_hunt(call: &Call, organiser: &Organiser, file: File) -> Api<HuntId> {
    let file = BufReader::new(file);
    let read = move || {
        let mut archive = Archive::open(file)?;
        hunt_file::read(&mut archive).map(|read| (archive, read))
    };
    let (mut archive, (hunt, attachments)) = aside::FILES.run(read).await??;
    let texts = hunt.puzzles().iter().flat_map(|puzzle| [&puzzle.body, &puzzle.solution]);
    markdown::check(texts.chain([&hunt.setup().rules]).cloned().collect()).await?;
    let mut tx = call.store.create_hunt(hunt, organiser).await?;
    let mut counts = HashMap::<PuzzleId, usize>::new();
    for Attachment { puzzle, name, path } in attachments {
        let count = counts.entry(puzzle).and_modify(|count| *count += 1).or_insert(1);
        Refusal::unless_within(
            phrase!(the_number_of_a_puzzles_files),
            *count,
            0..=MAX_FILES_A_PUZZLE,
        )?;

        let (too_large, content);
        (archive, too_large, content) = aside::FILES
            .run(move || {
                let content = archive.file(&path, MAX_FILE_BYTES);
                (archive, format!("{path} is larger than {} MB.", MAX_FILE_BYTES >> 20), content)
            })
            .await?;
        let content = content?.ok_or(Unreadable::new(too_large))?;
        tx.put_file(&entry(puzzle, &name, &content)?, &content).await?;
    }
    let id = tx.id;
    tx.commit().await?;
    Ok(Reply::ok("The hunt is imported.", id))
}

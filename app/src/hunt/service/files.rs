use axum::body::Bytes;
use live::Topic;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use protocol::{
    Code, Refusal, Reply, bounded,
    desk::{PuzzleId, SOLUTION_PREFIX},
    hunt::{FileView, HuntId, HuntState},
    one_line,
};
use store::hunt::FileEntry;

use super::{finish, open, open_as_organiser, views::own_team};
use crate::{
    api::{Api, Refused},
    backend::Call,
};

const MAX_FILES_A_PUZZLE: usize = 50;
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_');

pub fn folder(hunt: HuntId, puzzle: PuzzleId) -> String {
    format!("/api/hunt/files/{}/{}/", hunt.0, puzzle.0)
}

pub fn view(hunt: HuntId, file: &FileEntry) -> FileView {
    let address =
        format!("{}{}", folder(hunt, file.puzzle), utf8_percent_encode(&file.name, ESCAPED));
    FileView { name: file.name.clone(), address, is_image: file.media_type.starts_with("image/") }
}

pub fn is_solution(name: &str) -> bool {
    name.to_lowercase().starts_with(SOLUTION_PREFIX)
}

/// By content, never by name. What could hold a script, as SVG and HTML can, is only downloaded.
fn media_type(content: &[u8]) -> &'static str {
    const SIGNATURES: [(usize, &[u8], &str); 8] = [
        (0, b"\x89PNG\r\n", "image/png"),
        (0, b"\xff\xd8\xff", "image/jpeg"),
        (0, b"GIF8", "image/gif"),
        (8, b"WEBP", "image/webp"),
        (8, b"WAVE", "audio/wav"),
        (0, b"ID3", "audio/mpeg"),
        (0, b"OggS", "audio/ogg"),
        (0, b"%PDF-", "application/pdf"),
    ];
    let found = SIGNATURES
        .iter()
        .find(|(at, sign, _)| content.get(*at..).is_some_and(|rest| rest.starts_with(sign)));
    found.map_or("application/octet-stream", |(_, _, media_type)| media_type)
}

/// The file's media type and content. A locked puzzle's file is refused just as a missing one is.
pub async fn download(
    call: &Call,
    hunt: HuntId,
    puzzle: PuzzleId,
    name: &str,
) -> Result<(String, Vec<u8>), Refused> {
    // The name that is checked must be the name that is looked up.
    let (name, organiser) = (&one_line(name), call.organiser().await.ok());
    let (mut tx, now) = (open(call, Some(hunt)).await?, call.clock.now());
    let team = own_team(call, &mut tx).await?.map(|(row, _)| row.team);
    let mut may_see =
        tx.hunt.puzzle(puzzle).is_some_and(|puzzle| tx.hunt.shows(puzzle, team.as_ref(), now))
            && (!is_solution(name) || tx.hunt.state(now) == HuntState::Finished);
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
    content: impl Future<Output = Result<Bytes, Refusal>>,
) -> Api<FileView> {
    // Asked before the content arrives, and again after, so that no lock waits on the network.
    open_as_organiser(call, Some(hunt), false).await?;
    let name = bounded("the file's name", one_line(name).replace(['/', '\\'], "-"), 1..=150)?;
    let content = content.await?;
    let (mut tx, _) = open_as_organiser(call, Some(hunt), true).await?;
    tx.hunt.existing(puzzle)?;
    let others =
        tx.files().await?.iter().filter(|file| file.puzzle == puzzle && file.name != name).count();
    Refusal::unless_within("The number of files", others + 1, 0..=MAX_FILES_A_PUZZLE)?;
    let file = FileEntry { puzzle, name, media_type: media_type(&content).to_owned() };
    tx.put_file(&file, &content).await?;
    finish(call, tx, [Topic::Hunt(hunt)]).await?;
    Ok(Reply::ok("The file is saved.", view(hunt, &file)))
}

//! A hunt's settings, puzzles and files as one zip. Teams and their progress stay behind.

use protocol::{
    Refusal,
    desk::{HuntAction, Puzzle, PuzzleId, Setup, Unlock},
    hunt::HuntState,
};
use rules::{Timestamp, hunt::Hunt};
use serde::{Deserialize, Serialize};

use crate::{
    Unreadable,
    archive::{self, Archive},
    text,
};

pub(crate) const HUNT_FILE: &str = "hunt.toml";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct File {
    format: Option<u32>,
    #[serde(flatten)]
    setup: Setup,
    #[serde(default)]
    puzzle: Vec<Puzzle>,
}

#[derive(Debug, PartialEq)]
pub struct Attachment {
    pub puzzle: PuzzleId,
    pub name: String,
    pub content: Vec<u8>,
}

fn parse(text: &str) -> Result<Hunt, Unreadable> {
    let file: File = toml::from_str(text).map_err(|error| {
        Unreadable::new(format!("{HUNT_FILE} cannot be read: {}.", error.message()))
    })?;
    if let Some(version) = file.format.filter(|version| *version != VERSION) {
        return Err(Unreadable::new(format!(
            "The hunt says format = {version}; this Quizhall reads format {VERSION}."
        )));
    }
    let assemble = || -> Result<Hunt, Refusal> {
        // An old schedule would finish the copy at once, and show its solutions.
        let mut hunt = Hunt::new(Setup { starts_at: None, ends_at: None, ..file.setup })?;
        // A puzzle may wait for a later one, so the rules are set once all are there.
        for puzzle in &file.puzzle {
            hunt.edit(
                HuntAction::SavePuzzle(Puzzle {
                    id: PuzzleId(0),
                    revision: 0,
                    unlock: Unlock::Open,
                    ..puzzle.clone()
                }),
                Timestamp(0),
            )?;
        }
        for Puzzle { number, unlock, .. } in file.puzzle {
            let saved = hunt.numbered(number).cloned().unwrap_or_default();
            hunt.edit(HuntAction::SavePuzzle(Puzzle { unlock, ..saved }), Timestamp(0))?;
        }
        Ok(hunt)
    };
    assemble().map_err(|refusal| Unreadable::new(format!("{HUNT_FILE}: {refusal}")))
}

/// The hunt that a new installation features, already in progress.
pub fn demo(now: Timestamp) -> Result<Hunt, Unreadable> {
    let mut hunt = parse(include_str!("../../../hunts/demo.toml"))?;
    hunt.edit(HuntAction::SetState(HuntState::InProgress), now)
        .map_err(|refusal| Unreadable::new(refusal.message))?;
    Ok(hunt)
}

pub fn read(bytes: &[u8]) -> Result<(Hunt, Vec<Attachment>), Unreadable> {
    let mut archive = Archive::open(bytes)?;
    let folder = archive
        .folder_of(HUNT_FILE)
        .ok_or_else(|| Unreadable::new(format!("The archive has no {HUNT_FILE}.")))?;
    let hunt =
        parse(&text::decode(&archive.file(&format!("{folder}{HUNT_FILE}")).unwrap_or_default())?)?;
    let mut attachments = Vec::new();
    for path in archive.names.clone() {
        let place =
            path.strip_prefix(&format!("{folder}files/")).and_then(|rest| rest.split_once('/'));
        let Some((number, name)) = place.filter(|(_, name)| !name.is_empty()) else { continue };
        let puzzle = number.parse().ok().and_then(|number| hunt.numbered(number));
        let puzzle =
            puzzle.ok_or_else(|| Unreadable::new(format!("{path} belongs to no puzzle.")))?.id;
        attachments.push(Attachment {
            puzzle,
            name: name.to_owned(),
            content: archive.file(&path).unwrap_or_default(),
        });
    }
    Ok((hunt, attachments))
}

pub fn write(hunt: &Hunt, attachments: &[Attachment]) -> Result<Vec<u8>, Unreadable> {
    let file = File {
        format: Some(VERSION),
        setup: hunt.setup().clone(),
        puzzle: hunt.puzzles().to_vec(),
    };
    let text = toml::to_string(&file).map_err(|error| Unreadable::new(error.to_string()))?;
    let files = attachments.iter().filter_map(|file| {
        Some((
            format!("files/{}/{}", hunt.puzzle(file.puzzle)?.number, file.name),
            &file.content[..],
        ))
    });
    archive::write([(HUNT_FILE.to_owned(), text.as_bytes())].into_iter().chain(files))
}

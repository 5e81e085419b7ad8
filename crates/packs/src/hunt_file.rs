//! A hunt's settings, puzzles, announcements and files as one zip. Teams and their progress stay behind.

use std::io::{Read, Seek, Write};

use protocol::{
    Refusal,
    desk::{self, HuntAction, Puzzle, PuzzleId, Setup},
    hunt::HuntState,
};
use rules::{Timestamp, hunt::Hunt};
use serde::{Deserialize, Serialize};

use crate::{
    Unreadable,
    archive::{Archive, Packer},
    limits,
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
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    announcement: Vec<Announcement>,
}

#[derive(Serialize, Deserialize)]
struct Announcement {
    text: String,
    /// The number of the puzzle that it corrects.
    puzzle: Option<u32>,
}

/// A puzzle's file.
#[derive(Debug, PartialEq)]
pub struct Attachment {
    pub puzzle: PuzzleId,
    pub name: String,
    /// Where it is in the zip.
    pub path: String,
}

fn parse(text: &str) -> Result<Hunt, Unreadable> {
    limits::toml_parts(text, None)?;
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
        let setup = Setup { starts_at: None, ends_at: None, ..file.setup };
        let mut hunt = Hunt::with_puzzles(setup, file.puzzle)?;
        for Announcement { text, puzzle } in file.announcement {
            // No puzzle has the default id, so a number that is not there is refused.
            let id = |number| hunt.numbered(number).map(|puzzle| puzzle.id).unwrap_or_default();
            hunt.edit(HuntAction::Announce { text, puzzle: puzzle.map(id) }, Timestamp(0))?;
        }
        Ok(hunt)
    };
    assemble().map_err(|refusal| Unreadable::new(format!("{HUNT_FILE}: {refusal}")))
}

/// The hunt that a new installation features, already in progress.
pub fn demo(now: Timestamp) -> Result<Hunt, Unreadable> {
    let mut hunt = parse(include_str!("../../../hunts/demo.toml"))?;
    hunt.edit(HuntAction::SetState(HuntState::InProgress), now)
        .map_err(|refusal| Unreadable::new(refusal.phrase.unwrap_or(refusal.message.into())))?;
    Ok(hunt)
}

pub fn read(
    archive: &mut Archive<impl Read + Seek>,
) -> Result<(Hunt, Vec<Attachment>), Unreadable> {
    let folder = archive
        .folder_of(HUNT_FILE)
        .ok_or_else(|| Unreadable::new(format!("The archive has no {HUNT_FILE}.")))?;
    let hunt = parse(&archive.text(&format!("{folder}{HUNT_FILE}"))?)?;
    let mut attachments = Vec::new();
    for path in &archive.names {
        let place =
            path.strip_prefix(&format!("{folder}files/")).and_then(|rest| rest.split_once('/'));
        let Some((number, name)) = place.filter(|(_, name)| !name.is_empty()) else { continue };
        let puzzle = number.parse().ok().and_then(|number| hunt.numbered(number));
        let puzzle =
            puzzle.ok_or_else(|| Unreadable::new(format!("{path} belongs to no puzzle.")))?.id;
        attachments.push(Attachment { puzzle, name: name.to_owned(), path: path.clone() });
    }
    Ok((hunt, attachments))
}

/// `files` gives each one's puzzle, name and content in turn.
pub fn write(
    hunt: &Hunt,
    files: impl Iterator<Item = Result<(PuzzleId, String, Vec<u8>), Unreadable>>,
    out: impl Write + Seek,
) -> Result<(), Unreadable> {
    let number = |id| hunt.puzzle(id).map(|puzzle| puzzle.number);
    let announcement = |own: &desk::Announcement| Announcement {
        text: own.text.clone(),
        puzzle: own.puzzle.and_then(number),
    };
    let file = File {
        format: Some(VERSION),
        setup: Setup { revision: None, ..hunt.setup().clone() },
        puzzle: hunt.puzzles().to_vec(),
        announcement: hunt.announcements().iter().map(announcement).collect(),
    };
    let text = toml::to_string(&file).map_err(Unreadable::unwritten)?;
    limits::toml_parts(&text, None)?;
    let mut packer = Packer::new(out, HUNT_FILE, &text)?;
    for file in files {
        let (puzzle, name, content) = file?;
        if let Some(number) = number(puzzle) {
            packer.add(&format!("files/{number}/{name}"), &content)?;
        }
    }
    packer.finish()
}

//! Zip files: workbooks, packs with their media, and hunts.

use std::io::{self, Cursor, Read, Write};

use protocol::editor::Columns;
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use crate::{Format, Reading, Unreadable, media::Media, native, reading::Flaw, sheet, text};

const MAX_UNPACKED_BYTES: u64 = 256 << 20;
const MAX_ENTRIES: usize = 20_000;
pub const PACK_FILE: &str = "pack.toml";

pub struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    pub names: Vec<String>,
}

fn broken(error: impl std::fmt::Display) -> Unreadable {
    Unreadable::new(format!("The file is damaged: {error}."))
}

impl<'a> Archive<'a> {
    /// Unpacks everything once, to nowhere, since a zip's own word on its size can be false.
    pub fn open(bytes: &'a [u8]) -> Result<Self, Unreadable> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(broken)?;
        if zip.len() > MAX_ENTRIES {
            return Err(Unreadable::new(format!("The archive has more than {MAX_ENTRIES} files.")));
        }
        let too_large = || {
            Unreadable::new(format!(
                "The file unpacks to more than {} MB.",
                MAX_UNPACKED_BYTES >> 20
            ))
        };
        if zip.decompressed_size().is_some_and(|size| size > MAX_UNPACKED_BYTES.into()) {
            return Err(too_large());
        }
        let mut allowance = MAX_UNPACKED_BYTES;
        for index in 0..zip.len() {
            let size = io::copy(
                &mut zip.by_index(index).map_err(broken)?.take(allowance + 1),
                &mut io::sink(),
            )
            .map_err(broken)?;
            allowance = allowance.checked_sub(size).ok_or_else(too_large)?;
        }
        let names = zip.file_names().flatten().map(String::from).collect();
        Ok(Self { zip, names })
    }

    /// The folder that holds this file: zipping a folder puts everything one level down.
    pub fn folder_of(&self, file: &str) -> Option<String> {
        let folders = self.names.iter().filter_map(|name| name.strip_suffix(file));
        folders
            .filter(|folder| folder.is_empty() || folder.ends_with('/'))
            .min_by_key(|folder| folder.len())
            .map(str::to_owned)
    }

    pub fn file(&mut self, name: &str) -> Option<Vec<u8>> {
        let mut content = Vec::new();
        self.zip.by_name(name).ok()?.read_to_end(&mut content).ok()?;
        Some(content)
    }
}

pub fn read(bytes: &[u8], columns: Option<&Columns>) -> Result<Reading, Unreadable> {
    let mut archive = Archive::open(bytes)?;
    let has = |name: &str| archive.names.iter().any(|own| own == name);
    if has("xl/workbook.xml") {
        return sheet::read_xlsx(bytes, columns);
    }
    if has("content.xml") {
        return sheet::read_ods(bytes, columns);
    }
    let folder = archive.folder_of(PACK_FILE).ok_or_else(|| {
        match archive.folder_of(crate::hunt_file::HUNT_FILE) {
            Some(_) => Unreadable::new(
                "This is a hunt, not a pack. Import it from the list of your hunts.",
            ),
            None => Unreadable::new(format!(
                "The archive holds neither a spreadsheet nor a {PACK_FILE}."
            )),
        }
    })?;
    let file = archive.file(&format!("{folder}{PACK_FILE}")).unwrap_or_default();
    let mut reading = Reading { format: Format::Zip, ..native::read(&text::decode(&file)?)? };
    let mut names = std::collections::HashMap::<(String, &str), String>::new();
    for (number, mut question) in (1..).zip(std::mem::take(&mut reading.pack.questions)) {
        let mut fault = None;
        for (name, family) in [(&mut question.image, "image"), (&mut question.audio, "audio")] {
            let Some(given) = name.take() else { continue };
            let key = (given.clone(), family);
            if !names.contains_key(&key) {
                let content = archive
                    .file(&format!("{folder}media/{given}"))
                    .or_else(|| archive.file(&format!("{folder}{given}")));
                match content
                    .ok_or_else(|| "It is not in the archive.".to_owned())
                    .and_then(|content| Media::new(content, family))
                {
                    Ok(media) => {
                        names.insert(key.clone(), media.name.clone());
                        reading.media.push(media);
                    }
                    Err(cause) => fault = Some(format!("{given}: {cause}")),
                }
            }
            *name = names.get(&key).cloned();
        }
        reading.add(
            || format!("usable question {number}"),
            fault.map_or(Ok(question.clone()), |fault| Err(Flaw::of(question, fault))),
        );
    }
    reading
        .problems
        .iter_mut()
        .filter_map(|problem| problem.remains.as_mut())
        .for_each(|(at, _)| *at = reading.pack.questions.len().min(*at));
    reading.problems.sort_by_key(|problem| problem.remains.as_ref().map(|(at, _)| *at));
    Ok(reading)
}

pub fn write<'a>(files: impl Iterator<Item = (String, &'a [u8])>) -> Result<Vec<u8>, Unreadable> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(name, SimpleFileOptions::default()).map_err(broken)?;
        zip.write_all(content).map_err(broken)?;
    }
    Ok(zip.finish().map_err(broken)?.into_inner())
}

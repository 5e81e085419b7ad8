//! Refuses a workbook that would take too much to read, before a parser sees it.

use std::io::{Read, Seek};

use crate::{
    Archive, Unreadable,
    archive::{broken, unpacks_past},
};

const MAX_UNPACKED_BYTES: usize = 256 << 20;
const MAX_TAGS: usize = 32_000_000;
/// The parts that are held in memory whole, by the ends of their names, with their most tags.
const KEPT_PARTS: [(&str, usize); 5] = [
    ("sharedstrings.xml", 10_000_000),
    ("styles.xml", 1_000_000),
    ("workbook.xml", 200_000),
    ("theme1.xml", 200_000),
    (".rels", 200_000),
];

/// Unpacks everything once, to nowhere, since a zip's own word on its size can be false.
pub fn check_workbook(archive: &mut Archive<impl Read + Seek>) -> Result<(), Unreadable> {
    archive.check_size(MAX_UNPACKED_BYTES)?;
    let (mut bytes, mut all_tags, mut buffer) = (0, 0, vec![0; 64 << 10]);
    for name in archive.names.clone() {
        let kept = KEPT_PARTS.iter().find(|(end, _)| name.to_lowercase().ends_with(end));
        let (mut part, mut tags) = (archive.stream(&name)?, 0);
        while let read @ 1.. = part.read(&mut buffer).map_err(broken)? {
            let opened = buffer[..read].iter().filter(|byte| **byte == b'<').count();
            (bytes, tags, all_tags) = (bytes + read, tags + opened, all_tags + opened);
            if bytes > MAX_UNPACKED_BYTES {
                return Err(unpacks_past(MAX_UNPACKED_BYTES));
            }
            if all_tags > MAX_TAGS || kept.is_some_and(|(_, most)| tags > *most) {
                let message = "The spreadsheet has too many cells or styles. Save it as CSV.";
                return Err(Unreadable::new(message));
            }
        }
    }
    Ok(())
}

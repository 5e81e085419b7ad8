//! Reads and writes question files.

mod archive;
mod built_in;
mod check;
pub mod draft;
mod export;
mod gift;
pub mod hunt_file;
mod list;
pub mod media;
mod native;
pub mod opentdb;
mod opentriviaqa;
mod reading;
mod report;
mod sheet;
mod text;
mod yaml;

pub use built_in::{BUILT_IN_PREFIX, built_in};
pub use check::{MAX_QUESTIONS, tidy_title, warnings};
pub use export::{ExportFormat, Exported, export};
use protocol::editor::Columns;
pub use protocol::editor::MAX_IMPORT_BYTES as MAX_FILE_BYTES;
pub use reading::{Format, Reading, Unreadable};
pub use report::export_report;

/// Reads a file in any known format, found from its content. `title` names a pack that has no name.
pub fn read(bytes: &[u8], title: &str) -> Result<Reading, Unreadable> {
    read_with(bytes, title, None)
}

/// Like [`read`], for a sheet whose `columns` the organiser has named.
pub fn read_with(
    bytes: &[u8],
    title: &str,
    columns: Option<&Columns>,
) -> Result<Reading, Unreadable> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Unreadable::new(format!(
            "The file is larger than {} MB.",
            MAX_FILE_BYTES >> 20
        )));
    }
    let mut reading = match bytes {
        [b'P', b'K', 3, 4, ..] => archive::read(bytes, columns),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(Unreadable::new(
            "This is an old or password-protected Office file. Save it as xlsx or CSV.",
        )),
        _ => read_text(&text::decode(bytes)?, columns),
    }?;
    if reading.is_overfull() {
        return Err(Unreadable::new(format!("The file has more than {MAX_QUESTIONS} entries.")));
    }
    if reading.pack.title.is_empty() {
        reading.pack.title =
            protocol::one_line(title).chars().take(check::MAX_TITLE_CHARS).collect();
    }
    Ok(reading)
}

/// The formats with the surest marks are tried first.
fn read_text(text: &str, columns: Option<&Columns>) -> Result<Reading, Unreadable> {
    let text = text::unfenced(text);
    let start = text.trim_start();
    if start.is_empty() {
        return Err(Unreadable::new("The file is empty."));
    }
    let opens_json = |rest: &str| rest.trim_start().starts_with(['{', '"', ']', '}']);
    if columns.is_some() {
        sheet::read_csv(text, columns)
    } else if start.strip_prefix(['{', '[']).is_some_and(opens_json) {
        opentdb::read(text)
    } else if sheet::has_header(text) {
        sheet::read_csv(text, None)
    } else if native::fits(text) {
        native::read(text)
    } else if opentriviaqa::fits(text) {
        Ok(opentriviaqa::read(text))
    } else if list::has_answer_lines(text) {
        Ok(list::read(text))
    } else if gift::fits(text) {
        Ok(gift::read(text))
    } else if yaml::fits(text) {
        yaml::read(text)
    } else if list::is_numbered(text) {
        Ok(list::read(text))
    } else {
        sheet::read_csv(text, None)
    }
}

//! Reads and writes question files.

mod built_in;
mod check;
mod demo_hunt;
mod native;
pub mod opentdb;
mod reading;
mod text;

pub use built_in::built_in;
pub use demo_hunt::demo_hunt;
pub use native::write;
pub use reading::{Format, Problem, Reading, Unreadable};

/// The largest file that is read, in bytes: room for some 200,000 questions.
pub const MAX_FILE_BYTES: usize = 64 << 20;

/// Reads a file in any known format, found from its content. `title` names a pack that has no name.
pub fn read(bytes: &[u8], title: &str) -> Result<Reading, Unreadable> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Unreadable(format!("The file is larger than {} MB.", MAX_FILE_BYTES >> 20)));
    }
    let text = text::decode(bytes);
    let start = text.trim_start();
    if start.is_empty() {
        return Err(Unreadable("The file is empty.".to_owned()));
    }
    let is_json = start.starts_with('{') || (start.starts_with('[') && !start.starts_with("[["));
    let mut reading = if is_json { opentdb::read(&text) } else { native::read(&text) }?;
    if reading.pack.title.is_empty() {
        reading.pack.title =
            protocol::one_line(title).chars().take(check::MAX_TITLE_CHARS).collect();
    }
    Ok(reading)
}

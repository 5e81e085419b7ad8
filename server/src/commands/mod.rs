pub mod admin;
pub mod backup;
pub mod completions;
pub mod judge;
pub mod packs;
pub mod serve;

use std::io::{self, Write};

/// Writes to standard output. A reader that has left, as `head` does, is no error.
fn print(bytes: impl AsRef<[u8]>) -> io::Result<()> {
    let mut out = io::stdout().lock();
    match out.write_all(bytes.as_ref()).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

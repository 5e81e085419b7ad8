pub mod admin;
pub mod backup;
pub mod completions;
pub mod judge;
pub mod packs;
pub mod serve;

use std::io::{self, Read, Write};

fn print(bytes: impl AsRef<[u8]>) -> io::Result<()> {
    print_from(bytes.as_ref())
}

/// Writes to standard output. A reader that has left, as `head` does, is no error.
fn print_from(mut source: impl Read) -> io::Result<()> {
    let mut out = io::stdout().lock();
    match io::copy(&mut source, &mut out).and_then(|_| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

/// "1 room", "2 rooms".
fn counted(count: impl ToString, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

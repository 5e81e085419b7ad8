//! Bytes on their way in and out. What may be large passes through a temporary file.

use std::{
    fs::File,
    io::{self, BufWriter, Seek, Write},
    time::Duration,
};

use axum::body::{Body, BodyDataStream, HttpBody};
use futures::StreamExt;
use packs::Unreadable;
use protocol::{Code, Refusal};
use tokio::{io::AsyncWriteExt, time::timeout};

use super::aside;
use crate::api::Refused;

const LONGEST_SILENCE: Duration = Duration::from_secs(30);
/// Enough to tell a zip from another file.
const SIGN_BYTES: usize = 4;

/// A request's body, which is read only when it is asked for.
pub struct Upload {
    frames: BodyDataStream,
    unread: Vec<u8>,
    /// As far as the request has said.
    length: usize,
}

fn within(length: usize, limit: usize) -> Result<(), Refusal> {
    if length <= limit {
        return Ok(());
    }
    let size =
        if limit >> 20 > 0 { format!("{} MB", limit >> 20) } else { format!("{} KB", limit >> 10) };
    Err(Refusal::new(Code::TooLarge, format!("The request is larger than {size}.")))
}

pub fn too_slow() -> Refusal {
    Refusal::new(Code::BadRequest, "The request took too long to arrive.")
}

fn disk_failed(error: io::Error) -> Refusal {
    tracing::error!(%error, "a temporary file failed");
    Refusal::new(Code::Unavailable, format!("The server could not hold the file: {error}."))
}

impl Upload {
    pub fn new(body: Body) -> Self {
        let length = body.size_hint().lower().try_into().unwrap_or(usize::MAX);
        Self { frames: body.into_data_stream(), unread: Vec::new(), length }
    }

    /// `false` at the end.
    async fn receive(&mut self) -> Result<bool, Refusal> {
        let frame = timeout(LONGEST_SILENCE, self.frames.next()).await.map_err(|_| too_slow())?;
        let cut_off = |_| Refusal::new(Code::BadRequest, "The request was cut off.");
        Ok(frame
            .transpose()
            .map_err(cut_off)?
            .map(|frame| self.unread.extend_from_slice(&frame))
            .is_some())
    }

    pub async fn bytes(mut self, limit: usize) -> Result<Vec<u8>, Refusal> {
        loop {
            within(self.length.max(self.unread.len()), limit)?;
            if !self.receive().await? {
                return Ok(self.unread);
            }
        }
    }

    pub(crate) async fn first_line(&mut self, limit: usize) -> Result<Vec<u8>, Refusal> {
        let end = loop {
            if let Some(at) = self.unread.iter().position(|byte| *byte == b'\n') {
                break at + 1;
            }
            within(self.unread.len(), limit)?;
            if !self.receive().await? {
                break self.unread.len();
            }
        };
        self.length = self.length.saturating_sub(end);
        Ok(self.unread.drain(..end).collect())
    }

    /// The rest, within the limit for a file of its kind.
    pub(crate) async fn file(mut self) -> Result<File, Refusal> {
        while self.unread.len() < SIGN_BYTES && self.receive().await? {}
        let (limit, mut written) = (packs::size_limit(&self.unread), 0);
        let mut file = tokio::fs::File::from_std(tempfile::tempfile().map_err(disk_failed)?);
        loop {
            written += self.unread.len();
            within(self.length.max(written), limit)?;
            file.write_all(&self.unread).await.map_err(disk_failed)?;
            self.unread.clear();
            if !self.receive().await? {
                break;
            }
        }
        file.flush().await.map_err(disk_failed)?;
        let mut file = file.into_std().await;
        file.rewind().map_err(disk_failed)?;
        Ok(file)
    }
}

/// A file that has been made for one reply.
pub struct Export {
    pub media_type: &'static str,
    pub ending: &'static str,
    pub file: File,
    pub length: u64,
}

impl Export {
    pub(crate) async fn make(
        format: packs::ExportFormat,
        write: impl FnOnce(&mut BufWriter<&File>) -> Result<(), Unreadable> + Send + 'static,
    ) -> Result<Self, Refused> {
        let (media_type, ending) = format.file_type();
        let make = move || {
            let file = tempfile::tempfile().map_err(disk_failed)?;
            let mut out = BufWriter::new(&file);
            write(&mut out)?;
            out.flush().and_then(|()| out.rewind()).map_err(disk_failed)?;
            drop(out);
            let length = file.metadata().map_err(disk_failed)?.len();
            Ok(Self { media_type, ending, file, length })
        };
        aside::FILES.run(make).await?
    }
}

/// Waits for the database in the middle of work that runs aside.
pub fn fetch<T>(read: impl Future<Output = store::Result<T>>) -> Result<T, Unreadable> {
    tokio::runtime::Handle::current().block_on(read).map_err(Unreadable::unwritten)
}

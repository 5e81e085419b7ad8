//! Requests' bodies, within their limits. What may be large passes through a temporary file.

use std::{fs::File, io::Seek, time::Duration};

use axum::body::{Body, BodyDataStream, HttpBody};
use futures::StreamExt;
use protocol::{Code, Refusal, phrase};
use service::export::disk_failed;
use tokio::{io::AsyncWriteExt, time::timeout};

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
    Err(Refusal::new(Code::TooLarge, phrase!(the_request_is_larger_than_size, size)))
}

pub fn too_slow() -> Refusal {
    Refusal::new(Code::BadRequest, phrase!(the_request_took_too_long))
}

impl Upload {
    pub fn new(body: Body) -> Self {
        let length = body.size_hint().lower().try_into().unwrap_or(usize::MAX);
        Self { frames: body.into_data_stream(), unread: Vec::new(), length }
    }

    /// `false` at the end.
    async fn receive(&mut self) -> Result<bool, Refusal> {
        let frame = timeout(LONGEST_SILENCE, self.frames.next()).await.map_err(|_| too_slow())?;
        let cut_off = |_| Refusal::new(Code::BadRequest, phrase!(the_request_was_cut_off));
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

    pub async fn first_line(&mut self, limit: usize) -> Result<Vec<u8>, Refusal> {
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
    pub async fn file(mut self) -> Result<File, Refusal> {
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

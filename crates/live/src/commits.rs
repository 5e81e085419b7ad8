//! Lets one commit serve all the rooms that are waiting for one.

use store::{Error, Store, rooms::Batch};
use tokio::sync::{Mutex, mpsc, oneshot};

use crate::metrics::METRICS;

/// One commit is prepared while another waits for the disk.
pub const WRITERS: usize = 2;
const MAX_ROOMS: usize = 500;
const GATHERING: std::time::Duration = std::time::Duration::from_millis(10);

/// The batch comes back if it is not committed, and must be tried alone.
type Waiting = (Batch, oneshot::Sender<store::Result<Option<Batch>>>);

/// It needs no bound, since a room waits for each of its batches.
pub struct Commits {
    sender: mpsc::UnboundedSender<Waiting>,
    waiting: Mutex<mpsc::UnboundedReceiver<Waiting>>,
}

impl Default for Commits {
    fn default() -> Self {
        let (sender, waiting) = mpsc::unbounded_channel();
        Self { sender, waiting: Mutex::new(waiting) }
    }
}

impl Commits {
    /// Returns once the batch is committed.
    pub async fn append(&self, store: &Store, batch: Batch) -> store::Result<()> {
        let (reply, replied) = oneshot::channel();
        self.sender.send((batch, reply)).ok();
        let replied =
            async { replied.await.unwrap_or(Err(Error::Unfit("the server is stopping".into()))) };
        if let Some(batch) = store::in_time(replied).await? {
            store.append(&batch, &[]).await?;
        }

        Ok(())
    }

    /// A lone room waits for no other. Where several have met, more are on their way.
    async fn gather(&self, taken: &mut Vec<Waiting>) -> bool {
        let mut waiting = self.waiting.lock().await;
        if (2..MAX_ROOMS / 2).contains(&waiting.recv_many(taken, MAX_ROOMS).await) {
            tokio::time::sleep(GATHERING).await;
            taken.extend(std::iter::from_fn(|| waiting.try_recv().ok()).take(MAX_ROOMS / 2));
        }
        !taken.is_empty()
    }

    /// Whatever arrives during one commit forms the next.
    pub async fn write(&self, store: &Store) {
        let mut taken = Vec::new();
        while self.gather(&mut taken).await {
            let (batches, replies): (Vec<_>, Vec<_>) =
                taken.drain(..).filter(|(_, reply)| !reply.is_closed()).unzip();
            let committed = store.append_together(&batches).await;
            METRICS.commit_rooms.observe(batches.len() as f64);
            for (at, (batch, reply)) in batches.into_iter().zip(replies).enumerate() {
                let outcome = match &committed {
                    Ok(committed) => Ok((!committed[at]).then_some(batch)),
                    // One room's fault must not fail the others.
                    Err(error) if error.is_refusal() => Ok(Some(batch)),
                    Err(error) => Err(Error::Unfit(error.to_string())),
                };
                reply.send(outcome).ok();
            }
        }
    }
}

//! Long work, off the threads that serve requests.

use protocol::{Code, Refusal};
use tokio::sync::Semaphore;

/// A kind of work. Each does two pieces at a time, and waits for no other kind.
pub(crate) struct Aside(Semaphore);

pub(crate) static FILES: Aside = Aside::new();
pub(crate) static MARKDOWN: Aside = Aside::new();
pub(crate) static REVIEWS: Aside = Aside::new();
pub(crate) static PASSWORDS: Aside = Aside::new();

impl Aside {
    const fn new() -> Self {
        Self(Semaphore::const_new(2))
    }

    pub async fn run<T: Send + 'static>(
        &'static self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let permit = self.0.acquire().await;
        let done = tokio::task::spawn_blocking(move || (work(), permit).0);
        done.await.map_err(|_| Code::Internal.into())
    }
}

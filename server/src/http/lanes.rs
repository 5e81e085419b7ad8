//! Moves what is not play onto threads of its own.

use std::sync::LazyLock;

use axum::{Extension, extract::Request, middleware::Next, response::Response};
use protocol::Code;
use service::{Lane, Visitor};
use tokio::runtime::{Builder, Runtime};
use tokio_util::task::AbortOnDropHandle;

use super::envelope::refuse;

static READING: LazyLock<Runtime> = LazyLock::new(|| threads("reading"));
static OFFICE: LazyLock<Runtime> = LazyLock::new(|| threads("office"));

fn threads(name: &str) -> Runtime {
    Builder::new_multi_thread()
        .thread_name(name)
        .enable_all()
        .build()
        .expect("threads can be started")
}

pub fn of(request: &Request) -> Lane {
    let (path, is_read) = (request.uri().path(), request.method().is_safe());
    let is_under = |starts: &[&str]| starts.iter().any(|start| path.starts_with(start));
    if is_under(&["/api/organiser/", "/account/", "/api/report", "/report"])
        || (!is_read && is_under(&["/api/hunt/files/"]))
    {
        Lane::Office
    } else if is_read && !is_under(&["/ws/", "/api/media/", "/healthz", "/readyz"]) {
        Lane::Reading
    } else {
        Lane::Play
    }
}

pub async fn divert(
    Extension(visitor): Extension<Visitor>,
    request: Request,
    next: Next,
) -> Response {
    let threads = match visitor.lane {
        Lane::Play => return next.run(request).await,
        Lane::Reading => &READING,
        Lane::Office => &OFFICE,
    };
    let served = AbortOnDropHandle::new(threads.spawn(next.run(request)));
    served.await.unwrap_or_else(|_| refuse(Code::Internal))
}

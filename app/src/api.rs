//! What every server function returns.

use leptos::server_fn::{
    codec::JsonEncoding,
    error::{FromServerFnError, ServerFnErrorErr},
};
use protocol::{Code, Refusal, Reply};
use serde::{Deserialize, Serialize};

pub type Api<T> = Result<Reply<T>, Refused>;

/// A refusal on its way through a server function. The server sets the HTTP status from its code.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Refused(pub Refusal);

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Self {
        Self(refusal)
    }
}

impl From<Code> for Refused {
    fn from(code: Code) -> Self {
        Self(code.into())
    }
}

#[cfg(feature = "ssr")]
impl From<store::Error> for Refused {
    fn from(error: store::Error) -> Self {
        tracing::error!(%error, "the database failed a request");
        Code::Unavailable.into()
    }
}

impl FromServerFnError for Refused {
    type Encoder = JsonEncoding;

    fn from_server_fn_error(error: ServerFnErrorErr) -> Self {
        use ServerFnErrorErr::{Args, Deserialization, MissingArg, Request};
        match error {
            Args(cause) | MissingArg(cause) | Deserialization(cause) if cfg!(feature = "ssr") => {
                Refusal::new(Code::BadRequest, format!("The request could not be read: {cause}."))
                    .into()
            }
            // In the browser, a reply that can't be read is a proxy's error page.
            Request(_) | Deserialization(_) => Code::Unavailable.into(),
            _ => Code::Internal.into(),
        }
    }
}

/// Sends a request again while the server is out of reach. It must be safe to repeat.
pub async fn persistently<T, F: Future<Output = Api<T>>>(send: impl Fn() -> F) -> Api<T> {
    for wait_ms in [500, 1000, 2000, 3000, 3000] {
        match send().await {
            Err(Refused(refusal)) if refusal.code == Code::Unavailable => {
                gloo_timers::future::TimeoutFuture::new(wait_ms).await;
            }
            settled => return settled,
        }
    }
    send().await
}

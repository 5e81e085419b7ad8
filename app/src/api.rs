//! What every server function returns.

use leptos::server_fn::{
    codec::JsonEncoding,
    error::{FromServerFnError, ServerFnErrorErr},
};
use protocol::{Code, Refusal, Reply, phrase};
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
        Self(error.into())
    }
}

impl FromServerFnError for Refused {
    type Encoder = JsonEncoding;

    fn from_server_fn_error(error: ServerFnErrorErr) -> Self {
        use ServerFnErrorErr::{Args, Deserialization, MissingArg, Request};
        match error {
            Args(cause) | MissingArg(cause) | Deserialization(cause) if cfg!(feature = "ssr") => {
                Refusal::unreadable(cause).into()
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

/// Sends a file as it is, which a server function cannot. `prefix` goes before it in the body.
pub async fn put_file<T: serde::de::DeserializeOwned>(
    address: &str,
    prefix: &str,
    file: &web_sys::Blob,
    limit: usize,
) -> Api<T> {
    if file.size() > limit as f64 {
        return Err(Refusal::new(
            Code::TooLarge,
            phrase!(the_file_is_larger_than_size, size = limit >> 20),
        )
        .into());
    }
    let body =
        web_sys::Blob::new_with_blob_sequence(&web_sys::js_sys::Array::of2(&prefix.into(), file))
            .map_err(|_| Code::Internal)?;
    let send = async {
        let response = gloo_net::http::Request::put(address).body(body)?.send().await?;
        Ok::<_, gloo_net::Error>(if response.ok() {
            Ok(response.json().await?)
        } else {
            Err(response.json().await?)
        })
    };
    send.await.unwrap_or_else(|_| Err(Code::Unavailable.into()))
}

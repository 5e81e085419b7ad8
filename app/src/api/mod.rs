//! What every server function returns.

mod patient;
mod upload;

use leptos::server_fn::{
    codec::JsonEncoding,
    error::{FromServerFnError, ServerFnErrorErr},
};
use protocol::{Code, Refusal, Reply};
use serde::{Deserialize, Serialize};

pub use self::{patient::Patient, upload::put_file};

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

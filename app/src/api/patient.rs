//! How every request leaves the browser: with a time limit, and again under the same key.

use std::{cell::RefCell, pin::pin};

use futures::{
    Sink, Stream,
    future::{Either, select},
};
use gloo_timers::future::TimeoutFuture;
use leptos::server_fn::{
    Bytes,
    client::{Client, browser::BrowserClient},
    request::{ClientReq, browser::BrowserRequest},
    response::{ClientRes, browser::BrowserResponse},
};
use protocol::{Code, RequestId, once};
use send_wrapper::SendWrapper;

use super::Refused;
use crate::ui::{browser::request_id, status::Notice};

const JSON: &str = "application/json";
/// For what is sent only once.
const LONG_WAIT_MS: u32 = 20_000;
/// Before each try, and for its reply.
const TRIES_MS: [(u32, u32); 6] =
    [(0, 4000), (500, 6000), (1000, 10_000), (2000, 10_000), (3000, 10_000), (3000, 10_000)];
/// A long text gets more time, as on a poor mobile network.
const BYTES_A_MS: usize = 10;

thread_local! {
    /// Requests that were given up, with their keys: one may have got through, so sending the same
    /// again later is still the same request.
    static UNSETTLED: RefCell<Vec<(String, RequestId)>> = RefCell::default();
}

pub struct Patient;

impl Client<Refused> for Patient {
    type Request = BrowserRequest;
    type Response = BrowserResponse;

    fn send(
        request: BrowserRequest,
    ) -> impl Future<Output = Result<BrowserResponse, Refused>> + Send {
        SendWrapper::new(async move {
            match request.method().is_safe() || once::is_secret(&request.url()) {
                true => within(LONG_WAIT_MS, request).await,
                false => persist(request.url(), request.text().await.unwrap_or_default()).await,
            }
        })
    }

    fn open_websocket(
        path: &str,
    ) -> impl Future<
        Output = Result<
            (
                impl Stream<Item = Result<Bytes, Bytes>> + Send + 'static,
                impl Sink<Bytes> + Send + 'static,
            ),
            Refused,
        >,
    > + Send {
        <BrowserClient as Client<Refused>>::open_websocket(path)
    }

    fn spawn(future: impl Future<Output = ()> + Send + 'static) {
        <BrowserClient as Client<Refused>>::spawn(future);
    }
}

async fn within(ms: u32, request: BrowserRequest) -> Result<BrowserResponse, Refused> {
    let reply = pin!(<BrowserClient as Client<Refused>>::send(request));
    match select(reply, TimeoutFuture::new(ms)).await {
        Either::Left((reply, _)) => reply,
        Either::Right(_) => Err(Code::Unavailable.into()),
    }
}

async fn persist(address: String, body: String) -> Result<BrowserResponse, Refused> {
    let whole = address.clone() + &body;
    let key = UNSETTLED.with_borrow_mut(|unsettled| {
        let earlier = unsettled.iter().position(|(own, _)| *own == whole);
        earlier.map_or_else(request_id, |at| unsettled.swap_remove(at).1)
    });
    let (notice, mut reply) = (Notice::default(), Err(Code::Unavailable.into()));
    for (pause, limit) in TRIES_MS {
        if pause > 0 {
            notice.show(t!(no_reply_yet_trying_again));
            TimeoutFuture::new(pause).await;
        }
        let request = <BrowserRequest as ClientReq<Refused>>::try_new_post(
            &address,
            JSON,
            JSON,
            body.clone(),
        )?;
        request.headers().set(once::HEADER, key.as_str());
        reply = within(limit + (body.len() / BYTES_A_MS) as u32, request).await;
        if reply
            .as_ref()
            .is_ok_and(|reply| !matches!(ClientRes::<Refused>::status(reply), 502..=504))
        {
            return reply;
        }
    }
    UNSETTLED.with_borrow_mut(|unsettled| unsettled.push((whole, key)));
    reply
}

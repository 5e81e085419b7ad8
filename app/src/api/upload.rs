//! Files, which a server function cannot send, and whose progress `fetch` does not tell.

use futures::channel::oneshot;
use protocol::{Code, Refusal, phrase};
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{Blob, ProgressEvent, XmlHttpRequest, js_sys::Array};

use super::Api;
use crate::ui::status::Notice;

/// `prefix` goes before the file in the body.
pub async fn put_file<T: DeserializeOwned>(
    address: &str,
    prefix: &str,
    file: &Blob,
    limit: usize,
) -> Api<T> {
    if file.size() > limit as f64 {
        return Err(Refusal::new(
            Code::TooLarge,
            phrase!(the_file_is_larger_than_size, size = limit >> 20),
        )
        .into());
    }
    let (status, text) = put(address, prefix, file).await.unwrap_or_default();
    let reply = match status {
        200..300 => serde_json::from_str(&text).map(Ok),
        _ => serde_json::from_str(&text).map(Err),
    };
    reply.unwrap_or_else(|_| Err(Code::Unavailable.into()))
}

async fn put(address: &str, prefix: &str, file: &Blob) -> Result<(u16, String), JsValue> {
    let (request, notice, (end, ended)) =
        (XmlHttpRequest::new()?, Notice::default(), oneshot::channel());
    let show = move |percent: u32| notice.show(&t!(uploading_percent, percent));
    show(0);
    let on_progress = Closure::<dyn Fn(ProgressEvent)>::new(move |event: ProgressEvent| {
        show((100.0 * event.loaded() / event.total()) as u32)
    });
    let on_end = Closure::once(move || end.send(()).unwrap_or_default());
    request.upload()?.set_onprogress(Some(on_progress.as_ref().unchecked_ref()));
    request.set_onloadend(Some(on_end.as_ref().unchecked_ref()));
    request.open("PUT", address)?;
    request.send_with_opt_blob(Some(&Blob::new_with_blob_sequence(&Array::of2(
        &prefix.into(),
        file,
    ))?))?;
    ended.await.ok();
    Ok((request.status()?, request.response_text()?.unwrap_or_default()))
}

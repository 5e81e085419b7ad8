use leptos::prelude::untrack;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{XmlHttpRequest, js_sys::JSON};

/// Longer than the server holds a poll.
const PATIENCE_MS: u32 = 30_000;

/// A request under way, which is given up when it is dropped.
pub struct Post {
    request: XmlHttpRequest,
    _on_end: Closure<dyn Fn()>,
}

impl Post {
    /// `done` gets the reply, or `None` if there is none or it is a refusal.
    pub fn send(address: &str, body: &str, done: Box<dyn Fn(Option<JsValue>)>) -> Option<Self> {
        let request = XmlHttpRequest::new().ok()?;
        request.open("POST", address).ok()?;
        request.set_request_header("content-type", "application/json").ok()?;
        request.set_timeout(PATIENCE_MS);
        let own = request.clone();
        let on_end = Closure::<dyn Fn()>::new(move || {
            let text = own.response_text().ok().flatten().filter(|_| own.status() == Ok(200));
            untrack(|| done(text.and_then(|text| JSON::parse(&text).ok())));
        });
        request.set_onloadend(Some(on_end.as_ref().unchecked_ref()));
        request.send_with_opt_str(Some(body)).ok()?;
        Some(Self { request, _on_end: on_end })
    }
}

impl Drop for Post {
    fn drop(&mut self) {
        self.request.set_onloadend(None);
        self.request.abort().ok();
    }
}

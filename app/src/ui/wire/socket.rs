use leptos::prelude::untrack;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{CloseEvent, MessageEvent, WebSocket};

use super::Event;
use crate::ui::browser::origin;

/// An open or opening WebSocket, which closes when it is dropped.
pub struct Socket {
    socket: WebSocket,
    _on_event: Closure<dyn Fn(JsValue)>,
}

impl Socket {
    pub fn open(path: &str, on: Box<dyn Fn(Event)>) -> Option<Self> {
        let socket = WebSocket::new(&(origin().replacen("http", "ws", 1) + "/ws" + path)).ok()?;
        let on_event = Closure::<dyn Fn(JsValue)>::new(move |event: JsValue| {
            untrack(|| match event.dyn_ref::<CloseEvent>() {
                Some(closed) => on(Event::Closed(closed.code(), closed.reason())),
                None => on(Event::Text(
                    event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default(),
                )),
            })
        });
        socket.set_onmessage(Some(on_event.as_ref().unchecked_ref()));
        socket.set_onclose(Some(on_event.as_ref().unchecked_ref()));
        Some(Self { socket, _on_event: on_event })
    }

    pub fn send(&self, text: &str) {
        self.socket.send_with_str(text).ok();
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.socket.set_onmessage(None);
        self.socket.set_onclose(None);
        self.socket.close().ok();
    }
}

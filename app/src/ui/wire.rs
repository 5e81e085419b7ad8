use leptos::prelude::untrack;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{CloseEvent, MessageEvent, WebSocket};

/// An open or opening socket, which closes when it is dropped.
pub struct Wire {
    pub socket: WebSocket,
    _on_message: Closure<dyn Fn(MessageEvent)>,
    _on_close: Closure<dyn Fn(CloseEvent)>,
}

impl Wire {
    pub fn open(
        address: &str,
        on_text: impl Fn(&str) + 'static,
        on_close: impl Fn(&CloseEvent) + 'static,
    ) -> Option<Self> {
        let socket = WebSocket::new(address).ok()?;
        let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
            untrack(|| on_text(&event.data().as_string().unwrap_or_default()));
        });
        let on_close = Closure::<dyn Fn(CloseEvent)>::new(move |event: CloseEvent| {
            untrack(|| on_close(&event))
        });
        socket.set_onmessage(Some(on_message.as_ref().unchecked_ref()));
        socket.set_onclose(Some(on_close.as_ref().unchecked_ref()));
        Some(Self { socket, _on_message: on_message, _on_close: on_close })
    }
}

impl Drop for Wire {
    fn drop(&mut self) {
        self.socket.set_onmessage(None);
        self.socket.set_onclose(None);
        self.socket.close().ok();
    }
}

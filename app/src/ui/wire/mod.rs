//! The way to the server's messages: a WebSocket, or while none gets through a line that is polled.

mod post;
mod socket;

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use gloo_timers::callback::Interval;
use leptos::prelude::{WindowListenerHandle, untrack, window, window_event_listener_untyped};
use protocol::room::close;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::js_sys::{Array, JSON};

use self::{post::Post, socket::Socket};
use super::browser::member;

/// A socket has this head start on a line, and a line is asked for again this often.
const TICK_MS: u32 = 2000;
const SOCKET_AGAIN_TICKS: u32 = 30;
/// With one more message and its escapes, a request still fits the server's limit.
const SAID_AT_ONCE_BYTES: usize = 16 << 10;
/// The close code of a connection that failed.
const FAILED: u16 = 1006;

pub enum Event {
    /// What follows comes by a new way, on which nothing has been said yet.
    Opened,
    Text(String),
    Closed(u16, String),
}

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Unknown,
    Socket,
    Line,
    Ended,
}

#[derive(Default)]
struct Line {
    /// The oldest request for one, which a slow link needs, and the newest, which an outage does.
    asking: [Option<Post>; 2],
    address: Option<String>,
    heard: u32,
    listening: Option<Post>,
    saying: Option<Post>,
    unsaid: Vec<String>,
}

struct Ways {
    path: String,
    on: Box<dyn Fn(Event)>,
    way: Cell<Way>,
    socket: RefCell<Option<Socket>>,
    line: RefCell<Line>,
}

/// It closes when it is dropped.
pub struct Wire {
    ways: Rc<Ways>,
    _ticks: Interval,
    leaving: Option<WindowListenerHandle>,
}

impl Wire {
    /// `path` is what follows `/ws` or `/poll`.
    pub fn open(path: String, tries_socket: bool, on: Box<dyn Fn(Event)>) -> Self {
        let (way, socket, line) = (Cell::new(Way::Unknown), RefCell::default(), RefCell::default());
        let ways = Rc::new(Ways { path, on, way, socket, line });
        if tries_socket {
            ways.try_socket()
        } else {
            ways.ask_for_line()
        }
        let (ticking, mut ticks) = (Rc::clone(&ways), 0);
        let tick = move || {
            ticks += 1;
            ticking.ask_for_line();
            if tries_socket && ticks % SOCKET_AGAIN_TICKS == 0 && ticking.way.get() == Way::Line {
                ticking.try_socket();
            }
        };
        // A socket ends with its page by itself; a line would go on counting as a tab.
        let left = Rc::clone(&ways);
        let leaving = window_event_listener_untyped("pagehide", move |_| {
            if left.line.borrow().address.is_some() {
                untrack(|| left.end(FAILED, String::new()));
            }
        });
        Self { ways, _ticks: Interval::new(TICK_MS, tick), leaving: Some(leaving) }
    }

    pub fn send(&self, text: String) {
        if self.is_socket() {
            self.ways.socket.borrow().iter().for_each(|socket| socket.send(&text));
        } else {
            self.ways.line.borrow_mut().unsaid.push(text);
            self.ways.say();
        }
    }

    pub fn is_socket(&self) -> bool {
        self.ways.way.get() == Way::Socket
    }

    pub fn has_ended(&self) -> bool {
        self.ways.way.get() == Way::Ended
    }
}

impl Drop for Wire {
    fn drop(&mut self) {
        self.leaving.take().into_iter().for_each(WindowListenerHandle::remove);
        self.ways.stop();
    }
}

impl Ways {
    /// Dropping the socket and the requests also drops their hold on this.
    fn stop(&self) {
        self.way.set(Way::Ended);
        self.socket.take();
        self.hang_up();
    }

    fn end(&self, code: u16, reason: String) {
        self.stop();
        (self.on)(Event::Closed(code, reason));
    }

    fn hear(&self, way: Way, text: String) {
        if self.way.get() != Way::Ended && self.way.replace(way) != way {
            (self.on)(Event::Opened);
        }
        if self.way.get() == way {
            (self.on)(Event::Text(text));
        }
    }

    fn try_socket(self: &Rc<Self>) {
        let own = Rc::clone(self);
        let on = move |event| match event {
            Event::Text(text) => {
                own.hang_up();
                own.hear(Way::Socket, text);
            }
            Event::Closed(code, reason)
                if own.way.get() == Way::Socket || close::is_final(code) =>
            {
                own.end(code, reason)
            }
            _ => {
                own.socket.take();
                own.ask_for_line();
            }
        };
        self.socket.replace(Socket::open(&self.path, Box::new(on)));
    }

    fn post(
        self: &Rc<Self>,
        address: &str,
        body: &str,
        done: fn(&Rc<Self>, Option<JsValue>),
    ) -> Option<Post> {
        let own = Rc::clone(self);
        Post::send(address, body, Box::new(move |reply| done(&own, reply)))
    }

    fn ask_for_line(self: &Rc<Self>) {
        let mut line = self.line.borrow_mut();
        if self.way.get() == Way::Unknown && line.address.is_none() {
            let place = usize::from(line.asking[0].is_some());
            line.asking[place] = self.post(&format!("/poll{}", self.path), "{}", Self::take_line);
        }
    }

    fn take_line(self: &Rc<Self>, reply: Option<JsValue>) {
        let id = reply.and_then(|reply| member(&reply, "line")?.as_string());
        self.line
            .replace(Line { address: id.map(|id| format!("/poll/lines/{id}")), ..Line::default() });
        if self.line.borrow().address.is_some() {
            self.listen();
        } else if self.socket.borrow().is_none() {
            self.end(FAILED, String::new());
        }
    }

    fn listen(self: &Rc<Self>) {
        let line = &mut *self.line.borrow_mut();
        if let Some(address) = &line.address {
            line.listening =
                self.post(address, &format!(r#"{{"heard":{}}}"#, line.heard), Self::take_news);
        }
    }

    fn take_news(self: &Rc<Self>, reply: Option<JsValue>) {
        let part = |name| member(reply.as_ref()?, name).filter(JsValue::is_object);
        let Some(messages) = part("messages") else { return self.end(FAILED, String::new()) };
        let messages: Array = messages.unchecked_into();
        self.line.borrow_mut().heard += messages.length();
        messages.iter().for_each(|text| self.hear(Way::Line, text.as_string().unwrap_or_default()));
        match part("closed") {
            Some(closed) if self.way.get() != Way::Ended => {
                let code = member(&closed, "code")
                    .and_then(|code| code.as_f64())
                    .map_or(FAILED, |code| code as u16);
                self.line.take();
                self.end(
                    code,
                    member(&closed, "reason").and_then(|text| text.as_string()).unwrap_or_default(),
                );
            }
            _ => self.listen(),
        }
    }

    /// One request at a time, so that messages keep their order.
    fn say(self: &Rc<Self>) {
        let line = &mut *self.line.borrow_mut();
        let Some(address) =
            line.address.as_ref().filter(|_| line.saying.is_none() && !line.unsaid.is_empty())
        else {
            return;
        };
        let (said, mut bytes) = (Array::new(), 0);
        while bytes < SAID_AT_ONCE_BYTES && !line.unsaid.is_empty() {
            let text = line.unsaid.remove(0);
            bytes += text.len();
            said.push(&text.into());
        }
        let said = JSON::stringify(&said).map(String::from).unwrap_or_default();
        line.saying = self.post(address, &format!(r#"{{"say":{said}}}"#), |own, reply| {
            own.line.borrow_mut().saying = None;
            match reply {
                Some(_) => own.say(),
                None => own.end(FAILED, String::new()),
            }
        });
    }

    /// Failing that, the line expires.
    fn hang_up(&self) {
        if let Some(address) = self.line.take().address {
            window().navigator().send_beacon_with_opt_str(&address, Some(r#"{"end":true}"#)).ok();
        }
    }
}

//! Small services of the browser. All work on a plain `http://` address too.

use leptos::{ev, html, prelude::*};
use protocol::RequestId;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::js_sys::{Function, Object, Reflect};

#[derive(Clone, Copy)]
struct Hydrated(RwSignal<bool>);

pub fn provide_hydration() {
    provide_context(Hydrated(RwSignal::new(false)));
}

/// For a page to call once its WASM has arrived, which is after that of the header.
pub fn wake() {
    let Hydrated(hydrated) = expect_context();
    Effect::new(move || hydrated.maybe_update(|hydrated| !std::mem::replace(hydrated, true)));
}

/// True until the page's WASM runs. Controls that need it are disabled meanwhile, so that no tap is lost.
pub fn asleep() -> Signal<bool> {
    let Hydrated(hydrated) = expect_context();
    Signal::derive(move || !hydrated.get())
}

/// Milliseconds on a clock that the user cannot set; 0 on the server.
pub fn monotonic_ms() -> f64 {
    if cfg!(feature = "ssr") {
        return 0.0;
    }
    window().performance().map_or(0.0, |performance| performance.now())
}

/// `crypto.randomUUID` is withheld from insecure pages, but this is not.
pub fn request_id() -> RequestId {
    let mut bytes = [0; 16];
    let filled =
        window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes));
    filled.expect("every browser that runs WASM has getRandomValues");
    RequestId::from_random(u128::from_le_bytes(bytes))
}

/// Listens on the window for as long as the calling component lives.
pub fn listen<E>(event: E, handler: impl Fn(E::EventType) + 'static)
where
    E: ev::EventDescriptor + 'static,
    E::EventType: JsCast,
{
    let listener = window_event_listener(event, handler);
    on_cleanup(move || listener.remove());
}

/// Runs `action` when the tab is shown again or the network returns.
pub fn on_wake(action: impl Fn() + Copy + 'static) {
    listen(ev::visibilitychange, move |_| {
        if !document().hidden() {
            action();
        }
    });
    listen(ev::online, move |_| action());
}

pub fn member(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into()).ok()
}

/// `None` if the browser lacks the method, or it throws.
fn call(object: &JsValue, name: &str, argument: &JsValue) -> Option<JsValue> {
    member(object, name)?.dyn_into::<Function>().ok()?.call1(object, argument).ok()
}

/// Keeps the screen lit while the calling component lives. Browsers allow it only over HTTPS.
pub fn keep_awake() {
    let (wakes, ignore) = (RwSignal::new(()), || Closure::once_into_js(|_: JsValue| ()));
    // A tab that is hidden loses its lock.
    on_wake(move || wakes.set(()));
    Effect::new(move || {
        wakes.track();
        let asked = member(&window().navigator(), "wakeLock")
            .and_then(|lock| call(&lock, "request", &"screen".into()))
            .and_then(|asked| call(&asked, "catch", &ignore()));
        let asked = StoredValue::new_local(asked.unwrap_or_default());
        on_cleanup(move || {
            let release = |lock: JsValue| drop(call(&lock, "release", &JsValue::NULL));
            asked.try_with_value(|asked| call(asked, "then", &Closure::once_into_js(release)));
        });
    });
}

/// Runs `action` every `ms` for as long as the calling component lives.
pub fn every(ms: u32, action: impl Fn() + Copy + 'static) {
    Effect::new(move || {
        let interval = StoredValue::new_local(gloo_timers::callback::Interval::new(ms, action));
        on_cleanup(move || interval.dispose());
    });
}

/// Waits a frame, since an element takes no focus until it is in the page and enabled.
pub fn focus_soon(element: web_sys::HtmlElement) {
    request_animation_frame(move || drop(element.focus()));
}

/// For the heading of a part that may take the place of the one with the focus, far down the page.
pub fn focused_heading(takes_focus: bool) -> NodeRef<html::H2> {
    let heading = NodeRef::<html::H2>::new();
    if takes_focus {
        heading.on_load(|heading| drop(heading.focus()));
    }
    heading
}

/// `None` where the user has blocked it.
pub fn local_storage() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

pub fn confirm(question: &str) -> bool {
    window().confirm_with_message(question) == Ok(true)
}

pub fn origin() -> String {
    window().location().origin().unwrap_or_default()
}

/// Hands text to the phone's share sheet, or else to the clipboard. Returns what to tell the user;
/// on an insecure page there is neither.
pub fn share(text: &str) -> &'static str {
    let navigator = JsValue::from(window().navigator());
    let data = Object::new();
    if Reflect::set(&data, &"text".into(), &text.into()).is_ok()
        && call(&navigator, "share", &data).is_some()
    {
        return "";
    }
    match member(&navigator, "clipboard")
        .and_then(|clipboard| call(&clipboard, "writeText", &text.into()))
    {
        Some(_) => t!(copied),
        None => t!(select_the_text_and_copy_it),
    }
}

/// Hears of each such event before its target does, for as long as the page lives.
pub fn capture(name: &str, handler: fn(web_sys::Event)) {
    let handler = Closure::<dyn Fn(web_sys::Event)>::new(handler).into_js_value();
    document().add_event_listener_with_callback_and_bool(name, handler.unchecked_ref(), true).ok();
}

/// Visits the elements that match, in a part of the page or in all of it.
pub fn each(
    part: Option<&web_sys::Element>,
    selector: &str,
    visit: &mut dyn FnMut(web_sys::Element),
) {
    let found = part.map_or_else(
        || document().query_selector_all(selector),
        |part| part.query_selector_all(selector),
    );
    if let Ok(found) = found {
        (0..found.length())
            .filter_map(|at| found.item(at))
            .for_each(|node| visit(node.unchecked_into()));
    }
}

const NOTE: &str = "quizhallNote";

pub fn note(element: &web_sys::Element) -> Option<String> {
    member(element, NOTE)?.as_string()
}

/// Leaves a note on an element, and tells whether it had another or none.
pub fn swap_note(element: &web_sys::Element, new: &str) -> bool {
    let is_new = note(element).as_deref() != Some(new);
    Reflect::set(element, &NOTE.into(), &new.into()).is_ok() && is_new
}

/// Scrolls no further than it must.
pub fn reveal(element: &web_sys::Element) {
    let options = web_sys::ScrollIntoViewOptions::new();
    options.set_block(web_sys::ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

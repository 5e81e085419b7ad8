//! Gives every page, present and future, the guard on taps and the drafts.

use std::cell::Cell;

use leptos::prelude::*;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{MutationObserver, MutationObserverInit, js_sys::JSON};

use super::{browser::capture, drafts, taps};

const CHANGES: &str = r#"{"subtree": true, "childList": true, "characterData": true, "attributeFilter": ["open", "hidden", "disabled", "data-draft"]}"#;

thread_local! {
    static IS_DUE: Cell<bool> = const { Cell::new(false) };
}

/// Once a frame, however much has changed.
fn review_soon() {
    if !IS_DUE.replace(true) {
        request_animation_frame(|| {
            IS_DUE.set(false);
            drafts::restore();
            taps::review(false);
        });
    }
}

pub fn watch_pages() {
    Effect::new(|| {
        taps::listen();
        drafts::listen();
        taps::review(true);
        review_soon();
        // A picture that has loaded, or a turned phone, moves controls with no change to the page.
        capture("load", |_| review_soon());
        super::browser::listen(leptos::ev::resize, |_| review_soon());
        let on_change = Closure::<dyn Fn()>::new(review_soon).into_js_value();
        let changes: MutationObserverInit =
            JSON::parse(CHANGES).unwrap_or_default().unchecked_into();
        MutationObserver::new(on_change.unchecked_ref())
            .and_then(|observer| observer.observe_with_options(&document(), &changes))
            .ok();
    });
}

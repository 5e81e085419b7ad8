//! What a page must say wherever it is scrolled to: that it is waiting or out of date, or has news.

use std::cell::Cell;

use leptos::{html, prelude::*};

use super::browser::every;

thread_local! {
    /// Always empty on the server. It is no context, since requests run outside any component.
    static SHOWN: ArcRwSignal<Vec<(u32, String)>> = ArcRwSignal::default();
    static MADE: Cell<u32> = const { Cell::new(0) };
}

/// A line over the page, from [`Notice::show`] until it is hidden or dropped.
pub struct Notice(u32);

impl Default for Notice {
    fn default() -> Self {
        Self(MADE.replace(MADE.get() + 1))
    }
}

impl Notice {
    pub fn show(&self, text: &str) {
        self.hide();
        SHOWN.with(|shown| shown.write().push((self.0, text.to_owned())));
    }

    pub fn hide(&self) {
        SHOWN.with(|shown| shown.write().retain(|(own, _)| *own != self.0));
    }
}

impl Drop for Notice {
    fn drop(&mut self) {
        self.hide();
    }
}

/// Shows the latest [`Notice`].
#[component]
pub fn Notices() -> impl IntoView {
    let latest = || SHOWN.with(|shown| shown.read().last().map(|(_, text)| text.clone()));
    view! {
        <div class="notices" aria-live="polite">
            {move || latest().map(|text| view! { <p class="banner warn">{text}</p> })}
        </div>
    }
}

/// Until its own place in the page has been in view, a button over the page leads there.
#[component]
pub fn Beacon(text: &'static str) -> impl IntoView {
    let (place, is_missed, was_seen) =
        (NodeRef::<html::Div>::new(), RwSignal::new(false), StoredValue::new(false));
    every(200, move || {
        if let Some(place) = place.get_untracked().filter(|_| !was_seen.get_value()) {
            let height = window().inner_height().ok().and_then(|height| height.as_f64());
            was_seen.set_value(
                (-1.0..height.unwrap_or(0.0)).contains(&place.get_bounding_client_rect().top()),
            );
            is_missed.set(!was_seen.get_value());
        }
    });
    let go = move |_| {
        was_seen.set_value(true);
        is_missed.set(false);
        if let Some(place) = place.get() {
            place
                .closest(".card")
                .ok()
                .flatten()
                .unwrap_or_else(|| place.into())
                .scroll_into_view();
        }
    };
    view! {
        <div class="beacon" node_ref=place>
            <button type="button" class="primary" hidden=move || !is_missed.get() on:click=go>
                {text}
            </button>
        </div>
    }
}

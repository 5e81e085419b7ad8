//! Mild obstacles to looking an answer up. They stop no one who is determined; the server does.

use leptos::ev;
use protocol::solo::Deterrents;

use super::session::Session;
use crate::ui::browser::listen;

/// Suppresses the context menu and the developer tools' shortcuts while the game is active.
pub fn guard_window(deterrents: Deterrents, session: Session) {
    let on_guard = move || deterrents.dev_tools && leptos::prelude::untrack(|| session.is_active());
    listen(ev::contextmenu, move |event| {
        if on_guard() {
            event.prevent_default();
        }
    });
    listen(ev::keydown, move |event| {
        if on_guard() && opens_dev_tools(&event) {
            event.prevent_default();
        }
    });
}

fn opens_dev_tools(event: &ev::KeyboardEvent) -> bool {
    // Ctrl with Alt is AltGr, which types letters on many keyboards.
    let control = event.ctrl_key() && !event.alt_key();
    let chord = (control && event.shift_key()) || (event.meta_key() && event.alt_key());
    let is = |letter: &str| {
        event.key().eq_ignore_ascii_case(letter) || event.code() == format!("Key{letter}")
    };
    event.key() == "F12"
        || (chord && ["I", "J", "C", "K", "U"].into_iter().any(is))
        || (control && is("U"))
}

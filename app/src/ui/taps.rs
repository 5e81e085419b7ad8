//! A control that has just been tapped, or has appeared, moved or changed its words, lets the
//! pointer through for a moment. Other controls, and the keyboard, are not held back.

use std::{cell::Cell, time::Duration};

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent, MouseEvent};

use super::browser::{capture, each, monotonic_ms, note, swap_note};

/// Letter keys are a keyboard, on which a letter may come twice.
const CONTROLS: &str = "button:not(.letters > *), a[href], summary, label.check";
const SETTLING: &str = "data-settling";
/// Longer than a double tap, and than the time from deciding on a tap to landing it.
const MOMENT_MS: u64 = 400;

thread_local! {
    /// When, and where in the page, a control was last tapped.
    static LAST_TAP: Cell<(f64, i32, i32)> = const { Cell::new((f64::MIN, 0, 0)) };
}

fn target(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// `pick` marks the controls to hold with the stamp that it is given.
fn hold(pick: &dyn Fn(&str) -> bool) {
    let stamp = (monotonic_ms() as u32).to_string();
    if pick(&stamp) {
        let release = move || {
            each(None, &format!("[{SETTLING}='{stamp}']"), &mut |own| {
                drop(own.remove_attribute(SETTLING))
            })
        };
        set_timeout(release, Duration::from_millis(MOMENT_MS));
    }
}

fn hold_one(control: &Element) {
    hold(&|stamp| control.set_attribute(SETTLING, stamp).is_ok());
}

/// By the times of the taps themselves, since a busy page handles them late.
fn is_second_tap(tap: &MouseEvent) -> bool {
    const FINGER: i32 = 12;
    let (at, x, y) = LAST_TAP.get();
    tap.time_stamp() - at < MOMENT_MS as f64
        && (tap.page_x() - x).abs().max((tap.page_y() - y).abs()) < FINGER
}

pub fn listen() {
    capture("click", |event| {
        let tap = event.unchecked_ref::<MouseEvent>();
        let Some(control) = target(&event, CONTROLS).filter(|_| tap.detail() > 0) else { return };
        // A label passes its click on to its box.
        if (is_second_tap(tap) || control.has_attribute(SETTLING))
            && target(&event, "input").is_none()
        {
            event.prevent_default();
            return event.stop_immediate_propagation();
        }
        LAST_TAP.set((tap.time_stamp(), tap.page_x(), tap.page_y()));
        hold_one(&control);
    });
    capture("mousedown", |event| {
        // A busy page handles a press before the frame that would have met this control.
        if let Some(control) = target(&event, CONTROLS).filter(|control| note(control).is_none()) {
            hold_one(&control);
        }
        // A second tap falls through to the page, and must not take the focus from an answer's field.
        if is_second_tap(event.unchecked_ref())
            && target(&event, "input, textarea, select").is_none()
        {
            event.prevent_default();
        }
    });
    // Enter that is held down is one press.
    capture("keydown", |event| {
        let key = event.unchecked_ref::<KeyboardEvent>();
        if key.repeat() && key.key() == "Enter" && target(&event, "textarea").is_none() {
            event.prevent_default();
        }
    });
}

/// Its words and its place in the page, whatever is scrolled.
fn look(control: &HtmlElement) -> String {
    const GRID: i32 = 16;
    let is_in_flow = control.closest(".sticky, .save-bar, .beside, .beacon") == Ok(None);
    let (mut left, mut top, mut part) = (0, 0, Some(control.clone()).filter(|_| is_in_flow));
    while let Some(own) = part {
        (left, top) = (left + own.offset_left(), top + own.offset_top());
        part = own.offset_parent().map(JsCast::unchecked_into);
    }
    let is_shown = control.offset_width() > 0;
    format!(
        "{} {} {is_shown} {}",
        left / GRID,
        top / GRID,
        control.text_content().unwrap_or_default()
    )
}

/// Call it when the page has changed. What the page came with is not new.
pub fn review(is_first: bool) {
    hold(&|stamp| {
        let mut holds_any = false;
        each(None, CONTROLS, &mut |control| {
            // A press that has begun was aimed at what was there.
            if swap_note(&control, &look(control.unchecked_ref()))
                && !is_first
                && control.matches(":active") != Ok(true)
            {
                holds_any |= control.set_attribute(SETTLING, stamp).is_ok();
            }
        });
        holds_any
    });
}

/// The button whose click, or whose form's sending, is being handled.
pub fn pressed() -> Option<Element> {
    let event = window().event().dyn_into::<Event>().ok()?;
    match event.type_().as_str() {
        "click" => target(&event, "button"),
        "submit" => event.unchecked_into::<web_sys::SubmitEvent>().submitter().map(Element::from),
        _ => None,
    }
}

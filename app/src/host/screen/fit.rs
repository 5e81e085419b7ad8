//! Nobody can scroll the big screen, so its lists are measured and made to fit.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use crate::ui::browser::each;

/// What standings give up, in this order; the stylesheet knows them by name.
const CONCESSIONS: [&str; 4] = ["nothing", "headings", "rounds", "lines"];

/// Sets `--fit` to the largest percentage, from `largest` down, at which it fits.
fn shrink(part: &HtmlElement, largest: u32, fits: impl Fn() -> bool) {
    for percent in (30..=largest).rev().step_by(5) {
        if part.style().set_property("--fit", &format!("{percent}%")).is_ok() && fits() {
            break;
        }
    }
}

fn fit_standings(standings: Element) {
    let standings: HtmlElement = standings.unchecked_into();
    let Some(table) = standings.first_element_child().map(JsCast::unchecked_into::<HtmlElement>)
    else {
        return;
    };
    // By the layout's own sizes, since sliding rows would count as overflow.
    let is_narrow_enough = || table.offset_width() <= standings.client_width();
    let is_low_enough = || {
        let last: Option<HtmlElement> = standings.last_element_child().map(JsCast::unchecked_into);
        last.is_none_or(|last| {
            last.offset_top() + last.offset_height() <= standings.client_height() + 1
        })
    };
    standings.set_attribute("data-gives-up", CONCESSIONS[0]).ok();
    shrink(&standings, 100, is_low_enough);
    for given_up in CONCESSIONS {
        if standings.set_attribute("data-gives-up", given_up).is_ok() && is_narrow_enough() {
            break;
        }
    }
    shrink(&standings, 100, || is_narrow_enough() && is_low_enough());
}

pub fn fit_lists() {
    each(None, ".screen .standings", &mut fit_standings);
    each(None, ".screen .listing", &mut |listing| {
        let fits = || {
            listing.scroll_height() <= listing.client_height()
                && listing.scroll_width() <= listing.client_width()
        };
        shrink(listing.unchecked_ref(), 200, fits)
    });
}

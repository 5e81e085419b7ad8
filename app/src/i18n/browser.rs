//! The templates that Fluent made on the server, filled in by the browser's own CLDR rules.

use std::{
    cell::RefCell,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use leptos::prelude::{document, window};
use protocol::{Argument, Language, Phrase};
use wasm_bindgen::JsValue;
use web_sys::js_sys::{Array, Intl, JSON, Object, Reflect};

use super::{GLOBAL, hole};

/// The one that the page came in, so that hydration meets the text that the server wrote.
pub fn language() -> Language {
    let code = document().document_element().and_then(|root| root.get_attribute("lang"));
    code.as_deref().and_then(Language::from_code).unwrap_or(Language::English)
}

fn templates() -> Object {
    window().get(GLOBAL).unwrap_or_default()
}

fn template(key: &str) -> Option<String> {
    Reflect::get(&templates(), &key.into()).ok()?.as_string()
}

pub fn has(key: &str) -> bool {
    template(key).is_some()
}

pub fn text(key: &'static str) -> &'static str {
    thread_local!(static KEPT: RefCell<Vec<(&'static str, &'static str)>> = RefCell::default());
    KEPT.with_borrow_mut(|kept| match kept.binary_search_by_key(&key, |(own, _)| own) {
        Ok(at) => kept[at].1,
        Err(at) => template(key).map_or(key, |text| {
            kept.insert(at, (key, text.leak()));
            kept[at].1
        }),
    })
}

fn locales() -> Array {
    Array::of1(&language().code().into())
}

/// Grouped from five digits on, as on the server.
fn number(number: i64) -> String {
    let format = || Intl::NumberFormat::new(&locales(), &Object::new()).format();
    let grouped = (number.unsigned_abs() >= 10_000)
        .then(|| format().call1(&JsValue::NULL, &(number as f64).into()));
    grouped.and_then(|text| text.ok()?.as_string()).unwrap_or_else(|| number.to_string())
}

pub fn word(Phrase { key, args }: &Phrase) -> String {
    let argument = |name: &str| args.iter().find(|(own, _)| own == name).map(|(_, value)| value);
    let plural = match argument("n") {
        Some(Argument::Number(count)) => {
            let category = Intl::PluralRules::new(&locales(), &Object::new()).select(*count as f64);
            template(&format!("{key}.{}", String::from(category)))
        }
        _ => None,
    };
    let whole = plural.or_else(|| template(key)).unwrap_or_else(|| key.to_string());
    let (mut rest, mut filled) = (whole.as_str(), String::new());
    while let Some((before, name, after)) = hole(rest) {
        filled += before;
        match argument(name) {
            Some(Argument::Number(own)) => filled += &number(*own),
            Some(Argument::Text(own)) => filled += own,
            Some(Argument::Phrase(own)) => filled += &word(own),
            None => {}
        }
        rest = after;
    }
    filled + rest
}

/// Players never fetch these, which keeps their first visit light.
pub async fn load_organisers_words() {
    static IS_LOADED: AtomicBool = AtomicBool::new(false);
    let address = format!("/locales/{}.json", language().code());
    let fetch = async || {
        let reply =
            gloo_net::http::Request::get(&address).send().await.ok().filter(|own| own.ok())?;
        JSON::parse(&reply.text().await.ok()?).ok()
    };
    while !IS_LOADED.load(Relaxed) {
        match fetch().await {
            Some(more) => {
                Object::assign(&templates(), &Object::from(more));
                IS_LOADED.store(true, Relaxed);
            }
            None => gloo_timers::future::TimeoutFuture::new(1000).await,
        }
    }
}

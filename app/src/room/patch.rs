//! Makes whole messages of a lean socket's patches, as [`protocol::patch::apply`] describes.

use protocol::patch::SPLICE;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::js_sys::{Array, Object, Reflect};

use crate::ui::browser::member;

/// Notes a message among the `latest` of each kind. One with a `patch` is given its `message`.
pub fn complete(numbered: &JsValue, latest: &Object) -> Option<()> {
    let object = |parent: &JsValue, name: &str| member(parent, name).filter(JsValue::is_object);
    let Some(patch) = object(numbered, "patch") else {
        let message = object(numbered, "message")?;
        let parts = object(&message, "hall").or_else(|| object(&message, "view"));
        Object::assign(latest, parts.unwrap_or(message).unchecked_ref());
        return Some(());
    };
    let (kind, message) = (Object::keys::<JsValue>(patch.unchecked_ref()).get(0), Object::new());
    apply(latest.into(), patch);
    Reflect::set(&message, &kind, &Reflect::get(latest, &kind).ok()?).ok()?;
    Reflect::set(numbered, &"message".into(), &message).ok().map(drop)
}

fn apply(value: JsValue, patch: JsValue) -> JsValue {
    if !value.is_object() || !patch.is_object() || Array::is_array(&patch) {
        return patch;
    }
    for key in Object::keys::<JsValue>(patch.unchecked_ref()).iter() {
        let change = Reflect::get(&patch, &key).unwrap_or_default();
        match value.dyn_ref::<Array>() {
            Some(items) if key == SPLICE => return spliced(items, change.unchecked_ref()).into(),
            None if change.is_null() => {
                Reflect::delete_property::<JsValue>(value.unchecked_ref(), &key)
            }
            _ => Reflect::set(
                &value,
                &key,
                &apply(Reflect::get(&value, &key).unwrap_or_default(), change),
            ),
        }
        .ok();
    }
    value
}

fn spliced(items: &Array, splice: &Array) -> Array {
    let [at, removed] = [0, 1].map(|place| splice.get(place).as_f64().unwrap_or(0.0) as u32);
    let rest = items.slice(at + removed, items.length());
    items.slice(0, at).concat(splice.get(2).unchecked_ref::<Array>()).concat(&rest)
}

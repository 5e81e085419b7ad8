//! The patches of a lean socket: JSON merge patches (RFC 7386) that can also change part of a list.

use std::fmt::{Display, Write};

use serde_json::Value;

/// In a patch to a list: where to cut, how many items to take out, and those to put in.
pub const SPLICE: &str = "splice";
const USUAL_BYTES: usize = 256;

/// The patch from one JSON text to another, both as `serde_json` writes them, or `None` if there can
/// be none. It works on texts, since a room keeps one for each seat and a tree would take several
/// times the memory.
pub fn between(old: &str, new: &str) -> Option<String> {
    let mut patch = String::with_capacity(new.len().min(USUAL_BYTES));
    write_patch(old, new, &mut patch).map(|()| patch)
}

fn write_patch(old: &str, new: &str, patch: &mut String) -> Option<()> {
    let start = patch.len();
    match (old.as_bytes().first()?, new.as_bytes().first()?) {
        (b'{', b'{') => return between_objects(old, new, patch),
        // It would be read as a patch to the list.
        (b'[', b'{') => return None,
        (b'[', b'[')
            if between_lists(old, new, patch).is_some() && patch.len() - start < new.len() => {}
        _ => patch.replace_range(start.., new),
    }
    Some(())
}

/// The items of a list, or the members of an object. A parser would check each again at every depth.
fn parts(text: &str) -> Vec<&str> {
    let (mut parts, mut start, mut depth) = (Vec::with_capacity(16), 1, 0_u32);
    let mut bytes = text.bytes().enumerate();
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'"' => {
                while let Some((_, byte)) = bytes.find(|(_, byte)| matches!(byte, b'"' | b'\\'))
                    && byte == b'\\'
                {
                    bytes.next();
                }
            }
            b'{' | b'[' => depth += 1,
            b',' | b'}' | b']' if depth == 1 && at > start => {
                parts.push(&text[start..at]);
                start = at + 1;
            }
            b'}' | b']' => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    parts
}

/// `None` if its key has an escape, which no key of a message has.
fn member(part: &str) -> Option<(&str, &str)> {
    let end = part.bytes().skip(1).position(|byte| matches!(byte, b'"' | b'\\'))? + 1;
    Some((&part[1..end], part[end..].strip_prefix("\":")?))
}

fn between_objects(old: &str, new: &str, patch: &mut String) -> Option<()> {
    let (mut old, mut changed) = (parts(old), Vec::new());
    for part in parts(new) {
        let (key, value) = member(part)?;
        let named = &part[..part.len() - value.len()];
        let before = old.iter().position(|old| old.starts_with(named)).map(|at| old.remove(at));
        changed.extend(
            (before != Some(part))
                .then(|| (key, before.map_or("null", |old| &old[named.len()..]), value)),
        );
    }
    for part in old {
        changed.push(member(part).map(|(key, value)| (key, value, "null"))?);
    }
    write_changes(changed.into_iter(), patch)
}

fn between_lists(old: &str, new: &str, patch: &mut String) -> Option<()> {
    let (old, new) = (parts(old), parts(new));
    if old.len() == new.len() {
        let places = old.into_iter().zip(new).enumerate();
        return write_changes(places.map(|(at, (old, new))| (at, old, new)), patch);
    }
    let start = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
    let (old, new) = (&old[start..], &new[start..]);
    let end = old.iter().rev().zip(new.iter().rev()).take_while(|(old, new)| old == new).count();
    let (removed, added) = (old.len() - end, new[..new.len() - end].join(","));
    write!(patch, r#"{{"{SPLICE}":[{start},{removed},[{added}]]}}"#).ok()
}

fn write_changes<'a>(
    members: impl Iterator<Item = (impl Display, &'a str, &'a str)>,
    patch: &mut String,
) -> Option<()> {
    patch.push('{');
    for (at, (key, old, new)) in members.filter(|(_, old, new)| old != new).enumerate() {
        write!(patch, r#"{}"{key}":"#, if at > 0 { "," } else { "" }).ok()?;
        write_patch(old, new, patch)?;
    }
    patch.push('}');
    Some(())
}

/// For clients in Rust. A page does the same to the browser's own values.
pub fn apply(value: &mut Value, patch: Value) {
    match (value, patch) {
        (Value::Object(members), Value::Object(changes)) => {
            for (key, change) in changes {
                match change {
                    Value::Null => drop(members.remove(&key)),
                    change => apply(members.entry(key).or_insert(Value::Null), change),
                }
            }
        }
        (Value::Array(items), Value::Object(changes)) => {
            for (key, change) in changes {
                if let Some(item) = key.parse().ok().and_then(|at: usize| items.get_mut(at)) {
                    apply(item, change);
                } else if let Ok((at, removed, added)) =
                    serde_json::from_value::<(usize, usize, Vec<Value>)>(change)
                    && at.saturating_add(removed) <= items.len()
                {
                    items.splice(at..at + removed, added);
                }
            }
        }
        (value, patch) => *value = patch,
    }
}

#[cfg(test)]
mod tests {
    use proptest::{collection, prelude::*, test_runner::RngSeed};
    use serde_json::json;

    use super::*;

    fn without_nulls(value: Value) -> Value {
        match value {
            Value::Array(items) => items.into_iter().map(without_nulls).collect(),
            Value::Object(members) => {
                let kept = members.into_iter().filter(|(_, value)| !value.is_null());
                kept.map(|(key, value)| (key, without_nulls(value))).collect()
            }
            plain => plain,
        }
    }

    /// Of few different parts, so that two have much in common.
    fn values() -> impl Strategy<Value = Value> {
        let plain = prop_oneof![Just(json!(null)), Just(json!(1)), Just(json!("{\"é\",]\\"))];
        plain.prop_recursive(3, 24, 5, |inner| {
            prop_oneof![
                collection::vec(inner.clone(), 0..6).prop_map(Value::from),
                collection::btree_map("[ab0]|splice", inner, 0..4).prop_map(Value::from_iter),
            ]
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(20), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn a_patch_makes_the_new_value_of_the_old(mut old in values(), new in values()) {
            if let Some(patch) = between(&old.to_string(), &new.to_string()) {
                apply(&mut old, patch.parse().unwrap());
                prop_assert_eq!(without_nulls(old), without_nulls(new));
            }
        }
    }

    #[test]
    fn a_change_in_a_long_list_names_only_its_place() {
        let lines = |turns: Vec<u32>| json!({"lines": turns, "score": 0}).to_string();
        let (all, but_one) = ((0..200).collect(), (0..200).filter(|turn| *turn != 70).collect());
        assert_eq!(
            between(&lines(but_one), &lines(all)).unwrap(),
            r#"{"lines":{"splice":[70,0,[70]]}}"#
        );
        let (old, new) = (r#"[{"a":1,"b":2},{"a":1,"b":2}]"#, r#"[{"a":1,"b":2},{"a":3}]"#);
        assert_eq!(between(old, new).unwrap(), r#"{"1":{"a":3,"b":null}}"#);
    }
}

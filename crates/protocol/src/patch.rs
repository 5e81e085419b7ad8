//! The patches of a lean socket: JSON merge patches (RFC 7386) that can also change part of a list.

use std::{collections::BTreeMap, fmt::Write};

use serde_json::{Value, value::RawValue};

/// In a patch to a list: where to cut, how many items to take out, and those to put in.
pub const SPLICE: &str = "splice";

/// The patch from one compact JSON text to another, or `None` if there can be none. It works on
/// texts, since a room keeps one for each seat and a tree would take several times the memory.
pub fn between(old: &str, new: &str) -> Option<String> {
    match (old.as_bytes().first()?, new.as_bytes().first()?) {
        (b'{', b'{') => between_objects(old, new),
        (b'[', b'[') => {
            let patch = between_lists(old, new).filter(|patch| patch.len() < new.len());
            patch.or_else(|| Some(new.to_owned()))
        }
        // It would be read as a patch to the list.
        (b'[', b'{') => None,
        _ => Some(new.to_owned()),
    }
}

fn between_objects(old: &str, new: &str) -> Option<String> {
    let members = |text| serde_json::from_str::<BTreeMap<&str, &RawValue>>(text).ok();
    let (old, new) = (members(old)?, members(new)?);
    let removed = old.keys().filter(|key| !new.contains_key(*key)).map(|key| (key, "null"));
    let all = new.iter().map(|(key, value)| (key, value.get())).chain(removed);
    changes(all.map(|(key, new)| (key, old.get(key).map_or("null", |old| old.get()), new)))
}

fn between_lists(old: &str, new: &str) -> Option<String> {
    let items = |text| {
        let items = serde_json::from_str::<Vec<&RawValue>>(text).ok()?;
        Some(items.into_iter().map(RawValue::get).collect::<Vec<_>>())
    };
    let (old, new) = (items(old)?, items(new)?);
    if old.len() == new.len() {
        return changes(
            old.into_iter().zip(new).enumerate().map(|(at, (old, new))| (at, old, new)),
        );
    }
    let start = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
    let (old, new) = (&old[start..], &new[start..]);
    let end = old.iter().rev().zip(new.iter().rev()).take_while(|(old, new)| old == new).count();
    let (removed, added) = (old.len() - end, new[..new.len() - end].join(","));
    Some(format!(r#"{{"{SPLICE}":[{start},{removed},[{added}]]}}"#))
}

fn changes<'a>(
    members: impl Iterator<Item = (impl std::fmt::Display, &'a str, &'a str)>,
) -> Option<String> {
    let mut patch = String::from("{");
    for (key, old, new) in members.filter(|(_, old, new)| old != new) {
        let comma = if patch.len() > 1 { "," } else { "" };
        write!(patch, r#"{comma}"{key}":{}"#, between(old, new)?).ok()?;
    }
    Some(patch + "}")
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
        let plain = prop_oneof![Just(json!(null)), Just(json!(1)), Just(json!("{\"a\",]"))];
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

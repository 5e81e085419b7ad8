//! Rooms that release 8250860 stored. Each line of the file holds a snapshot and a batch from its
//! own random play, and what it then showed to some of its viewers.

use serde_json::{Value, json};

use super::*;
use crate::{Timestamp, room::stored};

/// A later release may say more.
fn differences(place: &str, then: &Value, now: &Value) -> Vec<String> {
    match (then, now) {
        (Value::Object(then), Value::Object(_)) => then
            .iter()
            .flat_map(|(key, own)| differences(&format!("{place}.{key}"), own, &now[key]))
            .collect(),
        (Value::Array(then), Value::Array(now)) if then.len() == now.len() => {
            then.iter().zip(now).flat_map(|(then, now)| differences(place, then, now)).collect()
        }
        _ if then == now => Vec::new(),
        _ => vec![format!("{place} was {then}, and is {now}")],
    }
}

#[test]
fn a_released_room_shows_what_it_showed_and_plays_on() {
    for (number, line) in include_str!("released_rooms.jsonl").lines().enumerate() {
        let then: Value = line.parse().unwrap();
        let restored =
            stored::restore(&then["snapshot"].to_string(), &[then["batch"].to_string()]).unwrap();
        assert!(restored.needs_snapshot);
        let (room, now) = (restored.room, Timestamp(then["now"].as_i64().unwrap()));
        for view in then["views"].as_array().unwrap() {
            let seat = serde_json::from_value(view[0].clone()).unwrap();
            let changes = differences("", &view[1], &json!(room.view_message(seat, now)));
            assert!(changes.is_empty(), "line {number}: {changes:#?}");
        }
        let mut sim = Sim::of(room);
        sim.now = now;
        sim.restart_after(1000);
        sim.wait(120_000);
        assert_eq!(sim.replayed(), sim.room, "line {number}");
    }
}

#[test]
fn a_room_from_a_later_release_is_refused_by_its_version() {
    let error = stored::restore(r#"{"version": 99, "content": {}}"#, &[]).err().unwrap();
    assert!(error.to_string().contains("newer Quizhall"), "{error}");
}

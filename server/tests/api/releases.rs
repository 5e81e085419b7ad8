//! What a release stored opens whole. Each folder of `tests/releases` holds a backup, a hunt and a
//! pack that it wrote, and in `replies.json` what it answered at the time of that backup.

use std::fs;

use serde_json::{Value, json};

use crate::{
    harness::{Client, TestApp},
    library,
    socket::Seat,
};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/releases/8250860");
/// These run on, or tell who is connected.
const PASSING: [&str; 9] = [
    "ms_left",
    "seconds_left",
    "duration_seconds",
    "cooldown_seconds_left",
    "cooldown_ms_left",
    "changes_in_ms",
    "away",
    "presence",
    "tally",
];

/// The address of a puzzle's file now ends in `?v=` and eight digits.
fn without_versions(text: &str) -> String {
    let mut parts = text.split("?v=");
    parts.next().into_iter().chain(parts.map(|part| part.get(8..).unwrap_or(part))).collect()
}

/// A later release may say more.
fn differences(place: &str, then: &Value, now: &Value) -> Vec<String> {
    match (then, now) {
        (Value::Object(then), Value::Object(_)) => (then.iter())
            .filter(|(key, _)| !PASSING.contains(&key.as_str()))
            .flat_map(|(key, value)| differences(&format!("{place}.{key}"), value, &now[key]))
            .collect(),
        (Value::Array(then), Value::Array(now)) if then.len() == now.len() => {
            (then.iter().zip(now).enumerate())
                .flat_map(|(at, (then, now))| differences(&format!("{place}[{at}]"), then, now))
                .collect()
        }
        (Value::String(then), Value::String(now)) if *then == without_versions(now) => Vec::new(),
        _ if then == now => Vec::new(),
        _ => vec![format!("{place} was {then}, and is {now}")],
    }
}

fn sender(app: &TestApp, asked: &Value) -> Client {
    let (mut client, header) = (app.client(), |name: &str| asked["headers"][name].as_str());
    client.set_cookies(header("Cookie").unwrap_or_default());
    client.token = header("Authorization").map(|value| value.replace("Bearer ", ""));
    client
}

#[tokio::test(flavor = "multi_thread")]
async fn a_released_backup_opens_whole_with_its_rooms_in_mid_question() {
    let then: Value =
        fs::read_to_string(format!("{FOLDER}/replies.json")).unwrap().parse().unwrap();
    let each = |list: &str| then[list].as_array().unwrap();
    let (mut app, mut changes) = (TestApp::start(&[]).await, Vec::new());
    app.restore(&format!("{FOLDER}/backup.zip"), then["at"].as_i64().unwrap()).await;
    let mut seats = Vec::new();
    for room in each("rooms") {
        let (game, role) = (room["game"].as_str().unwrap(), room["role"].as_str().unwrap());
        let seat = Seat::open_as(sender(&app, room), game, role).await;
        changes.extend(differences(&format!("{game} {role}"), &room["view"], &seat.view));
        seats.push(seat);
    }
    for read in each("reads") {
        let path = read["path"].as_str().unwrap();
        changes.extend(differences(path, &read["data"], sender(&app, read).get(path).await.data()));
    }
    // It only names the question for `/accept`, and is now its id.
    changes.retain(|change| !(change.contains("/disputes") && change.contains(".question was")));
    assert!(changes.is_empty(), "{changes:#?}");
    for file in each("files") {
        let content = sender(&app, file).get(file["path"].as_str().unwrap()).await.bytes;
        assert_eq!(store::secret::hash(content), file["sha256"]);
    }
    seats[0].client.post("/api/host/open", json!({"choice": {"quiz": 1}})).await.data();
    let is_asking = |seat: &&mut Seat| {
        seat.view["desk"]["cue"] == "reveal" && seat.view["scene"]["act"]["question"].is_object()
    };
    let host = seats.iter_mut().find(is_asking).unwrap();
    host.advance(1).await;
    host.until(|view| !view["scene"]["act"]["question"]["reveal"].is_null()).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_released_pack_and_hunt_import_whole() {
    let then: Value =
        fs::read_to_string(format!("{FOLDER}/replies.json")).unwrap().parse().unwrap();
    let read = |start: &str| {
        let mut reads = then["reads"].as_array().unwrap().iter();
        &reads.find(|read| read["path"].as_str().unwrap().starts_with(start)).unwrap()["data"]
    };
    let (app, file) =
        (TestApp::start(&[]).await, |name| fs::read(format!("{FOLDER}/{name}")).unwrap());
    let admin = app.admin().await;
    let slug = library::save(&admin, &file("pack.zip")).await;
    let pack = admin.get(&format!("/api/organiser/pack?slug={slug}")).await;
    let changes =
        differences("pack", &read("/api/organiser/pack?")["questions"], &pack.data()["questions"]);
    assert!(changes.is_empty(), "{changes:#?}");

    let id = admin.put("/api/organiser/hunts/zip", file("hunt.zip")).await.data().clone();
    let desk = admin.get(&format!("/api/organiser/hunt?hunt={id}")).await;
    let puzzles = |desk: &Value| {
        let puzzle = |report: &Value| {
            let mut puzzle = report["puzzle"].clone();
            puzzle["revision"] = report["files"].as_array().unwrap().len().into();
            puzzle
        };
        desk["puzzles"].as_array().unwrap().iter().map(puzzle).collect::<Value>()
    };
    let changes =
        differences("hunt", &puzzles(read("/api/organiser/hunt?")), &puzzles(desk.data()));
    assert!(changes.is_empty(), "{changes:#?}");
}

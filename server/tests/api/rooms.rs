use std::{collections::HashSet, time::Duration};

use futures::{StreamExt, future::join_all, stream};
use serde_json::{Value, json};

use crate::{
    harness::{TestApp, uuid},
    socket::Seat,
};

/// Long enough that no question closes by itself on a slow machine.
fn typed(count: u32) -> Value {
    json!({"pack": "herbs", "typed": true, "count": count, "seconds": 600})
}

async fn playing() -> (TestApp, Seat, Seat) {
    let app = TestApp::start(&[]).await;
    app.import_herbs(12).await;
    let mut ann = Seat::create(&app, "Ann", typed(5)).await;
    let bram = Seat::join(&app, &ann.game, "Bram").await;
    ann.start().await;
    (app, ann, bram)
}

#[tokio::test(flavor = "multi_thread")]
async fn entering_a_room_is_refused_with_its_own_code_for_each_cause() {
    let app = TestApp::start(&["--max-rooms", "2", "--max-room-players", "2"]).await;
    let game = Seat::create(&app, "O'Brien", json!({})).await.game;
    assert!(game.len() == 16 && game.chars().all(|c| c.is_ascii_alphanumeric()));
    let join = async |game: &str, name: &str| {
        app.client().post("/api/rooms/join", json!({"game": game, "name": name})).await
    };
    let create = async |options: Value| {
        app.client().post("/api/rooms/create", json!({"name": "O'Brien", "options": options})).await
    };
    assert_eq!(join("AAAAAAAAAAAAAAAA", "Ann").await.refusal(), (404, "unknown_game"));
    assert_eq!(join(&game, "o'brien").await.refusal(), (409, "name_taken"));
    assert_eq!(join(&game, "Trivia Page").await.refusal(), (409, "name_taken"));
    assert_eq!(join(&game, "<b>Ivy</b>").await.refusal(), (400, "invalid_name"));
    assert_eq!(join(&game.to_lowercase(), "Ann").await.status, 200);
    assert_eq!(join(&game, "Bram").await.refusal(), (409, "full"));
    assert_eq!(
        create(json!({"count": 0})).await.json["message"],
        "count must be from 1 to 50, not 0."
    );
    assert_eq!(create(json!({"pack": "none"})).await.refusal(), (404, "unknown_pack"));
    assert_eq!(create(json!({})).await.status, 200);
    assert_eq!(create(json!({})).await.refusal(), (409, "full"));

    assert_eq!(Seat::connect(app.client(), &game, None).await.unwrap().closed().await.0, 4403);
    assert_eq!(Seat::connect(app.client(), "nothing", None).await.unwrap().closed().await.0, 4404);
    let foreign = Seat::connect(app.client(), &game, Some("http://other.example")).await;
    assert!(foreign.is_err_and(|error| error.to_string().contains("403")));
}

#[tokio::test(flavor = "multi_thread")]
async fn r1_a_restart_keeps_seats_scores_answers_and_chat_and_gives_the_time_back() {
    let (mut app, mut ann, mut bram) = playing().await;
    let mut cleo = Seat::join(&app, &ann.game, "Cleo").await;
    for seat in [&mut ann, &mut bram, &mut cleo] {
        assert_eq!(seat.answer(json!({"text": "quilwort"})).await, "ack");
    }
    ann.skip_ahead(&app, 4).await;
    bram.until(|view| view["stage"]["phase"]["question"]["number"] == 2).await;
    let answer =
        json!({"type": "answer", "turn": 2, "answer": {"text": "Moss"}, "request": uuid()});
    assert_eq!(bram.ask(answer.clone()).await, "ack");
    assert_eq!(ann.ask(json!({"type": "chat", "text": "/pm Bram psst"})).await, "ack");

    app.restart_after(7200).await;
    for seat in [&mut ann, &mut bram, &mut cleo] {
        seat.reconnect().await;
    }
    assert_eq!(
        (&bram.view["you"]["row"]["score"], &bram.view["you"]["answer"]["answer"]["text"]),
        (&json!(100), &json!("Moss"))
    );
    assert_eq!(bram.view["table"]["players"], 3);
    assert!(bram.view["stage"]["ms_left"].as_u64().unwrap() > 500_000);
    assert_eq!(bram.ask(answer).await, "ack");
    assert_eq!(
        [&ann, &bram, &cleo].map(|seat| seat.view["chat"].to_string().contains("psst")),
        [true, true, false]
    );
    assert_eq!(bram.client.get("/api/rooms/entrance").await.data()["seated"], *bram.game);
}

#[tokio::test(flavor = "multi_thread")]
async fn nothing_is_acknowledged_that_the_database_did_not_take() {
    let (app, mut ann, _bram) = playing().await;
    let mut db = app.db().await;
    let mut alter = async |sql: &'static str| sqlx::raw_sql(sql).execute(&mut db).await.unwrap();
    alter("ALTER TABLE room_batches ADD CONSTRAINT broken CHECK (false) NOT VALID").await;
    let answer =
        json!({"type": "answer", "turn": 1, "answer": {"text": "Quillwort"}, "request": uuid()});
    ann.heard.clear();
    ann.send_raw(answer.to_string()).await;
    assert_eq!(ann.closed().await.0, 1013);
    assert!(ann.heard.iter().all(|text| !text.contains("ack")), "{:?}", ann.heard);

    alter("ALTER TABLE room_batches DROP CONSTRAINT broken").await;
    let entrance = format!("/api/rooms/entrance?game={}", ann.game);
    while ann.client.get(&entrance).await.status != 200 {
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
    ann.reconnect().await;
    assert_eq!(ann.view["you"]["answer"], Value::Null);
    assert_eq!(ann.ask(answer).await, "ack");
}

#[tokio::test(flavor = "multi_thread")]
async fn an_owner_with_an_old_epoch_writes_and_acknowledges_nothing() {
    let (app, mut ann, _bram) = playing().await;
    let (mut db, fenced) = (app.db().await, live::metrics::METRICS.fenced_writes.get());
    sqlx::query("UPDATE rooms SET epoch = epoch + 1").execute(&mut db).await.unwrap();
    ann.heard.clear();
    let answer =
        json!({"type": "answer", "turn": 1, "answer": {"text": "Stale"}, "request": uuid()});
    ann.send_raw(answer.to_string()).await;
    assert_eq!(ann.closed().await.0, 1013);
    assert!(ann.heard.iter().all(|text| !text.contains("ack")), "{:?}", ann.heard);
    assert!(live::metrics::METRICS.fenced_writes.get() > fenced);
    let stored = sqlx::query_scalar::<_, i64>(
        "SELECT count(*) FROM room_batches WHERE entries LIKE '%Stale%'",
    );
    assert_eq!(stored.fetch_one(&mut db).await.unwrap(), 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn r3_130_players_answer_ten_questions_at_once_and_every_total_is_right() {
    let app = TestApp::start(&[]).await;
    app.import_herbs(12).await;
    let mut seats = vec![Seat::create(&app, "Player 0", typed(10)).await];
    let (game, names) = (
        seats[0].game.clone(),
        (1..130).map(|number| format!("Player {number}")).collect::<Vec<_>>(),
    );
    seats.extend(
        stream::iter(&names)
            .map(|name| Seat::join(&app, &game, name))
            .buffered(16)
            .collect::<Vec<_>>()
            .await,
    );
    seats[0].start().await;
    // Player N is right in N mod 11 questions, and every seventh is on a slow link.
    for question in 0..10 {
        let play = async |(number, seat): (usize, &mut Seat)| {
            seat.until(|view| view["stage"]["phase"]["question"]["number"] == question + 1).await;
            tokio::time::sleep(Duration::from_millis(if number % 7 == 0 { 150 } else { 0 })).await;
            assert_eq!(
                seat.answer(
                    json!({"text": if question < number % 11 { "Quillwort" } else { "Moss" }})
                )
                .await,
                "ack"
            );
            let spread = seat.phase("reveal").await["reveal"]["spread"].clone();
            assert_eq!(
                spread
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(|share| share["count"].as_u64().unwrap())
                    .sum::<u64>(),
                130
            );
        };
        join_all(seats.iter_mut().enumerate().map(play)).await;
        if seats[0].view["stage"]["phase"]["reveal"].is_object() {
            seats[0].skip_ahead(&app, 4).await;
        }
    }
    join_all(seats.iter_mut().map(|seat| seat.phase("results"))).await;
    for (number, seat) in seats.iter().enumerate() {
        assert_eq!(seat.view["you"]["row"]["score"], number % 11 * 100);
        assert!(
            seats[0].view["table"]["rows"].as_array().unwrap().contains(&seat.view["you"]["row"])
        );
    }
    let stored: Vec<String> = sqlx::query_scalar("SELECT entries FROM room_batches")
        .fetch_all(&mut app.db().await)
        .await
        .unwrap();
    assert_eq!(stored.concat().matches("\"answered\"").count(), 1300);
}

#[tokio::test(flavor = "multi_thread")]
async fn r8_a_flooder_is_slowed_and_told_so_while_others_play() {
    let (_app, mut ann, mut hal) = playing().await;
    for _ in 0..200 {
        hal.send_raw(json!({"type": "chat", "text": "spam", "request": uuid()}).to_string()).await;
        hal.send_raw(json!({"type": "start", "request": uuid()}).to_string()).await;
    }
    assert_eq!(ann.answer(json!({"text": "Quillwort"})).await, "ack");
    assert_eq!(ann.ask(json!({"type": "chat", "text": "hello"})).await, "ack");
    while hal.next().await.unwrap()["refused"]["code"] != "rate_limited" {}
    assert!(ann.view["chat"].to_string().matches("spam").count() < 100);
}

#[tokio::test(flavor = "multi_thread")]
async fn r9_nothing_that_players_receive_holds_the_answer_before_the_reveal() {
    let (app, mut ann, mut bram) = playing().await;
    assert_eq!(ann.answer(json!({"text": "Isoetes"})).await, "ack");
    bram.until(|view| view["answered"]["count"] == 1).await;
    let mut heard = bram.heard.concat();
    bram.reconnect().await;
    heard += &(bram.heard.concat() + &Seat::join(&app, &ann.game, "Cleo").await.heard.concat());
    heard += &bram.client.get("/play").await.text;
    assert!(heard.contains("Herb number"));
    for secret in ["Quillwort", "Isoetes", "tarns", "spore", "seed", "\"right\""] {
        assert!(!heard.contains(secret), "{secret}");
    }
    assert_eq!(
        (&ann.view["you"]["row"]["score"], &ann.view["you"]["answer"]["points"]),
        (&json!(0), &Value::Null)
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_bad_message_closes_only_its_own_connection_with_a_reason() {
    let (_app, mut ann, mut bram) = playing().await;
    for (message, code, reason) in [
        ("{\"type\": \"dance\"}".to_owned(), 1007, "dance"),
        ("x".repeat(9000), 1009, "8192 bytes"),
    ] {
        bram.send_raw(message).await;
        let closed = bram.closed().await;
        assert!(closed.0 == code && closed.1.contains(reason), "{closed:?}");
        bram.reconnect().await;
    }
    assert_eq!(ann.answer(json!({"choice": 0})).await, "bad_request");
    assert_eq!(ann.answer(json!({"text": "Quillwort"})).await, "ack");
}

#[tokio::test(flavor = "multi_thread")]
async fn s6_a_small_pack_is_played_once_through_and_the_room_says_how_small() {
    let app = TestApp::start(&[]).await;
    app.import_herbs(6).await;
    let mut ann =
        Seat::create(&app, "Ann", json!({"pack": "herbs", "count": 10, "seconds": 600})).await;
    assert_eq!(ann.view["stage"]["source"], "From the pack \"herbs\". It has only 6 questions.");
    ann.start().await;
    let questions = ann.play_round(&app).await;
    let texts: HashSet<String> =
        questions.iter().map(|question| question["text"].to_string()).collect();
    assert_eq!((questions.len(), texts.len()), (6, 6));
}

#[tokio::test(flavor = "multi_thread")]
async fn an_empty_room_closes_and_leaves_nothing_behind() {
    let app = TestApp::start(&[]).await;
    let mut ann = Seat::create(&app, "Ann", json!({})).await;
    assert_eq!(ann.ask(json!({"type": "leave"})).await, "ack");
    assert_eq!(ann.closed().await.0, 4403);
    ann.skip_ahead(&app, 300).await;
    let joined = ann.client.post("/api/rooms/join", json!({"game": ann.game, "name": "Ann"})).await;
    assert_eq!(joined.refusal(), (404, "unknown_game"));
    let mut db = app.db().await;
    app.eventually(async || {
        sqlx::query_scalar::<_, i64>("SELECT count(*) FROM room_batches")
            .fetch_one(&mut db)
            .await
            .unwrap()
            == 0
    })
    .await;
}

use std::collections::HashSet;

use futures::{StreamExt, future::join_all, stream};
use serde_json::{Value, json};

use crate::harness::{TestApp, uuid};

async fn herbs(questions: usize) -> TestApp {
    let app = TestApp::start(&["--min-answer-ms", "0"]).await;
    app.import_herbs(questions).await;
    app
}

#[tokio::test(flavor = "multi_thread")]
async fn a_game_is_scored_and_each_reply_holds_the_next_question() {
    let app = herbs(6).await;
    let ines = app.client();
    let game = ines.start_herbs("Ines").await;
    assert_eq!((&game["state"], &game["seconds_left"]), (&json!("active"), &json!(1800)));
    assert_eq!(ines.guess(&game, "  ").await.refusal(), (400, "empty_guess"));
    let miss = ines.guess(&game, "moss\0").await;
    assert_eq!(
        (&miss.json["success"], &miss.data()["verdict"]),
        (&json!(false), &json!("incorrect"))
    );
    assert_eq!(miss.data()["question"]["attempts_left"], 2);

    let hit = ines.guess(&game, "quilwort").await;
    assert_eq!(hit.json["message"], "Correct. It's spelled Quillwort.");
    let game = hit.data();
    assert_eq!((&game["score"], &game["revealed"]["answer"]), (&json!(2), &json!("Quillwort")));
    let hinted = ines.post("/api/solo/hint", json!({"question": game["question"]["id"]})).await;
    assert_eq!(hinted.data()["question"]["hint"], "It grows in tarns.");
    assert_eq!(ines.guess(game, "isoetes").await.data()["score"], 3);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_pack_outranks_the_operators_judge_and_a_question_outranks_its_pack() {
    let app = TestApp::start(&["--min-answer-ms", "0", "--judge", "classic"]).await;
    let cases = [
        ("", "", "incorrect"),
        ("judge = 'fair'", "", "correct"),
        ("judge = 'fair'", "judge = 'exact'", "incorrect"),
    ];
    for (number, (pack, question, verdict)) in cases.into_iter().enumerate() {
        app.import(
            "herbs",
            &format!("{pack}\n[[question]]\ntext = 'Who?'\nanswer = 'The Beatles'\n{question}"),
            false,
        )
        .await;
        let player = app.client();
        let game = player.start_herbs(&format!("Player {number}")).await;
        assert_eq!(
            player.guess(&game, "Beatles").await.data()["verdict"],
            verdict,
            "{pack} {question}"
        );
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_surname_that_the_pack_has_twice_gets_a_prompt() {
    let app = herbs(1).await;
    let question = |name| {
        format!("[[question]]\ntext = 'Who is {}?'\nanswer = '{name} Bush'\n", str::len(name))
    };
    app.import("herbs", &(question("Kate") + &question("George")), false).await;
    let ines = app.client();
    let prompt = ines.guess(&ines.start_herbs("Ines").await, "Bush").await;
    assert_eq!(
        (&prompt.data()["verdict"], &prompt.data()["question"]["attempts_left"]),
        (&json!("prompt"), &json!(3))
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_name_belongs_to_its_running_game() {
    let app = herbs(6).await;
    let (ines, other) = (app.client(), app.client());
    let start = async |name: &str| other.post("/api/solo/start", json!({"name": name})).await;
    let game = ines.start_herbs("Ines Vale").await;
    assert_eq!(start(" ines   VALE").await.refusal(), (409, "name_in_use"));
    assert_eq!(start("I").await.refusal(), (400, "invalid_name"));
    assert_eq!(ines.start_herbs("Someone Else").await["question"], game["question"]);
    app.wait(1800);
    assert_eq!(start("Ines Vale").await.data()["state"], "active");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_private_pack_cannot_be_played_or_seen() {
    let app = TestApp::start(&[]).await;
    app.import("exam", "title = 'Secret exam'\n[[question]]\ntext = 'Who?'\nanswer = 'Ada'", true)
        .await;
    let start = app.client().post("/api/solo/start", json!({"name": "Ines", "pack": "exam"})).await;
    assert_eq!(start.refusal(), (404, "unknown_pack"));
    assert!(!app.client().get("/").await.text.contains("Secret exam"));
}

#[tokio::test(flavor = "multi_thread")]
async fn s1_parallel_guesses_spend_three_attempts_and_score_once() {
    let app = herbs(6).await;
    for (name, guess, judged, score) in [("Ines", "moss", 3, 0), ("Jo", "Quillwort", 1, 2)] {
        let player = app.client();
        let game = player.start_herbs(name).await;
        let texts: Vec<String> = (0..50)
            .map(|n| if score == 0 { format!("{guess} {n}") } else { guess.into() })
            .collect();
        let replies = join_all(texts.iter().map(|text| player.guess(&game, text))).await;
        assert_eq!(replies.iter().filter(|reply| reply.status == 200).count(), judged);
        assert_ne!(player.guess(&game, "Quillwort").await.status, 200);
        assert_eq!(player.get("/api/solo/game").await.data()["score"], score);
        let review = player.get("/api/solo/review").await;
        assert_eq!(review.data()[0]["guesses"].as_array().unwrap().len(), judged);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn s2_a_hall_behind_one_address_gets_in_and_only_the_flooder_is_slowed() {
    let app = herbs(6).await;
    let play = async |number: usize| {
        let player = app.client();
        let game = player.start_herbs(&format!("Pupil {number}")).await;
        assert_eq!(player.guess(&game, "Quillwort").await.data()["verdict"], "correct");
        (player, game)
    };
    let players: Vec<_> = stream::iter(0..300).map(play).buffered(8).collect().await;
    let (flooder, game) = &players[0];
    let flood = join_all((0..60).map(|_| flooder.guess(game, "moss"))).await;
    let slowed = flood.iter().find(|reply| reply.refusal() == (429, "rate_limited")).unwrap();
    assert_eq!(slowed.headers["retry-after"], "1");
    assert_eq!(players[1].0.post("/api/solo/finish", json!({})).await.status, 200);
}

#[tokio::test(flavor = "multi_thread")]
async fn s3_a_game_survives_a_restart_and_a_repeated_request_gets_its_first_reply() {
    let mut app = herbs(6).await;
    let ines = app.client();
    let game = ines.start_herbs("Ines").await;
    let body = json!({"question": game["question"]["id"], "guess": "moss", "elapsed_ms": 5, "request": uuid()});
    let first = ines.post("/api/solo/answer", body.clone()).await;
    app.restart_after(20).await;
    assert_eq!(ines.post("/api/solo/answer", body).await.json, first.json);
    let resumed = ines.get("/api/solo/game").await;
    assert_eq!(resumed.data()["question"], first.data()["question"]);
    assert_eq!(resumed.data()["question"]["attempts_left"], 2);
    assert!((1700..=1780).contains(&resumed.data()["seconds_left"].as_u64().unwrap()));
}

#[tokio::test(flavor = "multi_thread")]
async fn s4_a_game_left_alone_times_out_and_ranks() {
    let app = herbs(6).await;
    let ines = app.client();
    ines.guess(&ines.start_herbs("Ines").await, "Quillwort").await.data();
    app.wait(7200);
    let board = app.client().get("/api/leaderboard?pack=herbs").await;
    assert_eq!(
        (&board.data()[0]["score"], &board.data()[0]["duration_seconds"]),
        (&json!(2), &json!(1800))
    );
    let game = ines.get("/api/solo/game").await;
    assert_eq!(
        (&game.data()["state"], &game.data()["question"]),
        (&json!("timed_out"), &Value::Null)
    );
    assert_eq!(ines.start_herbs("Ines").await["score"], 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn s5_nothing_holds_an_answer_or_a_hint_before_its_time() {
    let app = herbs(6).await;
    let ines = app.client();
    let game = ines.start_herbs("Ines").await;
    let mut seen =
        vec![game.to_string(), ines.guess(&game, "lichen").await.text, ines.get("/").await.text];
    seen.push(ines.post("/api/solo/skip", json!({"question": game["question"]["id"]})).await.text);
    for action in ["pause", "resume", "finish"] {
        seen.push(ines.post(&format!("/api/solo/{action}"), json!({})).await.data().to_string());
    }
    for path in ["/", "/api/solo/game", "/api/solo/review", "/api/solo/home", "/leaderboard"] {
        seen.push(ines.get(path).await.text);
    }
    assert!(seen[2].contains("Herb number"));
    for secret in ["Quillwort", "Isoetes", "tarns", "spore", "seed"] {
        assert!(seen.iter().all(|text| !text.contains(secret)), "{secret}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn s6_no_question_comes_twice_even_if_the_pack_is_replaced() {
    let app = herbs(4).await;
    let ines = app.client();
    let started =
        ines.post("/api/solo/start", json!({"name": "Ines", "pack": "herbs", "quick": true})).await;
    assert_eq!(started.json["message"], "This pack has only 4 questions.");
    let (mut game, mut texts) = (started.data().clone(), HashSet::new());
    while game["state"] == "active" {
        assert!(texts.insert(game["question"]["text"].to_string()));
        app.import_herbs(6).await;
        game = ines.guess(&game, "Quillwort").await.data().clone();
    }
    assert_eq!((texts.len(), &game["state"], &game["score"]), (6, &json!("completed"), &json!(12)));
}

#[tokio::test(flavor = "multi_thread")]
async fn s7_a_right_answer_after_the_reveal_or_the_end_is_refused() {
    let app = herbs(6).await;
    let ines = app.client();
    let first = ines.start_herbs("Ines").await;
    ines.guess(&first, "moss").await;
    ines.guess(&first, "fern").await;
    let second = ines.guess(&first, "sedge").await.data().clone();
    assert_eq!(second["revealed"]["explanation"], "A spore plant.");
    assert_eq!(ines.guess(&first, "Quillwort").await.refusal(), (409, "stale_question"));
    ines.post("/api/solo/finish", json!({})).await.data();
    assert_eq!(ines.guess(&second, "Quillwort").await.refusal(), (409, "game_over"));
    assert_eq!(ines.get("/api/solo/game").await.data()["score"], 0);
    ines.start_herbs("Ines").await;
    assert_eq!(ines.guess(&first, "Quillwort").await.refusal(), (409, "stale_question"));
}

#[tokio::test(flavor = "multi_thread")]
async fn timing_is_checked_on_the_servers_clock_and_stored() {
    let app = TestApp::start(&["--min-answer-ms", "60000"]).await;
    app.import_herbs(6).await;
    let ines = app.client();
    let game = ines.start_herbs("Ines").await;
    let id = &game["question"]["id"];
    assert_eq!(ines.guess(&game, "moss").await.refusal(), (429, "too_fast"));
    assert_eq!(
        ines.post("/api/solo/skip", json!({"question": id})).await.refusal(),
        (429, "too_fast")
    );
    app.wait(60);
    let timed = async |ms: f64| {
        ines.post("/api/solo/answer", json!({"question": id, "guess": "moss", "elapsed_ms": ms}))
            .await
    };
    for ms in [-0.5, 600_000.0, 1e300] {
        assert_eq!(timed(ms).await.refusal(), (400, "bad_timing"));
    }
    assert_eq!(timed(59_321.0).await.data()["question"]["attempts_left"], 2);
    let stored: Value = sqlx::query_scalar("SELECT game FROM solo_games")
        .fetch_one(&mut app.db().await)
        .await
        .unwrap();
    assert_eq!(stored["open"]["guesses"][0]["client_elapsed"], 59_321);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_deadline_that_falls_in_an_outage_is_moved_by_it() {
    let app = herbs(6).await;
    let ines = app.client();
    ines.start_herbs("Ines").await;
    // As if the database had been away for an hour; the lock keeps the server's own chore out.
    let mut db = app.db().await;
    sqlx::raw_sql("BEGIN; UPDATE site SET attended_at = now() - interval '3602 seconds'")
        .execute(&mut db)
        .await
        .unwrap();
    app.wait(3600);
    sqlx::raw_sql("COMMIT").execute(&mut db).await.unwrap();
    let game = ines.get("/api/solo/game").await;
    assert!(
        (1790..=1800).contains(&game.data()["seconds_left"].as_u64().unwrap()),
        "{}",
        game.text
    );
}

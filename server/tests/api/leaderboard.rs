use serde_json::json;

use crate::harness::{Client, TestApp};

pub async fn play(app: &TestApp, name: &str, right: usize, seconds: u32, end: &str) -> Client {
    let player = app.client();
    let mut game = player.start_herbs(name).await;
    for _ in 0..right {
        game = player.guess(&game, "Quillwort").await.data().clone();
    }
    player.post("/api/solo/skip", json!({"question": game["question"]["id"]})).await.data();
    app.wait(seconds);
    player.post(&format!("/api/solo/{end}"), json!({})).await.data();
    player
}

pub async fn names(app: &TestApp, query: &str) -> Vec<String> {
    let board = app.client().get(&format!("/api/leaderboard{query}")).await;
    board
        .data()
        .as_array()
        .unwrap()
        .iter()
        .map(|row| row["player"].as_str().unwrap().to_owned())
        .collect()
}

#[tokio::test(flavor = "multi_thread")]
async fn games_rank_by_score_then_time_on_their_own_board() {
    let app = TestApp::start(&["--min-answer-ms", "0"]).await;
    app.import_herbs(20).await;
    play(&app, "Old", 6, 10, "finish").await;
    app.wait(8 * 86_400);
    play(&app, "Slow", 1, 120, "finish").await;
    play(&app, "Quitter", 9, 10, "abandon").await;
    play(&app, "Fast", 1, 10, "finish").await;

    assert_eq!(names(&app, "?pack=herbs").await, ["Old", "Fast", "Slow"]);
    for period in ["week", "today"] {
        let recent = names(&app, &format!("?pack=herbs&period={period}")).await;
        assert_eq!(recent.first().map(String::as_str), Some("Fast"));
    }
    assert!(names(&app, "").await.is_empty());
    assert!(names(&app, "?pack=herbs&kind=quick").await.is_empty());
    let top = &app.client().get("/api/leaderboard?pack=herbs").await.json["data"][0];
    let figures =
        ["rank", "score", "questions", "success_rate"].map(|key| top[key].as_u64().unwrap());
    assert_eq!(figures, [1, 12, 7, 86]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_player_outside_the_top_ten_gets_their_own_rank() {
    let app = TestApp::start(&["--min-answer-ms", "0"]).await;
    app.import_herbs(20).await;
    for number in 0..11 {
        play(&app, &format!("Rival {number}"), 1, 0, "finish").await;
    }
    let page = play(&app, "Ines", 1, 60, "finish").await.get("/api/solo/board").await;
    assert_eq!(page.data()["top"].as_array().unwrap().len(), 10);
    assert_eq!(
        (&page.data()["own"]["rank"], &page.data()["own"]["player"]),
        (&json!(12), &json!("Ines"))
    );
}

//! What an operator can set, switch off and delete.

use protocol::Name;
use reqwest::Method;
use serde_json::json;

use crate::{
    harness::TestApp,
    leaderboard::{names, play},
    socket::Seat,
};

fn name(typed: &str) -> Name {
    Name::parse(typed).unwrap()
}

async fn games_of(app: &TestApp, player: &str) -> i64 {
    sqlx::query_scalar("SELECT count(*) FROM solo_games WHERE name_key = $1")
        .bind(name(player).key())
        .fetch_one(&mut app.db().await)
        .await
        .unwrap()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_start_prunes_old_games_but_not_the_top_ten() {
    let mut app = TestApp::start(&["--min-answer-ms", "0", "--keep-days", "30"]).await;
    app.import_herbs(20).await;
    for number in 0..10 {
        play(&app, &format!("Champion {number}"), 1, 0, "finish").await;
    }
    play(&app, "Old", 0, 0, "finish").await;
    play(&app, "Recent", 0, 0, "finish").await;
    // A game is dated by the database's clock, which a test cannot move.
    sqlx::query(
        "UPDATE solo_games
         SET started_at = started_at - 86400000::bigint * CASE WHEN name_key = $1 THEN 29 ELSE 31 END",
    )
    .bind(name("Recent").key())
    .execute(&mut app.db().await)
    .await
    .unwrap();

    app.restart_after(0).await;
    app.eventually(async || games_of(&app, "Old").await == 0).await;
    assert_eq!(games_of(&app, "Recent").await, 1);
    let top = names(&app, "?pack=herbs").await;
    assert_eq!(top.iter().filter(|player| player.starts_with("Champion")).count(), 10);
}

/// A server whose next start finds a solo game and three reports, all but one 31 days old.
async fn with_old_data(keep_days: &str) -> TestApp {
    let app = TestApp::start(&["--keep-days", keep_days]).await;
    sqlx::raw_sql(
        "INSERT INTO organisers (name, name_key, password_hash, is_admin) VALUES ('Mara', 'mara', '', false);
         INSERT INTO reports
         SELECT id, owner, 'p', 'Quiz', extract(epoch FROM now() - days * interval '24 hours') * 1000, 0, '{}'
         FROM (VALUES ('old', NULL, 31), ('owned', 1, 31), ('recent', NULL, 29)) AS given (id, owner, days);
         INSERT INTO solo_games (player, name_key, game, started_at)
         SELECT 'p', 'old', '{}', ended_at FROM reports WHERE id = 'owned'",
    )
    .execute(&mut app.db().await)
    .await
    .unwrap();
    app
}

async fn reports(app: &TestApp) -> Vec<String> {
    sqlx::query_scalar("SELECT id FROM reports ORDER BY id")
        .fetch_all(&mut app.db().await)
        .await
        .unwrap()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_start_prunes_old_reports_with_no_owner_and_nothing_if_days_are_zero() {
    let (mut keeping, mut pruning) = (with_old_data("0").await, with_old_data("30").await);
    // It starts first, so it has had its chance by the time that the other has pruned.
    keeping.restart_after(0).await;
    pruning.restart_after(0).await;
    pruning.eventually(async || games_of(&pruning, "Old").await == 0).await;
    assert_eq!(reports(&pruning).await, ["owned", "recent"]);
    assert_eq!(reports(&keeping).await, ["old", "owned", "recent"]);
    assert_eq!(games_of(&keeping, "Old").await, 1);
}

async fn is_in_a_room(app: &TestApp, text: &str) -> bool {
    sqlx::query_scalar(
        "SELECT EXISTS (SELECT FROM rooms WHERE strpos(snapshot, $1) > 0)
             OR EXISTS (SELECT FROM room_batches WHERE strpos(entries, $1) > 0)",
    )
    .bind(text)
    .fetch_one(&mut app.db().await)
    .await
    .unwrap()
}

#[tokio::test(flavor = "multi_thread")]
async fn old_chat_leaves_the_database_though_its_room_stays_open() {
    let app = TestApp::start(&["--keep-chat-hours", "2"]).await;
    let mut ann = Seat::create(&app, "Ann", json!({})).await;
    for text in ["Zyxxy for all", "/pm Ann Zyxxy for me"] {
        assert_eq!(ann.ask(json!({"type": "chat", "text": text})).await, "ack");
    }
    ann.skip_ahead(&app, 3600).await;
    assert!(is_in_a_room(&app, "Zyxxy").await);

    ann.skip_ahead(&app, 3600).await;
    assert!(!is_in_a_room(&app, "Zyxxy").await);
    ann.reconnect().await;
    assert_eq!(ann.view["chat"], json!([]));
}

#[tokio::test(flavor = "multi_thread")]
async fn an_open_room_keeps_its_chat_if_hours_are_zero() {
    let app = TestApp::start(&["--keep-chat-hours", "0"]).await;
    let mut ann = Seat::create(&app, "Ann", json!({})).await;
    assert_eq!(ann.ask(json!({"type": "chat", "text": "Zyxxy for all"})).await, "ack");
    // Longer than the default.
    ann.skip_ahead(&app, 48 * 3600).await;
    ann.reconnect().await;
    assert!(ann.view["chat"].to_string().contains("Zyxxy"), "{}", ann.view["chat"]);
    assert!(is_in_a_room(&app, "Zyxxy").await);
}

#[tokio::test(flavor = "multi_thread")]
async fn removing_a_name_deletes_its_games_in_any_letter_case() {
    let app = TestApp::start(&["--min-answer-ms", "0"]).await;
    app.import_herbs(20).await;
    play(&app, "Rude Name", 2, 0, "finish").await;
    play(&app, "Ines", 1, 0, "finish").await;
    let still_playing = app.client();
    still_playing.start_herbs("RUDE NAME").await;

    let removed = app.run(&["admin", "remove-name", "rude name"]);
    assert!(removed.status.success(), "{removed:?}");
    assert_eq!(String::from_utf8_lossy(&removed.stdout), "Deleted 2 games of rude name.\n");
    assert_eq!(names(&app, "?pack=herbs").await, ["Ines"]);
    assert_eq!(still_playing.get("/api/solo/game").await.refusal(), (404, "no_game"));

    let again = app.run(&["admin", "remove-name", "rude name"]);
    let error = String::from_utf8_lossy(&again.stderr);
    assert!(!again.status.success() && error.contains("nobody has played solo as"), "{error}");
}

#[tokio::test(flavor = "multi_thread")]
async fn without_leaderboards_solo_plays_on_and_hunts_keep_their_scoreboard() {
    let app = TestApp::start(&["--min-answer-ms", "0", "--no-leaderboards"]).await;
    app.import_herbs(20).await;
    let player = play(&app, "Ines", 1, 0, "finish").await;
    for path in ["/api/leaderboard?pack=herbs", "/api/solo/board"] {
        assert_eq!(player.get(path).await.refusal(), (403, "switched_off"), "{path}");
    }
    assert!(!app.client().get("/leaderboard?pack=herbs").await.text.contains("Ines"));
    assert_eq!(player.get("/api/hunt/scoreboard").await.status, 200);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_invitation_has_the_public_url_if_there_is_one() {
    let sent = "http://localhost:3000/play?game=DZ362UHVFMDCXG9Q";
    let public = "https://quiz.example.org/play?game=DZ362UHVFMDCXG9Q";
    for (flags, link) in
        [(vec![], sent), (vec!["--public-url", "https://quiz.example.org/"], public)]
    {
        let app = TestApp::start(&flags).await;
        let invitation = app.client().post("/api/rooms/invitation", json!({"link": sent})).await;
        let code = app.client().post("/api/rooms/qr", json!({"link": link})).await;
        assert_eq!(invitation.data()["link"], link);
        assert_eq!(&invitation.data()["svg"], code.data());
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_cookie_is_secure_only_if_a_trusted_proxy_reports_https() {
    for (flags, is_trusted) in [
        (vec![], false),
        (vec!["--trusted-proxy", "192.0.2.0/24"], false),
        (vec!["--trusted-proxy", "127.0.0.1"], true),
    ] {
        let app = TestApp::start(&flags).await;
        for scheme in ["http", "https"] {
            let client = app.client();
            let response = client
                .send(Method::GET, "/healthz", |request| {
                    request.header("x-forwarded-proto", scheme)
                })
                .await;
            let cookie = response.headers["set-cookie"].to_str().unwrap();
            let expected = is_trusted && scheme == "https";
            assert_eq!(cookie.contains("; Secure"), expected, "{flags:?} by {scheme}");
        }
    }
}

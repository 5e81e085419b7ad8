use clap::Parser;
use quizhall::cli::{Cli, Command};
use serde_json::{Value, json};

use crate::harness::TestApp;

/// Runs a driver, and returns the figures with these keys.
async fn drive(app: &TestApp, arguments: &str, keys: &[&str]) -> Value {
    let line = format!("quizhall bench {arguments} --url {}", app.server().url());
    let Command::Bench(command) = Cli::parse_from(line.split(' ')).command else { unreachable!() };
    let report = serde_json::to_value(bench::measure(&command).await.unwrap()).unwrap();
    keys.iter().map(|key| report[*key].clone()).collect()
}

#[tokio::test(flavor = "multi_thread")]
async fn every_answer_in_a_room_is_acknowledged_and_scored() {
    let app = TestApp::start(&[]).await;
    let keys = ["acknowledged", "lost", "unchecked", "refused"];
    let (chosen, typed) = tokio::join!(
        drive(&app, "room --players 12 --questions 2", &keys),
        drive(&app, "room --players 3 --questions 1 --typed", &keys),
    );
    assert_eq!(chosen, json!([24, 0, 0, 0]));
    assert_eq!(typed, json!([3, 0, 0, 0]));
}

#[tokio::test(flavor = "multi_thread")]
async fn each_small_room_hears_its_own_chat() {
    let app = TestApp::start(&[]).await;
    let keys = ["acknowledged", "lost", "chat_acknowledged", "chat_received"];
    let figures = drive(&app, "rooms --rooms 2 --players 3 --questions 1", &keys).await;
    assert_eq!(figures, json!([6, 0, 6, 18]));
}

#[tokio::test(flavor = "multi_thread")]
async fn solo_players_keep_within_the_limits() {
    let app = TestApp::start(&[]).await;
    let keys = ["acknowledged", "lost", "refused"];
    let figures = drive(&app, "solo --players 4 --seconds 3", &keys).await;
    assert!(figures[0].as_u64().unwrap() >= 4, "{figures}");
    assert_eq!(figures, json!([figures[0], 0, 0]));
}

#[tokio::test(flavor = "multi_thread")]
async fn teams_solve_the_drivers_own_hunt() {
    let app = TestApp::start(&[]).await;
    let token = app.admin().await.token.unwrap();
    let arguments = format!("hunt --teams 3 --guesses 4 --pause-ms 50 --token={token}");
    let figures = drive(&app, &arguments, &["acknowledged", "solved", "lost", "refused"]).await;
    assert_eq!(figures, json!([12, 6, 0, 0]));
}

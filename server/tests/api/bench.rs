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

#[tokio::test(flavor = "multi_thread")]
async fn a_host_leads_a_room_whose_patches_are_lighter_than_whole_messages() {
    let app = TestApp::start(&[]).await;
    let keys = ["acknowledged", "lost", "unchecked", "refused", "bytes_per_player"];
    let (lean, whole) = tokio::join!(
        drive(&app, "room --hosted --typed --players 6 --questions 2", &keys),
        drive(&app, "room --hosted --typed --players 6 --questions 2 --whole", &keys),
    );
    assert_eq!(lean, json!([12, 0, 0, 0, lean[4]]));
    assert_eq!(whole, json!([12, 0, 0, 0, whole[4]]));
    assert!(lean[4].as_u64().unwrap() < whole[4].as_u64().unwrap(), "{lean} {whole}");
}

#[tokio::test(flavor = "multi_thread")]
async fn rooms_that_play_together_answer_over_one_second() {
    let app = TestApp::start(&[]).await;
    let token = app.admin().await.token.unwrap();
    let quick = "rooms --together --typed --rooms 3 --players 4 --questions 1";
    let hosted = format!("{quick} --hosted --token={token} --also {}", app.server().url());
    let keys = ["acknowledged", "lost", "unchecked", "chat_acknowledged", "last_ack_ms"];
    let (quick, hosted) = tokio::join!(drive(&app, quick, &keys), drive(&app, &hosted, &keys));
    for figures in [quick, hosted] {
        assert_eq!(figures, json!([12, 0, 0, 0, figures[4]]));
        // The last of the twelve waits for eleven twelfths of the second.
        assert!(figures[4]["max"].as_f64().unwrap() > 900.0, "{figures}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn teams_fetch_little_of_a_hunt_of_long_puzzles() {
    let app = TestApp::start(&[]).await;
    let token = app.admin().await.token.unwrap();
    let shape = "--puzzles 8 --puzzle-chars 45000 --teams 2 --guesses 8 --pause-ms 400";
    let keys = ["acknowledged", "solved", "lost", "first_page_bytes", "refresh_bytes"];
    let figures = drive(&app, &format!("hunt {shape} --token={token}"), &keys).await;
    assert_eq!(figures, json!([16, 8, 0, figures[3], figures[4]]));
    assert!((45_000..200_000).contains(&figures[3].as_u64().unwrap()), "{figures}");
    assert!((1..10_000).contains(&figures[4].as_u64().unwrap()), "{figures}");
}

#[tokio::test(flavor = "multi_thread")]
async fn homework_costs_the_same_throughout_and_its_mark_changes_ten_scores() {
    let app = TestApp::start(&[]).await;
    let token = app.admin().await.token.unwrap();
    let arguments = format!("homework --pupils 13 --questions 12 --token={token}");
    let keys = [
        "acknowledged",
        "lost",
        "refused",
        "mark_changed",
        "mark_reached",
        "first_bytes_per_answer",
        "last_bytes_per_answer",
    ];
    let figures = drive(&app, &arguments, &keys).await;
    let [reached, first, last] = [4_usize, 5, 6].map(|at| figures[at].as_u64().unwrap());
    assert_eq!(figures, json!([156, 0, 0, 10, reached, first, last]));
    assert!(reached >= 10, "{figures}");
    assert!(first > 0 && last < first * 3 / 2, "{figures}");
}

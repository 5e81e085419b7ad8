//! One address cannot take all of anything, and what it took can be cleared away.

use futures::future::join_all;
use serde_json::json;
use tokio::{io::AsyncReadExt, net::TcpStream};

use crate::{
    accounts::invited,
    harness::{Client, TestApp},
    hosting::typed,
    hunts::{Night, guess},
    socket::{self, Seat},
};

#[tokio::test(flavor = "multi_thread")]
async fn one_address_opens_half_of_the_rooms_and_the_operator_closes_them() {
    let app = TestApp::start(&["--max-rooms", "50", "--trusted-proxy", "127.0.0.1"]).await;
    app.import_herbs(2).await;
    let create = async |address| {
        app.client_at(address).post("/api/rooms/create", json!({"name": "Hal"})).await
    };
    for _ in 0..25 {
        create(1).await.data();
    }
    assert_eq!(create(1).await.refusal(), (409, "full"));
    let other = create(2).await.data()["game"].as_str().unwrap().to_owned();
    let host = Seat::host(&invited(&app, "Mara").await, typed("herbs")).await;

    let listed = || String::from_utf8(app.run(&["admin", "rooms"]).stdout).unwrap();
    assert!(listed().contains(&other) && listed().ends_with("27 rooms open.\n"), "{}", listed());
    assert!(app.run(&["admin", "close-rooms", "--opened-within", "10"]).status.success());
    app.eventually(async || listed().ends_with("hosted by Mara\n1 room open.\n")).await;
    app.eventually(async || create(1).await.status == 200).await;
    let mut ann = Seat::join(&app, &host.game, "Ann").await;
    assert!(app.run(&["admin", "close-rooms", &host.game]).status.success());
    assert_eq!(ann.closed().await.0, 4404);
    assert!(!app.run(&["admin", "close-rooms", &other]).status.success());
}

#[tokio::test(flavor = "multi_thread")]
async fn an_organiser_opens_a_room_on_a_full_server() {
    let app = TestApp::start(&["--max-rooms", "1"]).await;
    let _ann = Seat::create(&app, "Ann", json!({})).await;
    for (host, status) in [(app.client(), 409), (app.admin().await, 200)] {
        assert_eq!(host.post("/api/host/open", typed("builtin-art")).await.status, status);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_flood_of_hunt_sockets_keeps_out_no_player_team_or_organiser() {
    let app = TestApp::start(&["--max-connections", "150", "--trusted-proxy", "127.0.0.1"]).await;
    let mut flood = Vec::new();
    while let Ok(socket) = socket::connect(&app.client(), "/ws/hunt", None).await {
        flood.push(socket);
    }
    assert_eq!(flood.len(), 120);
    let jo = app.client();
    jo.post("/api/hunt/team", json!({"team": "Otters", "name": "Jo"})).await.data();
    let _team = socket::connect(&jo, "/ws/hunt", None).await.unwrap();
    socket::ended(flood.pop().unwrap()).await;
    Seat::create(&app, "Ann", json!({})).await.reconnect().await;
    socket::connect(&app.client_at(2), "/ws/hunt", None).await.unwrap();
    socket::connect(&app.admin().await, "/ws/hunt?page=desk", None).await.unwrap();
}

#[tokio::test(flavor = "multi_thread")]
async fn a_silent_connection_is_closed() {
    let app = TestApp::start(&[]).await;
    let mut silent = TcpStream::connect(app.server().url().replace("http://", "")).await.unwrap();
    let mut said = Vec::new();
    let end =
        tokio::time::timeout(std::time::Duration::from_secs(90), silent.read_to_end(&mut said));
    assert!(end.await.is_ok());
}

#[tokio::test(flavor = "multi_thread")]
async fn throw_away_teams_share_an_allowance_and_can_be_deleted_at_once() {
    let night = Night::start().await;
    night.set(json!({"state": "NOT_STARTED"})).await.data();
    let (early, _) = night.team("Early").await;
    night.set(json!({"state": "IN_PROGRESS"})).await.data();
    let throw_away = async |client: Client, number: usize| {
        client
            .post("/api/hunt/team", json!({"team": format!("Spam {number}"), "name": "Hal"}))
            .await
            .data();
        let guesses = ["lamp", "torch", "candle"].map(|text| guess(&client, 1, text));
        join_all(guesses).await.iter().filter(|reply| reply.status == 200).count()
    };
    let mut teams = 0;
    while join_all((teams..teams + 5).map(|number| throw_away(night.app.client(), number))).await
        == [3; 5]
    {
        teams += 5;
        assert!(teams * 3 < 1000, "they were never slowed");
    }
    assert!(teams * 3 >= 590, "a class must never notice");
    assert_eq!(throw_away(night.app.client_at(2), 1000).await, 3);
    assert_eq!(guess(&early, 1, "lamp").await.status, 200);

    let desk = night.desk().await;
    let spam = desk["teams"].as_array().unwrap().iter().filter(|team| team["name"] != "Early");
    night.act(json!({"remove_teams": spam.map(|team| &team["id"]).collect::<Vec<_>>()})).await;
    assert_eq!(early.get("/api/hunt/scoreboard").await.data()["teams"], 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn markdown_that_is_nested_too_deep_is_refused_wherever_it_is_sent() {
    let night = Night::start().await;
    for text in [">".repeat(49_000), "- ".repeat(24_000) + "x"] {
        let act = |action| json!({"hunt": night.id, "action": {"hunt": action}});
        let puzzle = json!({"number": 9, "title": "Deep", "answers": ["x"], "solution": text});
        for (path, body) in [
            ("preview", json!({"hunt": night.id, "puzzle": 1, "markdown": text})),
            ("hunt", act(json!({"save_puzzle": puzzle}))),
            ("hunt", act(json!({"configure": {"title": "Night", "rules": text}}))),
        ] {
            let refused = night.admin.post(&format!("/api/organiser/{path}"), body).await;
            assert!(refused.status == 400 && refused.text.contains("32 deep"), "{}", refused.text);
        }
    }
}
